#include "gui/theme/icons.h"

#include "gui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace rasterlab {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svgData) : m_svgData(std::move(svgData)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_svgData); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap iconPixmap(size);
        iconPixmap.fill(Qt::transparent);
        if (!size.isEmpty()) {
            QPainter painter(&iconPixmap);
            paint(&painter, iconPixmap.rect(), mode, state);
        }
        return iconPixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        QColor color = state == QIcon::On ? getTheme().accent : getTheme().text;
        if (mode == QIcon::Disabled)
            color = getTheme().border;
        QSvgRenderer(QByteArray(m_svgData).replace("currentColor", color.name().toLatin1()))
            .render(painter, rect);
    }

private:
    QByteArray m_svgData;
};

} // namespace

QIcon createIcon(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot open icon %s: %s", qPrintable(file.fileName()),
               qPrintable(file.errorString()));
    return QIcon(new ThemedIconEngine(file.readAll()));
}

} // namespace rasterlab
