#include "gui/authoring/deck_menu.h"

#include "deck/built_in_decks.h"
#include "gui/authoring/deck_editor.h"
#include "gui/authoring/deck_edits.h"
#include "gui/authoring/state_command.h"
#include "gui/session/background_task.h"
#include "lessons/catalog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QStatusBar>

namespace rasterlab {

DeckMenu::DeckMenu(QMainWindow& window, QMenu& editMenu, QBoxLayout& bodyLayout, LessonTabs& tabs,
                   FileMenu& fileMenu)
    : QObject(&window), m_window(window), m_tabs(tabs), m_fileMenu(fileMenu),
      m_editor(new DeckEditor(tabs))
{
    bodyLayout.setStretch(0, 1);
    bodyLayout.insertWidget(0, m_editor);
    m_editor->hide();
    connect(m_editor, &DeckEditor::editingFinished, this, [this] { setEditing(false); });
    connect(m_editor, &DeckEditor::messagePosted, this, &DeckMenu::messagePosted);
    connect(&tabs, &LessonTabs::deckChanged, this, [this] { setEditing(isEditing()); });
    // While the editor is open, a lab displays its starter code, not the newly opened lab work.
    connect(&fileMenu, &FileMenu::documentOpened, this, [this](const Document* document) {
        if (document == &m_tabs.getWorkspace().getLabDocument())
            setEditing(false);
    });

    auto* menu = new QMenu(tr("&Deck"), &window);
    menu->setObjectName("deckMenu");
    const QList<QAction*> menuActions = window.menuBar()->actions();
    window.menuBar()->insertMenu(menuActions.value(menuActions.indexOf(editMenu.menuAction()) + 1),
                                 menu);
    addDeckActions(*menu);
    addStateActions(editMenu);
}

DeckMenu::~DeckMenu()
{
    // The editor refers to the tabs, which the window would delete first.
    delete m_editor;
}

void DeckMenu::addDeckActions(QMenu& menu)
{
    menu.addAction(tr("&New deck from this view"), Qt::CTRL | Qt::Key_N, this,
                   &DeckMenu::createDeckFromView)
        ->setObjectName("newDeckAction");
    QMenu* lessonMenu = menu.addMenu(tr("New deck from a &lesson"));
    for (const Lesson* lesson : getLessons()) {
        lessonMenu
            ->addAction(lesson->getTitle(), this,
                        [this, lesson] { createDeckFromLesson(*lesson, 0); })
            ->setObjectName(lesson->getId() + "CopyAction");
    }
    menu.addSeparator();
    QAction* editAction =
        menu.addAction(tr("&Edit the steps"), Qt::Key_F4, this, &DeckMenu::toggleEditor);
    editAction->setObjectName("editDeckAction");
    editAction->setCheckable(true);
    menu.addAction(tr("&Add this view as a step"), Qt::CTRL | Qt::Key_K, this,
                   [this] {
                       if (!m_tabs.hasDeck()) {
                           createDeckFromView();
                           return;
                       }
                       setEditing(true);
                       m_editor->addStepFromView();
                   })
        ->setObjectName("addStepAction");
    QAction* importAction = menu.addAction(tr("Add steps from a lesson or &deck…"), this, [this] {
        setEditing(true);
        m_editor->importSteps();
    });
    importAction->setObjectName("importStepsAction");
    connect(&menu, &QMenu::aboutToShow, this,
            [this, editAction] { editAction->setChecked(isEditing()); });
    const auto updateImportAction = [this, importAction] {
        importAction->setEnabled(m_tabs.hasDeck());
    };
    connect(&m_tabs, &LessonTabs::deckChanged, this, updateImportAction);
    updateImportAction();
}

void DeckMenu::addStateActions(QMenu& menu)
{
    menu.addSeparator();
    menu.addAction(tr("&Copy state as a command line"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
                   &DeckMenu::copyState)
        ->setObjectName("copyStateAction");
    menu.addAction(tr("&Paste state"), Qt::CTRL | Qt::Key_V, this, &DeckMenu::pasteState)
        ->setObjectName("pasteStateAction");
}

void DeckMenu::setEditing(bool isEditing)
{
    const bool isVisible = isEditing && m_tabs.hasDeck();
    if (!isVisible && hasFocus() && m_tabs.getCurrentPage())
        m_tabs.getCurrentPage()->setFocus();
    m_editor->setVisible(isVisible);
}

bool DeckMenu::isEditing() const
{
    return !m_editor->isHidden();
}

bool DeckMenu::hasFocus() const
{
    return isEditing() && m_editor->isAncestorOf(m_window.focusWidget());
}

void DeckMenu::toggleEditor()
{
    if (m_tabs.hasDeck()) {
        setEditing(!isEditing());
        if (isEditing())
            m_editor->setFocus();
    } else if (const LessonPage* page = m_tabs.getCurrentPage()) {
        createDeckFromLesson(m_tabs.getCurrentLesson(), page->getNavigator().getStepIndex());
    }
}

void DeckMenu::createDeckFromView()
{
    LessonPage* page = m_tabs.getCurrentPage();
    if (!page)
        return;
    const Lesson& lesson = page->getSession().getLesson();
    Deck deck;
    insertSteps(deck, 0,
                {createStepFromViewState(lesson, page->captureViewState(),
                                         lesson.getParameters().getDefaults())});
    m_fileMenu.openDocument({.deck = deck, .isUnsaved = true}, [this] {
        setEditing(true);
        m_editor->focusTitle();
    });
}

void DeckMenu::createDeckFromLesson(const Lesson& lesson, int stepIndex)
{
    runInBackground(
        this,
        [&lesson, stepIndex] {
            // Labs follow the steps, and are copied only if stepIndex refers to a lab.
            return stepIndex < getBuiltInDeck(lesson).steps.size() ? getBuiltInDeck(lesson)
                                                                   : createBuiltInCourse(lesson);
        },
        [this, stepIndex](const Deck& deck) {
            m_fileMenu.openDocument({.deck = deck}, [this, stepIndex] {
                if (stepIndex != m_tabs.getDeckNavigator()->getStepIndex())
                    m_tabs.getDeckNavigator()->goToStep(stepIndex);
                setEditing(true);
                m_editor->setFocus();
            });
        },
        [this](const QString& errorMessage) { Q_EMIT messagePosted(errorMessage); });
}

void DeckMenu::copyState()
try {
    if (LessonPage* page = m_tabs.getCurrentPage()) {
        const QString command =
            formatStateCommand(page->getSession().getLesson(), page->captureViewState().values);
        QGuiApplication::clipboard()->setText(command);
        m_window.statusBar()->showMessage(tr("Copied: %1").arg(command), 4000);
        Q_EMIT messagePosted({});
    }
} catch (const Error& error) {
    Q_EMIT messagePosted(error.getMessage());
}

void DeckMenu::pasteState()
{
    runInBackground(
        this,
        [command = QGuiApplication::clipboard()->text()] { return parseStateCommand(command); },
        [this](const PastedState& state) {
            Q_EMIT messagePosted({});
            m_tabs.showLesson(*state.lesson, [state](LessonPage& page) {
                page.getNavigator().leaveStep();
                page.getSession().getState().setAllValues(state.values, tr("Paste state"));
            });
        },
        [this](const QString& errorMessage) { Q_EMIT messagePosted(errorMessage); });
}

} // namespace rasterlab
