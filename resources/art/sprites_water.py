"""The tileable images: two parallax layers and the repeating tile."""

import numpy as np

from sprites_palette import Mask, PixelArray, add_outline, parse_sprite, parse_sprite_strip

FAR_SIZE = 128
NEAR_SIZE = 192

WATER_SHADES = np.array([(44, 152, 228), (49, 160, 233), (56, 169, 237), (66, 179, 241)], dtype=np.uint8)
SILHOUETTE_COLOR = (16, 88, 184, 104)

ISLAND, MANTA = parse_sprite_strip("""
    ............#............... ........##..................
    ...........##............... .........####...............
    ...........##.......#....... ..........#####.............
    ............##...#..#..#.... ..........######............
    .....#......##...#.##.##.... ...........######...........
    .....##....##....##.###..... ...........#######..........
    ......#....##.....####...... ...........########.........
    .....##.#...##.....##....... ..........###########.##....
    .....####...##.....##....... .........##############.....
    ...######################... ....##################......
    .##########################. ####....##############......
    ############################ ..........#############.....
    ############################ ...........##########.##....
    .##########################. ...........########.........
    ..#######################... ...........#######..........
    ....#####################... ...........######...........
    .....##################..... ..........######............
    .....#.###########.###...... ..........####..............
    ....##..#########...#....... .........###................
    ....#....######.....##...... ............................
    ..........####.......#...... ............................
    ...........##............... ............................
""")

SMALL_FISH = parse_sprite("""
    #..###..
    #######.
    ########
    #..####.
""")

SMALL_BUBBLE = parse_sprite("""
    .##.
    #..#
    #..#
    .##.
""")

CLOWNFISH = parse_sprite("""
    ................
    ................
    ................
    .......ooo......
    ......owwooo....
    ..o..oowwooww...
    ..oowoowwoow#o..
    ..oowoowwooooo..
    ..o..rrWWrooo...
    ......rWWrrr....
    ................
    ................
    ................
    ................
    ................
    ................
""")

TILE_WATER = parse_sprite("""
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCwC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCcCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCCC
    CccccCCCCCCCCCCC
    ccCCcccCCCCCCCCc
    CCCCCCcccCCCCccc
    CCCCCCCCccccccCC
""")


def create_far_layer() -> PixelArray:
    """Returns diagonal light shafts. Each sinusoid has an integer number of periods, so the image is tileable."""
    y, x = np.mgrid[:FAR_SIZE, :FAR_SIZE]
    u, v = 2 * np.pi * x / FAR_SIZE, 2 * np.pi * y / FAR_SIZE
    shaft_phase = 2 * u + v
    intensity = (
        1.4
        + 0.9 * np.sin(shaft_phase)
        + 0.55 * np.sin(2 * shaft_phase + 1)
        + 0.55 * np.sin(u + 2)
        + 0.25 * np.sin(u + v)
    )
    dither = 0.25 * ((x + y) % 2)
    return WATER_SHADES[np.clip(intensity + dither, 0, len(WATER_SHADES) - 1).astype(int)]


def add_silhouette(mask: Mask, sprite: PixelArray, x: int, y: int) -> None:
    """Sets the pixels of `mask` that `sprite` covers at (x, y). Coordinates wrap modulo NEAR_SIZE."""
    rows, columns = np.nonzero(sprite[..., 3])
    mask[(y + rows) % NEAR_SIZE, (x + columns) % NEAR_SIZE] = True


def create_near_layer() -> PixelArray:
    silhouette_mask = np.zeros((NEAR_SIZE, NEAR_SIZE), dtype=np.bool_)
    add_silhouette(silhouette_mask, ISLAND, 20, 112)
    add_silhouette(silhouette_mask, MANTA, 126, 62)
    for x, y in ((0, 6), (10, 0), (12, 11), (22, 5), (25, 15), (34, 9), (3, 17)):
        add_silhouette(silhouette_mask, SMALL_FISH, 30 + x, 24 + y)
    for x, y in ((0, 6), (11, 0), (12, 11), (23, 5)):
        add_silhouette(silhouette_mask, SMALL_FISH[:, ::-1], 120 + x, 156 + y)
    for x, y in ((92, 118), (96, 108), (91, 97), (176, 20), (180, 9)):
        add_silhouette(silhouette_mask, SMALL_BUBBLE, x, y)
    layer = np.zeros((NEAR_SIZE, NEAR_SIZE, 4), dtype=np.uint8)
    layer[silhouette_mask] = SILHOUETTE_COLOR
    return layer


def create_repeating_tile() -> PixelArray:
    """Returns a tile with one fish, which shows the period, and a wave, which shows that there is no seam."""
    fish = add_outline(CLOWNFISH)
    return np.where(fish[..., 3:] > 0, fish, TILE_WATER)[..., :3]
