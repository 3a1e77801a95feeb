"""Writes simple texture maps with which the bump lesson's values can be verified manually."""

from pathlib import Path

import numpy as np
from PIL import Image

TEXTURE_DIRECTORY = Path(__file__).resolve().parent.parent / "textures"


def create_checkerboard() -> Image.Image:
    """Returns an 8x8 checkerboard. The top left square is red, so that a flip or a rotation is visible."""
    rows, columns = np.indices((256, 256)) // 32
    dark_mask = ((rows + columns) % 2 == 1)[..., None]
    pixels = np.where(dark_mask, (38, 84, 160), (245, 240, 225)).astype(np.uint8)
    pixels[:32, :32] = (225, 60, 50)
    return Image.fromarray(pixels)


def create_ridge_map() -> Image.Image:
    """Returns a trapezoidal height map with four 32-texel segments. The slopes are 45 degrees at strength 32."""
    profile = np.interp(np.arange(128), (32, 64, 96, 128), (0, 65535, 65535, 0))
    return Image.fromarray(np.tile(np.round(profile).astype(np.uint16), (8, 1)))


def main() -> None:
    create_checkerboard().save(TEXTURE_DIRECTORY / "checker_color.png", optimize=True)
    create_ridge_map().save(TEXTURE_DIRECTORY / "ridges_height.png")
    Image.new("RGB", (1, 1), "white").save(TEXTURE_DIRECTORY / "white_color.png")
    Image.new("L", (1024, 1024), 128).save(TEXTURE_DIRECTORY / "level_height.png", optimize=True)


if __name__ == "__main__":
    main()
