#pragma once

#include "gui/navigation/lesson_page.h"
#include "gui/persistence/workspace.h"

#include <QTabBar>

class QStackedWidget;

namespace rasterlab {

/// One tab for each lesson in the catalogue. Pages are created lazily, with their assets loaded on
/// a worker thread. Opened files and decks are routed to the matching tab.
class LessonTabs : public QTabBar {
    Q_OBJECT

public:
    LessonTabs(QStackedWidget& pageStack, std::shared_ptr<Workspace> workspace);

    Workspace& getWorkspace() const { return *m_workspace; }
    const Lesson& getCurrentLesson() const;

    /// Returns null while the page is loading.
    LessonPage* getCurrentPage() const { return m_tabs.at(currentIndex()).page; }
    /// Selects the tab of `lesson`, and calls `onReady` once its page exists.
    void showLesson(const Lesson& lesson, const std::function<void(LessonPage&)>& onReady = {});

    /// Opens a deck, an image or a model.
    void openFile(const QString& path);
    /// While it is open, the workspace's deck replaces the built-in steps in every tab.
    bool hasDeck() const { return m_deckNavigator != nullptr; }
    /// Returns null if no deck is open.
    DeckNavigator* getDeckNavigator() const { return m_deckNavigator; }

    /// True if the displayed parameter values differ from those of the open deck's current step.
    bool hasModifiedStepValues() const;

    WindowSnapshot createSnapshot() const;
    /// Sets the state that each tab restores when it is first visited.
    void setPendingTabStates(const QList<WindowSnapshot::Tab>& tabs);
    /// Call before any page is created, and after the workspace has opened the deck.
    void restoreSnapshot(const WindowSnapshot& snapshot);
    /// Call before restoreSnapshot() to keep the state that a snapshot omits: the undo history, the
    /// frame count and the pinned image.
    void adoptSessions(const LessonTabs& sourceTabs);

Q_SIGNALS:
    void pageChanged();
    /// Emitted when a deck is opened or closed.
    void deckChanged();
    /// The receiver opens the deck, after prompting if that would discard unsaved changes.
    void deckLoaded(const rasterlab::DocumentData& documentData);
    void errorOccurred(const QString& message);

private:
    struct Tab {
        std::shared_ptr<Session> session;
        LessonPage* page = nullptr;
        DeckNavigator* builtInNavigator = nullptr;
        bool isLoading = false;
        /// Applied when the page is created.
        std::optional<WindowSnapshot::Tab> pendingState;
        QList<std::function<void(LessonPage&)>> pendingCallbacks;
    };

    void activateCurrentTab();
    void addPage(int index, const Deck& deck);
    DeckNavigator* createNavigator(const Deck& deck);
    void onDeckReplaced();
    void assignNavigators();

    QStackedWidget& m_pageStack;
    std::shared_ptr<Workspace> m_workspace;
    QList<Tab> m_tabs;
    DeckNavigator* m_deckNavigator = nullptr;
};

} // namespace rasterlab
