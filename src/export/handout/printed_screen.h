#pragma once

#include "deck/deck.h"
#include "export/handout/layout_block.h"
#include "export/image/frame_snapshot.h"

namespace rasterlab {

/// Converts a step's view state to printable layout blocks.
class PrintedScreen {
    Q_DECLARE_TR_FUNCTIONS(PrintedScreen)

public:
    /// `lesson` renders the image. `step` and `lesson` must outlive this object.
    PrintedScreen(const Step& step, const Lesson& lesson, const ViewState& viewState);

    /// The zoomed image with its overlays, above a caption that lists the step's controls.
    LayoutBlock createViewportBlock(double width) const;
    /// The open panels that fit in a column: figures and comparison images.
    QList<LayoutBlock> createColumnPanels(double width) const;
    /// The open panels that need the page width: memory, pixel derivation and code.
    QList<LayoutBlock> createFullWidthPanels(double width) const;

private:
    QString formatCaption() const;
    Explanation explainSelectedPixel() const;
    QList<LayoutBlock> createFigurePanels(double width) const;
    QList<LayoutBlock> createComparisonPanels(double width) const;
    LayoutBlock createMemoryBlock(const Explanation& explanation, double width) const;
    LayoutBlock createDerivationBlock(const Explanation& explanation, double width) const;
    LayoutBlock createCodeBlock(double width) const;
    const Choice* getActiveMistake() const
    {
        return m_lesson.getParameters().getActiveMistake(m_viewState.values);
    }

    const Step& m_step;
    const Lesson& m_lesson;
    ViewState m_viewState;
    std::shared_ptr<const FrameSnapshot> m_snapshot;
};

} // namespace rasterlab
