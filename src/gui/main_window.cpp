#include "gui/main_window.h"

#include "gui/accessibility/appearance_menu.h"
#include "gui/accessibility/language_menu.h"
#include "gui/accessibility/screen_reader.h"
#include "gui/accessibility/shortcuts_dialog.h"
#include "gui/authoring/deck_menu.h"
#include "gui/controls/drop_zones.h"
#include "gui/controls/file_dialogs.h"
#include "gui/controls/focus.h"
#include "gui/controls/transport_bar.h"
#include "gui/export/export_menu.h"
#include "gui/menus/lab_menu.h"
#include "gui/panels/code_panel.h"
#include "gui/persistence/resume_bar.h"
#include "gui/presentation/presenter.h"
#include "gui/status_strip.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "gui/view/viewport_panel.h"
#include "lessons/catalog.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QMessageBox>

namespace rasterlab {

MainWindow::MainWindow(std::shared_ptr<Workspace> workspace)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_channelActions(new QActionGroup(this))
{
    installAccessibleRoles();
    applyAppearance(AppearanceMenu::loadAppearanceSettings());
    m_ui->setupUi(this);
    setWindowIcon(QIcon(":/icons/rasterlab.png"));
    m_tabs = new LessonTabs(*m_ui->pageStack, std::move(workspace));
    m_ui->topBarLayout->insertWidget(0, m_tabs);
    setUpFileMenu();
    setUpEditMenu();
    setUpViewMenu();
    setUpGoMenu();
    setUpLabMenu();
    auto* languageMenu = new LanguageMenu(m_ui->menuBar);
    m_ui->menuBar->insertMenu(m_ui->helpMenu->menuAction(), languageMenu);
    connect(languageMenu, &LanguageMenu::languageSelected, this,
            &MainWindow::languageChangeRequested);
    m_statusStrip = new StatusStrip(
        {m_ui->zoomOutAction, m_ui->fitAction, m_ui->zoomInAction, m_ui->magnifierAction});
    m_ui->statusBar->addWidget(m_statusStrip, 1);

    m_ui->messageBar->hide();
    m_ui->dismissButton->setIcon(createIcon("close"));
    connect(m_ui->dismissButton, &QToolButton::clicked, m_ui->messageBar, &QWidget::hide);
    connect(m_tabs, &LessonTabs::errorOccurred, this, &MainWindow::showMessage);
    connect(m_tabs, &LessonTabs::pageChanged, this, &MainWindow::connectCurrentPage);
    connect(m_ui->aboutAction, &QAction::triggered, this, [this] {
        QMessageBox::about(this, tr("About Rasterlab"),
                           tr("Rasterlab %1\n\nA workbench for teaching software rendering, under "
                              "the MIT licence.")
                               .arg(QApplication::applicationVersion()));
    });
}

MainWindow::~MainWindow()
{
    delete m_presenter;
    qApp->disconnect(this);
    delete m_labMenu;
    delete m_deckMenu;
    delete m_fileMenu;
    // Pages emit signals during destruction, which a partly destroyed window must not receive.
    m_statusStrip->setPage(nullptr);
    m_tabs->disconnect(this);
    delete m_ui->pageStack;
}

void MainWindow::startPresentation()
{
    if (m_presenter)
        return;
    m_presenter = new Presenter(*this, *m_tabs, {m_ui->topBar, m_resumeBar, m_ui->body},
                                *m_ui->magnifierAction);
    connect(m_presenter, &Presenter::stopRequested, m_presenter, &QObject::deleteLater);
}

void MainWindow::replaceWindow(std::unique_ptr<MainWindow> previousWindow)
{
    commitPendingEdit(*previousWindow);
    const WindowSnapshot snapshot = previousWindow->getTabs().createSnapshot();
    m_tabs->adoptSessions(previousWindow->getTabs());
    const bool wasEditing = previousWindow->getDeckMenu().isEditing();
    m_ui->magnifierAction->setChecked(previousWindow->m_ui->magnifierAction->isChecked());
    const QActionGroup& channelActions = *previousWindow->m_channelActions;
    m_channelActions->actions()
        .at(channelActions.actions().indexOf(channelActions.checkedAction()))
        ->setChecked(true);
    restoreGeometry(previousWindow->saveGeometry());

    // Show this window before destroying the previous one: the application quits with its last
    // window.
    show();
    previousWindow.reset();
    activateWindow();
    m_tabs->restoreSnapshot(snapshot);
    m_deckMenu->setEditing(wasEditing);
}

void MainWindow::connectPageAction(QAction* action, const std::function<void(LessonPage&)>& handler)
{
    connect(action, &QAction::triggered, this, [this, handler] {
        if (LessonPage* page = m_tabs->getCurrentPage())
            handler(*page);
    });
}

void MainWindow::setUpFileMenu()
{
    auto* exportMenu = new ExportMenu(*m_tabs, this);
    m_ui->fileMenu->insertMenu(m_ui->fileMenu->actions().front(), exportMenu);
    connect(exportMenu, &ExportMenu::errorOccurred, this, &MainWindow::showMessage);
    connect(exportMenu, &ExportMenu::exportFinished, this, [this](const QString& message) {
        showMessage({});
        m_ui->statusBar->showMessage(message, 4000);
    });
    m_fileMenu = new FileMenu(*this, *m_ui->fileMenu, *m_tabs);
    connect(m_fileMenu, &FileMenu::messagePosted, this, &MainWindow::showMessage);
    connect(m_fileMenu, &FileMenu::teacherDeckSaved, this, &MainWindow::showStudentExportPrompt);
    connect(m_ui->studentExportButton, &QPushButton::clicked, &m_fileMenu->getStudentExport(),
            &StudentExport::startExport);
    m_resumeBar = new ResumeBar(m_tabs->getWorkspace(), m_ui->centralArea);
    m_ui->mainLayout->insertWidget(m_ui->mainLayout->indexOf(m_ui->messageBar), m_resumeBar);
    connect(m_resumeBar, &ResumeBar::candidateSelected, m_fileMenu, &FileMenu::resumeDocument);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::setUpEditMenu()
{
    QAction* undoAction = m_undoGroup.createUndoAction(this);
    QAction* redoAction = m_undoGroup.createRedoAction(this);
    undoAction->setShortcuts(QKeySequence::Undo);
    redoAction->setShortcuts(
        {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    m_ui->editMenu->insertActions(m_ui->resetAllAction, {undoAction, redoAction});
    m_ui->editMenu->insertSeparator(m_ui->resetAllAction);
    connectPageAction(m_ui->resetAllAction,
                      [](LessonPage& page) { page.getSession().getState().resetAllValues(); });

    m_deckMenu = new DeckMenu(*this, *m_ui->editMenu, *m_ui->bodyLayout, *m_tabs, *m_fileMenu);
    connect(m_deckMenu, &DeckMenu::messagePosted, this, &MainWindow::showMessage);
    m_undoGroup.addStack(&m_tabs->getWorkspace().getDeckDocument().getUndoStack());
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focusedWidget) {
        // Ignore the menu bar: the Edit menu applies to the previously focused widget.
        if (focusedWidget && focusedWidget != menuBar() && focusedWidget->window() == this)
            updateActiveUndoStack();
    });
}

void MainWindow::setUpViewMenu()
{
    for (const auto& [action, button, iconId] :
         {std::tuple{m_ui->pixelAction, m_ui->pixelButton, "pixel"},
          {m_ui->memoryAction, m_ui->memoryButton, "memory"},
          {m_ui->codeAction, m_ui->codeButton, "code"},
          {m_ui->figuresAction, m_ui->figuresButton, "figures"},
          {m_ui->compareAction, m_ui->compareButton, "compare"}}) {
        const auto panel = static_cast<Panel>(m_panelActions.size());
        m_panelActions.append(action);
        action->setIcon(createIcon(iconId));
        setButtonAction(*button, *action);
        connectPageAction(action, [panel](LessonPage& page) {
            page.getSession().setPanelOpen(panel, !page.getSession().isPanelOpen(panel));
        });
    }

    m_ui->zoomInAction->setIcon(createIcon("plus"));
    m_ui->zoomInAction->setShortcuts(
        {m_ui->zoomInAction->shortcut(), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    m_ui->zoomOutAction->setIcon(createIcon("minus"));
    m_ui->magnifierAction->setIcon(createIcon("magnifier"));
    connectPageAction(m_ui->zoomInAction, [](LessonPage& page) {
        page.getViewportPanel().getLessonView().stepZoom(1);
    });
    connectPageAction(m_ui->zoomOutAction, [](LessonPage& page) {
        page.getViewportPanel().getLessonView().stepZoom(-1);
    });
    connectPageAction(m_ui->fitAction, [](LessonPage& page) {
        page.getViewportPanel().getLessonView().setPanZoom({});
    });

    for (QAction* action :
         {m_ui->allChannelsAction, m_ui->redAction, m_ui->greenAction, m_ui->blueAction})
        m_channelActions->addAction(action);
    connect(m_channelActions, &QActionGroup::triggered, this, &MainWindow::applyViewOptions);
    connect(m_ui->magnifierAction, &QAction::toggled, this, &MainWindow::applyViewOptions);
    m_ui->viewMenu->addMenu(new AppearanceMenu(m_ui->viewMenu));
    connect(m_ui->presentAction, &QAction::triggered, this, &MainWindow::startPresentation);
    connect(m_ui->shortcutsAction, &QAction::triggered, this,
            [this] { ShortcutsDialog(*m_ui->menuBar, this).exec(); });
}

void MainWindow::setUpGoMenu()
{
    connectPageAction(m_ui->playAction,
                      [](LessonPage& page) { page.getTransportBar().togglePlayback(); });
    connectPageAction(m_ui->drawAction,
                      [](LessonPage& page) { page.getTransportBar().toggleDrawing(); });
    connectPageAction(m_ui->stepForwardAction,
                      [](LessonPage& page) { page.getTransportBar().stepBySelectedUnit(1); });
    connectPageAction(m_ui->stepBackAction,
                      [](LessonPage& page) { page.getTransportBar().stepBySelectedUnit(-1); });
    connectPageAction(m_ui->nextLineAction,
                      [](LessonPage& page) { page.getCodePanel().stepLine(1); });
    connectPageAction(m_ui->previousLineAction,
                      [](LessonPage& page) { page.getCodePanel().stepLine(-1); });
    connectPageAction(m_ui->nextAction,
                      [](LessonPage& page) { page.getNavigator().revealAnswerOrAdvance(); });
    connectPageAction(m_ui->backAction,
                      [](LessonPage& page) { page.getNavigator().goToPreviousStep(); });

    m_ui->goMenu->addSeparator();
    for (int index = 0; index < getLessons().size(); ++index) {
        QAction* action = m_ui->goMenu->addAction(getLessons().at(index)->getTitle());
        action->setShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)));
        connect(action, &QAction::triggered, this,
                [this, index] { m_tabs->setCurrentIndex(index); });
    }
}

void MainWindow::setUpLabMenu()
{
    m_labMenu = new LabMenu(*this, *m_tabs, *m_fileMenu);
    m_ui->menuBar->insertMenu(m_ui->helpMenu->menuAction(), m_labMenu);
    setButtonAction(*m_ui->labButton, *m_labMenu->getLabAction());
    connect(m_labMenu, &LabMenu::messagePosted, this, &MainWindow::showMessage);
}

void MainWindow::connectCurrentPage()
{
    LessonPage* page = m_tabs->getCurrentPage();
    m_statusStrip->setPage(page);
    if (page) {
        m_undoGroup.addStack(&page->getSession().getState().getUndoStack());
        connect(&page->getSession(), &Session::panelsChanged, this, &MainWindow::updatePanelActions,
                Qt::UniqueConnection);
    }
    updateActiveUndoStack();
    updatePanelActions();
    applyViewOptions();
}

void MainWindow::updateActiveUndoStack()
{
    LessonPage* page = m_tabs->getCurrentPage();
    if (m_deckMenu->hasFocus())
        m_undoGroup.setActiveStack(&m_tabs->getWorkspace().getDeckDocument().getUndoStack());
    else
        m_undoGroup.setActiveStack(page ? &page->getSession().getState().getUndoStack() : nullptr);
}

void MainWindow::updatePanelActions()
{
    LessonPage* page = m_tabs->getCurrentPage();
    for (int panelIndex = 0; panelIndex < m_panelActions.size(); ++panelIndex)
        m_panelActions[panelIndex]->setChecked(
            page && page->getSession().isPanelOpen(static_cast<Panel>(panelIndex)));
}

void MainWindow::applyViewOptions()
{
    if (LessonPage* page = m_tabs->getCurrentPage()) {
        page->getViewportPanel().setChannel(static_cast<Channel>(
            m_channelActions->actions().indexOf(m_channelActions->checkedAction())));
        page->getViewportPanel().setMagnifierEnabled(m_ui->magnifierAction->isChecked());
    }
}

void MainWindow::showMessage(const QString& text)
{
    constexpr int maxLineCount = 4;
    QStringList lines = text.split('\n');
    if (lines.size() > maxLineCount)
        lines = lines.first(maxLineCount - 1)
                << tr("%1 more messages are omitted.").arg(lines.size() - maxLineCount + 1);
    m_ui->messageLabel->setText(lines.join('\n'));
    m_ui->studentExportButton->hide();
    m_ui->messageBar->setVisible(!text.isEmpty());
}

void MainWindow::showStudentExportPrompt()
{
    // Never display this prompt during a presentation.
    if (m_presenter)
        return;
    const QString promptText =
        tr("This deck contains notes or model answers. Distribute a copy without them.");
    showMessage((m_ui->messageLabel->text() + '\n' + promptText).trimmed());
    m_ui->studentExportButton->show();
}

bool MainWindow::event(QEvent* event)
{
    // With large text, the panel buttons' labels would make the window wider than a small screen.
    if (m_tabs && (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)) {
        const bool hasButtonText = width() >= scaleLength(800);
        for (QToolButton* button :
             m_ui->topBar->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
            button->setToolButtonStyle(hasButtonText ? Qt::ToolButtonTextBesideIcon
                                                     : Qt::ToolButtonIconOnly);
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!getDraggedFilePaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Open models first, so that an image dropped with a model is routed to the same tab.
    QStringList paths = getDraggedFilePaths(*event);
    std::ranges::stable_partition(
        paths, [](const QString& path) { return detectAssetKind(path) == AssetKind::Model; });
    for (const QString& path : std::as_const(paths))
        m_tabs->openFile(path);
}

} // namespace rasterlab
