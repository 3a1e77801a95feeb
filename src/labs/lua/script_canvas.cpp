#include "labs/lua/script_canvas.h"

namespace rasterlab {
namespace {

// Recorded calls use memory, and the watchdog cannot interrupt their playback.
constexpr std::size_t maxScriptDrawCalls = 100'000;
constexpr std::int64_t maxScriptStores = 8'000'000;
constexpr std::int64_t maxScriptPixels = 200'000'000;

Rect readRectArguments(lua_State* lua, int firstIndex)
{
    const auto [width, height] = readPointArguments(lua, firstIndex + 2);
    return Rect::fromTopLeft(readPointArguments(lua, firstIndex), {width, height});
}

[[noreturn]] void raiseDrawLimitError(lua_State* lua)
{
    Sandbox::raiseError(
        lua, ScriptCanvas::tr("The script exceeded a limit for one image: %1 draw calls, %2 stores "
                              "or %3 pixels. Check for an infinite loop.")
                 .arg(maxScriptDrawCalls)
                 .arg(maxScriptStores)
                 .arg(maxScriptPixels));
}

} // namespace

ScriptCanvas::ScriptCanvas(ScriptInputs& inputs, DrawList& drawList, DrawObserver observer)
    : m_inputs(inputs), m_drawList(drawList), m_drawObserver(std::move(observer)),
      m_format(inputs.getBufferFormat())
{
    // Use a back buffer even in the screen's format: it is zero-initialised, and its padding bytes
    // may hold any value.
    drawList.setBackBuffer(BackBuffer::fromFormat(m_format, drawList.getScreenSize()));
    m_canvas.setClip(Rect::fromSize(m_format.size));
}

void ScriptCanvas::registerFunctions(lua_State* lua, int globalsIndex)
{
    registerLuaMethod<&ScriptCanvas::pokeByte>(lua, globalsIndex, "poke", *this);
    registerLuaMethod<&ScriptCanvas::setPixel>(lua, globalsIndex, "set_pixel", *this);
    registerLuaMethod<&ScriptCanvas::fillRect>(lua, globalsIndex, "fill_rect", *this);
    registerLuaMethod<&ScriptCanvas::drawImage>(lua, globalsIndex, "draw_image", *this);
    registerLuaMethod<&ScriptCanvas::translateOrigin>(lua, globalsIndex, "translate", *this);
    registerLuaMethod<&ScriptCanvas::getTranslation>(lua, globalsIndex, "get_translate", *this);
    for (const auto& [name, value] : {std::pair{"width", m_format.size.width},
                                      {"height", m_format.size.height},
                                      {"pitch", m_format.pitch},
                                      {"bytes_per_pixel", m_format.layout.bytesPerPixel}}) {
        lua_pushinteger(lua, value);
        lua_setfield(lua, globalsIndex, name);
    }
}

void ScriptCanvas::registerHarnessFunctions(lua_State* lua, int globalsIndex)
{
    registerLuaMethod<&ScriptCanvas::drawLessonImage>(lua, globalsIndex, "show", *this);
}

void ScriptCanvas::registerErrorStubs(lua_State* lua, int globalsIndex)
{
    for (const char* name : {"poke", "set_pixel", "fill_rect", "draw_image", "translate"}) {
        lua_pushcfunction(lua, [](lua_State* callerState) -> int {
            Sandbox::raiseError(callerState,
                                tr("Drawing functions can only be called from draw(). pixel() must "
                                   "return the colour instead."));
        });
        lua_setfield(lua, globalsIndex, name);
    }
}

int ScriptCanvas::pokeByte(lua_State* lua)
{
    const int offset = readOffsetArgument(lua, 1, m_format);
    const lua_Integer byte = luaL_checkinteger(lua, 2);
    if (byte < 0 || byte > 255)
        Sandbox::raiseError(lua, tr("The byte value %1 is out of range (0 to 255).").arg(byte));
    appendStore(lua, 1, {offset, static_cast<std::uint32_t>(byte)});
    return 0;
}

int ScriptCanvas::setPixel(lua_State* lua)
{
    const Point pixel = readPointArguments(lua, 1) + m_canvas.getTranslation();
    requirePixelInBounds(lua, pixel, m_format.size);
    const Color color = toOpaqueColor(luaL_checkinteger(lua, 3));
    appendStore(lua, m_format.layout.bytesPerPixel,
                {computePixelOffset(m_format, pixel, nullProbe),
                 packColor(color, m_format.layout, nullProbe)});
    return 0;
}

int ScriptCanvas::fillRect(lua_State* lua)
{
    const Rect rect = readRectArguments(lua, 1);
    const Color color = toOpaqueColor(luaL_checkinteger(lua, 5));
    beginRectDraw(lua, rect.getTranslated(m_canvas.getTranslation()));
    m_canvas.fillRect(rect, color, "fill_rect");
    return 0;
}

int ScriptCanvas::drawImage(lua_State* lua)
{
    const CanvasImage& image = m_inputs.readCanvasImageArgument(lua, 1);
    const Point topLeft = readPointArguments(lua, 2);
    if (m_format != BufferFormat::createScreenFormat(m_format.size))
        Sandbox::raiseError(
            lua, tr("draw_image requires a top-down bgrx32 buffer with no row padding."));
    beginRectDraw(lua, Rect::fromTopLeft(topLeft + m_canvas.getTranslation(), image.getSize()));
    m_canvas.drawImage(image, topLeft);
    return 0;
}

int ScriptCanvas::translateOrigin(lua_State* lua)
{
    const Point offset = readPointArguments(lua, 1);
    const Point newTranslation = m_canvas.getTranslation() + offset;
    if (std::max(std::abs(newTranslation.x), std::abs(newTranslation.y)) > maxScriptCoordinate)
        Sandbox::raiseError(
            lua, tr("translate is cumulative, and the total (%1, %2) is out of range (±%3).")
                     .arg(newTranslation.x)
                     .arg(newTranslation.y)
                     .arg(maxScriptCoordinate));
    m_canvas.translate(offset);
    return 0;
}

int ScriptCanvas::getTranslation(lua_State* lua)
{
    lua_pushinteger(lua, m_canvas.getTranslation().x);
    lua_pushinteger(lua, m_canvas.getTranslation().y);
    return 2;
}

int ScriptCanvas::drawLessonImage(lua_State* lua)
{
    const std::shared_ptr<const RenderTarget> lessonImage =
        m_inputs.readLessonImageArgument(lua, 1);
    const Rect bounds = Rect::fromSize(m_format.size)
                            .getIntersection(Rect::fromSize(lessonImage->screen.getSize()));
    const Rect rect =
        lua_gettop(lua) > 1 ? readRectArguments(lua, 2).getIntersection(bounds) : bounds;
    beginRectDraw(lua, rect);
    if (!rect.isEmpty())
        m_drawList.addCall<CopyCall>(
            "lesson", rect, std::shared_ptr<const Framebuffer>(lessonImage, &lessonImage->screen));
    return 0;
}

void ScriptCanvas::appendStore(lua_State* lua, int byteCount, StoreCall::StoreOperation operation)
{
    if (byteCount != m_bytesPerStore)
        flushStores();
    if (++m_storeCount > maxScriptStores || m_drawList.getCalls().size() > maxScriptDrawCalls)
        raiseDrawLimitError(lua);
    m_bytesPerStore = byteCount;
    m_pendingStores.push_back(operation);
    if (m_drawObserver) {
        const std::optional<Point> pixel = m_format.findPixel(operation.offset);
        m_drawObserver(lua, pixel ? Rect::fromPixel(*pixel) : Rect());
    }
}

void ScriptCanvas::beginRectDraw(lua_State* lua, Rect rect)
{
    flushStores();
    const Rect visibleRect = rect.getIntersection(Rect::fromSize(m_format.size));
    m_pixelCount += visibleRect.getArea();
    if (m_pixelCount > maxScriptPixels || m_drawList.getCalls().size() > maxScriptDrawCalls)
        raiseDrawLimitError(lua);
    if (m_drawObserver)
        m_drawObserver(lua, visibleRect);
}

void ScriptCanvas::flushStores()
{
    if (!m_pendingStores.empty())
        m_drawList.addCall<StoreCall>(m_bytesPerStore, std::exchange(m_pendingStores, {}));
}

} // namespace rasterlab
