#pragma once

#include "trace/event.h"

#include <QList>
#include <QString>

namespace rasterlab {

/// The translation context of the source comments that explanations quote.
inline constexpr const char* explanationContext = "Explanations";

/// One computed value with its formula. The comments and the formula are read
/// from the source line that the probe recorded, and the comments are
/// translated.
struct DerivationLine {
    /// The index of the event in the trace.
    int eventIndex = 0;
    /// The function's doc comment; set only on the first of its consecutive
    /// lines.
    QString heading;
    QString comment;
    QString name;
    QString formula;            ///< y * pitch + x * bytesPerPixel
    QString substitutedFormula; ///< 100 * 3200 + 100 * 4; empty if redundant
    QString value;              ///< 320400

    /// "offset = y * pitch + x * bytesPerPixel = 100 * 3200 + 100 * 4 = 320400"
    QString formatEquation() const;
};

QList<DerivationLine> buildDerivation(const Trace& trace);

} // namespace rasterlab
