// Sprite blitting. An Rgba holds the colours of several adjacent pixels, one
// per SIMD lane.

/// Convert screen coordinates to world coordinates.
Point convertScreenToWorld(Point screenPosition, Point translation,
                           Probe auto& probe)
{
    PROBE_INPUTS(screenPosition, translation);
    // Drawing adds the translation, so the inverse transform subtracts it.
    return probe("worldPosition", screenPosition - translation);
}

/// Tiling: find the tile that contains this world position.
Point computeTileLocalPosition(Point worldPosition, Size tileExtent,
                               Probe auto& probe)
{
    PROBE_INPUTS(worldPosition, tileExtent);
    // Floor division by the tile size gives the tile's column and row.
    const int column =
        probe("column", floorDiv(worldPosition.x, tileExtent.width));
    const int row = probe("row", floorDiv(worldPosition.y, tileExtent.height));
    // The remainder is the position within that tile.
    return probe("localPosition",
                 worldPosition -
                     Point{column * tileExtent.width, row * tileExtent.height});
}

/// Convert world coordinates to the sprite's local coordinates.
Point computeSpriteLocalPosition(Point worldPosition, Point topLeft,
                                 Probe auto& probe)
{
    PROBE_INPUTS(worldPosition, topLeft);
    // The local origin is the sprite's top left.
    return probe("localPosition", worldPosition - topLeft);
}

/// Texel addressing: find the source image's pixel for this position.
Point computeSpriteTexelCoord(Point localPosition,
                              const TexelTransform& texelTransform,
                              Probe auto& probe)
{
    const auto [origin, stepX, stepY, size] = texelTransform;
    PROBE_INPUTS(localPosition, origin, stepX, stepY);
    if (stepX.x == 1 && stepY.y == 1) {
        // Add the origin of the source rectangle in the image.
        return probe("texelCoord", origin + localPosition);
    }
    // The sprite is mirrored or rotated: stepX and stepY are the texel offsets
    // for one pixel right and one pixel down.
    return probe("texelCoord",
                 origin + stepX * localPosition.x + stepY * localPosition.y);
}

/// Texel fetch: read the source image.
const std::uint32_t* findTexelAddress(const Sprite& sprite,
                                      Point screenPosition, Probe auto& probe)
{
    const Point worldPosition =
        convertScreenToWorld(screenPosition, sprite.translation, probe);
    const Point localPosition =
        sprite.topLeft
            ? computeSpriteLocalPosition(worldPosition, *sprite.topLeft, probe)
            : computeTileLocalPosition(worldPosition,
                                       sprite.texelTransform.size, probe);
    const Point texelCoord =
        computeSpriteTexelCoord(localPosition, sprite.texelTransform, probe);
    const Texture& texture = *sprite.image.texture;
    PROBE_INPUTS(texelCoord);
    // The texel as (red, green, blue, alpha). An alpha of 255 is not displayed.
    [[maybe_unused]] const Color color =
        probe("color", texture.getTexel(texelCoord.x, texelCoord.y));
    return texture.getRow(texelCoord.y) + texelCoord.x;
}

/// Alpha blending: composite the source over the destination.
Rgba blendSourceOver(Rgba destination, Rgba source, Probe auto& probe)
{
    PROBE_INPUTS(destination, source);
    // Alpha is the texel's opacity: 0 is transparent and 255 is opaque.
    const Int alpha = probe("alpha", source.getAlpha());
    // The source-over operator, per channel:
    // (destination * (255 - alpha) + source * alpha) / 255.
    return probe("blendedColor", blendColors(destination, source, alpha));
}

/// Draws up to laneCount pixels. laneCount values must be readable at `texels`;
/// a Texture's padding guarantees that.
void drawTexelPacket(std::uint32_t* pixels, const std::uint32_t* texels,
                     int pixelCount, bool isOpaque, Probe auto& probe)
{
    Int colors = loadInts(texels);
    if (!isOpaque)
        colors = blendSourceOver(Rgba(loadInts(pixels, pixelCount)),
                                 Rgba(colors), probe)
                     .toArgb();
    storeInts(pixels, colors, pixelCount);
}

