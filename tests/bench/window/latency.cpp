// Measures the latency from a slider change to the paint, excluding render time. The baseline is a
// minimal widget that paints an image of the same size.

#include "bench/window/window_bench.h"
#include "gui/window_driver.h"

#include <QElapsedTimer>
#include <QPainter>

namespace rasterlab::bench {
namespace {

constexpr int sampleCount = 160;

double measurePercentile95(const std::function<double(int)>& measureSampleMs)
{
    QList<double> durationsMs;
    for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex)
        durationsMs.append(measureSampleMs(sampleIndex));
    return computePercentile(durationsMs, 95);
}

double getElapsedMs(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Blocks in the event loop, as the application does, until `predicate` returns true.
void processEventsUntil(const std::function<bool()>& predicate)
{
    while (!predicate())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

class BaselineWidget : public QWidget {
public:
    explicit BaselineWidget(QSize size) : m_image(size, QImage::Format_RGB32)
    {
        m_image.fill(Qt::blue);
        setAttribute(Qt::WA_OpaquePaintEvent);
        resize(size);
    }

    bool isPainted = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawImage(0, 0, m_image);
        isPainted = true;
    }

private:
    QImage m_image;
};

double measureBaselineLatency(QSize size)
{
    BaselineWidget widget(size);
    widget.show();
    processEventsUntil([&] { return widget.isPainted; });
    return measurePercentile95([&](int /*sampleIndex*/) {
        QTest::qWait(4);
        QElapsedTimer timer;
        timer.start();
        widget.isPainted = false;
        widget.update();
        processEventsUntil([&] { return widget.isPainted; });
        return getElapsedMs(timer);
    });
}

/// Records the frame that was current at the view's last paint event.
class PaintSpy : public QObject {
public:
    explicit PaintSpy(const WindowDriver& driver) : m_session(driver.getSession())
    {
        driver.getView().installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_paintedFrame = m_session.getFrame();
        return false;
    }
    bool hasPaintedLatestFrame() const
    {
        return m_session.isFrameUpToDate() && m_paintedFrame == m_session.getFrame();
    }

private:
    const Session& m_session;
    FramePtr m_paintedFrame;
};

double measureWindowLatency(const WindowDriver& driver, const QString& parameterKey)
{
    auto& slider = driver.findWidget<QSlider>({}, &driver.getControl(parameterKey));
    const PaintSpy paintSpy(driver);
    return measurePercentile95([&](int sampleIndex) {
        QTest::qWait(4);
        QElapsedTimer timer;
        timer.start();
        slider.setValue(1 + sampleIndex % 200);
        processEventsUntil([&] { return paintSpy.hasPaintedLatestFrame(); });
        return getElapsedMs(timer) - driver.getSession().getFrame()->renderTimeMs;
    });
}

} // namespace

void reportLatency()
{
    printHeading("Slider-to-paint latency",
                 {"Lesson", "Baseline widget, ms", "Rasterlab, ms", "Ratio", "Target", "With Pixel",
                  "Memory", "Code", "Figures", "Compare"});
    for (const auto& [lessonId, parameterKey] : {std::pair{"pixels", "shade"},
                                                 {"gradient", "x_offset"},
                                                 {"scroll", "camera_x"},
                                                 {"bump", "light_azimuth"}}) {
        const double baselineMs = measureBaselineLatency({1920, 1080});
        WindowDriver fullHdDriver(lessonId, {2620, 1280});
        fullHdDriver.applySettings("width=1920 height=1080");
        const double latencyMs = measureWindowLatency(fullHdDriver, parameterKey);
        fullHdDriver.window.hide();
        QStringList cells{lessonId, formatMeasurement(baselineMs), formatMeasurement(latencyMs)};
        cells += createSlowdownGoal(4).formatCells(latencyMs / baselineMs);

        const WindowDriver defaultSizeDriver(lessonId);
        for (const Panel panel :
             {Panel::Pixel, Panel::Memory, Panel::Code, Panel::Figures, Panel::Compare}) {
            defaultSizeDriver.getSession().setPanelOpen(panel, true);
            cells += formatMeasurement(measureWindowLatency(defaultSizeDriver, parameterKey));
            defaultSizeDriver.getSession().setPanelOpen(panel, false);
        }
        printCells(cells);
    }
}

} // namespace rasterlab::bench
