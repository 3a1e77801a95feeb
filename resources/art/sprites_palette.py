"""The scroll lesson's palette, and functions for sprites that are encoded as text, one character per pixel."""

import numpy as np
from numpy.typing import NDArray

PixelArray = NDArray[np.uint8]
Mask = NDArray[np.bool_]

# An uppercase key is the darker shade of the lowercase key.
PALETTE: dict[str, tuple[int, int, int, int]] = {
    ".": (0, 0, 0, 0),
    "#": (30, 20, 62, 255),  # outline
    "w": (255, 255, 255, 255),
    "W": (184, 196, 232, 255),  # steel
    "s": (255, 242, 176, 255),  # sand
    "S": (240, 196, 116, 255),
    "y": (255, 220, 36, 255),  # yellow
    "Y": (244, 164, 24, 255),
    "o": (255, 132, 44, 255),  # orange
    "O": (168, 84, 40, 255),
    "r": (250, 60, 68, 255),  # red
    "R": (182, 28, 72, 255),
    "p": (255, 176, 216, 255),  # pink
    "P": (244, 92, 172, 255),
    "g": (144, 236, 72, 255),  # green
    "G": (36, 168, 88, 255),
    "c": (140, 244, 255, 255),  # cyan
    "C": (40, 184, 232, 255),
    "1": (78, 46, 112, 255),  # rock, from darkest to lightest
    "2": (108, 62, 136, 255),
    "3": (134, 80, 154, 255),
    "4": (170, 110, 178, 255),
    "5": (214, 168, 214, 255),  # fossil
    "j": (255, 150, 214, 176),  # jellyfish
    "J": (255, 214, 246, 216),
    "b": (200, 244, 255, 72),  # bubble
    "B": (228, 252, 255, 192),
}


def parse_sprite(text: str) -> PixelArray:
    """Parses one sprite. Whitespace in `text` separates its rows."""
    return np.array([[PALETTE[character] for character in row] for row in text.split()], dtype=np.uint8)


def parse_sprite_strip(text: str) -> list[PixelArray]:
    """Parses several sprites that are side by side in `text`, separated by a space."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [parse_sprite(" ".join(rows)) for rows in zip(*lines, strict=True)]


def dilate_mask(mask: Mask) -> Mask:
    """Returns `mask` dilated by one pixel, with 4-connectivity."""
    padded_mask = np.pad(mask, 1)
    return mask | padded_mask[:-2, 1:-1] | padded_mask[2:, 1:-1] | padded_mask[1:-1, :-2] | padded_mask[1:-1, 2:]


def add_outline(sprite: PixelArray) -> PixelArray:
    """Returns a copy of `sprite` with a dark one-pixel outline, for contrast with any background."""
    opaque_mask = sprite[..., 3] > 0
    result = sprite.copy()
    result[dilate_mask(opaque_mask) & ~opaque_mask] = PALETTE["#"]
    return result


def upscale_2x(image: PixelArray) -> PixelArray:
    return image.repeat(2, axis=0).repeat(2, axis=1)
