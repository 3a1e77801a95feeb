#include "gui/navigation/lesson_tabs.h"

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "gui/controls/focus.h"
#include "gui/labs/lab_work_store.h"
#include "gui/session/background_task.h"
#include "lessons/catalog.h"

#include <QSplitter>
#include <QStackedWidget>

namespace rasterlab {

LessonTabs::LessonTabs(QStackedWidget& pageStack, std::shared_ptr<Workspace> workspace)
    : m_pageStack(pageStack), m_workspace(std::move(workspace)), m_tabs(getLessons().size())
{
    setDrawBase(false);
    setExpanding(false);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Lessons"));
    // A placeholder, displayed while a page loads.
    m_pageStack.addWidget(new QWidget);
    for (const Lesson* lesson : getLessons())
        addTab(lesson->getTitle());
    connect(this, &QTabBar::currentChanged, this, &LessonTabs::activateCurrentTab);
    const Document* deckDocument = &m_workspace->getDeckDocument();
    connect(deckDocument, &Document::contentsReplaced, this, &LessonTabs::onDeckReplaced);
    connect(deckDocument, &Document::deckEdited, this, [this, deckDocument](int stepIndex) {
        m_deckNavigator->setDeck(deckDocument->getDeck(), stepIndex);
    });
    onDeckReplaced();
}

const Lesson& LessonTabs::getCurrentLesson() const
{
    return *getLessons().at(currentIndex());
}

void LessonTabs::showLesson(const Lesson& lesson, const std::function<void(LessonPage&)>& onReady)
{
    const auto index = static_cast<int>(getLessons().indexOf(&lesson));
    if (onReady)
        m_tabs[index].pendingCallbacks.append(onReady);
    if (index == currentIndex())
        activateCurrentTab();
    else
        setCurrentIndex(index);
}

void LessonTabs::activateCurrentTab()
{
    const int index = currentIndex();
    const Lesson* lesson = getLessons().at(index);
    if (m_deckNavigator && m_deckNavigator->getCurrentStep() &&
        m_deckNavigator->getCurrentStep()->lesson != lesson)
        m_deckNavigator->leaveStep();

    Tab& tab = m_tabs[index];
    if (!tab.page && !std::exchange(tab.isLoading, true)) {
        runInBackground(
            this,
            [lesson] {
                lesson->getParameters().getDefaults();
                return createBuiltInCourse(*lesson);
            },
            [this, index](const Deck& deck) { addPage(index, deck); },
            [this](const QString& errorMessage) { Q_EMIT errorOccurred(errorMessage); });
    }
    QWidget* pageWidget = tab.page ? tab.page : m_pageStack.widget(0);
    if (pageWidget != m_pageStack.currentWidget()) {
        m_pageStack.setCurrentWidget(pageWidget);
        if (!hasFocus())
            requestFocus(*pageWidget);
        Q_EMIT pageChanged();
    }
    while (tab.page && !tab.pendingCallbacks.isEmpty())
        tab.pendingCallbacks.takeFirst()(*tab.page);
}

void LessonTabs::addPage(int index, const Deck& deck)
{
    const Lesson& lesson = *getLessons().at(index);
    Tab& tab = m_tabs[index];
    const bool hasAdoptedSession = tab.session != nullptr;
    if (!hasAdoptedSession)
        tab.session = std::make_shared<Session>(lesson, lesson.getParameters().getDefaults());
    tab.page = new LessonPage(tab.session, LabWorkStore(*m_workspace), &m_pageStack);
    tab.builtInNavigator = createNavigator(deck);
    tab.page->setNavigator(m_deckNavigator ? *m_deckNavigator : *tab.builtInNavigator);
    if (const std::optional<WindowSnapshot::Tab> pendingState =
            std::exchange(tab.pendingState, std::nullopt)) {
        if (hasAdoptedSession) {
            tab.session->emitCurrentViewState(pendingState->viewState);
        } else {
            tab.session->applyViewState(pendingState->viewState, {});
            tab.session->getState().getUndoStack().clear();
        }
        tab.builtInNavigator->setPosition(pendingState->position);
    }
    connect(&tab.page->getSession(), &Session::errorReported, this, &LessonTabs::errorOccurred);
    m_pageStack.addWidget(tab.page);
    activateCurrentTab();
    // Run the callbacks even if the user has switched tabs, so that a file opened for this tab
    // loads.
    while (!tab.pendingCallbacks.isEmpty())
        tab.pendingCallbacks.takeFirst()(*tab.page);
}

DeckNavigator* LessonTabs::createNavigator(const Deck& deck)
{
    auto* navigator = new DeckNavigator(deck);
    navigator->setParent(this);
    connect(navigator, &DeckNavigator::deckEdited, this, &LessonTabs::assignNavigators);
    connect(navigator, &DeckNavigator::viewStateRequested, this,
            [this](const Lesson* lesson, const ViewState& viewState, const QString& description) {
                showLesson(*lesson, [viewState, description](LessonPage& page) {
                    commitPendingEdit(*page.window());
                    page.getSession().applyViewState(viewState, description);
                });
            });
    return navigator;
}

void LessonTabs::openFile(const QString& path)
{
    if (hasDeckExtension(path)) {
        runInBackground(
            this, [path] { return DocumentData::readFile(path); },
            [this](const DocumentData& documentData) { Q_EMIT deckLoaded(documentData); },
            [this](const QString& errorMessage) { Q_EMIT errorOccurred(errorMessage); });
        return;
    }
    try {
        const FileTarget fileTarget = requireFileTarget(path, &getCurrentLesson());
        showLesson(*fileTarget.lesson, [path, fileTarget](LessonPage& page) {
            page.getSession().getFileLoader().loadFile(path, fileTarget.parameterIndex);
        });
    } catch (const Error& error) {
        Q_EMIT errorOccurred(error.getMessage());
    }
}

void LessonTabs::onDeckReplaced()
{
    const Document& document = m_workspace->getDeckDocument();
    const std::unique_ptr<DeckNavigator> previousNavigator(std::exchange(
        m_deckNavigator, document.isOpen() ? createNavigator(document.getDeck()) : nullptr));
    for (Tab& tab : m_tabs) {
        if (tab.page)
            tab.builtInNavigator->leaveStep();
        if (tab.pendingState)
            tab.pendingState->position.isStepActive = false;
    }
    assignNavigators();
    Q_EMIT deckChanged();
}

void LessonTabs::assignNavigators()
{
    for (const Tab& tab : std::as_const(m_tabs)) {
        if (tab.page)
            tab.page->setNavigator(m_deckNavigator ? *m_deckNavigator : *tab.builtInNavigator);
    }
}

bool LessonTabs::hasModifiedStepValues() const
{
    const Step* step = m_deckNavigator ? m_deckNavigator->getCurrentStep() : nullptr;
    if (!step || !getCurrentPage() || step->lesson != &getCurrentLesson())
        return false;
    const bool isAnswerRevealed = step->question && m_deckNavigator->isRevealed();
    return getCurrentPage()->getSession().getState().getValues() !=
           (isAnswerRevealed ? step->question->revealState : step->viewState).values;
}

WindowSnapshot LessonTabs::createSnapshot() const
{
    WindowSnapshot snapshot{.currentLesson = &getCurrentLesson(),
                            .deckDocumentId = m_workspace->getDeckDocument().getId()};
    if (m_deckNavigator)
        snapshot.deckPosition = m_deckNavigator->getPosition();
    for (const Tab& tab : m_tabs) {
        if (tab.page)
            snapshot.tabs.append({&tab.page->getSession().getLesson(), tab.page->getViewState(),
                                  tab.builtInNavigator->getPosition()});
        else if (tab.pendingState)
            snapshot.tabs.append(*tab.pendingState);
    }
    return snapshot;
}

void LessonTabs::setPendingTabStates(const QList<WindowSnapshot::Tab>& tabs)
{
    for (const WindowSnapshot::Tab& tab : tabs)
        m_tabs[getLessons().indexOf(tab.lesson)].pendingState = tab;
}

void LessonTabs::restoreSnapshot(const WindowSnapshot& snapshot)
{
    setPendingTabStates(snapshot.tabs);
    if (m_deckNavigator && snapshot.deckDocumentId != m_workspace->getDeckDocument().getId()) {
        m_deckNavigator->goToStep(m_deckNavigator->getStepIndex());
        return;
    }
    showLesson(snapshot.currentLesson ? *snapshot.currentLesson : getCurrentLesson(),
               [this, snapshot](LessonPage& page) {
                   if (!m_deckNavigator ||
                       snapshot.deckDocumentId != m_workspace->getDeckDocument().getId())
                       return;
                   m_deckNavigator->setPosition(snapshot.deckPosition);
                   // The deck may have changed since the snapshot was created.
                   if (const Step* step = m_deckNavigator->getCurrentStep();
                       step && step->lesson != &page.getSession().getLesson())
                       m_deckNavigator->leaveStep();
               });
}

void LessonTabs::adoptSessions(const LessonTabs& sourceTabs)
{
    for (int index = 0; index < m_tabs.size(); ++index)
        m_tabs[index].session = sourceTabs.m_tabs.at(index).session;
}

} // namespace rasterlab
