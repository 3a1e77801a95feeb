#include "labs/lua/scripted_lesson.h"

#include "labs/lua/script_runner.h"

namespace rasterlab {
namespace {

class ScriptedLesson : public Lesson {
public:
    /// If `code` is std::nullopt, the lesson renders the lab's expected image.
    ScriptedLesson(Step step, std::optional<QString> code)
        : m_step(std::move(step)), m_code(std::move(code))
    {
    }

    QString getId() const override { return m_step.lesson->getId(); }
    QString getTitle() const override { return m_step.lesson->getTitle(); }
    const ParameterList& getParameters() const override { return m_step.lesson->getParameters(); }
    QString getStepUnitName() const override { return m_step.lesson->getStepUnitName(); }
    QStringList getSourceFiles() const override { return m_step.lesson->getSourceFiles(); }
    void advanceFrame(ParameterValues& values, DirectionInput input) const override
    {
        m_step.lesson->advanceFrame(values, input);
    }

    void recordDrawCalls(const ParameterValues& values, DrawList& drawList) const override
    {
        const ScriptOptions options{.isTraced = true};
        const ScriptResult result = m_code ? runScript(m_step, *m_code, values, options)
                                           : runReferenceSolution(m_step, values, options);
        if (result.error)
            throw Error(result.error->formatWithLine());
        drawList = std::move(*result.drawList);
    }

private:
    Step m_step;
    std::optional<QString> m_code;
};

} // namespace

std::shared_ptr<const Lesson> createScriptedLesson(const Step& step, const QString& code)
{
    return std::make_shared<ScriptedLesson>(step, code);
}

std::shared_ptr<const Lesson> createReferenceLesson(const Step& step)
{
    return std::make_shared<ScriptedLesson>(step, std::nullopt);
}

} // namespace rasterlab
