#include "gui/persistence/resume_candidate.h"

#include "gui/persistence/document.h"

#include <QFileInfo>

namespace rasterlab {
namespace {

QString elideName(const QString& name)
{
    constexpr int maxLength = 28;
    const QString simplifiedName = name.simplified();
    return simplifiedName.size() > maxLength ? simplifiedName.left(maxLength - 1) + "…"
                                             : simplifiedName;
}

} // namespace

bool ResumeCandidate::isLabWork() const
{
    return Document::getKindFromId(id) == labDocumentKind;
}

QString ResumeCandidate::getActionText() const
{
    if (!isLabWork())
        return tr("Continue this deck");
    return deckSummary.deckHeader.studentName.isEmpty()
               ? tr("Continue this work")
               : tr("Continue as %1").arg(elideName(deckSummary.deckHeader.studentName));
}

QString ResumeCandidate::getDescription() const
{
    const QString timestamp = lastModified.toString("yyyy-MM-dd HH:mm");
    const QString fileName = elideName(QFileInfo(path).fileName());
    if (!isLabWork()) {
        const QString name =
            path.isEmpty() ? elideName(deckSummary.deckHeader.title.getString()) : fileName;
        return name.isEmpty()
                   ? tr("An untitled deck, not saved (%1).").arg(timestamp)
                   : tr("The deck “%1”, with unsaved changes (%2).").arg(name, timestamp);
    }
    const QString studentName = elideName(deckSummary.deckHeader.studentName);
    const QString lastLabId = elideName(deckSummary.labCodes.value(0).key.labId);
    const QString labWorkTitle = studentName.isEmpty() ? tr("Unnamed lab work on %1").arg(lastLabId)
                                                       : tr("Lab work of %1").arg(studentName);
    return isUnsaved ? tr("%1, not saved (%2).").arg(labWorkTitle, timestamp)
                     : tr("%1, saved as “%2” (%3).").arg(labWorkTitle, fileName, timestamp);
}

} // namespace rasterlab
