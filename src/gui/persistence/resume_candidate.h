#pragma once

#include "deck/deck_file.h"

#include <QCoreApplication>
#include <QDateTime>

namespace rasterlab {

/// A document from a previous run. On a shared PC it may belong to another user, so it is opened
/// only on request.
struct ResumeCandidate {
    /// The id that its Document had.
    QString id;
    /// Empty if the document was never saved.
    QString path;
    /// True for an autosave. If false, the file at `path` is up to date.
    bool isUnsaved = false;
    QDateTime lastModified;
    DeckSummary deckSummary;

    bool isLabWork() const;
    /// Returns a button label, such as "Continue as Ana".
    QString getActionText() const;
    /// Returns one sentence with the document's owner or name, and its modification time.
    QString getDescription() const;

    Q_DECLARE_TR_FUNCTIONS(ResumeCandidate)
};

} // namespace rasterlab
