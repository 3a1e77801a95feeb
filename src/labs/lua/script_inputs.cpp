#include "labs/lua/script_inputs.h"

#include "lesson/value_text.h"

#include <QLocale>

#include <oneapi/tbb/task_arena.h>

#include <cmath>

namespace rasterlab {
namespace {

constexpr std::size_t maxLessonImages = 6;
constexpr lua_Integer rgbChannelsMask = 0xFFFFFF;

const RenderTarget& readRenderTargetArgument(lua_State* lua, int stackIndex)
{
    luaL_checktype(lua, stackIndex, LUA_TLIGHTUSERDATA);
    return *static_cast<const RenderTarget*>(lua_touserdata(lua, stackIndex));
}

} // namespace

Point readPointArguments(lua_State* lua, int firstIndex)
{
    const auto readCoordinate = [lua](int stackIndex) {
        const double coordinate = std::floor(luaL_checknumber(lua, stackIndex));
        if (std::isnan(coordinate) || std::abs(coordinate) > maxScriptCoordinate)
            Sandbox::raiseError(
                lua, ScriptInputs::tr("%1 is not a valid position or size: the range is ±%2.")
                         .arg(coordinate)
                         .arg(maxScriptCoordinate));
        return static_cast<int>(coordinate);
    };
    return {readCoordinate(firstIndex), readCoordinate(firstIndex + 1)};
}

int readOffsetArgument(lua_State* lua, int stackIndex, const BufferFormat& format)
{
    const lua_Integer offset = luaL_checkinteger(lua, stackIndex);
    if (offset < 0 || offset >= format.getByteCount()) {
        Sandbox::raiseError(
            lua, ScriptInputs::tr("Byte %1 is outside the buffer, whose offsets range from 0 to "
                                  "%2. In C this would be a buffer overflow.")
                     .arg(offset)
                     .arg(format.getByteCount() - 1));
    }
    return static_cast<int>(offset);
}

void requirePixelInBounds(lua_State* lua, Point pixel, Size size)
{
    if (!Rect::fromSize(size).contains(pixel)) {
        Sandbox::raiseError(lua,
                            ScriptInputs::tr("Pixel (%1, %2) is outside the image, where x ranges "
                                             "from 0 to %3 and y from 0 to %4.")
                                .arg(pixel.x)
                                .arg(pixel.y)
                                .arg(size.width - 1)
                                .arg(size.height - 1));
    }
}

ScriptInputs::ScriptInputs(const Step& step, const ParameterValues& values)
    : m_step(step), m_parameters(step.lesson->getParameters()), m_values(values)
{
    for (int i = 0; i < values.getValueCount(); ++i) {
        const auto* asset = std::get_if<AssetPtr>(&values.getValue(i));
        if (asset && *asset && (*asset)->image)
            m_images.push_back(
                {m_parameters.getParameter(i).key.toUtf8(), getColorTexture((*asset)->image)});
    }
}

BufferFormat ScriptInputs::getBufferFormat() const
{
    return m_step.lesson->createDrawList(m_values).getBuffer().format;
}

void ScriptInputs::pushParameterValue(lua_State* lua, int parameterIndex) const
{
    const Parameter& parameter = m_parameters.getParameter(parameterIndex);
    const ParameterValue& value = m_values.getValue(parameterIndex);
    switch (parameter.type) {
    case ParameterType::Int:
        lua_pushinteger(lua, std::get<int>(value));
        break;
    case ParameterType::Float:
        if (const double floatValue = std::get<double>(value);
            floatValue == std::floor(floatValue) || m_step.lab->flooredKeys.contains(parameter.key))
            lua_pushinteger(lua, static_cast<lua_Integer>(std::floor(floatValue)));
        else
            lua_pushnumber(lua, floatValue);
        break;
    case ParameterType::Bool:
        lua_pushboolean(lua, std::get<bool>(value) ? 1 : 0);
        break;
    case ParameterType::Color:
        lua_pushinteger(lua, std::get<Color>(value).argb & rgbChannelsMask);
        break;
    case ParameterType::Choice:
        lua_pushstring(lua, qUtf8Printable(formatValue(parameter, value)));
        break;
    case ParameterType::File:
        // The image functions take the parameter key.
        lua_pushstring(lua, qUtf8Printable(parameter.key));
        break;
    case ParameterType::EditList:
        lua_pushnil(lua);
    }
}

int ScriptInputs::pushControlValues(lua_State* lua) const
{
    const auto controlCount = static_cast<int>(m_step.controlKeys.size());
    luaL_checkstack(lua, 2 * controlCount + LUA_MINSTACK, nullptr);
    for (const QString& key : m_step.controlKeys)
        pushParameterValue(lua, m_parameters.findIndex(key));
    return controlCount;
}

void ScriptInputs::registerParameterValues(lua_State* lua, int globalsIndex) const
{
    for (int i = 0; i < m_values.getValueCount(); ++i) {
        pushParameterValue(lua, i);
        lua_setfield(lua, globalsIndex, qUtf8Printable(m_parameters.getParameter(i).key));
    }
}

void ScriptInputs::registerImageApi(lua_State* lua, int globalsIndex)
{
    for (const Field<int> dimensionField : {m_parameters.width, m_parameters.height}) {
        pushParameterValue(lua, dimensionField.index);
        lua_setfield(lua, globalsIndex,
                     qUtf8Printable(m_parameters.getParameter(dimensionField).key));
    }
    registerLuaMethod<&ScriptInputs::getImageSize>(lua, globalsIndex, "image_size", *this);
    registerLuaMethod<&ScriptInputs::getTexel>(lua, globalsIndex, "texel", *this);
}

ScriptInputs::NamedImage& ScriptInputs::readImageArgument(lua_State* lua, int stackIndex)
{
    const char* key = luaL_checkstring(lua, stackIndex);
    for (NamedImage& namedImage : m_images) {
        if (qstrcmp(namedImage.key.constData(), key) == 0)
            return namedImage;
    }
    QStringList keys;
    for (const NamedImage& namedImage : m_images)
        keys.append('"' + namedImage.key + '"');
    const QString errorMessage =
        tr("There is no image “%1”.").arg(Sandbox::formatStackValue(lua, stackIndex));
    Sandbox::raiseError(lua, keys.isEmpty()
                                 ? errorMessage
                                 : errorMessage + ' ' + tr("Try %1.").arg(keys.join(", ")));
}

const CanvasImage& ScriptInputs::readCanvasImageArgument(lua_State* lua, int stackIndex)
{
    // No lock is needed: only draw() scripts call this, and they run on one thread.
    NamedImage& namedImage = readImageArgument(lua, stackIndex);
    if (!namedImage.canvasImage)
        namedImage.canvasImage.emplace(namedImage.texture);
    return *namedImage.canvasImage;
}

int ScriptInputs::getImageSize(lua_State* lua)
{
    const Size size = readImageArgument(lua, 1).texture->getSize();
    lua_pushinteger(lua, size.width);
    lua_pushinteger(lua, size.height);
    return 2;
}

int ScriptInputs::getTexel(lua_State* lua)
{
    const Texture& texture = *readImageArgument(lua, 1).texture;
    const Point position = readPointArguments(lua, 2);
    requirePixelInBounds(lua, position, texture.getSize());
    const Color color = texture.getTexel(position.x, position.y);
    for (const int component :
         {color.getRed(), color.getGreen(), color.getBlue(), color.getAlpha()})
        lua_pushinteger(lua, component);
    return 4;
}

void ScriptInputs::registerHarnessFunctions(lua_State* lua, int globalsIndex)
{
    registerLuaMethod<&ScriptInputs::renderLessonImage>(lua, globalsIndex, "lesson", *this);
    registerLuaMethod<&ScriptInputs::getPixelColor>(lua, globalsIndex, "colour_at", *this);
    registerLuaMethod<&ScriptInputs::getByte>(lua, globalsIndex, "byte_at", *this);
}

/// Returns the current values, with the overrides in the table at stack index 1 applied.
ParameterValues ScriptInputs::readOverriddenValues(lua_State* lua) const
try {
    luaL_checktype(lua, 1, LUA_TTABLE);
    ParameterValues values = m_values;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        const int parameterIndex =
            requireParameter(m_parameters, Sandbox::formatStackValue(lua, -2));
        const Parameter& parameter = m_parameters.getParameter(parameterIndex);
        if (parameter.type == ParameterType::File || parameterIndex == m_parameters.width.index ||
            parameterIndex == m_parameters.height.index)
            throw UsageError(tr("A script cannot change the parameter %1.").arg(parameter.key));
        QString text = Sandbox::formatStackValue(lua, -1);
        if (lua_isboolean(lua, -1))
            text = lua_toboolean(lua, -1) ? "on" : "off";
        else if (lua_type(lua, -1) == LUA_TNUMBER)
            text = QString::number(lua_tonumber(lua, -1), 'f', QLocale::FloatingPointShortest);
        values.setValue(parameterIndex, parseValue(parameter, text));
    }
    return values;
} catch (const Error& error) {
    Sandbox::raiseError(lua, error.getMessage());
}

