#pragma once

#include "lesson/figure.h"
#include "lesson/interaction.h"
#include "lesson/parameter.h"
#include "raster/draw/explanation.h"

namespace rasterlab {

/// Lessons use a fixed time step, so a frame number determines the image.
inline constexpr int framesPerSecond = 60;

/// The input of figures: a rendered frame and the explanation of one pixel.
struct FigureContext {
    const RenderTarget& renderTarget;
    const Explanation& explanation;
};

/// An image other than the frame that a lesson can export, such as a normal
/// map.
struct ExportTarget {
    /// Also the name of the command that exports it.
    QString id;
    QString title;
    /// The key of the file parameter that it is generated from.
    QString inputKey;
    /// Throws UsageError if the values contain no input image.
    std::function<std::shared_ptr<const Texture>(const ParameterValues&)>
        createTexture;
};

/// A lesson is stateless: all state is in the ParameterValues argument. So
/// undo, saving, stepping, the command line and tests need no per-lesson code,
/// and every method is thread-safe.
class Lesson {
public:
    Lesson() = default;
    Lesson(const Lesson&) = delete;
    Lesson& operator=(const Lesson&) = delete;
    virtual ~Lesson() = default;

    /// Also the name of the lesson's source directory and of its deck.
    virtual QString getId() const = 0;
    virtual QString getTitle() const = 0;
    virtual const ParameterList& getParameters() const = 0;
    /// The name of the unit for stepping through draw calls: "tile",
    /// "triangle".
    virtual QString getStepUnitName() const = 0;
    /// The files that the Code panel lists, in order: the lesson's own, then
    /// the shared code that it runs. Paths are relative to src/, and a file
    /// name may contain wildcards.
    virtual QStringList getSourceFiles() const = 0;
    /// The id of every figure that createFigures() can return.
    virtual QStringList getFigureIds() const { return {}; }
    /// The lesson's key functions. The panels initially display the first of
    /// them that was executed.
    virtual QStringList getMainFunctions() const { return {}; }
    /// The key of the file parameter that receives an opened image or model;
    /// empty if there is none.
    virtual QString getMainFileKey(AssetKind /*kind*/) const { return {}; }

    /// Appends the frame's draw calls to `drawList`. It is deterministic and
    /// performs no file I/O.
    virtual void recordDrawCalls(const ParameterValues& values,
                                 DrawList& drawList) const = 0;

    virtual Interaction getInteraction(const ParameterValues& /*values*/) const
    {
        return {};
    }
    /// Applies a drag, key press or button click to the values.
    virtual void handleEvent(ParameterValues& /*values*/,
                             const InteractionEvent& /*event*/) const
    {
    }
    /// Advances the values by one frame.
    virtual void advanceFrame(ParameterValues& /*values*/,
                              DirectionInput /*input*/) const
    {
    }
    /// Adjusts the other values so that the file just assigned to the parameter
    /// is visible.
    virtual void adjustForLoadedFile(ParameterValues& /*values*/,
                                     int /*parameterIndex*/) const
    {
    }

    /// Returns the plots and diagrams for these values, the most relevant
    /// first.
    virtual QList<Figure> createFigures(const ParameterValues& /*values*/,
                                        const FigureContext& /*context*/) const
    {
        return {};
    }
    virtual QList<ExportTarget> getExportTargets() const { return {}; }

    DrawList createDrawList(const ParameterValues& values,
                            bool isTraced = false) const;
    void renderFrame(const ParameterValues& values,
                     RenderTarget& renderTarget) const;
    Explanation createExplanation(const ParameterValues& values,
                                  Point pixel) const;
};

/// Returns value + ratePerSecond / framesPerSecond, snapped to a nearby integer
/// so that 60 steps of 1/60 sum to exactly 1.
double advanceByRate(double value, double ratePerSecond);

} // namespace rasterlab
