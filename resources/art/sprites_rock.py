"""The rock tiles. All use the same tileable stone pattern, so adjacent tiles have no seam."""

import numpy as np

from sprites_palette import PALETTE, PixelArray, dilate_mask, parse_sprite, parse_sprite_strip

TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8

STONES, FOSSIL, GEMS = parse_sprite_strip("""
    2333322123333321 ................ ................
    2233221122333221 ................ ................
    1222211112222211 .....11111...... .......1........
    1111134431111111 ....1555551..... ......1c1.......
    3211343333321344 ...154111451.... .....1wcC1..1...
    3321333333321433 ..15415551451... .....1wcC1.1p1..
    3321333333221333 ..15154145151... ..11.1ccC11wpP1.
    3221233332221333 ..15151515151... .1wc11ccC11ppP1.
    2211122222211233 ..15154155151... .1ccC1ccC1ppP1..
    2111111111111122 ..15415411451... ..1cC1cCC1pPP1..
    1134432113443111 ...154155551.... ..1cCC1CC1PP1...
    1343333214333321 ...15541111..... ...1CC1C1PP1....
    1333333213333332 ....155541...... ....1111111.....
    1233332211333322 .....1111....... ................
    1122222111122221 ................ ................
    1344311113443111 ................ ................
""")

SAND = parse_sprite("""
    ................
    ssssssssssssssss
    sssSsssssssswsss
    SssssssSSssssssS
    SSSssSSSSSSssSSS
    11SSSS1111SSSS11
    ..1111....1111..
""")

# The number of pixels that a rounded corner removes from each row, starting at the outermost row.
CORNER_INSETS = (3, 1, 1)


def create_overlay_tile(overlay: PixelArray) -> PixelArray:
    """Returns the stone pattern with `overlay` drawn over it, aligned with the top edge."""
    tile = STONES.copy()
    opaque_mask = overlay[..., 3] > 0
    tile[: len(overlay)][opaque_mask] = overlay[opaque_mask]
    return tile


def create_rock_tile(open_sides: int) -> PixelArray:
    """Returns the tile that borders water on `open_sides`, a bit mask of TOP, RIGHT, BOTTOM and LEFT."""
    tile = create_overlay_tile(SAND) if open_sides & TOP else STONES.copy()

    # The mask has one pixel of padding, which represents the adjacent tiles.
    water_mask = np.zeros((len(tile) + 2, len(tile) + 2), dtype=np.bool_)
    for vertical_side, row_view in ((TOP, water_mask), (BOTTOM, water_mask[::-1])):
        row_view[0] |= bool(open_sides & vertical_side)
        for horizontal_side, corner_view in ((LEFT, row_view), (RIGHT, row_view[:, ::-1])):
            corner_view[:, 0] |= bool(open_sides & horizontal_side)
            if open_sides & vertical_side and open_sides & horizontal_side:
                for row, inset in enumerate(CORNER_INSETS, start=1):
                    corner_view[row, : inset + 1] = True

    interior_slice = np.s_[1:-1, 1:-1]
    highlight_mask = dilate_mask(dilate_mask(water_mask))[interior_slice].copy()
    if open_sides & TOP:
        highlight_mask[: len(SAND) - 1] = False
    tile[highlight_mask] = PALETTE["4"]
    tile[dilate_mask(water_mask)[interior_slice]] = PALETTE["#"]
    tile[water_mask[interior_slice]] = PALETTE["."]
    return tile
