#include "bench/rows.h"
#include "deck/deck_file.h"
#include "labs/checking/lab_checker.h"
#include "labs/grading/grading.h"
#include "labs/lua/script_runner.h"
#include "lesson/qimage_wrapper.h"

#include <QProcess>

namespace rasterlab::bench {
namespace {

constexpr Size labSize{800, 600};

/// Appended to the reference solution. Each input line requests a frame, or the pixels of the last
/// frame.
constexpr const char* luaRequestLoop = R"(
local pixel, pixels = pixel
for request in io.lines() do
  if request == "pixels" then
    for i = 1, #pixels do io.write(string.pack("<I4", 0xFF000000 | pixels[i])) end
  else
    local x_offset, frame = math.tointeger(tonumber(request)), {}
    for y = 0, 599 do
      local row = y * 800 + 1
      for x = 0, 799 do frame[row + x] = pixel(x, y, x_offset, 20) end
    end
    pixels = frame
    io.write("!")
  end
  io.flush()
end)";

class LuaProcess {
public:
    explicit LuaProcess(const QString& code)
    {
        m_process.start("lua5.4", {"-e", code + luaRequestLoop});
    }
    ~LuaProcess()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    QByteArray sendRequest(const QByteArray& request, int responseByteCount)
    {
        m_process.write(request + '\n');
        while (m_process.bytesAvailable() < responseByteCount) {
            if (!m_process.waitForReadyRead())
                throw std::runtime_error("lua5.4 did not respond to request '" +
                                         request.toStdString() +
                                         "': " + m_process.errorString().toStdString());
        }
        return m_process.readAll();
    }

private:
    QProcess m_process;
};

Benchmark createGradientPackBenchmark()
{
    const Deck labs = collectBuiltInLabs();
    const Step step = labs.steps[labs.requireStepIndex("gradient-pack")];
    const auto luaProcess = std::make_shared<LuaProcess>(step.lab->referenceSolution);
    const auto fixture = std::make_shared<BenchmarkFixture>("gradient", labSize, "y_offset=20");
    return {[=](int frameIndex) { luaProcess->sendRequest(QByteArray::number(frameIndex), 1); },
            {[=](int frameIndex) {
                fixture->setValue("x_offset", 1.0 * frameIndex);
                runScript(step, step.lab->referenceSolution, fixture->values)
                    .drawList->execute(fixture->renderTarget);
            }},
            [=] {
                const QByteArray pixelBytes =
                    luaProcess->sendRequest("pixels", 4 * labSize.width * labSize.height);
                const QImage baselineImage(reinterpret_cast<const uchar*>(pixelBytes.data()),
                                           labSize.width, labSize.height, QImage::Format_RGB32);
                return std::pair(baselineImage.copy(), wrapAsQImage(fixture->renderTarget.screen));
            }};
}

/// Measures the script execution time that follows every edit in the lab editor.
Workload prepareAllLabsRun(const QString& /*directory*/)
{
    return [labs = collectBuiltInLabs()](int) {
        RenderTarget target;
        for (const Step& step : labs.steps)
            runScript(step, step.lab->referenceSolution, step.viewState.values)
                .drawList->execute(target);
    };
}

/// Every script's text is unique. A third of the scripts fail, which adds the time for diagnosis.
Workload prepareGrading(const QString& directory)
{
    const Deck labs = collectBuiltInLabs();
    for (int studentIndex = 0; studentIndex < 30; ++studentIndex) {
        Deck submission = labs;
        submission.studentName = QString("Student %1").arg(studentIndex);
        for (int i = 0; i < submission.steps.size(); ++i) {
            Lab& lab = *submission.steps[i].lab;
            lab.studentCode =
                ((studentIndex + i) % 3 == 0 ? lab.starterCode : lab.referenceSolution) + "-- " +
                submission.studentName;
        }
        writeDeck(submission, QString("%1/%2.rasterlab").arg(directory).arg(studentIndex));
    }
    return [=](int) {
        const QList<Grade> grades = gradeDirectory(directory, labs);
        const auto passedCount = std::ranges::count_if(
            grades, [](const Grade& grade) { return grade.gradeResult == Grade::Result::Passed; });
        if (passedCount != 20 * labs.steps.size())
            throw std::runtime_error("Expected 20 of 30 submissions to pass each lab. " +
                                     formatGradeSummary(grades).toStdString());
    };
}

} // namespace

QList<BenchmarkRow> createLabRows()
{
    return {{"the lab gradient-pack, 800x600", "lua5.4", createSpeedupGoal(2),
             createGradientPackBenchmark}};
}

QList<TimedTask> createLabTasks()
{
    return {{"run every lab's reference solution once", 0, prepareAllLabsRun},
            {"grade 30 submissions, each with every lab", 60, prepareGrading}};
}

} // namespace rasterlab::bench
