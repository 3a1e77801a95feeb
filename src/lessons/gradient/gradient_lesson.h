#pragma once

#include "lesson/lesson.h"
#include "lessons/gradient/gradient_parameters.h"

namespace rasterlab {

/// Lesson on the back buffer and the message loop.
class GradientLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(GradientLesson)

public:
    QString getId() const override { return "gradient"; }
    QString getTitle() const override { return tr("Gradient"); }
    QString getStepUnitName() const override { return tr("Draw call"); }
    QStringList getSourceFiles() const override
    {
        return {"lessons/gradient/*-inl.h", "lessons/gradient/*",
                "raster/framebuffer/*"};
    }
    QStringList getFigureIds() const override
    {
        return {"row",     "memory",     "allocation", "race",    "travel",
                "packing", "byte_order", "pointers",   "timeline"};
    }
    const ParameterList& getParameters() const override { return m_fields; }
    QStringList getMainFunctions() const override
    {
        return {"computeGradientColor", "storeFourBytes"};
    }

    void recordDrawCalls(const ParameterValues& values,
                         DrawList& drawList) const override;
    Interaction getInteraction(const ParameterValues& values) const override;
    void handleEvent(ParameterValues& values,
                     const InteractionEvent& event) const override;
    void advanceFrame(ParameterValues& values,
                      DirectionInput input) const override;
    QList<Figure> createFigures(const ParameterValues& values,
                                const FigureContext& context) const override;

private:
    Gradient createGradient(const ParameterValues& values) const;
    BackBuffer createBackBuffer(const ParameterValues& values,
                                DynamicProbe probe) const;
    /// Advances the x offset by `frameCount` iterations of the message loop.
    void runFrames(ParameterValues& values, int frameCount) const;
    void handleDrag(ParameterValues& values, QPointF delta) const;
    void handleResize(ParameterValues& values, Size availableSize) const;
    std::int64_t computeAllocatedBytes(const ParameterValues& values) const;
    /// Samples the x offset over two seconds of playback with no input, as
    /// (seconds, pixels).
    QList<QPointF> simulateOffsets(ParameterValues values) const;

    GradientParameters m_fields;
};

} // namespace rasterlab
