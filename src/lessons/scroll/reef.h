#pragma once

#include "core/geometry.h"

#include <optional>
#include <vector>

namespace rasterlab {

struct ReefEnemy {
    /// In atlas order.
    enum class Kind { Jellyfish, Fish, Crab, Pufferfish };

    Kind kind = Kind::Fish;
    Point center;
    bool isFacingLeft = false;
};

/// A procedural tile map. Each tile is computed from its column and row, so the
/// cost is independent of the map's size. The sea floor has no overhangs and
/// every island has a passage around it, so all open water is connected.
class Reef {
public:
    /// `mapSize` is in pixels.
    explicit Reef(Size mapSize);

    Rect getBounds() const { return Rect::fromSize(m_mapSize); }
    /// Returns all of the map's columns and rows.
    Rect getTileRange() const { return m_tileRange; }

    bool isRock(Point tile) const;
    /// Returns the atlas cell index for `tile`, or nullopt for open water.
    std::optional<int> findAtlasIndex(Point tile) const;

    // In the functions below, `worldRect` is in pixels.
    bool containsRock(Rect worldRect) const;
    /// Returns the tiles that overlap `worldRect` and initially contain a
    /// pearl.
    std::vector<Point> findPearls(Rect worldRect) const;
    /// Broad phase: returns every enemy that overlaps `worldRect` after
    /// `elapsedFrames`, and possibly others nearby.
    std::vector<ReefEnemy> findNearbyEnemies(Rect worldRect,
                                             int elapsedFrames) const;

private:
    int getFloorRow(int column) const;
    bool isIsland(Point tile) const;
    bool isWater(Point tile) const
    {
        return m_tileRange.contains(tile) && !isRock(tile);
    }
    std::vector<Point> findChunkOrigins(Rect tileRange) const;

    Size m_mapSize;
    Rect m_tileRange;
};

} // namespace rasterlab
