#include "support/lesson_fixture.h"

#include "raster/canvas/canvas.h"

#include <stdexcept>

using namespace rasterlab;

namespace {

CanvasImage generateImage(Size size, const std::function<Color(int, int)>& getColor)
{
    auto texture = std::make_shared<Texture>(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            texture->getRow(y)[x] = getColor(x, y).argb;
    }
    texture->updatePadding();
    return CanvasImage(texture);
}

/// Each character code is a texel's grey level, and '/' separates rows.
CanvasImage parseImage(const QByteArray& text)
{
    const QByteArrayList rows = text.split('/');
    return generateImage({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                         [&](int x, int y) { return Color::fromGrey(rows[y][x]); });
}

/// A canvas cleared to the grey level of '.'.
struct CanvasFixture {
    explicit CanvasFixture(Size size) : drawList(size), canvas(drawList)
    {
        canvas.fillRect(Rect::fromSize(size), Color::fromGrey('.'));
    }

    QByteArray renderToText()
    {
        drawList.execute(renderTarget);
        QByteArrayList rows(canvas.getSize().height);
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < canvas.getSize().width; ++x)
                rows[y] += static_cast<char>(renderTarget.screen.getPixel({x, y}).getGreen());
        }
        return rows.join('/');
    }

    DrawList drawList;
    Canvas canvas;
    RenderTarget renderTarget;
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void accumulatesTranslations()
    {
        CanvasFixture fixture({1, 1});
        fixture.canvas.translate({10, 5});
        fixture.canvas.translate({3, 4});
        QCOMPARE(fixture.canvas.getTranslation(), (Point{13, 9}));
    }

    void preservesClipRectOnTranslate()
    {
        CanvasFixture fixture({5, 3});
        fixture.canvas.translate({1, 0});
        fixture.canvas.setClip(Rect::fromTopLeft({0, 1}, {2, 1}));
        fixture.canvas.translate({2, 1});
        QCOMPARE(fixture.canvas.getClip(), Rect::fromTopLeft({-2, 0}, {2, 1}));
        fixture.canvas.fillRect({-9, -9, 9, 9}, Color::fromGrey('x'));
        QCOMPARE(fixture.renderToText(), "...../.xx../.....");
    }

    void intersectsClipUntilEmpty()
    {
        CanvasFixture fixture({5, 1});
        fixture.canvas.setClip({1, 0, 4, 1});
        fixture.canvas.clipRect({2, 0, 9, 9});
        fixture.canvas.drawImage(parseImage("abcde"), {});
        fixture.canvas.clipRect({0, 0, 1, 1});
        QCOMPARE(fixture.canvas.getClip().getSize(), Size{});
        fixture.canvas.fillRect({0, 0, 5, 1}, Color::fromGrey('x'));
        QCOMPARE(fixture.renderToText(), "..cd.");
    }

    void roundsAnchorCenterDown()
    {
        const std::array expectedLefts{10, 8, 5};
        const std::array expectedTops{10, 9, 7};
        for (int i = 0; i < 9; ++i) {
            CanvasFixture fixture({20, 20});
            fixture.canvas.drawImage(parseImage("abcde/fghij/klmno"), {10, 10},
                                     {Anchor::Horizontal(i % 3), Anchor::Vertical(i / 3)});
            QCOMPARE(fixture.renderToText().indexOf('a'),
                     expectedTops[i / 3] * 21 + expectedLefts[i % 3]);
        }
    }

    void appliesAnchorAfterTransform()
    {
        using enum SpriteTransform;
        const CanvasImage atlas = parseImage("#####/#abc#/#def#/#####");
        for (const auto& [transform, expectedText] : {std::pair{None, ".../abc/def"},
                                                      {Mirror, ".../cba/fed"},
                                                      {Rotate90, ".da/.eb/.fc"},
                                                      {Rotate180, ".../fed/cba"},
                                                      {Rotate270, ".cf/.be/.ad"},
                                                      {MirrorRotate90, ".fc/.eb/.da"},
                                                      {MirrorRotate180, ".../def/abc"},
                                                      {MirrorRotate270, ".ad/.be/.cf"}}) {
            CanvasFixture fixture({3, 3});
            fixture.canvas.drawRegion(atlas, {1, 1, 4, 3}, transform, {3, 3},
                                      {Anchor::Horizontal::Right, Anchor::Vertical::Bottom});
            QCOMPARE(fixture.renderToText(), expectedText);
        }
    }

    void clipsRotatedSpriteToScreen()
    {
        CanvasFixture fixture({2, 2});
        fixture.canvas.drawRegion(parseImage("abc/def"), {0, 0, 3, 2}, SpriteTransform::Rotate90,
                                  {-1, -1});
        QCOMPARE(fixture.renderToText(), "b./c.");
    }

    void rejectsOutOfBoundsRegion()
    {
        CanvasFixture fixture({2, 2});
        QVERIFY_THROWS_EXCEPTION(
            std::invalid_argument,
            fixture.canvas.drawRegion(parseImage("ab"), {1, 0, 3, 1}, SpriteTransform::None, {}));
    }

    void blendsSpritesSourceOver()
    {
        CanvasFixture fixture({259, 1});
        fixture.canvas.drawImage(
            generateImage({256, 1}, [](int x, int) { return Color::fromRgb(0, 200, 0, x); }),
            {1, 0});
        const QByteArray row = fixture.renderToText();
        for (int alpha = 0; alpha < 256; ++alpha)
            QCOMPARE(uchar(row[alpha + 1]), qRound(('.' * (255 - alpha) + 200 * alpha) / 255.0));
        QCOMPARE(row.right(2), "..");
    }

    void repeatsTilesAtNegativeCoordinates()
    {
        CanvasFixture fixture({11, 3});
        fixture.canvas.translate({2, 1});
        fixture.canvas.drawTiles(parseImage("#abc/#def"), {1, 0, 4, 2}, {-1, -1, 2, 1});
        QCOMPARE(fixture.renderToText(), "efdefdef.../bcabcabc.../efdefdef...");
    }

    void drawsGlyphsAndFormatsCallNames()
    {
        // 1x1 glyphs, of which only 'A' and '?' are opaque.
        const auto getGlyphColor = [](int x, int y) {
            return Color::fromRgb(255, 255, 255,
                                  QByteArray("A?").contains(char(32 + 16 * y + x)) * 255);
        };
        CanvasFixture fixture({9, 2});
        fixture.canvas.drawString({generateImage({16, 6}, getGlyphColor), 2, Color::fromGrey('x')},
                                  "AB \n", {9, 0}, {Anchor::Horizontal::Right});
        QCOMPARE(fixture.renderToText(), ".xx....xx/.xx....xx");
        QCOMPARE(fixture.drawList.getCalls()[1]->getName(), "drawString('A')");

        fixture.canvas.translate({0, 1});
        fixture.canvas.drawTiles(parseImage("a"), {0, 0, 1, 1}, Rect::fromPixel(Point{3, -1}));
        QCOMPARE(fixture.drawList.getCalls().back()->getName(), "drawImage(tile 3, -1)");
    }

    void retainsTexturesInDrawCalls()
    {
        CanvasFixture fixture({1, 1});
        std::optional image = parseImage("a");
        const std::weak_ptr texture = image->texture;
        fixture.canvas.drawImage(*image, {});
        image.reset();
        QVERIFY(!texture.expired());
    }
};

QTEST_GUILESS_MAIN(CanvasTest)
#include "canvas_test.moc"
