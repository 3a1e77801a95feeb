"""Writes the scroll lesson's images to resources/sprites. Requires NumPy and Pillow.

Each image is drawn at half size and then upscaled by 2.

atlas.png is RGBA, 256x192: 6 rows of 8 cells, each 32x32.

    rows 0, 1  The 16 rock tiles. The index, row * 8 + column, is a bit mask of the sides that border water:
               1 top, 2 right, 4 bottom, 8 left. Tile 0 is the seamless interior.
    row 2      Decorations, aligned with the cell's bottom edge: 0 kelp, 1 branch coral, 2 tube sponge,
               3 anemone, 4 shell, 5 starfish, 6 treasure chest, 7 sea grass.
    row 3      0-1 submarine facing right, 2 pearl, 3 heart, 4 bubble (partial alpha),
               5 rock interior with a fossil, 6 rock interior with gems, 7 anchor (a decoration).
    row 4      Enemies, two frames each: 0-1 jellyfish (partial alpha), 2-3 predator fish facing right,
               4-5 crab (on the bottom edge), 6-7 pufferfish facing right (deflated, then inflated).
    row 5      A 64x32 submarine facing right: one frame in cells 0-1, the other in 2-3. Cells 4-7 are empty.

far.png (opaque, 256x256) and near.png (RGBA, 384x384) are the parallax layers, and tile.png (opaque, 32x32) is the
repeating tile. All three tile seamlessly in x and y.
"""

from pathlib import Path

import numpy as np
from PIL import Image

import sprites_objects
from sprites_palette import PixelArray, upscale_2x
from sprites_rock import FOSSIL, GEMS, create_overlay_tile, create_rock_tile
from sprites_water import create_far_layer, create_near_layer, create_repeating_tile

OUTPUT_DIRECTORY = Path(__file__).resolve().parent.parent / "sprites"


def build_atlas() -> PixelArray:
    empty_cell = np.zeros_like(sprites_objects.PEARL)
    rows = [
        [create_rock_tile(open_sides) for open_sides in range(8)],
        [create_rock_tile(open_sides) for open_sides in range(8, 16)],
        [
            sprites_objects.KELP,
            sprites_objects.BRANCH_CORAL,
            sprites_objects.TUBE_SPONGE,
            sprites_objects.ANEMONE,
            sprites_objects.SHELL,
            sprites_objects.STARFISH,
            sprites_objects.CHEST,
            sprites_objects.SEA_GRASS,
        ],
        [
            *sprites_objects.SUBMARINE,
            sprites_objects.PEARL,
            sprites_objects.HEART,
            sprites_objects.BUBBLE,
            create_overlay_tile(FOSSIL),
            create_overlay_tile(GEMS),
            sprites_objects.ANCHOR,
        ],
        [*sprites_objects.JELLYFISH, *sprites_objects.FISH, *sprites_objects.CRAB, *sprites_objects.PUFFERFISH],
        [*sprites_objects.LARGE_SUBMARINE, *[empty_cell] * 4],
    ]
    return np.vstack([np.hstack(row) for row in rows])


def main() -> None:
    images = {
        "atlas": build_atlas(),
        "far": create_far_layer(),
        "near": create_near_layer(),
        "tile": create_repeating_tile(),
    }
    for name, image in images.items():
        Image.fromarray(upscale_2x(image)).save(OUTPUT_DIRECTORY / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
