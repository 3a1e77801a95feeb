#include "labs/lua/script_runner.h"

#include "assets/file_reader.h"
#include "core/parallel.h"
#include "labs/lua/local_variable_recorder.h"
#include "labs/lua/script_instance.h"

#include <QScopeGuard>
#include <QTextStream>

namespace rasterlab {
namespace {

/// Each strip of rows runs a new instance of the script. The count is fixed, so that even a
/// stateful script renders the same image on any number of cores.
constexpr int stripCount = 16;

Rect getStripRect(Size size, int stripIndex)
{
    return {0, size.height * stripIndex / stripCount, size.width,
            size.height * (stripIndex + 1) / stripCount};
}

/// Executes one script with one set of parameter values.
class ScriptJob {
public:
    ScriptJob(const Step& step, const QString& code, const ParameterValues& values,
              ScriptOptions options)
        : m_code(code), m_options(std::move(options)), m_inputs(step, values),
          m_watchdog(m_options.isCancelled)
    {
    }

    void recordDrawList(ScriptResult& result);
    QList<ScriptLocal> recordLocals(Point pixel);
    const QStringList& getPrintedLines() const { return m_printedLines; }
    bool hasPixelEntryPoint();

private:
    void runDrawFunction(DrawList& drawList, const ScriptCanvas::DrawObserver& observer = {},
                         LocalVariableRecorder* recorder = nullptr);
    void runPixelFunction(DrawList& drawList);
    void fillStrip(lua_State* lua, ScriptInstance& instance, const Surface& surface,
                   Rect stripRect) const;
    void tracePixelFunction(LocalVariableRecorder& recorder, Point pixel);
    void traceDrawFunction(LocalVariableRecorder& recorder, Point pixel);

