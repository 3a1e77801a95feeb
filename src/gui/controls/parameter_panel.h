#pragma once

#include "gui/session/session.h"

#include <QWidget>

class QToolButton;
class QVBoxLayout;

namespace rasterlab {

/// A lesson's controls, generated from its declared parameters: the step's featured controls first,
/// then all controls in collapsible sections.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParameterPanel(QWidget* parent = nullptr);

    void attachSession(Session& session, bool isOnSlide = false);
    /// Displays the controls for `controlKeys` first and collapses the sections. std::nullopt
    /// restores the default layout.
    void setFeaturedControls(const std::optional<QStringList>& controlKeys);

private:
    struct SectionWidgets {
        QToolButton* header;
        QWidget* body;
        bool isApplicable = true;
    };

    void addSection(int sectionIndex);
    /// A section's controls are created lazily, when it is first expanded.
    void setSectionExpanded(int sectionIndex, bool isExpanded);
    bool hasEnabledParameter(int sectionIndex) const;
    bool shouldAutoExpand(int sectionIndex) const;
    void updateSections();

    Session* m_session = nullptr;
    bool m_isOnSlide = false;
    QVBoxLayout* m_layout;
    QWidget* m_featuredControls = nullptr;
    QList<SectionWidgets> m_sections;
};

} // namespace rasterlab
