// Screen-space triangles, one per SIMD lane. Each lane of an Int is a 32-bit
// integer; products that would overflow it use a wider type.

/// The SIMD form of ScreenVertex.
struct SimdVertex {
    Int x;
    Int y;
    Float inverseW;
    Int outcode;
};

inline SimdVertex select(Mask condition, const SimdVertex& ifTrue,
                         const SimdVertex& ifFalse)
{
    return {select(condition, ifTrue.x, ifFalse.x),
            select(condition, ifTrue.y, ifFalse.y),
            select(condition, ifTrue.inverseW, ifFalse.inverseW),
            select(condition, ifTrue.outcode, ifFalse.outcode)};
}

/// The SIMD form of Rect. `right` and `bottom` are exclusive.
struct SimdRect {
    static SimdRect fromRect(Rect rect)
    {
        return {rect.left, rect.top, rect.right, rect.bottom};
    }

    Mask hasPixels() const { return (left < right) & (top < bottom); }
    SimdRect getIntersection(Rect clipRect) const
    {
        return {max(left, clipRect.left), max(top, clipRect.top),
                min(right, clipRect.right), min(bottom, clipRect.bottom)};
    }

    Int left;
    Int top;
    Int right;
    Int bottom;
};

/// The edge function of one triangle edge: zero on the edge and positive on the
/// inside.
struct EdgeFunction {
    EdgeFunction(const SimdVertex& start, const SimdVertex& end)
        : stepX(end.y - start.y), stepY(start.x - end.x), startX(start.x),
          startY(start.y)
    {
    }

    /// Non-negative if the centre of pixel (x, y) is inside. Far from the edge
    /// only the sign matters, so the value is clamped to fit an int.
    Int evaluate(Int x, Int y) const
    {
        const Int dx = (x << subpixelBits) + subpixelScale / 2 - startX;
        const Int dy = (y << subpixelBits) + subpixelScale / 2 - startY;
        // Top-left fill rule: a pixel centre exactly on an edge is inside only
        // for a left edge or a horizontal top edge, so a shared edge is drawn
        // once.
        const Mask isTopLeft = (stepX > 0) | ((stepX == 0) & (stepY > 0));
        const WideInt edgeValue = WideInt(stepX) * dx + WideInt(stepY) * dy -
                                  select(isTopLeft, Int(0), 1);
        return shiftRightAndClamp(edgeValue, subpixelBits, 1 << 30);
    }

    /// Whether any pixel centre of `rect` is in the edge's inside half-plane.
    Mask intersectsRect(const SimdRect& rect) const
    {
        return evaluate(select(stepX > 0, rect.right - 1, rect.left),
                        select(stepY > 0, rect.bottom - 1, rect.top)) > -1;
    }

    Int stepX; ///< the increment per pixel
    Int stepY;
    Int startX;
    Int startY;
};

inline Int roundUpToPixelCenter(Int subpixelCoord)
{
    return (subpixelCoord + (subpixelScale / 2 - 1)) >> subpixelBits;
}

struct SimdTriangle {
    /// Twice the signed area, in square subpixels. Negative for a back face.
    Float computeDoubleArea() const
    {
        return toFloat(WideInt(c.x - a.x) * (b.y - a.y) -
                       WideInt(c.y - a.y) * (b.x - a.x));
    }

    /// The same triangle with front-facing winding.
    SimdTriangle toFrontFacing() const
    {
        const Mask isBackFacing = computeDoubleArea() < 0.0F;
        return {a, select(isBackFacing, c, b), select(isBackFacing, b, c)};
    }

    /// The pixels whose centres are inside the bounding box. Often empty for a
    /// small triangle.
    SimdRect computeBounds() const
    {
        return {roundUpToPixelCenter(min(min(a.x, b.x), c.x)),
                roundUpToPixelCenter(min(min(a.y, b.y), c.y)),
                roundUpToPixelCenter(max(max(a.x, b.x), c.x) + 1),
                roundUpToPixelCenter(max(max(a.y, b.y), c.y) + 1)};
    }

    /// A conservative coverage test: false if `rect` is entirely outside one
    /// edge. It is exact for a single pixel.
    Mask canCover(const SimdRect& rect) const
    {
        const auto [p, q, r] = toFrontFacing();
        return EdgeFunction(p, q).intersectsRect(rect) &
               EdgeFunction(q, r).intersectsRect(rect) &
               EdgeFunction(r, p).intersectsRect(rect);
    }

    // Cohen-Sutherland outcode tests: inside all clipping planes, or entirely
    // outside one.
    Mask isTriviallyAccepted() const
    {
        return (a.outcode | b.outcode | c.outcode) == 0;
    }
    Mask isTriviallyRejected() const
    {
        return (a.outcode & b.outcode & c.outcode) > 0;
    }

    SimdVertex a;
    SimdVertex b;
    SimdVertex c;
};

inline SimdVertex broadcastVertex(const ScreenVertex& vertex)
{
    return {vertex.x, vertex.y, vertex.inverseW,
            static_cast<int>(vertex.outcode)};
}

inline SimdTriangle broadcastTriangle(const ScreenTriangle& triangle)
{
    return {broadcastVertex(triangle.a), broadcastVertex(triangle.b),
            broadcastVertex(triangle.c)};
}

SimdVertex gatherVertex(const auto& mesh, const PerLaneGather& triangleIds,
                        int localIndex)
{
    const GatheredQuad vertex = triangleIds.gatherQuad(
        [&](int id) { return &mesh.getVertex(id, localIndex); });
    return {toBits(vertex.first), toBits(vertex.second), vertex.third,
            toBits(vertex.fourth)};
}

/// `mesh` is a ProjectedMesh or an UnclippedMeshView.
SimdTriangle gatherTriangleVertices(const auto& mesh,
                                    const PerLaneGather& triangleIds)
{
    return {gatherVertex(mesh, triangleIds, 0),
            gatherVertex(mesh, triangleIds, 1),
            gatherVertex(mesh, triangleIds, 2)};
}

inline SimdTriangle gatherTriangles(const ProjectedMesh& mesh, Int triangleIds)
{
    return all(triangleIds < mesh.getTriangleCount())
               ? gatherTriangleVertices(mesh.getUnclippedView(),
                                        PerLaneGather(triangleIds))
               : gatherTriangleVertices(mesh, PerLaneGather(triangleIds));
}