    const QString& m_code;
    ScriptOptions m_options;
    ScriptInputs m_inputs;
    Watchdog m_watchdog;
    QStringList m_printedLines;
};

/// The reference solution determines the entry point, so a student's helper function may have the
/// other entry point's name.
bool ScriptJob::hasPixelEntryPoint()
{
    if (const auto entryPoint = m_inputs.getStep().lab->entryPoint)
        return *entryPoint == Lab::EntryPoint::Pixel;
    const QString& referenceCode = m_inputs.getStep().lab->referenceSolution;
    DrawList scratchDrawList(m_inputs.getOutputSize());
    ScriptCanvas canvas(m_inputs, scratchDrawList);
    ScriptInstance instance(m_inputs, m_watchdog, &canvas);
    bool hasOnlyPixelFunction = false;
    instance.getSandbox().run([&](lua_State* lua) {
        instance.loadScript(lua, referenceCode.isEmpty() ? m_code : referenceCode);
        hasOnlyPixelFunction =
            ScriptInstance::hasFunction(lua, "pixel") && !ScriptInstance::hasFunction(lua, "draw");
    });
    return hasOnlyPixelFunction;
}

void ScriptJob::recordDrawList(ScriptResult& result)
{
    auto drawList = std::make_unique<DrawList>(m_inputs.getOutputSize(), m_options.isTraced);
    if (hasPixelEntryPoint()) {
        runPixelFunction(*drawList);
        result.isLowResolution = m_options.blockSize > 1;
    } else {
        runDrawFunction(*drawList);
    }
    result.drawList = std::move(drawList);
}

void ScriptJob::runDrawFunction(DrawList& drawList, const ScriptCanvas::DrawObserver& observer,
                                LocalVariableRecorder* recorder)
{
    ScriptCanvas canvas(m_inputs, drawList, observer);
    ScriptInstance instance(m_inputs, m_watchdog, &canvas);
    const auto outputGuard =
        qScopeGuard([&] { m_printedLines = instance.getSandbox().getPrintedLines(); });
    instance.getSandbox().run([&](lua_State* lua) {
        if (recorder)
            recorder->startRecording(lua);
        instance.loadScript(lua, m_code);
        // A playground script may consist of top-level drawing calls, without draw().
        if (ScriptInstance::hasFunction(lua, "draw") || m_inputs.getStep().isGradedLab())
            instance.callDrawFunction(lua);
    });
    canvas.flushStores();
}

void ScriptJob::runPixelFunction(DrawList& drawList)
{
    const Size size = m_inputs.getOutputSize();
    auto framebuffer = std::make_shared<Framebuffer>();
    framebuffer->setFormat(BufferFormat::createScreenFormat(size));

    std::array<QStringList, stripCount> stripOutputs;
    std::array<std::optional<ScriptError>, stripCount> stripErrors;
    std::atomic<int> nextStripIndex = 0;
    std::atomic<bool> hasFailed = false;
    // Strips start in index order, so the topmost error is always detected.
    runInParallel(stripCount, [&](int /*taskIndex*/) {
        if (hasFailed)
            return;
        const int stripIndex = nextStripIndex++;
        ScriptInstance instance(m_inputs, m_watchdog);
        try {
            instance.getSandbox().run([&](lua_State* lua) {
                instance.loadScript(lua, m_code);
                instance.preparePixelFunction(lua);
                fillStrip(lua, instance, framebuffer->getSurface(), getStripRect(size, stripIndex));
            });
        } catch (const ScriptError& error) {
            stripErrors.at(stripIndex) = error;
            hasFailed = true;
        }
        stripOutputs.at(stripIndex) = instance.getSandbox().getPrintedLines();
    });

    for (int stripIndex = 0; stripIndex < stripCount; ++stripIndex) {
        // Every strip repeats the script's top-level output, so remove the duplicates.
        QStringList stripLines = stripOutputs.at(stripIndex);
        for (int i = 0; stripIndex > 0 && !stripLines.isEmpty() &&
                        stripLines.front() == stripOutputs[0].value(i);
             ++i)
            stripLines.removeFirst();
        m_printedLines = (m_printedLines + stripLines).mid(0, Sandbox::maxPrintedLines);
        if (stripErrors.at(stripIndex))
            throw ScriptError(*stripErrors.at(stripIndex));
    }
    drawList.addCall<CopyCall>("pixel", Rect::fromSize(size), framebuffer);
}

void ScriptJob::fillStrip(lua_State* lua, ScriptInstance& instance, const Surface& surface,
                          Rect stripRect) const
{
    const int blockSize = m_options.blockSize;
    std::vector<std::uint32_t> row(stripRect.getWidth() + blockSize);
    for (int y = stripRect.top; y < stripRect.bottom; ++y) {
        if ((y - stripRect.top) % blockSize == 0) {
            int x = 0;
            // The first row is not batched, so that a failing script stops at its first error.
            if (blockSize == 1 && y > stripRect.top) {
                for (; x + ScriptInstance::pixelBatchSize <= stripRect.right;
                     x += ScriptInstance::pixelBatchSize)
                    instance.callPixelBatch(lua, {x, y}, &row[x]);
            }
            for (; x < stripRect.right; x += blockSize) {
                row[x] = instance.callPixelFunction(lua, {x, y}).argb;
                for (int i = 1; i < blockSize; ++i)
                    row[x + i] = row[x];
            }
        }
        surface.setRow({0, y}, std::span(row).first(stripRect.getWidth()), nullProbe);
    }
}

QList<ScriptLocal> ScriptJob::recordLocals(Point pixel)
{
    LocalVariableRecorder recorder(m_code);
    if (hasPixelEntryPoint())
        tracePixelFunction(recorder, pixel);
    else
        traceDrawFunction(recorder, pixel);
    return recorder.getLocals();
}

void ScriptJob::tracePixelFunction(LocalVariableRecorder& recorder, Point pixel)
{
    int stripIndex = 0;
    while (!getStripRect(m_inputs.getOutputSize(), stripIndex).contains(pixel))
        ++stripIndex;
    ScriptInstance instance(m_inputs, m_watchdog);
    instance.getSandbox().run([&](lua_State* lua) {
        instance.loadScript(lua, m_code);
        instance.preparePixelFunction(lua);
        // Replay the strip's preceding pixels, which may have changed the script's state.
        const Rect stripRect = getStripRect(m_inputs.getOutputSize(), stripIndex);
        for (Point position = stripRect.getTopLeft(); position != pixel;) {
            instance.callPixelFunction(lua, position);
            position = position.x + 1 < stripRect.right ? Point{position.x + 1, position.y}
                                                        : Point{0, position.y + 1};
        }
        recorder.startRecording(lua);
        instance.callPixelFunction(lua, pixel);
    });
}

/// Recording is slow, so a first pass finds the last drawing call that wrote `pixel`, and a second
/// pass records only the calls just before it.
void ScriptJob::traceDrawFunction(LocalVariableRecorder& recorder, Point pixel)
{
    constexpr std::int64_t precedingCallCount = 8;
    std::int64_t callCount = 0;
    std::int64_t lastWritingCallNumber = 0;
    DrawList firstPassDrawList(m_inputs.getOutputSize());
    runDrawFunction(firstPassDrawList, [&](lua_State* /*lua*/, Rect rect) {
        ++callCount;
        if (rect.contains(firstPassDrawList.getBuffer().presentation.getNearestSourcePixel(pixel)))
            lastWritingCallNumber = callCount;
    });
    if (lastWritingCallNumber == 0)
        return;

    callCount = 0;
    DrawList secondPassDrawList(m_inputs.getOutputSize());
    runDrawFunction(
        secondPassDrawList,
        [&](lua_State* lua, Rect /*rect*/) {
            if (++callCount == lastWritingCallNumber - precedingCallCount)
                recorder.startRecording(lua);
            if (callCount == lastWritingCallNumber)
                recorder.stopRecording(lua);
        },
        lastWritingCallNumber <= precedingCallCount ? &recorder : nullptr);
}

} // namespace

ScriptResult runScript(const Step& step, const QString& code, const ParameterValues& values,
                       const ScriptOptions& options)
{
    ScriptResult result;
    if (code.size() > maxScriptLength) {
        result.error.emplace(0, ScriptError::tr("The script has %1 characters; the maximum is %2.")
                                    .arg(code.size())
                                    .arg(maxScriptLength));
        return result;
    }
    ScriptJob job(step, code, values, options);
    try {
        job.recordDrawList(result);
    } catch (const ScriptError& error) {
        result.error = error;
    }
    result.printedLines = job.getPrintedLines();
    return result;
}

ScriptResult runReferenceSolution(const Step& step, const ParameterValues& values,
                                  const ScriptOptions& options)
{
    const Lab& lab = *step.lab;
    if (!lab.referenceSolution.isEmpty())
        return runScript(step, lab.referenceSolution, values, options);
    const auto expectedImage =
        std::ranges::find(lab.expectedImages, values, &Lab::ExpectedImage::values);
    if (expectedImage != lab.expectedImages.end())
        return createStoredImageResult(*expectedImage->image, options);
    return {.error = ScriptError(
                0, ScriptError::tr("The lab “%1” has no expected image for these parameter values.")
                       .arg(step.id))};
}

ScriptResult createStoredImageResult(const Asset& imageAsset, const ScriptOptions& options)
{
    const Texture& texture = imageAsset.image->colors;
    auto framebuffer = std::make_shared<Framebuffer>();
    framebuffer->setFormat(BufferFormat::createScreenFormat(texture.getSize()));
    for (int y = 0; y < texture.getHeight(); ++y)
        framebuffer->getSurface().setRow({0, y}, std::span(texture.getRow(y), texture.getWidth()),
                                         nullProbe);
    auto drawList = std::make_unique<DrawList>(texture.getSize(), options.isTraced);
    drawList->addCall<CopyCall>("expected", Rect::fromSize(texture.getSize()), framebuffer);
    return {std::move(drawList)};
}

Lab::EntryPoint findEntryPoint(const Step& step)
{
    return ScriptJob(step, step.lab->referenceSolution, step.viewState.values, {})
                   .hasPixelEntryPoint()
               ? Lab::EntryPoint::Pixel
               : Lab::EntryPoint::Draw;
}

QList<ScriptLocal> recordPixelLocals(const Step& step, const QString& code,
                                     const ParameterValues& values, Point pixel,
                                     const std::function<bool()>& isCancelled)
try {
    return ScriptJob(step, code, values, {.isCancelled = isCancelled}).recordLocals(pixel);
} catch (const ScriptError&) {
    return {};
}

QString readScript(const QString& path)
{
    const QByteArray bytes = FileReader::readFile(path, bytesPerMegabyte);
    // QTextStream detects a UTF-8 or UTF-16 byte-order mark, and Lua accepts any line ending.
    return QTextStream(bytes).readAll();
}

} // namespace rasterlab
