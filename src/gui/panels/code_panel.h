#pragma once

#include "gui/session/session.h"
#include "lesson/source_code.h"

#include <QWidget>

namespace Ui {
class CodePanel;
}

namespace rasterlab {

class CodeView;

/// Shows the compiled source at the trace cursor, annotated with the selected pixel's values. While
/// a mistake is active, it can show a diff of the correct and the incorrect function.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    explicit CodePanel(QWidget* parent = nullptr);
    ~CodePanel() override;

    void attachSession(Session& session);
    /// Moves the trace cursor one line forward (`direction` = 1) or back (-1).
    void stepLine(int direction);
    /// The height that a slide needs for the two stacked diff views; nullopt while a full file is
    /// shown.
    std::optional<int> computeDiffHeight() const;

Q_SIGNALS:
    void diffHeightChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void syncWithCursor();
    void syncWithMistake();
    void updateDiffViews();
    void updateLayout();
    void updateReasonLabel();
    void showFile(const QString& filePath);
    void annotateView(CodeView& view) const;
    void goToLine(int lineNumber);
    void highlightParameterUses(int parameterIndex);

    std::unique_ptr<Ui::CodePanel> m_ui;
    Session* m_session = nullptr;
    const Choice* m_activeMistake = nullptr;
    /// The file and line of the last automatic scroll. The user may have scrolled since.
    std::pair<QString, int> m_lastScrollTarget;
    QList<SourceSpan> m_parameterUses;
};

} // namespace rasterlab
