#pragma once

#include "gui/navigation/lesson_tabs.h"
#include "gui/presentation/presentation_navigator.h"
#include "gui/theme/theme.h"

class QKeyEvent;
class QMainWindow;

namespace rasterlab {

class NotesWindow;
class Slide;

/// Enables presentation mode for its lifetime. It shows the main window as a slide on the audience
/// screen, shows the notes on the teacher's screen, and handles the keys of a presentation remote.
class Presenter : public QObject {
    Q_OBJECT

public:
    /// The slide replaces `replacedWidgets`, the menu bar and the status bar.
    Presenter(QMainWindow& window, LessonTabs& tabs, const QList<QWidget*>& replacedWidgets,
              QAction& magnifierAction);
    ~Presenter() override;

Q_SIGNALS:
    void stopRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void assignScreens();
    void syncWithCurrentPage();
    void showCurrentStep();
    void updateNextButtonText();
    void navigateSlides(int direction);
    void setBlanked(bool isBlanked);
    bool shouldHandleKey(const QKeyEvent& keyEvent) const;
    bool isBlankKey(int key) const;
    void handleKey(int key);

    QMainWindow& m_window;
    LessonTabs& m_tabs;
    QList<QWidget*> m_hiddenWidgets;
    QList<QAction*> m_menuActions;
    Appearance m_savedAppearance;
    QByteArray m_savedGeometry;
    QPointer<QScreen> m_audienceScreen;

    std::unique_ptr<Slide> m_slide;
    std::unique_ptr<NotesWindow> m_notesWindow;
    std::unique_ptr<QWidget> m_blankOverlay;
    QPointer<DeckNavigator> m_deckNavigator;
    /// Valid only while m_deckNavigator is non-null.
    std::optional<PresentationNavigator> m_presentationNavigator;
};

} // namespace rasterlab
