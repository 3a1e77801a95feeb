#include "painting/colors.h"

#include "i18n/language.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <array>

namespace rasterlab {

QColor Theme::getColor(ColorRole role) const
{
    return std::array{text, mutedText, accent, red, green, blue, yellow}.at(
        std::to_underlying(role));
}

const Theme& getPrintTheme()
{
    static const Theme printTheme{0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xB8BDC6, 0x101010, 0x4A525E,
                                  0x0F4FB0, 0xC01824, 0x16803A, 0x1C3FA8, 0x8A5C00};
    return printTheme;
}

QFont getCodeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QGuiApplication::font().pointSizeF());
    return addFallbackFontFamilies(font);
}

QColor applyAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QColor getContrastingColor(QColor background)
{
    const int luma = (3 * background.red() + 6 * background.green() + background.blue()) / 10;
    return luma > 120 ? Qt::black : Qt::white;
}

} // namespace rasterlab
