#pragma once

#include "lesson/lesson.h"
#include "lessons/bump/bump_scene.h"

namespace rasterlab {

/// Bump mapping: per-pixel lighting with normals perturbed by a height map.
class BumpLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(BumpLesson)

public:
    QString getId() const override { return "bump"; }
    QString getTitle() const override { return tr("Bump map"); }
    QString getStepUnitName() const override { return tr("Triangle"); }
    QStringList getSourceFiles() const override
    {
        return {"lessons/bump/*-inl.h", "lessons/bump/*",   "scene/*",
                "raster/pipeline/*",    "raster/shading/*", "raster/texture/*",
                "raster/framebuffer/*"};
    }
    QStringList getFigureIds() const override
    {
        return {"vectors", "terms", "section"};
    }
    const ParameterList& getParameters() const override { return m_fields; }
    QStringList getMainFunctions() const override
    {
        return {"computeEmbossDiffuse", "computeFixedFunctionFactors",
                "sumLightingTerms", "convertGradientToNormal"};
    }
    QString getMainFileKey(AssetKind kind) const override;

    void recordDrawCalls(const ParameterValues& values,
                         DrawList& drawList) const override
    {
        m_scene.recordDrawCalls(values, drawList);
    }
    Interaction getInteraction(const ParameterValues& values) const override;
    void handleEvent(ParameterValues& values,
                     const InteractionEvent& event) const override;
    void advanceFrame(ParameterValues& values,
                      DirectionInput input) const override;
    void adjustForLoadedFile(ParameterValues& values,
                             int parameterIndex) const override;
    QList<Figure> createFigures(const ParameterValues& values,
                                const FigureContext& context) const override;
    QList<ExportTarget> getExportTargets() const override;

private:
    bool isPainting(const ParameterValues& values) const;
    void moveLight(ParameterValues& values, QPointF position) const;
    void addStrokes(ParameterValues& values, QPointF start, QPointF end) const;
    /// Traces the same surface point with DOT3, the only method whose trace
    /// records a height map texel.
    Trace tracePixelWithDot3(ParameterValues values, Point pixel) const;

    BumpParameters m_fields;
    BumpScene m_scene{m_fields};
};

} // namespace rasterlab
