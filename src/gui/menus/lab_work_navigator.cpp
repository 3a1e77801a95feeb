#include "gui/menus/lab_work_navigator.h"

#include "deck/built_in_decks.h"
#include "gui/labs/lab_panel.h"
#include "gui/labs/lab_work_viewer.h"
#include "gui/menus/recent_menu.h"
#include "gui/session/background_task.h"

namespace rasterlab {
namespace {

/// Reads the first file in `paths` whose deck id is `deckId`.
std::optional<DocumentData> findDeck(const QStringList& paths, const QString& deckId)
{
    for (const QString& path : paths) {
        try {
            const DeckSummary summary = readDeckSummary(path);
            if (summary.labCodes.isEmpty() && getDeckId(summary.deckHeader, path) == deckId)
                return DocumentData::readFile(path);
        } catch (const FileError&) {
            continue; // the file was moved or deleted
        }
    }
    return std::nullopt;
}

} // namespace

LabWorkNavigator::LabWorkNavigator(QWidget& window, LessonTabs& tabs, FileMenu& fileMenu)
    : m_window(window), m_tabs(tabs), m_fileMenu(fileMenu), m_labWorkStore(tabs.getWorkspace())
{
    connect(&fileMenu, &FileMenu::documentOpened, this,
            [this](const Document* document, const Deck& originalDeck) {
                if (document == &m_labWorkStore.getDocument())
                    onLabWorkOpened(originalDeck);
            });
}

LabWorkNavigator::~LabWorkNavigator()
{
    delete m_viewer;
}

void LabWorkNavigator::showViewer()
{
    if (!m_viewer) {
        m_viewer = new LabWorkViewer(
            m_labWorkStore, [this](int entryIndex) { return findLab(entryIndex) != nullptr; },
            &m_window);
        connect(m_viewer, &LabWorkViewer::labSelected, this, &LabWorkNavigator::goToLab);
    }
    m_viewer->show();
    m_viewer->raise();
}

void LabWorkNavigator::onLabWorkOpened(const Deck& originalDeck)
{
    if (m_tabs.hasDeck() || findLab(0)) {
        goToLastLab();
    } else if (const QList<Step> labs = migrateLabWork(originalDeck).practiceLabs;
               !labs.isEmpty()) {
        openAssociatedDeck(
            {.deck = {.title = LocalizedText::fromString(tr("Labs")), .steps = labs}});
        Q_EMIT messagePosted(tr("To check this work, open the deck that its labs came from."));
    } else {
        openDeckById(getLabCodes(m_labWorkStore.getDocument().getDeck()).front().key.deckId);
    }
}

/// Searches only the recent files, because a deck in a submission's directory could have been
/// written by the student.
void LabWorkNavigator::openDeckById(const QString& deckId)
{
    runInBackground(
        this, [deckId, paths = RecentMenu::getPaths()] { return findDeck(paths, deckId); },
        [this, documentId = m_labWorkStore.getDocument().getId()](
            const std::optional<DocumentData>& documentData) {
            if (documentId != m_labWorkStore.getDocument().getId())
                return;
            if (documentData && !m_tabs.hasDeck())
                openAssociatedDeck(*documentData);
            else
                goToLastLab();
        },
        [this](const QString& errorMessage) { Q_EMIT messagePosted(errorMessage); });
}

void LabWorkNavigator::openAssociatedDeck(const DocumentData& documentData)
{
    m_fileMenu.openDocument(documentData, [this] {
        m_tabs.getWorkspace().setCurrentDocument(m_labWorkStore.getDocument());
        goToLastLab();
    });
}

void LabWorkNavigator::goToLastLab()
{
    for (int entryIndex = 0; entryIndex < m_labWorkStore.getDocument().getDeck().steps.size();
         ++entryIndex) {
        if (findLab(entryIndex)) {
            goToLab(entryIndex);
            return;
        }
    }
    showViewer();
}

const Step* LabWorkNavigator::findLab(int entryIndex) const
{
    const Deck& labWork = m_labWorkStore.getDocument().getDeck();
    if (entryIndex >= labWork.steps.size())
        return nullptr;
    const Step& step = labWork.steps[entryIndex];
    const Step* labStep = (m_tabs.hasDeck() ? m_tabs.getWorkspace().getDeckDocument().getDeck()
                                            : getBuiltInLabs(*step.lesson))
                              .findStep(step.id);
    return labStep && labStep->lab &&
                   findLabCode(getLabCodes(labWork), m_labWorkStore.getKey(*labStep),
                               KeyMatchMode::SameDeck) == entryIndex
               ? labStep
               : nullptr;
}

void LabWorkNavigator::goToLab(int entryIndex)
{
    const Step* labStep = findLab(entryIndex);
    if (!labStep)
        return;
    m_tabs.showLesson(*labStep->lesson, [id = labStep->id](LessonPage& page) {
        // Do not reopen the active lab, which would reset its parameter values.
        const Step* currentStep = page.getLabPanel().getStep();
        if (page.getNavigator().getDeck().findStep(id) && (!currentStep || currentStep->id != id))
            page.getNavigator().goToStep(page.getNavigator().getDeck().requireStepIndex(id));
    });
}

} // namespace rasterlab
