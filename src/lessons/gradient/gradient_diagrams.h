#pragma once

#include "lesson/lesson.h"
#include "lessons/gradient/gradient_fill_call.h"
#include "lessons/gradient/message_loop.h"

namespace rasterlab {

/// The gradient lesson's diagrams. The per-pixel ones read their values from
/// the Explanation and recompute nothing.
class GradientDiagrams {
    Q_DECLARE_TR_FUNCTIONS(GradientDiagrams)

public:
    /// The four shifted fields and their bitwise OR, in binary.
    static Figure createPackingFigure(const Explanation& explanation);
    /// The pixel as a 32-bit value, above its bytes in memory order.
    static Figure createByteOrderFigure(const Explanation& explanation);
    /// The effect of incrementing a byte pointer and a 32-bit pointer.
    static Figure createPointerFigure(const Explanation& explanation,
                                      PointerType activePointerType);
    static Figure createTimelineFigure(const MessageLoop& loop);
};

} // namespace rasterlab
