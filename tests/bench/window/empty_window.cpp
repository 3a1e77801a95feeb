// The startup baseline: an empty Qt Widgets window.

#include "bench/window/window_bench.h"

#include <QApplication>

namespace {

class EmptyWindow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override { rasterlab::bench::reportFirstPaint(this); }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    window.show();
    return QApplication::exec();
}
