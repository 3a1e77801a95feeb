#pragma once

#include "assets/progress.h"
#include "deck/deck.h"

namespace rasterlab {

/// One row of the grades file.
struct Grade {
    enum class Result { Passed, Failed, Missing, Unknown, Unreadable };

    /// Relative to the graded directory.
    QString filePath;
    QString studentName;
    QString labId;
    Result gradeResult = Result::Failed;
    QString message;
};

/// Recursively grades each deck in `directory`, and each script named after a lab. Only the code
/// and the student's name are read from a submission. Set `labDeck.id` to the result of
/// getDeckId(), so that a submission for another deck's lab is detected. Throws Error.
QList<Grade> gradeDirectory(const QString& directory, const Deck& labDeck,
                            const ProgressCallback& reportProgress = ignoreProgress);

/// Returns one line with the number of files and of each result.
QString formatGradeSummary(const QList<Grade>& grades);

} // namespace rasterlab
