#pragma once

#include "gui/persistence/workspace.h"

#include <QWidget>

class QFrame;
class QLabel;
class QPushButton;

namespace rasterlab {

/// Displays the workspace's most recent resume candidate. Its height is zero if there is none.
class ResumeBar : public QWidget {
    Q_OBJECT

public:
    ResumeBar(Workspace& workspace, QWidget* parent);

Q_SIGNALS:
    void candidateSelected(const rasterlab::ResumeCandidate& candidate);

private:
    void updateWidgets();

    Workspace& m_workspace;
    QFrame* m_frame;
    QLabel* m_descriptionLabel;
    QPushButton* m_continueButton;
    QPushButton* m_selectCandidateButton;
};

/// Prompts for one of `candidates`. Returns std::nullopt if the dialog is cancelled.
std::optional<ResumeCandidate> promptForResumeCandidate(QWidget& parent,
                                                        QList<ResumeCandidate> candidates);

} // namespace rasterlab
