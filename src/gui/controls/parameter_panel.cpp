#include "gui/controls/parameter_panel.h"

#include "gui/controls/parameter_control.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace rasterlab {
namespace {

QWidget* createControlColumn()
{
    auto* widget = new QWidget;
    auto* columnLayout = new QVBoxLayout(widget);
    columnLayout->setContentsMargins(4, 0, 0, 8);
    columnLayout->setSpacing(2);
    return widget;
}

} // namespace

ParameterPanel::ParameterPanel(QWidget* parent) : QWidget(parent), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(8, 6, 6, 10);
    m_layout->setSpacing(0);
}

void ParameterPanel::attachSession(Session& session, bool isOnSlide)
{
    m_isOnSlide = isOnSlide;
    m_session = &session;
    for (int sectionIndex = 0;
         sectionIndex < session.getState().getParameters().getSections().size(); ++sectionIndex)
        addSection(sectionIndex);

    auto* resetButton = new QPushButton(createIcon("reset"), tr("Reset all"));
    resetButton->setObjectName("resetAllButton");
    connect(resetButton, &QPushButton::clicked, &session.getState(), &LessonState::resetAllValues);
    m_layout->addSpacing(8);
    m_layout->addWidget(resetButton, 0, Qt::AlignLeft);

    connect(&session.getState(), &LessonState::valuesChanged, this,
            &ParameterPanel::updateSections);
    updateSections();
    setFeaturedControls(std::nullopt);
}

void ParameterPanel::addSection(int sectionIndex)
{
    auto* header = new QToolButton;
    header->setText(m_session->getState().getParameters().getSections().at(sectionIndex).title);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header->setFocusPolicy(Qt::TabFocus);
    header->setProperty("role", "section");
    connect(header, &QToolButton::clicked, this, [this, sectionIndex] {
        setSectionExpanded(sectionIndex, m_sections[sectionIndex].body->isHidden());
    });
    m_sections.append({header, createControlColumn()});
    m_layout->addWidget(header);
    m_layout->addWidget(m_sections.back().body);
}

void ParameterPanel::setSectionExpanded(int sectionIndex, bool isExpanded)
{
    const SectionWidgets& widgets = m_sections[sectionIndex];
    const QList<Parameter>& parameters = m_session->getState().getParameters().getAllParameters();
    if (isExpanded && widgets.body->layout()->isEmpty()) {
        for (int i = 0; i < parameters.size(); ++i) {
            if (parameters[i].sectionIndex == sectionIndex)
                widgets.body->layout()->addWidget(new ParameterControl(*m_session, i, m_isOnSlide));
        }
    }
    widgets.header->setIcon(createIcon(isExpanded ? "down" : "right"));
    widgets.header->setAccessibleDescription(isExpanded ? tr("Expanded") : tr("Collapsed"));
    widgets.body->setVisible(isExpanded);
}

void ParameterPanel::setFeaturedControls(const std::optional<QStringList>& controlKeys)
{
    if (m_featuredControls) {
        m_featuredControls->hide();
        m_featuredControls->setObjectName({});
        std::exchange(m_featuredControls, nullptr)->deleteLater();
    }
    if (controlKeys) {
        m_featuredControls = createControlColumn();
        m_featuredControls->setObjectName("featuredControls");
        for (const QString& key : *controlKeys)
            m_featuredControls->layout()->addWidget(new ParameterControl(
                *m_session, m_session->getState().getParameters().findIndex(key), m_isOnSlide));
        m_layout->insertWidget(0, m_featuredControls);
    }
    for (int sectionIndex = 0; sectionIndex < m_sections.size(); ++sectionIndex)
        setSectionExpanded(sectionIndex, shouldAutoExpand(sectionIndex));
}

bool ParameterPanel::hasEnabledParameter(int sectionIndex) const
{
    const QList<Parameter>& parameters = m_session->getState().getParameters().getAllParameters();
    return std::ranges::any_of(parameters, [&](const Parameter& parameter) {
        return parameter.sectionIndex == sectionIndex &&
               parameter.getDisabledReason(m_session->getState().getValues()).isEmpty();
    });
}

bool ParameterPanel::shouldAutoExpand(int sectionIndex) const
{
    return !m_featuredControls && m_sections[sectionIndex].isApplicable &&
           m_session->getState().getParameters().getSections().at(sectionIndex).isInitiallyExpanded;
}

void ParameterPanel::updateSections()
{
    for (int sectionIndex = 0; sectionIndex < m_sections.size(); ++sectionIndex) {
        const bool isApplicable = hasEnabledParameter(sectionIndex);
        if (std::exchange(m_sections[sectionIndex].isApplicable, isApplicable) == isApplicable)
            continue;
        setStyleRole(m_sections[sectionIndex].header, isApplicable ? "section" : "disabledSection");
        setSectionExpanded(sectionIndex, shouldAutoExpand(sectionIndex));
    }
}

} // namespace rasterlab
