// Tests the exchange of requests and frames between threads. The "threads" preset runs it under
// ThreadSanitizer.
//
// ThreadSanitizer cannot detect synchronisation inside Qt or oneTBB, which are not instrumented,
// and suppressing its reports there would also suppress races in Rasterlab. So oneTBB has no worker
// threads and no signal is queued: only RenderThread's mutex and the RenderTargetPool synchronise
// the two threads. Qt Test is not used either, because its watchdog thread would be reported.

#include "deck/built_in_decks.h"
#include "support/lesson_fixture.h"

#include "gui/session/render_thread.h"
#include "lesson/qimage_wrapper.h"
#include "lessons/catalog.h"

#include <oneapi/tbb/global_control.h>

#include <atomic>
#include <deque>

using namespace rasterlab;

namespace {

void assertTrue(bool condition, const char* description)
{
    if (!condition)
        qFatal("Assertion failed: %s", description);
}

/// Polls, because a blocking wait would synchronise the threads and could hide a data race.
FramePtr waitForNextFrame(RenderThread& thread)
{
    FramePtr frame;
    while (!(frame = thread.takeFrame()))
        std::this_thread::yield();
    return frame;
}

FramePtr requestAndWaitForFrame(RenderThread& thread, const FrameRequest& request)
{
    thread.submitRequest(request);
    FramePtr frame = waitForNextFrame(thread);
    while (frame->request != request || frame->scriptReport.isPreview)
        frame = waitForNextFrame(thread);
    return frame;
}

FrameRequest createRandomRequest(const Lesson& lesson, std::mt19937& rng)
{
    LessonFixture fixture(lesson.getId());
    randomizeValues(fixture, rng);
    FrameRequest request{.values = fixture.values, .needsFigures = true};
    if (rng() % 2 == 0)
        request.explainedPixel = Point{};
    if (rng() % 3 == 0)
        request.writeLimit = rng() % 5000;
    if (rng() % 3 == 0)
        request.referenceValues = fixture.advanceFrames(1).values;
    return request;
}

void assertFrameMatchesRequest(const Lesson& lesson, const Frame& frame)
{
    LessonFixture fixture(lesson.getId());
    fixture.values = frame.request.values;
    assertTrue(wrapAsQImage(frame.renderTarget->screen) ==
                   fixture.renderImage(frame.request.writeLimit),
               "the frame's image matches a render of request.values");
    assertTrue(!frame.explanation ||
                   frame.explanation->color == frame.renderTarget->screen.getPixel({}),
               "the explanation's colour matches pixel (0, 0) of the frame");
}

void preservesRetainedFramesDuringRendering()
{
    std::mt19937 rng(1);
    for (const Lesson* lesson : getLessons()) {
        std::deque<FramePtr> retainedFrames;
        RenderThread thread(*lesson);
        for (int iteration = 0; iteration < 25; ++iteration) {
            // The first request may be dropped. This thread reads and frees frames during
            // rendering.
            thread.submitRequest(createRandomRequest(*lesson, rng));
            thread.submitRequest(createRandomRequest(*lesson, rng));
            if (retainedFrames.size() > 2) {
                assertFrameMatchesRequest(*lesson, *retainedFrames.front());
                retainedFrames.pop_front();
            }
            retainedFrames.push_back(waitForNextFrame(thread));
        }
    }
}

void rendersAndSignalsLatestRequest()
{
    std::mt19937 rng(2);
    const Lesson& lesson = *getLessons().front();
    std::atomic<int> signalCount = 0;
    {
        RenderThread thread(lesson);
        QObject::connect(
            &thread, &RenderThread::frameRendered, &thread,
            [&] { signalCount.fetch_add(1, std::memory_order_relaxed); }, Qt::DirectConnection);
        for (int iteration = 0; iteration < 10; ++iteration) {
            for (int i = 0; i < 5; ++i)
                thread.submitRequest(createRandomRequest(lesson, rng));
            assertFrameMatchesRequest(
                lesson, *requestAndWaitForFrame(thread, createRandomRequest(lesson, rng)));
        }
    }
    assertTrue(signalCount >= 10, "the frame signal is emitted at least 10 times");
}

void preservesFrameAfterBusyThreadIsDestroyed()
{
    std::mt19937 rng(3);
    for (const Lesson* lesson : getLessons()) {
        FramePtr frame;
        {
            RenderThread thread(*lesson);
            frame = requestAndWaitForFrame(thread, createRandomRequest(*lesson, rng));
            thread.submitRequest(createRandomRequest(*lesson, rng));
        }
        assertFrameMatchesRequest(*lesson, *frame);
    }
}

void cancelsInfiniteScriptOnNewRequest()
{
    const Lesson& lesson = requireLesson("gradient");
    const auto step = std::make_shared<const Step>(getBuiltInLabs(lesson).steps.back());
    const auto createScriptRequest = [&](const char* code) {
        return FrameRequest{.values = step->viewState.values, .script = Script{step, code}};
    };
    RenderThread thread(lesson);
    for (int iteration = 0; iteration < 3; ++iteration) {
        thread.submitRequest(createScriptRequest("while true do end"));
        std::this_thread::sleep_for(std::chrono::milliseconds(60 * iteration));
        const FramePtr frame =
            requestAndWaitForFrame(thread, createScriptRequest("fill_rect(0, 0, 9, 9, 0x102030)"));
        assertTrue(frame->renderTarget->screen.getPixel({1, 1}) == Color::fromRgb(0x10, 0x20, 0x30),
                   "pixel (1, 1) has the colour that the newer script wrote");
    }
}

} // namespace

int main() // NOLINT(bugprone-exception-escape): an exception fails the test
{
    const tbb::global_control parallelismLimit(tbb::global_control::max_allowed_parallelism, 1);
    preservesRetainedFramesDuringRendering();
    rendersAndSignalsLatestRequest();
    preservesFrameAfterBusyThreadIsDestroyed();
    cancelsInfiniteScriptOnNewRequest();
}
