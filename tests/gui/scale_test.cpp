// Runs once for each QT_SCALE_FACTOR. The gradient encodes each pixel's position in its colour, so
// the painted window is the reference for the pixel that a click must select.

#include "gui/window_driver.h"

#include <QMouseEvent>

using namespace rasterlab;

namespace {

constexpr Size testImageSize{3440, 1440};
constexpr std::array testZoomLevels{1, 2, 3, 4, 6, 7, 8, 12, 16, 24, 32, 48, 64, 96, 128};

/// The view's device pixels, cropped from a screenshot of the entire window.
QImage captureView(WindowDriver& driver)
{
    return driver.window.grab().toImage().copy(driver.getView().getDeviceRect());
}

/// Clicks one device pixel in logical coordinates (divided by the scale factor), as the platform
/// does. Returns the selected pixel.
Point clickDevicePixel(WindowDriver& driver, QPoint devicePixel)
{
    const QPointF windowPosition =
        QPointF(driver.getView().getDeviceRect().topLeft() + devicePixel) /
        driver.window.devicePixelRatio();
    const QPointF globalPosition = driver.window.mapToGlobal(windowPosition);
    QMouseEvent pressEvent(QEvent::MouseButtonPress, windowPosition, windowPosition, globalPosition,
                           Qt::LeftButton, Qt::LeftButton, {});
    QMouseEvent releaseEvent(QEvent::MouseButtonRelease, windowPosition, windowPosition,
                             globalPosition, Qt::LeftButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(driver.window.windowHandle(), &pressEvent);
    QCoreApplication::sendEvent(driver.window.windowHandle(), &releaseEvent);
    return driver.getSession().getSelectedPixel().value_or(Point{-1, -1});
}

/// A range of device pixels that displays one column or row, identified by its blue or green level.
struct PixelCell {
    int firstOffset = 0;
    int lastOffset = 0;
    int channelLevel = 0;
};

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void selectsDisplayedPixelOnClick_data()
    {
        QTest::addColumn<bool>("isHorizontal");
        QTest::newRow("every column") << true;
        QTest::newRow("every row") << false;
    }

    void selectsDisplayedPixelOnClick()
    {
        QFETCH(bool, isHorizontal);
        // With a panel on its left, the view starts at a fractional device pixel.
        WindowDriver driver("gradient", isHorizontal ? QSize(1913, 520) : QSize(1283, 1001));
        driver.applySettings(
            QString("width=%1 height=%2").arg(testImageSize.width).arg(testImageSize.height));
        for (const int zoom : testZoomLevels) {
            const int cellCount = isHorizontal ? testImageSize.width : testImageSize.height;
            for (int firstIndex = 0; firstIndex < cellCount;) {
                const int nextIndex = verifyVisibleCells(driver, zoom, isHorizontal, firstIndex);
                QVERIFY2(nextIndex > firstIndex && !QTest::currentTestFailed(),
                         qPrintable(QString("Cell verification failed at zoom %1, firstIndex %2")
                                        .arg(zoom)
                                        .arg(firstIndex)));
                firstIndex = nextIndex;
            }
        }
    }

private:
    /// Pans to column or row `firstIndex` and verifies every visible one. Returns the next index to
    /// verify.
    static int verifyVisibleCells(WindowDriver& driver, int zoom, bool isHorizontal, int firstIndex)
    {
        driver.getSession().setSelectedPixel(std::nullopt);
        driver.getView().setPanZoom({zoom, {}});
        const QRect contentRect = driver.getView().getViewGeometry().getContentRect();
        const double centerCoordinate =
            firstIndex - 1 +
            (isHorizontal ? contentRect.width() : contentRect.height()) / 2.0 / zoom;
        driver.getView().setPanZoom({zoom, isHorizontal ? QPointF(centerCoordinate, 700)
                                                        : QPointF(1700, centerCoordinate)});

        // Inset scanOrigin by one device pixel, to avoid the grid lines and the value labels.
        const ViewGeometry geometry = driver.getView().getViewGeometry();
        const QPoint scanOrigin =
            geometry.mapToDevice(Rect::fromPixel(geometry.mapToPixel(contentRect.center())))
                .topLeft() +
            (zoom > 1 ? QPoint(1, 1) : QPoint());
        const auto getScanPoint = [&](int offset) {
            return isHorizontal ? QPoint(offset, scanOrigin.y()) : QPoint(scanOrigin.x(), offset);
        };
        const QImage screenshot = captureView(driver);
        std::vector<PixelCell> cells;
        for (int offset = isHorizontal ? contentRect.left() : contentRect.top();
             offset <= (isHorizontal ? contentRect.right() : contentRect.bottom()); ++offset) {
            // A grid line is the first device pixel of its cell.
            const bool isGridLine = geometry.hasGrid() &&
                                    qRed(screenshot.pixel(getScanPoint(offset))) != 0 &&
                                    screenshot.valid(getScanPoint(offset + 1));
            const QRgb color = screenshot.pixel(getScanPoint(isGridLine ? offset + 1 : offset));
            const int channelLevel = isHorizontal ? qBlue(color) : qGreen(color);
            if (qRed(color) != 0)
                continue;
            if (cells.empty() || cells.back().channelLevel != channelLevel)
                cells.push_back({offset, offset, channelLevel});
            cells.back().lastOffset = offset;
        }

        int previousIndex = -1;
        for (const PixelCell& cell : cells) {
            const bool isClipped = &cell == &cells.front() || &cell == &cells.back();
            const Point startPixel = clickDevicePixel(driver, getScanPoint(cell.firstOffset));
            const Point endPixel = clickDevicePixel(driver, getScanPoint(cell.lastOffset));
            const int selectedIndex = isHorizontal ? startPixel.x : startPixel.y;
            const bool isConsecutive = previousIndex < 0 ? selectedIndex <= firstIndex
                                                         : selectedIndex == previousIndex + 1;
            if (startPixel != endPixel || selectedIndex % 256 != cell.channelLevel ||
                !isConsecutive || (!isClipped && cell.lastOffset - cell.firstOffset + 1 != zoom)) {
                QTest::qFail(
                    qPrintable(
                        QString(
                            "At zoom %1, device pixels %2 to %3 show level %4 but select index %5")
                            .arg(zoom)
                            .arg(cell.firstOffset)
                            .arg(cell.lastOffset)
                            .arg(cell.channelLevel)
                            .arg(selectedIndex)),
                    __FILE__, __LINE__);
                break;
            }
            previousIndex = selectedIndex;
        }
        return previousIndex + 1;
    }
};

QTEST_MAIN(ScaleTest)
#include "scale_test.moc"
