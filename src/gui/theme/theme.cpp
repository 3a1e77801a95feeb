#include "gui/theme/theme.h"

#include "gui/theme/style.h"
#include "i18n/language.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QPalette>
#include <QRegularExpression>
#include <QScreen>

namespace rasterlab {
namespace {

const Theme lightTheme{0xF3F4F7, 0xFFFFFF, 0xD5D9E0, 0xCDD2DA, 0x1B2029, 0x5A6472,
                       0x1667D9, 0xCF222E, 0x16803A, 0x2456D6, 0x9A6700};
const Theme darkTheme{0x1F232B, 0x15181E, 0x0D0F13, 0x3A414D, 0xE6EAF0, 0x9AA4B2,
                      0x4C96FF, 0xFF7B72, 0x56D364, 0x79A8FF, 0xE3B341};

// For a projector in daylight: every text colour has a contrast ratio of at least 7:1 on white.
const Theme highContrastTheme{0xFFFFFF, 0xFFFFFF, 0xE2E5EA, 0x6B7280, Qt::black, 0x30363F,
                              0x0041B8, 0xA80010, 0x005C1F, 0x1230C8, 0x6E4600};

QPalette createPalette(const Theme& theme)
{
    QPalette palette(theme.window, theme.window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, applyAlpha(theme.mutedText, 170));
    }
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.window);
    palette.setColor(QPalette::Button, getAppearance().themeKind == ThemeKind::Dark
                                           ? theme.window.lighter(135)
                                           : theme.base);
    palette.setColor(QPalette::ToolTipBase, theme.base);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// Scales each px length, and converts each em size to points.
QString scaleStyleSheetLengths(const QString& styleSheet)
{
    static const QRegularExpression lengthPattern(R"(([\d.]+)(px|em)\b)");
    QString scaledStyleSheet;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : lengthPattern.globalMatch(styleSheet)) {
        const double length = match.captured(1).toDouble();
        scaledStyleSheet += styleSheet.mid(copiedLength, match.capturedStart() - copiedLength);
        // Rounding down keeps a border radius within half the side length. Qt ignores a larger
        // radius.
        scaledStyleSheet +=
            match.captured(2) == "px"
                ? QString("%1px").arg(std::max(1, scaleDecorationLength(100 * length) / 100))
                : QString("%1pt").arg(length * QApplication::font().pointSizeF());
        copiedLength = match.capturedEnd();
    }
    return scaledStyleSheet + styleSheet.mid(copiedLength);
}

QString createStyleSheet(const Theme& theme)
{
    QFile file(":/theme/workbench.qss");
    QString styleSheet =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : {std::pair{"@window", theme.window},
                                      {"@base", theme.base},
                                      {"@border", theme.border},
                                      {"@text", theme.text},
                                      {"@muted", theme.mutedText},
                                      {"@accent", theme.accent},
                                      {"@selection", applyAlpha(theme.accent, 42)},
                                      {"@hover", applyAlpha(theme.mutedText, 40)},
                                      {"@green", theme.green},
                                      {"@yellow", theme.yellow},
                                      {"@caution", applyAlpha(theme.yellow, 45)}})
        styleSheet.replace(name, color.name(QColor::HexArgb));
    return scaleStyleSheetLengths(styleSheet);
}

} // namespace

Appearance getAppearance()
{
    return qApp->property("appearance").value<Appearance>();
}

const Theme& getTheme()
{
    return *std::array{&darkTheme, &lightTheme, &highContrastTheme}.at(
        std::to_underlying(getAppearance().themeKind));
}

void applyAppearance(const Appearance& appearance)
{
    if (!qApp->property("appearance").isValid()) {
        qApp->setProperty("systemFont", QApplication::font());
        QApplication::setStyle(createWorkbenchStyle());
    }
    qApp->setProperty("appearance", QVariant::fromValue(appearance));
    QFont font = getUnscaledFont();
    font.setPointSizeF(font.pointSizeF() * appearance.textScale);
    QApplication::setFont(font);
    QApplication::setPalette(createPalette(getTheme()));
    qApp->setStyleSheet(createStyleSheet(getTheme()));
}

int scaleLength(double length)
{
    return qRound(length * getAppearance().textScale);
}

int scaleDecorationLength(double length)
{
    return scaleLength(getAppearance().isPresenting ? 0.75 * length : length);
}

double computeTextScale(int pixelHeight)
{
    const double dotsPerInch = QGuiApplication::primaryScreen()->logicalDotsPerInchY();
    return pixelHeight * 72 / (getUnscaledFont().pointSizeF() * dotsPerInch);
}

QFont getUnscaledFont()
{
    auto font = qApp->property("systemFont").value<QFont>();
    // The condensed variant of a wide font, such as DejaVu Sans, fits 10% more text on a line.
    if (getAppearance().isPresenting) {
        const QString family = QFontInfo(font).family();
        font.setFamilies({family + " Condensed", family});
    }
    return addFallbackFontFamilies(font);
}

} // namespace rasterlab
