#pragma once

#include "gui/session/deck_navigator.h"

namespace rasterlab {

/// The navigation and view state of a window. With the Workspace, it is enough to recreate the
/// window.
struct WindowSnapshot {
    struct Tab {
        const Lesson* lesson = nullptr;
        ViewState viewState;
        /// The position in the lesson's built-in deck.
        DeckNavigator::Position position;

        bool operator==(const Tab&) const = default;
    };

    /// Only the tabs that have been visited.
    QList<Tab> tabs;
    const Lesson* currentLesson = nullptr;
    /// The id of the open deck's Document, and the position in that deck.
    QString deckDocumentId;
    DeckNavigator::Position deckPosition;

    bool operator==(const WindowSnapshot&) const = default;
};

/// Replaces each asset in `snapshot` that duplicates one in `deck` with the deck's instance.
void deduplicateAssets(WindowSnapshot& snapshot, const Deck& deck);

/// The state that persists between runs.
struct SessionState {
    WindowSnapshot snapshot;
    /// The file path of each open document.
    QMap<QString, QString> pathsByDocumentId;

    bool operator==(const SessionState&) const = default;
};

/// Encodes `sessionState` as a deck for storage. The snapshot must have at least one tab.
Deck encodeSessionState(const SessionState& sessionState);
SessionState decodeSessionState(const Deck& deck);

} // namespace rasterlab
