"""The urn's embossed bands, each a motif that repeats from left to right.

Much of the relief is in the height map only, so it is invisible when bump mapping is disabled.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from image_fields import (
    Field,
    compute_bevel,
    compute_coverage,
    compute_dome,
    compute_ramp,
    compute_stroke_distance,
    create_grid,
    mix,
    parse_color,
    sample_bezier,
    smoothstep,
    wrap_centered,
)

GOLD = parse_color("#eab04a")
BRONZE = parse_color("#b9742c")
TURQUOISE = parse_color("#22bdb8")
TEAL = parse_color("#0e8f9e")
LAPIS = parse_color("#1c4fa8")
GARNET = parse_color("#d8323c")


class Relief:
    """The height and colour maps of one period of a band. The origin is at the top centre, and y points down."""

    def __init__(self, period: int, row_count: int) -> None:
        x, self.y = create_grid(period, row_count)
        self.x = x - period / 2
        self.row_count = row_count
        self.height = np.full_like(x, 0.1)
        self.color = np.tile(GOLD, (row_count, period, 1))

    def fill_color(self, color: Field) -> None:
        self.color[:] = color

    def emboss_shape(self, distance: Field, color: Field, peak_height: Field | float, bevel_width: float = 4) -> None:
        """Draws the shape of the field `distance`, blending the height to `peak_height` over `bevel_width`."""
        self.height += (peak_height - self.height) * compute_bevel(distance, bevel_width)
        self.color = mix(self.color, color, compute_coverage(distance))

    def emboss_disc(self, x: Field, y: Field, radius: float, color: Field, peak_height: float = 1) -> None:
        self.emboss_shape(radius - np.hypot(x, y), color, peak_height, radius)

    def emboss_border(self, width: float) -> None:
        """Draws the same gold border on both edges, so that filtering between adjacent bands causes no seam."""
        self.emboss_shape(width - np.minimum(self.y, self.row_count - self.y), GOLD, 0.55, min(width - 1, 4))


def paint_frieze(relief: Relief) -> None:
    """Paints jewelled rosettes between pairs of spirals."""
    x, y = relief.x, relief.y - relief.row_count / 2
    relief.fill_color(LAPIS)

    edge_distance, abs_y = 128 - np.abs(x), np.abs(y)
    t = np.linspace(0, 1, 220)
    angle, radius = np.pi - t * 3.3 * np.pi, 25 * (1 - t) ** 0.85 + 1
    spiral_points = np.column_stack([33 + radius * np.cos(angle), 37 + radius * np.sin(angle)])
    stem_points = sample_bezier([(36, 0), (22, 4), (6, 16), spiral_points[0]], 60)
    relief.emboss_shape(
        compute_stroke_distance(edge_distance, abs_y, np.vstack([stem_points, spiral_points]), 4.6), GOLD, 0.7, 4.6
    )
    relief.emboss_disc(edge_distance - 33, abs_y - 37, 7.5, GOLD, 0.95)
    relief.emboss_shape(
        compute_stroke_distance(edge_distance, abs_y, sample_bezier([(32, 0), (60, 0)], 40), np.linspace(6.5, 1.5, 41)),
        GOLD,
        0.85,
        6,
    )
    relief.emboss_shape(11 - np.hypot(edge_distance, abs_y), GOLD, 0.55, 3)
    relief.emboss_disc(edge_distance, abs_y, 7.5, TURQUOISE)
    relief.emboss_disc(edge_distance, abs_y - 62, 6, GOLD, 0.8)

    r, polar_angle = np.hypot(x, y), np.arctan2(y, x)
    relief.emboss_shape(66 - r, BRONZE, 0.25, 2)
    relief.emboss_shape(6.5 - np.abs(r - 60), GOLD, 0.68 + 0.14 * np.sin(28 * polar_angle + 0.45 * r), 5)
    for angle_offset, petal_length, peak_height in ((np.pi / 12, 53, 0.55), (0, 48, 0.9)):
        arc_offset = wrap_centered(polar_angle + angle_offset, np.pi / 6) * r
        petal_distance = np.minimum(0.26 * r - np.abs(arc_offset), (petal_length - r - arc_offset**2 / 11) * 0.7)
        relief.emboss_shape(petal_distance, GOLD, peak_height - 0.28 * compute_dome(arc_offset, (r - 33) / 3, 4.5), 4)
    relief.emboss_shape(19 - r, GOLD, 0.75, 3)
    relief.emboss_shape(14.5 - r, GARNET, 0.3 + 0.7 * compute_dome(x, y, 14.5), 1.5)
    relief.emboss_border(8)


def paint_scales(relief: Relief) -> None:
    """Paints overlapping fish scales, from the bottom row to the top row."""
    for row in range(7, -1, -1):
        x, y = wrap_centered(relief.x + row % 2 * 32, 64), relief.y - row * 30 + 8
        distance = 33 - np.hypot(x, np.maximum(y, 0))
        tilt = compute_ramp(y, -8, 28)
        relief.color = mix(relief.color, TEAL * 0.8, 0.6 * smoothstep(distance, -4, 0))
        relief.emboss_shape(distance, mix(TEAL, TURQUOISE, tilt), 0.08 + tilt * (0.9 - 0.014 * np.abs(x)), 5)
    relief.emboss_border(7)


def paint_lobes(relief: Relief) -> None:
    """Paints long rounded lobes, each in a raised outline."""
    distance = 31 - np.hypot(relief.x, np.minimum(relief.y - 42, 0))
    relief.fill_color(BRONZE)
    relief.emboss_shape(3.5 - np.abs(distance - 2), GOLD, 0.5, 3.5)
    relief.emboss_shape(distance - 6, GOLD, 1, 17)
    relief.emboss_disc(32 - np.abs(relief.x), relief.y - 16, 7, GOLD, 0.7)
    relief.emboss_border(6)


def paint_leaves(relief: Relief) -> None:
    """Paints two rows of veined leaves that point up."""
    relief.fill_color(LAPIS)
    for offset, color in ((32, GOLD), (0, TURQUOISE)):
        x = np.abs(wrap_centered(relief.x + offset, 64))
        distance = 27 * compute_bevel(relief.y - 6, 64) - x - 0.5
        vein_height = 0.07 * np.sin((relief.y + x) * 0.45) * compute_ramp(x, 2, 6)
        relief.emboss_shape(distance, GOLD, 0.75, 3)
        relief.emboss_shape(distance - 4, color, 0.3 + 0.02 * x + vein_height + 0.45 * compute_dome(x, 0 * x, 3.5), 2.5)
    relief.emboss_border(6)


def paint_meander(relief: Relief) -> None:
    """Paints a Greek key pattern."""
    vertices = [(40, 50), (-40, 50), (-24, 50), (-24, 14), (24, 14), (24, 38), (-10, 38), (-10, 26), (10, 26)]
    path_points = np.vstack([sample_bezier(pair, 160) for pair in zip(vertices, vertices[1:])])
    relief.fill_color(LAPIS)
    relief.emboss_shape(compute_stroke_distance(relief.x, relief.y, path_points, 3.7), GOLD, 0.65, 3.5)
    relief.emboss_border(6)


def paint_rope(relief: Relief) -> None:
    strand_height = 1 - (wrap_centered(relief.x + 0.8 * relief.y, 32) / 16) ** 2
    relief.height = 0.05 + 0.95 * strand_height
    relief.fill_color(mix(BRONZE, GOLD, compute_ramp(strand_height, 0, 0.5)))
    relief.emboss_border(3)


def paint_beads(relief: Relief) -> None:
    relief.fill_color(BRONZE)
    relief.emboss_disc(relief.x, relief.y - relief.row_count / 2, 13, GOLD)
    relief.emboss_border(3)


def paint_braid(relief: Relief) -> None:
    """Paints chevrons for the handles. The band wraps around the tube, so it also tiles vertically."""
    axis_distance = np.abs(wrap_centered(relief.y, 64))
    strand_height = 1 - (wrap_centered(relief.x + 0.8 * axis_distance, 32) / 16) ** 2
    relief.height = 0.05 + 0.85 * strand_height
    relief.fill_color(mix(BRONZE, GOLD, compute_ramp(strand_height, 0, 0.5)))
    relief.emboss_shape(5 - axis_distance, GOLD, 0.55)


@dataclass(frozen=True)
class Band:
    """A horizontal strip of one of the urn's two texture atlases."""

    atlas_name: str
    first_row: int
    row_count: int
    period: int
    paint_motif: Callable[[Relief], None]


SCALES = Band("body", 0, 192, 64, paint_scales)
FRIEZE = Band("body", 192, 160, 256, paint_frieze)
LOBES = Band("body", 352, 160, 64, paint_lobes)
LEAVES = Band("trim", 0, 128, 64, paint_leaves)
MEANDER = Band("trim", 128, 64, 64, paint_meander)
ROPE = Band("trim", 192, 32, 32, paint_rope)
BEADS = Band("trim", 224, 32, 32, paint_beads)
BRAID = Band("trim", 256, 128, 32, paint_braid)
BANDS = (SCALES, FRIEZE, LOBES, LEAVES, MEANDER, ROPE, BEADS, BRAID)
