#pragma once

#include "assets/progress.h"
#include "deck/deck.h"

#include <QPageSize>

namespace rasterlab {

/// US Letter if the system locale's territory uses it, otherwise A4.
QPageSize::PageSizeId getDefaultPageSize();

struct HandoutOptions {
    /// Print each step in its revealed state, with its answer, reason and notes.
    bool isAnswerKey = false;
    QPageSize::PageSizeId pageSize = QPageSize::A4;
};

/// Writes the deck as a PDF. Needs a QGuiApplication, for fonts. Throws FileError.
void saveHandout(const Deck& deck, const HandoutOptions& options, const QString& path,
                 const ProgressCallback& reportProgress = ignoreProgress);

} // namespace rasterlab
