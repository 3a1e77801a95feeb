#include "export/handout/printed_screen.h"

#include "export/gif/lesson_animation.h"
#include "export/handout/printed_image.h"
#include "lesson/derivation.h"
#include "lesson/history_text.h"
#include "lesson/source_code.h"
#include "lesson/value_text.h"
#include "painting/byte_painting.h"
#include "painting/figure_painting.h"
#include "raster/framebuffer/image_difference.h"

namespace rasterlab {
namespace {

LayoutBlock createFigureBlock(const BenchmarkFigure& benchmark, double width)
{
    return createPlainTextBlock(benchmark.description, width, createPrintFont(11));
}

LayoutBlock createFigureBlock(const auto& content, double width)
{
    const QSizeF figureSize(width / 0.9, 165);
    return createPaintedBlock(0.9 * figureSize.height(), [=](QPainter& painter) {
        painter.scale(0.9, 0.9);
        painter.setFont(createPrintFont(12));
        paintFigure(painter, QRectF({}, figureSize).adjusted(2, 2, -2, -2), content,
                    getPrintTheme());
    });
}

LayoutBlock createListingBlock(const QString& title, const Lesson& lesson,
                               const QString& functionName, double width)
{
    const std::optional<SourceSpan> functionSpan = findFunction(lesson, functionName);
    if (!functionSpan)
        return {};
    QStringList lines =
        getSourceLines(functionSpan->filePath)
            .mid(functionSpan->firstLine - 1, functionSpan->lastLine - functionSpan->firstLine + 1);
    lines.removeIf([](const QString& line) { return line.trimmed().startsWith("PROBE_INPUTS("); });
    return addTitle(
        title, createPlainTextBlock(stripProbes(lines.join('\n')), width, createPrintCodeFont(10)),
        width);
}

QString formatControlValue(const Parameter& parameter, const ParameterValue& value)
{
    const QString text = formatValue(parameter, value);
    for (const Choice& choice : parameter.choices) {
        if (choice.key == text)
            return choice.label;
    }
    if (parameter.type == ParameterType::Bool)
        return std::get<bool>(value) ? PrintedScreen::tr("on") : PrintedScreen::tr("off");
    return (text + " " + parameter.unit.toString()).trimmed();
}

} // namespace

PrintedScreen::PrintedScreen(const Step& step, const Lesson& lesson, const ViewState& viewState)
    : m_step(step), m_lesson(lesson), m_viewState(viewState),
      m_snapshot(std::make_shared<FrameSnapshot>(
          renderSnapshot(m_lesson, viewState.values, viewState.writeLimit.value_or(allWrites))))
{
}

LayoutBlock PrintedScreen::createViewportBlock(double width) const
{
    return stackBlocksVertically(
        {createImageBlock(m_snapshot, m_viewState,
                          m_lesson.getInteraction(m_viewState.values).captions, width),
         createPlainTextBlock(formatCaption(), width, createPrintFont(10))},
        4);
}

QString PrintedScreen::formatCaption() const
{
    const ParameterList& parameters = m_lesson.getParameters();
    const Size imageSize = parameters.getImageSize(m_viewState.values);
    QStringList captionItems{tr("%1 × %2 pixels").arg(imageSize.width).arg(imageSize.height)};
    if (m_viewState.zoom > 1)
        captionItems.append(tr("Zoom: %1×").arg(m_viewState.zoom));
    if (m_snapshot->writtenRects)
        captionItems.append(tr("Writes executed: %1").arg(*m_viewState.writeLimit));
    if (m_viewState.selectedPixel)
        captionItems.append(tr("Selected pixel: %1").arg(formatPoint(*m_viewState.selectedPixel)));
    for (const QString& key : m_step.controlKeys) {
        const int parameterIndex = parameters.findIndex(key);
        const Parameter& parameter = parameters.getParameter(parameterIndex);
        if (parameter.type != ParameterType::EditList && parameterIndex != parameters.width.index &&
            parameterIndex != parameters.height.index)
            captionItems.append(tr("%1: %2").arg(
                parameter.label.toString(),
                formatControlValue(parameter, m_viewState.values.getValue(parameterIndex))));
    }
    // Non-breaking spaces allow line breaks only between items.
    return captionItems.replaceInStrings(" ", QString(QChar::Nbsp)).join(tr(";  "));
}

Explanation PrintedScreen::explainSelectedPixel() const
{
    const DrawList drawList = m_lesson.createDrawList(m_viewState.values, true);
    const Size screenSize = drawList.getScreenSize();
    return explainPixel(drawList, WriteOrder(drawList),
                        m_viewState.selectedPixel.value_or(screenSize.getCenter()),
                        m_viewState.writeLimit.value_or(allWrites));
}

QList<LayoutBlock> PrintedScreen::createColumnPanels(double width) const
{
    QList<LayoutBlock> panels;
    if (m_viewState.panels.contains(Panel::Figures))
        panels += createFigurePanels(width);
    if (m_viewState.panels.contains(Panel::Compare))
        panels += createComparisonPanels(width);
    return panels;
}

QList<LayoutBlock> PrintedScreen::createFullWidthPanels(double width) const
{
    QList<LayoutBlock> blocks;
    if (m_viewState.panels.contains(Panel::Memory))
        blocks.append(createMemoryBlock(explainSelectedPixel(), width));
    if (m_viewState.panels.contains(Panel::Pixel))
        blocks.append(createDerivationBlock(explainSelectedPixel(), width));
    if (m_viewState.panels.contains(Panel::Code))
        blocks.append(createCodeBlock(width));
    return blocks;
}

QList<LayoutBlock> PrintedScreen::createFigurePanels(double width) const
{
    const Explanation explanation = explainSelectedPixel();
    QList<LayoutBlock> panels;
    for (const Figure& figure :
         m_lesson.createFigures(m_viewState.values, {m_snapshot->renderTarget, explanation})) {
        if (!m_viewState.figureIds.isEmpty() && !m_viewState.figureIds.contains(figure.id))
            continue;
        const auto createBlock = [width](const auto& content) {
            return createFigureBlock(content, width);
        };
        panels.append(addTitle(figure.title, std::visit(createBlock, figure.content), width));
    }
    return panels;
}

QList<LayoutBlock> PrintedScreen::createComparisonPanels(double width) const
{
    const ParameterValues referenceValues =
        getActiveMistake() ? m_lesson.getParameters().copyWithoutMistake(m_viewState.values)
                           : m_step.viewState.values;
    if (referenceValues == m_viewState.values)
        return {};
    const auto referenceSnapshot = std::make_shared<FrameSnapshot>(
        renderSnapshot(m_lesson, referenceValues, m_viewState.writeLimit.value_or(allWrites)));
    ImageDifference difference = computeImageDifference(referenceSnapshot->renderTarget.screen,
                                                        m_snapshot->renderTarget.screen);
    const auto differenceSnapshot = std::make_shared<FrameSnapshot>(std::move(difference.image));
    const double halfWidth = width / 2 - 4;
    return {stackBlocksHorizontally(
        addTitle(getActiveMistake() ? tr("Without the mistake") : tr("Before"),
                 createImageBlock(referenceSnapshot, m_viewState, {}, halfWidth), halfWidth),
        addTitle(tr("Difference × %1").arg(difference.displayGain),
                 createImageBlock(differenceSnapshot, m_viewState, {}, halfWidth), halfWidth),
        width - halfWidth)};
}

LayoutBlock PrintedScreen::createMemoryBlock(const Explanation& explanation, double width) const
{
    const QFont font = createPrintCodeFont(11);
    const BufferFormat format = m_snapshot->renderTarget.getDrawBuffer().getFormat();
    const QSize cellSize = computeByteCellSize(QFontMetrics(font), m_viewState.numberBase);
    const int bytesPerPixel = format.layout.bytesPerPixel;
    const int pixelCount = std::max(1, qRound(width) / cellSize.width() / bytesPerPixel);
    const int startOffset =
        std::max(0, explanation.byteRange.begin - (pixelCount - 1) / 2 * bytesPerPixel);
    const int endOffset = std::min(format.getByteCount(), startOffset + pixelCount * bytesPerPixel);
    const auto paintBytes = [=, snapshot = m_snapshot, numberBase = m_viewState.numberBase,
                             pixelByteRange = explanation.byteRange](QPainter& painter) {
        const auto getCellRect = [&](int offset) {
            return QRect({(offset - startOffset) * cellSize.width(), 16}, cellSize);
        };
        painter.setFont(font);
        for (int offset = startOffset; offset < endOffset; ++offset) {
            paintByte(painter, getCellRect(offset), snapshot->renderTarget.getDrawBuffer(), offset,
                      numberBase, getPrintTheme());
            painter.setPen(getPrintTheme().mutedText);
            if ((offset - startOffset) % bytesPerPixel == 0)
                painter.drawText(getCellRect(offset).left(), 11, QString::number(offset));
        }
        painter.setPen(QPen(getPrintTheme().text, 2));
        if (pixelByteRange.end > pixelByteRange.begin)
            painter.drawRect(getCellRect(pixelByteRange.begin) |
                             getCellRect(pixelByteRange.end - 1));
    };
    return addTitle(
        tr("The bytes at pixel %1, with their offsets").arg(formatPoint(explanation.pixel)),
        createPaintedBlock(cellSize.height() + 18, paintBytes), width);
}

LayoutBlock PrintedScreen::createDerivationBlock(const Explanation& explanation, double width) const
{
    const Trace trace = explanation.visibleEntryIndex < 0 ? Trace() : explanation.getVisibleTrace();
    const std::optional<SourceSpan> functionSpan = findFunction(m_lesson, m_viewState.functionName);
    QStringList allEquations;
    QStringList functionEquations;
    for (const DerivationLine& line : buildDerivation(trace)) {
        const TraceEvent& event = trace[line.eventIndex];
        allEquations.append(line.formatEquation());
        if (functionSpan && toQString(event.filePath) == functionSpan->filePath &&
            event.lineNumber >= functionSpan->firstLine &&
            event.lineNumber <= functionSpan->lastLine)
            functionEquations.append(line.formatEquation());
    }
    const QStringList lines = QStringList(formatPixelSummary(explanation)) +
                              (functionEquations.isEmpty() ? allEquations : functionEquations);
    return addTitle(tr("Pixel derivation"),
                    createPlainTextBlock(lines.join('\n'), width, createPrintCodeFont(10)), width);
}

LayoutBlock PrintedScreen::createCodeBlock(double width) const
{
    if (const Choice* mistake = getActiveMistake())
        return stackBlocksVertically(
            {createListingBlock(tr("The correct code"), m_lesson, mistake->correctFunction, width),
             createListingBlock(tr("The incorrect code"), m_lesson, mistake->incorrectFunction,
                                width)},
            8);
    return createListingBlock(tr("The code"), m_lesson,
                              m_viewState.functionName.isEmpty()
                                  ? m_lesson.getMainFunctions().value(0)
                                  : m_viewState.functionName,
                              width);
}

} // namespace rasterlab
