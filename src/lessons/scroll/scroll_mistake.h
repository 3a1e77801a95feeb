#pragma once

namespace rasterlab {

enum class ScrollMistake {
    None,
    RestoreBySavedOrigin,
    UndoByCamera,
    InvertedUpKey,
    TruncatedIndex,
    OneExtraTile,
    StepOneTile,
    WrapByCanvas,
    IntegerEasing,
};

} // namespace rasterlab
