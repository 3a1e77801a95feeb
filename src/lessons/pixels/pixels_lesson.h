#pragma once

#include "lesson/lesson.h"
#include "lessons/pixels/pixels_parameters.h"

namespace rasterlab {

struct DepthScene;
struct ImageLighting;

/// Lesson on how an image is stored in memory.
class PixelsLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(PixelsLesson)

public:
    QString getId() const override { return "pixels"; }
    QString getTitle() const override { return tr("Pixels"); }
    QString getStepUnitName() const override { return tr("Shape"); }
    QStringList getSourceFiles() const override
    {
        return {"lessons/pixels/*-inl.h", "lessons/pixels/*",
                "raster/framebuffer/*"};
    }
    QStringList getFigureIds() const override
    {
        return {"buffer", "present",   "light", "error",
                "depth",  "depth_row", "race"};
    }
    const ParameterList& getParameters() const override { return m_fields; }
    QStringList getMainFunctions() const override;
    QString getMainFileKey(AssetKind kind) const override;

    void recordDrawCalls(const ParameterValues& values,
                         DrawList& drawList) const override;
    Interaction getInteraction(const ParameterValues& values) const override;
    void handleEvent(ParameterValues& values,
                     const InteractionEvent& event) const override;
    void adjustForLoadedFile(ParameterValues& values,
                             int parameterIndex) const override;
    QList<Figure> createFigures(const ParameterValues& values,
                                const FigureContext& context) const override;

private:
    void recordScene(const ParameterValues& values, DrawList& drawList) const;
    Point getLineStart(const ParameterValues& values) const;
    Point getLineEnd(const ParameterValues& values) const;
    ImageLighting getLighting(const ParameterValues& values) const;
    DepthScene createDepthScene(const ParameterValues& values) const;
    EditRecords getPresentedStrokes(const ParameterValues& values) const;

    // Conversions between screen coordinates and those of the stretched buffer.
    Point mapToBufferPixel(const ParameterValues& values,
                           QPointF position) const;
    QPointF mapPixelCenterToScreen(const ParameterValues& values,
                                   Point pixel) const;

    Interaction getDiagonalInteraction(const ParameterValues& values) const;
    Interaction getPaintInteraction(const ParameterValues& values) const;
    void handleDiagonalDrag(ParameterValues& values,
                            const InteractionEvent& event) const;
    void handleDrag(ParameterValues& values,
                    const InteractionEvent& event) const;
    void paintSegment(ParameterValues& values, QPointF start,
                      QPointF end) const;
    void editByte(ParameterValues& values, int byteOffset, int byteValue) const;

    PixelsParameters m_fields;
};

} // namespace rasterlab
