#pragma once

#include "gui/labs/lab_work_store.h"
#include "gui/menus/file_menu.h"

namespace rasterlab {

class LabWorkViewer;

/// Finds the lab for each entry of the open lab work. It never replaces the open deck.
class LabWorkNavigator : public QObject {
    Q_OBJECT

public:
    LabWorkNavigator(QWidget& window, LessonTabs& tabs, FileMenu& fileMenu);
    ~LabWorkNavigator() override;

    void showViewer();

Q_SIGNALS:
    void messagePosted(const QString& text);

private:
    /// `originalDeck` is the lab work before migration, which in format 1 contains copies of its
    /// labs.
    void onLabWorkOpened(const Deck& originalDeck);
    void openDeckById(const QString& deckId);
    void openAssociatedDeck(const DocumentData& documentData);
    /// Opens the most recently edited lab that is available, or the viewer if none is.
    void goToLastLab();

    // `entryIndex` is an index into the lab work's steps.

    /// Searches the open deck, or the built-in labs if no deck is open. Returns null if not found.
    const Step* findLab(int entryIndex) const;
    void goToLab(int entryIndex);

    QWidget& m_window;
    LessonTabs& m_tabs;
    FileMenu& m_fileMenu;
    LabWorkStore m_labWorkStore;
    LabWorkViewer* m_viewer = nullptr;
};

} // namespace rasterlab
