#include "gui/export/student_export.h"

#include "assets/save_file.h"
#include "deck/deck_file.h"
#include "gui/controls/file_dialogs.h"
#include "gui/export/export_job.h"
#include "labs/checking/student_deck.h"

#include <QFileInfo>

namespace rasterlab {

void StudentExport::startExport()
{
    if (!m_document.isOpen())
        return;
    const QString sourcePath = m_document.getBackingFile().path;
    // Save first: the student copy is keyed by the deck's name, and grading requires the deck.
    if (sourcePath.isEmpty()) {
        m_saveController.saveDocumentAs(m_document, [this] { startExport(); });
        return;
    }
    const QString pathStem =
        QFileInfo(sourcePath).path() + '/' + QFileInfo(sourcePath).completeBaseName();
    const QString path = promptForSavePath(m_window, tr("Export for students"), getDeckFileFilter(),
                                           tr("%1-students").arg(pathStem) + ".rasterlab");
    if (path.isEmpty() || !m_document.isOpen())
        return;
    if (isSameFile(path, sourcePath)) {
        Q_EMIT messagePosted(
            tr("The output path is your own deck, which would lose its notes and model answers. "
               "Choose another name."));
        return;
    }
    const auto writeStudentDeck =
        [deck = m_document.getDeck(), path,
         deckId = m_document.getDeckId()](const ProgressCallback& reportProgress) {
            writeDeck(createStudentDeck(deck, deckId, reportProgress), path);
        };
    const QString fileName = QFileInfo(path).fileName();
    auto* job = new ExportJob(tr("Writing “%1”…").arg(fileName), writeStudentDeck, &m_window);
    connect(job, &ExportJob::exportFailed, this, &StudentExport::messagePosted);
    connect(job, &ExportJob::exportSucceeded, this, [this, fileName] {
        Q_EMIT messagePosted(
            tr("“%1” is ready to distribute. It has no notes or model answers.").arg(fileName));
    });
}

} // namespace rasterlab