void drawTexels(std::uint32_t* pixels, const std::uint32_t* texels,
                int pixelCount, bool isOpaque, Probe auto& probe)
{
    // The remainder is handled after the loop, so that the loop's values stay
    // in registers.
    int offset = 0;
    for (; offset + laneCount <= pixelCount; offset += laneCount)
        drawTexelPacket(pixels + offset, texels + offset, laneCount, isOpaque,
                        probe);
    if (offset < pixelCount)
        drawTexelPacket(pixels + offset, texels + offset, pixelCount - offset,
                        isOpaque, probe);
}

RASTERLAB_ENTRY void paintSprite(const Sprite& sprite, const Surface& surface,
                                 Rect region, Probe auto& probe)
{
    // Only the first texel's address is computed in full. The others are at
    // constant strides from it.
    const std::uint32_t* firstTexel =
        findTexelAddress(sprite, region.getTopLeft(), probe);
    const std::ptrdiff_t pitch = sprite.image.texture->getPitch();
    const std::ptrdiff_t stepX =
        sprite.texelTransform.stepX.y * pitch + sprite.texelTransform.stepX.x;
    const std::ptrdiff_t stepY =
        sprite.texelTransform.stepY.y * pitch + sprite.texelTransform.stepY.x;
    const bool isOpaque = sprite.image.isOpaque;
    const int width = region.getWidth();
    const std::ptrdiff_t screenPitch = surface.format.pitch / 4;
    std::uint32_t* pixels = surface.getArgbPointer(region.getTopLeft());

    if (stepX == 1) {
        for (int y = 0; y < region.getHeight(); ++y)
            drawTexels(pixels + y * screenPitch, firstTexel + y * stepY, width,
                       isOpaque, probe);
        return;
    }
    std::vector<std::uint32_t> rowBuffer(width + laneCount);
    for (int y = 0; y < region.getHeight(); ++y) {
        for (int x = 0; x < width; ++x)
            rowBuffer[x] = firstTexel[y * stepY + x * stepX];
        drawTexels(pixels + y * screenPitch, rowBuffer.data(), width, isOpaque,
                   probe);
    }
}

/// Fills `destination` by repeating a tile row of `tileWidth` texels.
/// `firstTexel` is `startOffset` texels into that row.
inline void repeatTexels(std::uint32_t* destination, int pixelCount,
                         const std::uint32_t* firstTexel, int startOffset,
                         int tileWidth)
{
    const int headCount = std::min(pixelCount, tileWidth - startOffset);
    std::copy_n(firstTexel, headCount, destination);
    std::copy_n(firstTexel - startOffset,
                std::min(pixelCount - headCount, startOffset),
                destination + headCount);
    repeatPattern(destination, tileWidth, pixelCount);
}

RASTERLAB_ENTRY void paintTiles(const Sprite& sprite, const Surface& surface,
                                Rect region, Probe auto& probe)
{
    const int tileWidth = sprite.texelTransform.size.width;
    const int startOffset =
        floorMod(region.left - sprite.translation.x, tileWidth);
    std::vector<std::uint32_t> rowBuffer(
        sprite.image.isOpaque ? 0 : region.getWidth() + laneCount);
    for (Point rowStart = region.getTopLeft(); rowStart.y < region.bottom;
         ++rowStart.y) {
        const std::uint32_t* firstTexel =
            findTexelAddress(sprite, rowStart, probe);
        std::uint32_t* pixels = surface.getArgbPointer(rowStart);
        if (sprite.image.isOpaque) {
            repeatTexels(pixels, region.getWidth(), firstTexel, startOffset,
                         tileWidth);
        } else {
            repeatTexels(rowBuffer.data(), region.getWidth(), firstTexel,
                         startOffset, tileWidth);
            drawTexels(pixels, rowBuffer.data(), region.getWidth(), false,
                       probe);
        }
    }
}
