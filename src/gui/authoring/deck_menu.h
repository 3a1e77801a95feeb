#pragma once

#include "gui/menus/file_menu.h"

#include <QBoxLayout>
#include <QMainWindow>

namespace rasterlab {

class DeckEditor;

/// The Deck menu and the deck editor, and the Edit menu's Copy state and Paste state actions.
class DeckMenu : public QObject {
    Q_OBJECT

public:
    /// Inserts the Deck menu after `editMenu`, and the editor at index 0 of `bodyLayout`.
    DeckMenu(QMainWindow& window, QMenu& editMenu, QBoxLayout& bodyLayout, LessonTabs& tabs,
             FileMenu& fileMenu);

    ~DeckMenu() override;

    bool isEditing() const;
    /// The editor is visible only while a deck is open.
    void setEditing(bool isEditing);
    /// While this is true, Undo applies to the deck instead of the parameter values.
    bool hasFocus() const;

Q_SIGNALS:
    void messagePosted(const QString& text);

private:
    void addDeckActions(QMenu& menu);
    void addStateActions(QMenu& menu);
    void createDeckFromView();
    void createDeckFromLesson(const Lesson& lesson, int stepIndex);
    void toggleEditor();
    void copyState();
    void pasteState();

    QMainWindow& m_window;
    LessonTabs& m_tabs;
    FileMenu& m_fileMenu;
    DeckEditor* m_editor;
};

} // namespace rasterlab
