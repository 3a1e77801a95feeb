#pragma once

#include "deck/deck.h"
#include "labs/lua/sandbox.h"
#include "raster/canvas/sprite.h"

#include <mutex>

namespace rasterlab {

/// The data that a script can read: the lesson's parameter values and images and, in a harness, its
/// rendered frames. Shared by all sandboxes that render one frame.
class ScriptInputs {
    Q_DECLARE_TR_FUNCTIONS(ScriptInputs)

public:
    ScriptInputs(const Step& step, const ParameterValues& values);

    const Step& getStep() const { return m_step; }
    Size getOutputSize() const { return m_parameters.getImageSize(m_values); }
    /// The format of the buffer that the lesson would draw into.
    BufferFormat getBufferFormat() const;

    /// Pushes the value of each of the step's controls, and returns their count.
    int pushControlValues(lua_State* lua) const;
    /// Registers the output size and the functions that read images.
    void registerImageApi(lua_State* lua, int globalsIndex);
    /// Registers each parameter value as a global named after its key.
    void registerParameterValues(lua_State* lua, int globalsIndex) const;
    void registerHarnessFunctions(lua_State* lua, int globalsIndex);

    // These read the Lua argument at `stackIndex`.
    const CanvasImage& readCanvasImageArgument(lua_State* lua, int stackIndex);
    std::shared_ptr<const RenderTarget> readLessonImageArgument(lua_State* lua,
                                                                int stackIndex) const;

private:
    struct NamedImage {
        QByteArray key;
        std::shared_ptr<const Texture> texture;
        std::optional<CanvasImage> canvasImage;
    };

    void pushParameterValue(lua_State* lua, int parameterIndex) const;
    NamedImage& readImageArgument(lua_State* lua, int stackIndex);
    ParameterValues readOverriddenValues(lua_State* lua) const;
    std::shared_ptr<const RenderTarget> renderCachedImage(const ParameterValues& values);

    int getImageSize(lua_State* lua);
    int getTexel(lua_State* lua);
    int renderLessonImage(lua_State* lua);
    int getPixelColor(lua_State* lua);
    int getByte(lua_State* lua);

    const Step& m_step;
    const ParameterList& m_parameters;
    const ParameterValues& m_values;
    std::vector<NamedImage> m_images;
    mutable std::mutex m_mutex;
    std::vector<std::pair<ParameterValues, std::shared_ptr<const RenderTarget>>> m_lessonImageCache;
};

/// The maximum magnitude of a coordinate, so that sums of several do not overflow an int.
inline constexpr int maxScriptCoordinate = 100'000'000;

/// Reads the two arguments that start at `firstIndex`, rounded down.
Point readPointArguments(lua_State* lua, int firstIndex);
/// These two functions raise a Lua error if the offset or `pixel` is out of bounds.
int readOffsetArgument(lua_State* lua, int stackIndex, const BufferFormat& format);
void requirePixelInBounds(lua_State* lua, Point pixel, Size size);

/// Converts a script's 0xRRGGBB. The higher bits are discarded, as in a framebuffer.
inline Color toOpaqueColor(lua_Integer rgb)
{
    return {static_cast<std::uint32_t>(rgb) | 0xFF000000};
}

} // namespace rasterlab
