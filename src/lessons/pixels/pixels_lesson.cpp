#include "lessons/pixels/pixels_lesson.h"

#include "lessons/pixels/back_buffer.h"
#include "lessons/pixels/byte_edit_call.h"
#include "lessons/pixels/depth_scene_call.h"
#include "lessons/pixels/lines.h"
#include "lessons/pixels/lit_image_call.h"
#include "lessons/pixels/paint_scene.h"
#include "lessons/pixels/pixels_figures.h"
#include "lessons/pixels/test_card.h"

namespace rasterlab {

void PixelsLesson::recordDrawCalls(const ParameterValues& values,
                                   DrawList& drawList) const
{
    const BackBuffer buffer = configureBackBuffer(
        m_fields.getBufferFormat(values), drawList.getScreenSize(),
        values[m_fields.mistake], drawList.getProbe());
    // A byte edit needs a back buffer: it may change the X byte of BGRX, which
    // must be 255 in the screen buffer.
    const EditRecords byteEdits = values[m_fields.byteEdits];
    if (!canDrawDirectlyToScreen(buffer) || !byteEdits.isEmpty())
        drawList.setBackBuffer(buffer);

    recordScene(values, drawList);
    if (!byteEdits.isEmpty())
        drawList.addCall<ByteEditCall>(byteEdits, buffer.format.getByteCount());
}

void PixelsLesson::recordScene(const ParameterValues& values,
                               DrawList& drawList) const
{
    const PixelsScene scene = values[m_fields.scene];
    const BufferFormat format = drawList.getBuffer().writerFormat;
    const Color drawColor = values[m_fields.drawColor];
    const bool shouldCheckBounds =
        values[m_fields.mistake] != PixelsMistake::NoBoundsCheck;
    const auto addPointList = [&](PointList points) {
        drawList.addCall<PointListCall>(std::move(points), format,
                                        shouldCheckBounds);
    };

    if (scene != PixelsScene::TestCard)
        drawList.addCall<FillCall>(
            "clear", Rect::fromSize(format.size),
            Color::fromGrey(values[m_fields.backgroundLevel]));

    switch (scene) {
    case PixelsScene::Diagonal:
        addPointList(createDiagonalPoints(
            {values[m_fields.startX], values[m_fields.startY]},
            values[m_fields.diagonalLength], drawColor));
        break;
    case PixelsScene::Image:
        drawList.addCall<LitImageCall>(values[m_fields.sourceImage]->image,
                                       format.size, getLighting(values));
        break;
    case PixelsScene::TestCard:
        drawTestCard(drawList);
        break;
    case PixelsScene::Line:
        addPointList(createLinePoints(getLineStart(values), getLineEnd(values),
                                      drawColor));
        break;
    case PixelsScene::Paint:
        if (values[m_fields.shouldDrawCottage])
            drawCottage(drawList);
        addPointList(createStrokePoints(getPresentedStrokes(values)));
        break;
    case PixelsScene::Depth:
        drawList.addCall<DepthSceneCall>(createDepthScene(values));
        break;
    }
}

Point PixelsLesson::getLineStart(const ParameterValues& values) const
{
    return {values[m_fields.fromX], values[m_fields.fromY]};
}

Point PixelsLesson::getLineEnd(const ParameterValues& values) const
{
    return {values[m_fields.toX], values[m_fields.toY]};
}

ImageLighting PixelsLesson::getLighting(const ParameterValues& values) const
{
    return {
        .lightIntensity = static_cast<float>(values[m_fields.lightIntensity]),
        .backgroundColor = Color::fromGrey(values[m_fields.backgroundLevel]),
        .shouldWrap = values[m_fields.mistake] == PixelsMistake::LightWraps,
        .shouldScaleAlpha =
            values[m_fields.mistake] == PixelsMistake::LightScalesAlpha};
}

DepthScene PixelsLesson::createDepthScene(const ParameterValues& values) const
{
    const Size imageSize = m_fields.getImageSize(values);
    DepthScene scene{
        imageSize,
        createIntersectingTriangles(imageSize, values[m_fields.blueDepth]),
        values[m_fields.isDepthTestEnabled]};
    if (values[m_fields.triangleOrder] == TriangleOrder::BlueFirst)
        std::ranges::reverse(scene.triangles);
    return scene;
}

/// Returns the presented strokes: all except the last `pendingStrokeCount`.
EditRecords PixelsLesson::getPresentedStrokes(
    const ParameterValues& values) const
{
    const EditRecords strokes = values[m_fields.strokes];
    return strokes.first(std::max<qsizetype>(
        0, strokes.size() - values[m_fields.pendingStrokeCount]));
}

QStringList PixelsLesson::getMainFunctions() const
{
    return {"stepBresenham", "modulateTexel", "testAndWriteDepth",
            "computePixelOffset"};
}

QString PixelsLesson::getMainFileKey(AssetKind kind) const
{
    return kind == AssetKind::Image
               ? m_fields.getParameter(m_fields.sourceImage).key
               : QString();
}

void PixelsLesson::adjustForLoadedFile(ParameterValues& values,
                                       int parameterIndex) const
{
    if (parameterIndex == m_fields.sourceImage.index)
        values.set(m_fields.scene, PixelsScene::Image);
}

QList<Figure> PixelsLesson::createFigures(const ParameterValues& values,
                                          const FigureContext& context) const
{
    const PixelsScene scene = values[m_fields.scene];
    QList<Figure> figures;
    if (scene == PixelsScene::Image)
        figures.append(PixelsFigures::createLightPlot(getLighting(values)));
    if (scene == PixelsScene::Line)
        figures.append(PixelsFigures::createLineErrorPlot(getLineStart(values),
                                                          getLineEnd(values)));
    if (scene == PixelsScene::Depth) {
        figures.append(
            PixelsFigures::createDepthBufferDiagram(createDepthScene(values)));
        figures.append(PixelsFigures::createDepthRowPlot(
            createDepthScene(values), context.explanation.pixel));
    }
    if (scene == PixelsScene::Paint) {
        // The back buffer contains all strokes, including unpresented ones.
        ParameterValues valuesWithAllStrokes = values;
        valuesWithAllStrokes.set(m_fields.pendingStrokeCount, 0);
        RenderTarget paintTarget;
        renderFrame(valuesWithAllStrokes, paintTarget);
        figures.append(PixelsFigures::createPresentDiagram(
            paintTarget.getDrawBuffer(), context.renderTarget.screen));
    }
    figures.append(
        PixelsFigures::createBufferTable(m_fields.getBufferFormat(values)));
    if (scene != PixelsScene::Paint && context.renderTarget.hasBackBuffer)
        figures.append(PixelsFigures::createPresentDiagram(
            context.renderTarget.backBuffer, context.renderTarget.screen));
    figures.append(
        PixelsFigures::createBenchmarkFigure(m_fields.getImageSize(values)));
    return figures;
}

} // namespace rasterlab
