#pragma once

#include "gui/presentation/presentation_navigator.h"

#include <QWidget>

namespace Ui {
class NotesWindow;
}

namespace rasterlab {

/// The speaker notes on the teacher's screen: the notes, the answer and the next step.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    NotesWindow();
    ~NotesWindow() override;

    void showOnScreen(QScreen& screen);
    void showCurrentStep(const PresentationNavigator& presentation);
    void setNextButtonText(const QString& text);
    void setBlanked(bool isBlanked);

Q_SIGNALS:
    void navigationRequested(int direction);
    void blankRequested();
    void screenSwapRequested();
    void stopRequested();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    std::unique_ptr<Ui::NotesWindow> m_ui;
};

/// Moves `window` to `screen` and shows it full screen.
void showWindowFullScreen(QWidget& window, QScreen& screen);

} // namespace rasterlab
