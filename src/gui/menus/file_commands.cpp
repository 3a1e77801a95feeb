#include "gui/menus/file_commands.h"

#include "deck/deck_file.h"
#include "gui/controls/file_dialogs.h"
#include "gui/session/background_task.h"

#include <QFileDialog>

namespace rasterlab {
namespace {

class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

} // namespace

void promptAndOpenFile(LessonTabs& tabs)
{
    const QStringList extensions =
        getFileExtensions(AssetKind::Image) + getFileExtensions(AssetKind::Model);
    const QStringList filters{
        FileCommands::tr("Decks, images and models (*.rasterlab *.%1)").arg(extensions.join(" *.")),
        getDeckFileFilter(), getAssetFileFilter(AssetKind::Image),
        getAssetFileFilter(AssetKind::Model)};
    const QString path =
        QFileDialog::getOpenFileName(&tabs, FileCommands::tr("Open"), {}, filters.join(";;"));
    if (!path.isEmpty())
        tabs.openFile(path);
}

void promptAndSaveState(LessonPage& page)
{
    Session* session = &page.getSession();
    const Deck deck = createSingleStepDeck(session->getLesson(), page.captureViewState());
    const QString path =
        promptForSavePath(page, FileCommands::tr("Save state"), getDeckFileFilter(),
                          session->getLesson().getId() + ".rasterlab");
    if (path.isEmpty())
        return;
    runInBackground(
        session, [deck, path] { writeDeck(deck, path); },
        [session] { Q_EMIT session->errorReported({}); },
        [session](const QString& errorMessage) { Q_EMIT session->errorReported(errorMessage); });
}

} // namespace rasterlab
