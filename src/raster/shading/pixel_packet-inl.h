// Splits a tile into packets: horizontally adjacent pixels, one per SIMD lane.

struct PixelPacket {
    void writePixels(PackedPixel colors) const
    {
        if (all(isActive))
            storeInts(destination, colors);
        else
            storeInts(
                destination,
                select(isActive, colors, loadInts(destination, maxPixelCount)),
                maxPixelCount);
    }

    /// One id per pixel. An uncovered pixel is inactive and holds the id of an
    /// active lane, so that gathers stay in bounds.
    Int triangleIds;
    Mask isActive;
    Vec2 pixelCenter;
    std::uint8_t* destination;
    int maxPixelCount; ///< to the end of the tile's row
};

bool hasSingleTriangle(auto packets)
{
    const Int firstId = packets.front().triangleIds.getFirstLane();
    Mask hasSameId = broadcastMask(true);
    for (const PixelPacket& packet : packets)
        hasSameId = hasSameId & (packet.triangleIds == firstId);
    return all(hasSameId);
}

/// Generates batches of packets for the covered pixels of a tile, grouped by
/// material.
class PacketGenerator {
public:
    PacketGenerator(const ProjectedMesh& mesh, const VisibilityTile& tile,
                    const Surface& surface)
        : m_tile(tile),
          m_firstRow(surface.getAddress(tile.rect.getTopLeft(), nullProbe)),
          m_pitch(surface.format.rowOrder == RowOrder::TopDown
                      ? surface.format.pitch
                      : -surface.format.pitch),
          m_endIndex(tile.rect.getHeight() * tileSize.width),
          m_hasSingleMaterial(mesh.getMaterialCount() == 1)
    {
        if (!m_hasSingleMaterial)
            loadMaterialIndices(mesh);
    }

    /// Fills a prefix of `packets` and returns it. The result is empty when no
    /// pixels remain.
    template <class Packet>
    std::span<Packet> fillNextBatch(std::span<Packet> packets)
    {
        if (m_materialIndex == noMaterial)
            return {};
        const Rect tileRect = m_tile.rect;
        std::size_t packetCount = 0;
        int pixelIndex = m_nextIndex;
        for (; pixelIndex < m_endIndex && packetCount < packets.size();
             pixelIndex += laneCount) {
            const Int triangleIds = loadInts(&m_tile.triangleIds[pixelIndex]);
            const Mask isActive =
                m_hasSingleMaterial
                    ? triangleIds > VisibilityTile::noTriangle
                    : loadInts(&m_materialIndices[pixelIndex]) ==
                          m_materialIndex;
            if (!any(isActive))
                continue;
            const Point offset = VisibilityTile::getLocalPixel(pixelIndex);
            PixelPacket& packet = packets[packetCount++];
            packet.triangleIds = select(
                isActive, triangleIds,
                m_tile.triangleIds[pixelIndex + findFirstTrue(isActive)]);
            packet.isActive = isActive;
            packet.pixelCenter = {
                Float(Int::makeSequence(tileRect.left + offset.x)) + 0.5F,
                static_cast<float>(tileRect.top + offset.y) + 0.5F};
            packet.destination =
                m_firstRow + offset.y * m_pitch + std::ptrdiff_t{4} * offset.x;
            packet.maxPixelCount = tileRect.getWidth() - offset.x;
            prefetchAddress(packet.destination);
        }
        m_nextIndex = pixelIndex;
        if (packetCount > 0 || m_hasSingleMaterial)
            return packets.first(packetCount);
        m_materialIndex = findNextMaterial(m_materialIndex);
        m_nextIndex = 0;
        return fillNextBatch(packets);
    }

    /// The material of the most recent batch.
    int getMaterialIndex() const { return m_materialIndex; }

private:
    static constexpr int noMaterial = std::numeric_limits<int>::max();

    void loadMaterialIndices(const ProjectedMesh& mesh)
    {
        for (int pixelIndex = 0; pixelIndex < m_endIndex;
             pixelIndex += laneCount) {
            const Int triangleIds = loadInts(&m_tile.triangleIds[pixelIndex]);
            const Mask hasTriangle = triangleIds > VisibilityTile::noTriangle;
            const Int materialIndices =
                any(hasTriangle)
                    ? gatherMaterialIndices(mesh, max(triangleIds, 0))
                    : Int(noMaterial);
            storeInts(&m_materialIndices[pixelIndex],
                      select(hasTriangle, materialIndices, noMaterial));
        }
        m_materialIndex = findNextMaterial(-1);
    }

    int findNextMaterial(int previousIndex) const
    {
        Int minIndex = noMaterial;
        for (int pixelIndex = 0; pixelIndex < m_endIndex;
             pixelIndex += laneCount) {
            const Int materialIndices =
                loadInts(&m_materialIndices[pixelIndex]);
            minIndex = min(minIndex, select(materialIndices > previousIndex,
                                            materialIndices, noMaterial));
        }
        return reduceMin(minIndex);
    }

    /// One per pixel. Used only if the mesh has several materials.
    alignas(64) std::array<int, VisibilityTile::pixelCount> m_materialIndices;
    const VisibilityTile& m_tile;
    std::uint8_t* m_firstRow;
    std::ptrdiff_t m_pitch;
    int m_endIndex;
    int m_nextIndex = 0;
    int m_materialIndex = 0;
    bool m_hasSingleMaterial;
};
