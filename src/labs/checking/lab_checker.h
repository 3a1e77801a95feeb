#pragma once

#include "labs/lua/script_runner.h"

#include <map>

namespace rasterlab {

struct CheckResult {
    bool hasPassed = false;
    /// Complete sentences: the mismatch count and the first mismatch, or the script error.
    QString message;
    /// The description of the mistake, if it was recognised.
    QString diagnosis;
    /// The parameter values for which the check failed.
    std::optional<ParameterValues> testInput;
    std::optional<Point> firstMismatchPixel;
    /// Both are null unless the images differ.
    std::shared_ptr<const RenderTarget> expectedImage;
    std::shared_ptr<const RenderTarget> actualImage;

    QString getFullMessage() const
    {
        return diagnosis.isEmpty() ? message : diagnosis + ' ' + message;
    }
};

/// Compares a script's output with that of the lab's reference solution, on several inputs. It
/// caches the reference images, so reuse one instance for many scripts. Not thread-safe.
class LabChecker {
    Q_DECLARE_TR_FUNCTIONS(LabChecker)

public:
    /// Throws UsageError if `step` has neither a reference solution nor expected images.
    explicit LabChecker(const Step& step);

    /// Throws Error if the reference solution fails.
    CheckResult checkScript(const QString& code, const std::function<bool()>& isCancelled = {});

    using RenderTargetPtr = std::shared_ptr<const RenderTarget>;
    struct MistakeImage {
        RenderTargetPtr image;
        LocalizedText message;
    };

    /// The parameter values that scripts are checked on. `inputIndex` indexes this list.
    const QList<ParameterValues>& getTestInputs() const { return m_testInputs; }
    /// Throws Error if the reference solution fails.
    RenderTargetPtr getExpectedImage(int inputIndex);
    /// The output of each mistake that the lab declares, omitting those that fail to run.
    const QList<MistakeImage>& getMistakeImages(int inputIndex);

private:
    QString diagnoseMistake(const QString& code, const Framebuffer& actual, int inputIndex);
    QString describeTestInput(int inputIndex) const;

    Step m_step;
    QList<ParameterValues> m_testInputs;
    std::map<int, RenderTargetPtr> m_expectedImages;
    std::map<int, QList<MistakeImage>> m_mistakeImages;
};

/// The built-in labs of every lesson, without the playgrounds.
Deck collectBuiltInLabs();
/// The steps whose lab has a reference solution or expected images.
QList<Step> getGradedLabs(const Deck& deck);

} // namespace rasterlab
