#pragma once

#include "deck/deck.h"
#include "export/handout/layout_block.h"
#include "export/image/frame_snapshot.h"

namespace rasterlab {

/// Draws `snapshot` as the viewport would for `viewState`, with its zoom, overlays and captions.
LayoutBlock createImageBlock(const std::shared_ptr<const FrameSnapshot>& snapshot,
                             const ViewState& viewState, const QList<Caption>& captions,
                             double width);

} // namespace rasterlab
