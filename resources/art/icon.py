"""Writes resources/icons/rasterlab.png: a lit sphere, smooth on the left and pixelated on the right."""

import numpy as np

from image_fields import (
    Field,
    compute_box_distance,
    compute_coverage,
    create_grid,
    mix,
    parse_color,
    sample_gradient,
    save_image,
)

SIZE = 256
RADIUS = 96
CELL_SIZE = 24  # three pixels in a 32-pixel icon


def shade_sphere(x: Field, y: Field) -> Field:
    """Returns the sphere's colour at offset (x, y) from its centre, lit from the upper left."""
    normal = np.dstack([x, y, np.sqrt(np.maximum(RADIUS**2 - x * x - y * y, 0))]) / RADIUS
    light_direction = np.array([-0.52, -0.58, 0.63])
    half_vector = light_direction + (0, 0, 1)
    specular_factor = np.maximum(normal @ half_vector / np.linalg.norm(half_vector), 0) ** 28
    color = sample_gradient(normal @ light_direction, {-0.6: "#1a47ad", 0.25: "#2f81f7", 0.75: "#62b4ff", 1: "#a5e0ff"})
    return mix(color, parse_color("#ffffff"), 0.95 * np.minimum(specular_factor, 1))


def main() -> None:
    x, y = (coordinates - SIZE / 2 for coordinates in create_grid(SIZE, SIZE))
    cell_x, cell_y = ((coordinates // CELL_SIZE + 0.5) * CELL_SIZE for coordinates in (x, y))
    background = sample_gradient(y, {-128: "#1d2b48", 128: "#0b1222"})

    smooth_coverage = compute_coverage(RADIUS - np.hypot(x, y)) * (x < 0)
    cell_gap = 0.4 + cell_x / 40
    cell_coverage = compute_coverage(
        compute_box_distance(x - cell_x, y - cell_y, CELL_SIZE / 2 - cell_gap, CELL_SIZE / 2 - cell_gap, 2)
    )
    pixelated_coverage = cell_coverage * (x > 0) * (np.hypot(cell_x, cell_y) < RADIUS)

    color = mix(mix(background, shade_sphere(x, y), smooth_coverage), shade_sphere(cell_x, cell_y), pixelated_coverage)
    color = mix(color, parse_color("#ffb338"), cell_coverage * (cell_x == 84) * (cell_y == -84))
    save_image("icons/rasterlab.png", np.dstack([color, compute_coverage(compute_box_distance(x, y, 124, 124, 50))]))


if __name__ == "__main__":
    main()
