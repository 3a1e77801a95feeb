#pragma once

#include "lesson/lesson.h"
#include "lessons/scroll/scroll_parameters.h"

namespace rasterlab {

/// Lesson on 2D scrolling: world coordinates, the camera and screen
/// coordinates.
class ScrollLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(ScrollLesson)

public:
    QString getId() const override { return "scroll"; }
    QString getTitle() const override { return tr("Scroll"); }
    QString getStepUnitName() const override { return tr("Tile"); }
    QStringList getSourceFiles() const override
    {
        return {"lessons/scroll/*", "raster/canvas/*", "raster/framebuffer/*"};
    }
    QStringList getFigureIds() const override
    {
        return {"map",   "easing", "tiles",     "coordinates",
                "range", "slide",  "transform", "origin"};
    }
    const ParameterList& getParameters() const override { return m_fields; }
    QStringList getMainFunctions() const override;
    QString getMainFileKey(AssetKind kind) const override;

    void recordDrawCalls(const ParameterValues& values,
                         DrawList& drawList) const override;
    Interaction getInteraction(const ParameterValues& values) const override;
    void handleEvent(ParameterValues& values,
                     const InteractionEvent& event) const override;
    void advanceFrame(ParameterValues& values,
                      DirectionInput input) const override;
    void adjustForLoadedFile(ParameterValues& values,
                             int parameterIndex) const override;
    QList<Figure> createFigures(const ParameterValues& values,
                                const FigureContext& context) const override;

private:
    void handleDrag(ParameterValues& values,
                    const InteractionEvent& event) const;
    void handleScrollKey(ParameterValues& values, DirectionInput input) const;

    ScrollParameters m_fields;
};

} // namespace rasterlab