/// Returns null if `values` is not cached and the cache already holds `maxLessonImages`.
std::shared_ptr<const RenderTarget> ScriptInputs::renderCachedImage(const ParameterValues& values)
{
    // Hold the lock while rendering, so that concurrent strips render each image only once.
    const std::scoped_lock lock(m_mutex);
    for (const auto& [cachedValues, image] : m_lessonImageCache) {
        if (cachedValues == values)
            return image;
    }
    if (m_lessonImageCache.size() >= maxLessonImages)
        return nullptr;
    auto image = std::make_shared<RenderTarget>();
    // Without isolation, this thread could steal another strip's task while it holds the lock.
    tbb::this_task_arena::isolate([&] { m_step.lesson->renderFrame(values, *image); });
    return m_lessonImageCache.emplace_back(values, image).second;
}

int ScriptInputs::renderLessonImage(lua_State* lua)
{
    const std::shared_ptr<const RenderTarget> image = renderCachedImage(readOverriddenValues(lua));
    if (!image)
        Sandbox::raiseError(lua,
                            tr("A harness may request at most %1 images.").arg(maxLessonImages));
    // Scripts cannot create light userdata, so any that they pass back is one of these pointers.
    lua_pushlightuserdata(lua, const_cast<RenderTarget*>(image.get()));
    return 1;
}

std::shared_ptr<const RenderTarget> ScriptInputs::readLessonImageArgument(lua_State* lua,
                                                                          int stackIndex) const
{
    const RenderTarget* target = &readRenderTargetArgument(lua, stackIndex);
    const std::scoped_lock lock(m_mutex);
    return std::ranges::find_if(
               m_lessonImageCache,
               [target](const auto& entry) { return entry.second.get() == target; })
        ->second;
}

int ScriptInputs::getPixelColor(lua_State* lua)
{
    const Framebuffer& screen = readRenderTargetArgument(lua, 1).screen;
    const Point position = readPointArguments(lua, 2);
    requirePixelInBounds(lua, position, screen.getSize());
    lua_pushinteger(lua, screen.getPixel(position).argb & rgbChannelsMask);
    return 1;
}

int ScriptInputs::getByte(lua_State* lua)
{
    const Framebuffer& buffer = readRenderTargetArgument(lua, 1).getDrawBuffer();
    lua_pushinteger(lua, buffer.getBytes()[readOffsetArgument(lua, 2, buffer.getFormat())]);
    return 1;
}

} // namespace rasterlab
