"""Writes the tileable colour and height maps in resources/textures/.

Colour maps contain no baked lighting. Bevel widths assume that a height of 1 (white) is 8 texels.
"""

import numpy as np

from image_fields import (
    Field,
    apply_gaussian_blur,
    compute_bevel,
    compute_box_distance,
    compute_coverage,
    compute_dome,
    compute_ramp,
    create_grid,
    generate_noise,
    mix,
    parse_color,
    sample_gradient,
    save_image,
    smoothstep,
    wrap_centered,
)

SIZE = 512


def compute_block_layout(x: Field, y: Field, width: int, height: int) -> tuple[Field, Field, Field]:
    """Returns each texel's offset from its block's centre, and the block's index, for blocks in staggered rows."""
    row = y // height
    shifted_x = (x + row % 2 * width / 2) % SIZE
    block_index = row * (SIZE // width) + shifted_x // width
    return shifted_x % width - width / 2, y % height - height / 2, block_index.astype(int)


def generate_brick(rng: np.random.Generator) -> tuple[Field, Field]:
    x, y = create_grid(SIZE, SIZE)
    u, v, block_index = compute_block_layout(x, y, 128, 64)
    color_variation, height_variation, slope_variation = rng.random((3, block_index.max() + 1))[:, block_index]
    edge_erosion = 3 * smoothstep(generate_noise(rng, x, 5), 1.2, 2.6)
    distance = compute_box_distance(u, v, 61, 29, 5) + 0.45 * generate_noise(rng, x, 3) - edge_erosion
    pore_mask = smoothstep(generate_noise(rng, x, 1.3, 1.6), 2.0, 3.2)
    fine_noise = generate_noise(rng, x, 0.8)

    face_height = (
        0.66
        + 0.12 * height_variation
        + 0.002 * (slope_variation - 0.5) * u
        + 0.03 * generate_noise(rng, x, 5, 2)
        - 0.16 * pore_mask
    )
    face_height += 0.035 * smoothstep(generate_noise(rng, x, 4, 2.5), 0.2, 0.6)
    height = 0.07 + compute_bevel(distance, 7) * face_height + 0.009 * fine_noise

    gradient_position = (
        0.12 + 0.76 * color_variation + 0.07 * generate_noise(rng, x, 9, 2) + 0.035 * generate_noise(rng, x, 2)
    )
    brick_color = sample_gradient(gradient_position, {0: "#9c4034", 0.35: "#c45236", 0.7: "#d96e42", 1: "#e69a62"})
    brick_color = mix(brick_color, parse_color("#74382c"), 0.5 * pore_mask)
    color = mix(parse_color("#cfc3ae"), brick_color, smoothstep(distance, -0.5, 1.5))
    return color * (1 + 0.025 * fine_noise)[..., None], height


def generate_cobbles(rng: np.random.Generator) -> tuple[Field, Field]:
    x, y = create_grid(SIZE, SIZE)
    column_count, row_count = 7, 8
    cells = np.array([(column + row % 2 / 2, row) for row in range(row_count) for column in range(column_count)])
    centers = (cells + rng.uniform(-0.3, 0.3, cells.shape)) * (SIZE / column_count, SIZE / row_count)
    dx = wrap_centered((x + 1.3 * generate_noise(rng, x, 12))[..., None] - centers[:, 0], SIZE)
    dy = wrap_centered((y + 1.3 * generate_noise(rng, x, 12))[..., None] - centers[:, 1], SIZE)
    nearest_indices = np.argsort(dx * dx + dy * dy, axis=-1)[..., :8]
    dx, dy = np.take_along_axis(dx, nearest_indices, -1), np.take_along_axis(dy, nearest_indices, -1)

    # The distance to each edge of the Voronoi cell. A smooth minimum of them rounds the stone's corners.
    squared_distances = dx * dx + dy * dy
    edge_distances = (squared_distances[..., 1:] - squared_distances[..., :1]) / (
        2 * np.hypot(dx[..., 1:] - dx[..., :1], dy[..., 1:] - dy[..., :1])
    )
    distance = -4 * np.log(np.exp(-edge_distances / 4).sum(-1)) - 1

    color_variation, height_variation = rng.random((2, len(centers)))[:, nearest_indices[..., 0]]
    fine_noise = generate_noise(rng, x, 0.8)
    stone_height = 0.5 * compute_bevel(distance, 7) + (0.3 + 0.1 * height_variation) * compute_bevel(distance, 26)
    height = (
        0.05
        + stone_height * (1 + 0.016 * generate_noise(rng, x, 3.5))
        + fine_noise * (0.016 - 0.011 * compute_coverage(distance))
    )

    stone_color = sample_gradient(
        color_variation, {0: "#8496ab", 0.25: "#aab4bd", 0.5: "#cdc3b0", 0.75: "#d3af84", 1: "#b98c7c"}
    )
    stone_color *= (1 + 0.035 * generate_noise(rng, x, 6) + 0.025 * generate_noise(rng, x, 1.5))[..., None]
    soil_color = mix(parse_color("#6b5a46"), parse_color("#62833c"), smoothstep(generate_noise(rng, x, 16), -0.3, 0.8))
    return mix(soil_color, stone_color, smoothstep(distance, -0.5, 2.5)) * (1 + 0.025 * fine_noise)[..., None], height


def generate_metal(rng: np.random.Generator) -> tuple[Field, Field]:
    x, y = create_grid(SIZE, SIZE)
    u, v, block_index = compute_block_layout(x, y, 256, 128)
    distance = compute_box_distance(u, v, 127, 63, 6)
    rivet_height = np.maximum(
        compute_dome(wrap_centered(u - 16, 32), np.abs(v) - 47, 7.5), compute_dome(np.abs(u) - 112, np.abs(v) - 16, 7.5)
    )

    # Tread plate: short ribs on alternating diagonals.
    rib_sign = np.where((u // 22 + (v + 11) // 22) % 2 == 0, 1, -1)
    rib_x, rib_y = wrap_centered(u - 11, 22), wrap_centered(v, 22) * rib_sign
    tread_height = compute_dome((rib_x + rib_y) / 3.1, rib_x - rib_y, 5.2) * (np.abs(u) < 88) * (np.abs(v) < 33)
    tread_height *= np.isin(block_index, (0, 3, 5, 6))

    anisotropic_noise = generate_noise(rng, x, 0.6, 22)
    dent_height = 0.014 * generate_noise(rng, x, 9) - 0.05 * smoothstep(generate_noise(rng, x, 3), 2.2, 3.6)
    height = (
        0.03
        + compute_bevel(distance, 5) * (0.47 + dent_height + 0.003 * anisotropic_noise)
        + 0.48 * rivet_height
        + 0.28 * tread_height
    )

    plate_shades = np.array([0.5, 0.1, 0.9, 0.3, 0.75, 0.55, 0.2, 1.0])
    steel_color = sample_gradient(
        plate_shades[block_index] + 0.1 * generate_noise(rng, x, 20), {0: "#86a2bd", 0.5: "#aab9c8", 1: "#c9ced2"}
    )
    steel_color *= (1 + 0.022 * anisotropic_noise)[..., None]
    rust_weight = 1.6 * apply_gaussian_blur(rivet_height, 4, 4) + compute_ramp(distance, 12, 0)
    rust_mask = smoothstep(
        rust_weight + 0.25 * generate_noise(rng, x, 14) + 0.1 * generate_noise(rng, x, 1.5), 0.6, 1.4
    )
    color = mix(steel_color, parse_color("#b06e3e"), 0.75 * rust_mask)
    color = mix(color, parse_color("#e8bc6a"), smoothstep(rivet_height, 0, 0.25))
    return mix(parse_color("#48474d"), color, smoothstep(distance, -0.5, 1.5)), height


def generate_domes() -> Field:
    """Returns a height map of a dome, a pit, a pyramid and a plateau. A height of 1 (white) is 32 texels."""
    x, y = create_grid(256, 256)

    def compute_cap_height(center_x: float) -> Field:
        # A spherical cap that meets the base plane at 50 degrees.
        sphere_radius, rim_angle = 44, np.radians(50)
        sphere_height = np.sqrt(np.maximum(sphere_radius**2 - (x - center_x) ** 2 - (y - 64) ** 2, 0))
        return np.maximum(sphere_height - sphere_radius * np.cos(rim_angle), 0)

    def compute_frustum_height(center_x: float, half_width: float, slope_degrees: float, max_height: float) -> Field:
        distance = compute_box_distance(x - center_x, y - 192, half_width, half_width, 0)
        return np.clip(distance * np.tan(np.radians(slope_degrees)), 0, max_height)

    return (
        0.5
        + (
            compute_cap_height(64)
            - compute_cap_height(192)
            + compute_frustum_height(64, 27, 30, 16)
            + compute_frustum_height(192, 36, 45, 14)
        )
        / 32
    )


def main() -> None:
    generators = {"brick": generate_brick, "cobbles": generate_cobbles, "metal": generate_metal}
    for seed, (material_name, generate_maps) in enumerate(generators.items()):
        color, height = generate_maps(np.random.default_rng(seed))
        save_image(f"textures/{material_name}_color.png", color)
        save_image(f"textures/{material_name}_height.png", height)
    save_image("textures/domes_height.png", generate_domes(), np.uint16)


if __name__ == "__main__":
    main()
