#pragma once

#include "deck/deck.h"
#include "export/handout/layout_block.h"

namespace rasterlab {

/// The output of the reference solution or, in a playground, of the student's or starter code.
/// Shows the error message if that code fails, but throws Error if the reference solution does.
LayoutBlock createLabImageBlock(const Step& step, const ViewState& viewState, double width);
LayoutBlock createLabHintsBlock(const Lab& lab, double width);
LayoutBlock createLabStarterBlock(const Lab& lab, double width);
/// Blank lines for the student's code or, if `isAnswerKey`, the reference solution.
LayoutBlock createLabSolutionBlock(const Lab& lab, bool isAnswerKey, double width);

} // namespace rasterlab
