#include "lessons/scroll/reef.h"

#include "lessons/scroll/scroll_assets.h"

#include <array>
#include <cstdlib>

namespace rasterlab {
namespace {

// The size of one map chunk, in tiles. A larger map repeats the chunk.
constexpr Size chunkSize{75, 34};

/// The height of the sea floor in each column.
constexpr std::array<int, chunkSize.width> floorHeights{
    24, 24, 24, 21, 21, 18, 18, 17, 17, 17, 17, 18, 18, 19, 19, 19, 19, 18, 18,
    17, 17, 17, 18, 21, 21, 21, 21, 21, 18, 18, 14, 14, 10, 10, 10, 6,  6,  6,
    3,  3,  3,  3,  3,  3,  5,  5,  5,  12, 12, 4,  4,  4,  4,  4,  7,  7,  7,
    10, 10, 10, 10, 13, 13, 13, 16, 16, 16, 16, 19, 19, 19, 22, 22, 22, 22};

/// Island bounds. Each island narrows toward its bottom. Islands too close to
/// the floor or the map's edge are omitted.
constexpr std::array<Rect, 13> islands{{{7, 5, 10, 6},
                                        {16, 4, 23, 7},
                                        {27, 3, 32, 5},
                                        {33, 9, 41, 13},
                                        {43, 4, 47, 6},
                                        {37, 19, 42, 21},
                                        {46, 12, 53, 15},
                                        {55, 6, 61, 9},
                                        {52, 20, 55, 21},
                                        {65, 5, 69, 7},
                                        {8, 22, 15, 25},
                                        {21, 27, 26, 29},
                                        {65, 25, 70, 27}}};

struct PearlSequence {
    Point firstTile;
    Point tileStep;
    int pearlCount;
};

constexpr std::array<PearlSequence, 13> pearlSequences{{{{15, 10}, {1, 0}, 4},
                                                        {{11, 6}, {1, -1}, 4},
                                                        {{7, 14}, {1, 0}, 3},
                                                        {{25, 9}, {1, 0}, 5},
                                                        {{30, 14}, {1, 1}, 6},
                                                        {{35, 6}, {1, 0}, 4},
                                                        {{39, 28}, {1, 0}, 4},
                                                        {{44, 17}, {0, 2}, 5},
                                                        {{48, 9}, {1, -1}, 5},
                                                        {{51, 24}, {0, 1}, 4},
                                                        {{57, 19}, {1, -1}, 6},
                                                        {{69, 9}, {1, 0}, 4},
                                                        {{17, 21}, {1, 1}, 4}}};

/// An enemy oscillates between `startTile` and `endTile`.
struct PatrolPath {
    ReefEnemy::Kind kind;
    Point startTile;
    Point endTile;
};

constexpr std::array<PatrolPath, 16> patrolPaths{
    {{ReefEnemy::Kind::Jellyfish, {5, 7}, {5, 12}},
     {ReefEnemy::Kind::Fish, {14, 12}, {21, 12}},
     {ReefEnemy::Kind::Crab, {7, 0}, {10, 0}},
     {ReefEnemy::Kind::Pufferfish, {21, 8}, {25, 8}},
     {ReefEnemy::Kind::Jellyfish, {31, 7}, {31, 13}},
     {ReefEnemy::Kind::Fish, {33, 16}, {43, 16}},
     {ReefEnemy::Kind::Crab, {38, 0}, {43, 0}},
     {ReefEnemy::Kind::Fish, {34, 3}, {41, 3}},
     {ReefEnemy::Kind::Pufferfish, {37, 24}, {45, 24}},
     {ReefEnemy::Kind::Jellyfish, {43, 8}, {43, 14}},
     {ReefEnemy::Kind::Crab, {49, 0}, {53, 0}},
     {ReefEnemy::Kind::Fish, {48, 17}, {57, 17}},
     {ReefEnemy::Kind::Jellyfish, {63, 5}, {63, 12}},
     {ReefEnemy::Kind::Pufferfish, {55, 12}, {61, 12}},
     {ReefEnemy::Kind::Crab, {64, 0}, {67, 0}},
     {ReefEnemy::Kind::Fish, {8, 29}, {18, 29}}}};

/// Returns a deterministic pseudo-random number from 0 to 999 for `tile`.
int hashTile(Point tile)
{
    std::uint32_t hash = static_cast<std::uint32_t>(tile.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(tile.y) * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0xC2B2AE3DU;
    return static_cast<int>((hash >> 12) % 1000);
}

Rect findOverlappingTiles(Rect worldRect)
{
    return {floorDiv(worldRect.left, atlasCellSize),
            floorDiv(worldRect.top, atlasCellSize),
            floorDiv(worldRect.right - 1, atlasCellSize) + 1,
            floorDiv(worldRect.bottom - 1, atlasCellSize) + 1};
}

ReefEnemy computeEnemyState(const PatrolPath& path, int elapsedFrames)
{
    const Point delta = path.endTile - path.startTile;
    const int pathLength = (delta.x + delta.y) * atlasCellSize;
    const int travelDistance = path.kind == ReefEnemy::Kind::Fish
                                   ? elapsedFrames * 3 / 2
                                   : elapsedFrames * 3 / 4;
    // The hash gives each enemy a different phase offset.
    const int phase =
        (travelDistance + hashTile(path.startTile)) % (2 * pathLength);
    const Point direction = delta.x > 0 ? Point{1, 0} : Point{0, 1};
    const Point startPosition = path.startTile * atlasCellSize +
                                Point{atlasCellSize / 2, atlasCellSize / 2};
    return {path.kind,
            startPosition +
                direction * (pathLength - std::abs(phase - pathLength)),
            delta.x > 0 && phase >= pathLength};
}

} // namespace

Reef::Reef(Size mapSize)
    : m_mapSize(mapSize),
      m_tileRange(findOverlappingTiles(Rect::fromSize(mapSize)))
{
}

int Reef::getFloorRow(int column) const
{
    const int rowCount = m_tileRange.getHeight();
    const int floorHeight = floorHeights.at(floorMod(column, chunkSize.width));
    // Scale the floor height down if the map has fewer rows than a chunk.
    return rowCount -
           std::max(1, floorHeight * std::min(rowCount, chunkSize.height) /
                           chunkSize.height);
}

bool Reef::isIsland(Point tile) const
{
    const Point tileInChunk{floorMod(tile.x, chunkSize.width),
                            floorMod(tile.y, chunkSize.height)};
    for (const Rect& island : islands) {
        if (!island.contains(tileInChunk))
            continue;
        const Rect islandBounds = island.getTranslated(tile - tileInChunk);
        constexpr int passageWidth = 2;
        for (int column = islandBounds.left - passageWidth;
             column < islandBounds.right + passageWidth; ++column) {
            if (islandBounds.bottom + passageWidth > getFloorRow(column) ||
                column >= m_mapSize.width / atlasCellSize)
                return false;
        }
        const int inset = tile.y - islandBounds.top;
        return tile.x >= islandBounds.left + inset &&
               tile.x < islandBounds.right - inset;
    }
    return false;
}

bool Reef::isRock(Point tile) const
{
    return tile.y >= getFloorRow(tile.x) ||
           (m_tileRange.contains(tile) && isIsland(tile));
}

std::optional<int> Reef::findAtlasIndex(Point tile) const
{
    const auto getWaterBit = [&](int x, int y) {
        return isRock(tile + Point{x, y}) ? 0 : 1;
    };
    const int tileHash = hashTile(tile);
    if (getWaterBit(0, 0)) {
        // Repeated entries weight the choice: plants are common and chests are
        // rare.
        constexpr std::array decorationIndices{0, 1, 2, 3, 7, 4, 0,
                                               1, 5, 7, 3, 2, 6};
        if (getWaterBit(0, 1) || tileHash >= 620)
            return std::nullopt;
        return AtlasIndex::firstDecoration +
               decorationIndices.at(tileHash % decorationIndices.size());
    }
    // Autotiling: the atlas has one rock cell for each mask of edges that
    // border water.
    const int waterEdgeMask = getWaterBit(0, -1) + 2 * getWaterBit(1, 0) +
                              4 * getWaterBit(0, 1) + 8 * getWaterBit(-1, 0);
    if (waterEdgeMask == 0 && tileHash < 50)
        return tileHash < 25 ? AtlasIndex::fossil : AtlasIndex::gems;
    return waterEdgeMask;
}

bool Reef::containsRock(Rect worldRect) const
{
    const Rect tileRange = findOverlappingTiles(worldRect);
    for (int row = tileRange.top; row < tileRange.bottom; ++row) {
        for (int column = tileRange.left; column < tileRange.right; ++column) {
            if (isRock({column, row}))
                return true;
        }
    }
    return false;
}

/// Returns the top-left tile of each chunk that overlaps `tileRange`.
std::vector<Point> Reef::findChunkOrigins(Rect tileRange) const
{
    const Rect clippedRange = tileRange.getIntersection(m_tileRange);
    const auto [width, height] = chunkSize;
    std::vector<Point> chunkOrigins;
    for (int row = clippedRange.top / height * height;
         row < clippedRange.bottom; row += height) {
        for (int column = clippedRange.left / width * width;
             column < clippedRange.right; column += width)
            chunkOrigins.push_back({column, row});
    }
    return chunkOrigins;
}

std::vector<Point> Reef::findPearls(Rect worldRect) const
{
    const Rect tileRange = findOverlappingTiles(worldRect);
    std::vector<Point> pearls;
    for (const Point chunkOrigin : findChunkOrigins(tileRange)) {
        for (const auto& [firstTile, tileStep, pearlCount] : pearlSequences) {
            for (int i = 0; i < pearlCount; ++i) {
                const Point tile = chunkOrigin + firstTile + tileStep * i;
                if (tileRange.contains(tile) && isWater(tile))
                    pearls.push_back(tile);
            }
        }
    }
    return pearls;
}

std::vector<ReefEnemy> Reef::findNearbyEnemies(Rect worldRect,
                                               int elapsedFrames) const
{
    std::vector<ReefEnemy> enemies;
    for (const Point chunkOrigin :
         findChunkOrigins(findOverlappingTiles(worldRect))) {
        for (PatrolPath path : patrolPaths) {
            path.startTile = path.startTile + chunkOrigin;
            path.endTile = path.endTile + chunkOrigin;
            if (path.kind == ReefEnemy::Kind::Crab) {
                path.startTile.y = path.endTile.y =
                    getFloorRow(path.startTile.x) - 1;
                if (!Rect::fromTopLeft(chunkOrigin, chunkSize)
                         .contains(path.startTile))
                    continue;
            }
            const Point topLeft = path.startTile * atlasCellSize;
            const Point bottomRight =
                (path.endTile + Point{1, 1}) * atlasCellSize;
            if (m_tileRange.contains(path.endTile) &&
                !containsRock(
                    {topLeft.x, topLeft.y, bottomRight.x, bottomRight.y}))
                enemies.push_back(computeEnemyState(path, elapsedFrames));
        }
    }
    return enemies;
}

} // namespace rasterlab
