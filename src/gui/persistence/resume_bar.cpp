#include "gui/persistence/resume_bar.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace rasterlab {

ResumeBar::ResumeBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_frame(new QFrame),
      m_descriptionLabel(createPlainLabel({})), m_continueButton(new QPushButton),
      m_selectCandidateButton(new QPushButton(tr("Other work…")))
{
    auto* newDocumentButton = new QPushButton(tr("Start new work"));
    m_frame->setObjectName("resumeBar");
    m_descriptionLabel->setObjectName("resumeLabel");
    m_continueButton->setObjectName("resumeDocumentButton");
    m_selectCandidateButton->setObjectName("selectCandidateButton");
    newDocumentButton->setObjectName("newDocumentButton");
    auto* frameLayout = new QHBoxLayout(m_frame);
    frameLayout->setContentsMargins(12, 4, 8, 4);
    frameLayout->addWidget(m_descriptionLabel, 1);
    for (QPushButton* button : {m_continueButton, m_selectCandidateButton, newDocumentButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        frameLayout->addWidget(button);
    }
    // Presenter controls this widget's visibility, independently of m_frame's.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_frame);
    // With large text, the buttons must not make the window wider than a small screen.
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);

    connect(m_continueButton, &QPushButton::clicked, this, [this] {
        Q_EMIT candidateSelected(ResumeCandidate(m_workspace.getResumeCandidates().front()));
    });
    connect(m_selectCandidateButton, &QPushButton::clicked, this, [this] {
        if (const auto candidate =
                promptForResumeCandidate(*this, m_workspace.getResumeCandidates()))
            Q_EMIT candidateSelected(*candidate);
    });
    connect(newDocumentButton, &QPushButton::clicked, this,
            [this] { m_workspace.setResumeCandidates({}); });
    connect(&workspace, &Workspace::resumeCandidatesChanged, this, &ResumeBar::updateWidgets);
    updateWidgets();
}

void ResumeBar::updateWidgets()
{
    const QList<ResumeCandidate>& candidates = m_workspace.getResumeCandidates();
    m_frame->setVisible(!candidates.isEmpty());
    if (candidates.isEmpty())
        return;
    m_descriptionLabel->setText(candidates.front().getDescription());
    m_continueButton->setText(escapeMenuText(candidates.front().getActionText()));
    m_selectCandidateButton->setVisible(candidates.size() > 1);
}

std::optional<ResumeCandidate> promptForResumeCandidate(QWidget& parent,
                                                        QList<ResumeCandidate> candidates)
{
    QDialog dialog(parent.window());
    dialog.setWindowTitle(ResumeBar::tr("Resume work"));
    auto* candidateList = new QListWidget;
    candidateList->setObjectName("resumeCandidateList");
    candidateList->setAccessibleName(dialog.windowTitle());
    candidateList->setWordWrap(true);
    candidateList->setSpacing(2);
    for (const ResumeCandidate& candidate : std::as_const(candidates))
        candidateList->addItem(candidate.getDescription());
    auto* buttonBox = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* continueButton = buttonBox->addButton(QString(), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(createPlainLabel(
        ResumeBar::tr("Select your own work. The other documents are not deleted.")));
    layout->addWidget(candidateList);
    layout->addWidget(buttonBox);

    QObject::connect(candidateList, &QListWidget::currentRowChanged, &dialog, [&](int row) {
        continueButton->setText(escapeMenuText(candidates.value(row).getActionText()));
    });
    QObject::connect(candidateList, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttonBox, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttonBox, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    candidateList->setCurrentRow(0);
    dialog.resize(QSize(scaleLength(520), scaleLength(240)).boundedTo(parent.window()->size()));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return candidates.at(candidateList->currentRow());
}

} // namespace rasterlab
