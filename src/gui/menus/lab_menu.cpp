#include "gui/menus/lab_menu.h"

#include "gui/controls/file_dialogs.h"
#include "gui/export/export_job.h"
#include "gui/labs/lab_panel.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "labs/checking/lab_checker.h"
#include "labs/grading/grades_file.h"
#include "labs/grading/grading.h"

#include <QFileDialog>
#include <QInputDialog>

namespace rasterlab {
namespace {

/// Returns the navigator's step index if it is a lab of `lesson`, otherwise the index of the
/// lesson's first lab, or -1 if it has none.
int findLabStepIndex(const DeckNavigator& navigator, const Lesson& lesson)
{
    const QList<Step>& steps = navigator.getDeck().steps;
    const auto isLessonLab = [&](const Step& step) { return step.lab && step.lesson == &lesson; };
    if (isLessonLab(steps.at(navigator.getStepIndex())))
        return navigator.getStepIndex();
    const auto firstLabIt = std::ranges::find_if(steps, isLessonLab);
    return firstLabIt == steps.end() ? -1 : static_cast<int>(firstLabIt - steps.begin());
}

} // namespace

LabMenu::LabMenu(QWidget& window, LessonTabs& tabs, FileMenu& fileMenu)
    : QMenu(tr("&Labs"), &window), m_window(window), m_tabs(tabs), m_fileMenu(fileMenu),
      m_labWorkStore(tabs.getWorkspace()), m_labWorkNavigator(window, tabs, fileMenu)
{
    const auto addNamedAction = [this](const char* actionName, const QString& text,
                                       const std::function<void()>& handler) {
        QAction* action = addAction(text);
        action->setObjectName(actionName);
        connect(action, &QAction::triggered, this, handler);
        return action;
    };
    m_labAction = addNamedAction("labAction", tr("&Lab"), [this] { toggleLab(); });
    m_labAction->setCheckable(true);
    m_labAction->setIcon(rasterlab::createIcon("lab"));
    m_labAction->setIconVisibleInMenu(false);
    m_labAction->setShortcut(Qt::CTRL | Qt::Key_L);
    m_labAction->setToolTip(tr("Write the code yourself (Ctrl+L)"));
    m_checkAction = addNamedAction("checkAction", tr("&Check"),
                                   [this] { m_tabs.getCurrentPage()->getLabPanel().checkCode(); });
    m_checkAction->setShortcuts(
        {QKeySequence(Qt::CTRL | Qt::Key_Return), QKeySequence(Qt::CTRL | Qt::Key_Enter)});
    addSeparator();
    m_listEndSeparator = addSeparator();
    m_labWorkActions = {addNamedAction("saveLabWorkAction", tr("&Save lab work…"),
                                       [this] {
                                           m_fileMenu.getSaveController().saveDocumentAs(
                                               m_labWorkStore.getDocument());
                                       }),
                        addNamedAction("viewLabWorkAction", tr("&View lab work…"),
                                       [this] { m_labWorkNavigator.showViewer(); }),
                        addNamedAction("newLabWorkAction", tr("Start &new work"), [this] {
                            Document* document = &m_labWorkStore.getDocument();
                            m_fileMenu.getSaveController().confirmDiscard(
                                {document}, [document] { document->close(); });
                        })};
    addSeparator();
    addNamedAction("gradeAction", tr("&Mark a directory…"), [this] { promptAndGrade(); });

    fileMenu.getSaveController().setSaveAsHook(m_labWorkStore.getDocument(),
                                               [this] { return promptForStudentName(); });
    connect(&m_labWorkNavigator, &LabWorkNavigator::messagePosted, this, &LabMenu::messagePosted);
    connect(this, &QMenu::aboutToShow, this, &LabMenu::populateLabList);
    connect(&tabs, &LessonTabs::pageChanged, this, &LabMenu::connectCurrentPage);
    connect(&tabs.getWorkspace(), &Workspace::documentsChanged, this, &LabMenu::updateActions);
    updateActions();
}

void LabMenu::connectCurrentPage()
{
    if (LessonPage* page = m_tabs.getCurrentPage())
        connect(&page->getSession(), &Session::labChanged, this, &LabMenu::updateActions,
                Qt::UniqueConnection);
    updateActions();
}

void LabMenu::updateActions()
{
    LessonPage* page = m_tabs.getCurrentPage();
    const Step* labStep = page ? page->getLabPanel().getStep() : nullptr;
    m_labAction->setEnabled(page &&
                            findLabStepIndex(page->getNavigator(), m_tabs.getCurrentLesson()) >= 0);
    m_labAction->setChecked(labStep != nullptr);
    m_checkAction->setEnabled(labStep && labStep->isGradedLab());
    for (QAction* action : std::as_const(m_labWorkActions))
        action->setEnabled(m_labWorkStore.getDocument().isOpen());
}

void LabMenu::populateLabList()
{
    qDeleteAll(std::exchange(m_labListActions, {}));
    LessonPage* page = m_tabs.getCurrentPage();
    const QList<Step> steps = page ? page->getNavigator().getDeck().steps : QList<Step>();
    for (int index = 0; index < steps.size(); ++index) {
        if (!steps[index].lab)
            continue;
        const QString title = steps[index].title.getString();
        auto* action = new QAction(escapeMenuText(title.isEmpty() ? steps[index].id : title), this);
        connect(action, &QAction::triggered, page,
                [page, index] { page->getNavigator().goToStep(index); });
        m_labListActions.append(action);
    }
    insertActions(m_listEndSeparator, m_labListActions);
}

void LabMenu::toggleLab()
{
    LessonPage& page = *m_tabs.getCurrentPage();
    if (page.getLabPanel().getStep())
        page.getNavigator().leaveStep();
    else
        page.getNavigator().goToStep(
            findLabStepIndex(page.getNavigator(), m_tabs.getCurrentLesson()));
    updateActions();
}

bool LabMenu::promptForStudentName()
{
    bool isAccepted = false;
    const QString name = QInputDialog::getText(
        &m_window, tr("Save lab work"), tr("Your name, for your teacher:"), QLineEdit::Normal,
        m_labWorkStore.getDocument().getDeck().studentName, &isAccepted);
    if (isAccepted)
        m_labWorkStore.setStudentName(name.simplified());
    return isAccepted;
}

void LabMenu::promptAndGrade()
{
    const QString directory =
        QFileDialog::getExistingDirectory(&m_window, tr("Select the submissions directory"));
    if (directory.isEmpty())
        return;
    const QString path = promptForSavePath(m_window, tr("Save the marks"),
                                           tr("Spreadsheet (*.csv)"), directory + ".csv");
    if (!path.isEmpty())
        gradeSubmissions(directory, path);
}

void LabMenu::gradeSubmissions(const QString& directory, const QString& gradesPath)
{
    const Document& deckDocument = m_tabs.getWorkspace().getDeckDocument();
    const bool hasDeckLabs = !getGradedLabs(deckDocument.getDeck()).isEmpty();
    const QString sourceDescription =
        hasDeckLabs ? tr("Marked against the labs of “%1”.").arg(deckDocument.getDisplayName())
                    : tr("Marked against the built-in labs.");
    // Check by path, because a submitted deck cannot always be recognised by its contents.
    if (hasDeckLabs && QFileInfo::exists(directory) &&
        QFileInfo(deckDocument.getBackingFile().path)
            .canonicalFilePath()
            .startsWith(QFileInfo(directory).canonicalFilePath() + '/')) {
        Q_EMIT messagePosted(
            tr("The open deck “%1” is among the files to be marked, so it is not used "
               "as the answer key. Open your own deck, from another directory.")
                .arg(deckDocument.getDisplayName()));
        return;
    }
    const auto summary = std::make_shared<QString>();
    Deck deck = deckDocument.getDeck();
    deck.id = deckDocument.getDeckId();
    const auto runGrading = [=](const ProgressCallback& reportProgress) {
        const QList<Grade> grades =
            gradeDirectory(directory, hasDeckLabs ? deck : collectBuiltInLabs(), reportProgress);
        writeGradesFile(grades, gradesPath);
        *summary = sourceDescription + ' ' + formatGradeSummary(grades);
    };
    auto* job = new ExportJob(tr("Marking…"), runGrading, &m_window);
    connect(job, &ExportJob::exportSucceeded, this,
            [this, summary] { Q_EMIT messagePosted(*summary); });
    connect(job, &ExportJob::exportFailed, this, &LabMenu::messagePosted);
}

} // namespace rasterlab
