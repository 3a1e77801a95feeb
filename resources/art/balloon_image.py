"""Writes resources/images/balloon.png: hot-air balloons over hills at sunset, with soft transparent margins."""

import numpy as np

from image_fields import (
    Field,
    composite_over,
    compute_box_distance,
    compute_coverage,
    compute_ramp,
    compute_stroke_distance,
    create_grid,
    mix,
    parse_color,
    sample_bezier,
    sample_gradient,
    save_image,
    smoothstep,
)

WIDTH, HEIGHT = 800, 660
X, Y = create_grid(WIDTH, HEIGHT)

# The pixels lesson multiplies (200,100,50) by 1.5, so the nearest hill is exactly that colour.
TERRACOTTA = parse_color("#c86432")

# Per hill: mean y, amplitude, wavelength, phase, crest colour and base colour.
HILLS = [
    (452, 22, 61, 0.6, "#c86ea8", "#f5a08c"),
    (488, 20, 83, 3.4, "#8a58b0", "#d87896"),
    (526, 22, 104, 0.2, "#1f8f92", "#58b878"),
    (562, 20, 128, 2.6, "#8cc044", "#e6c840"),
]


def render_sky() -> Field:
    color = sample_gradient(Y, {0: "#2f6fd8", 140: "#6c8ce6", 260: "#d892c8", 360: "#ffa078", 460: "#ffcf66"})
    sun_distance = np.hypot(X - 590, Y - 418)
    color = mix(color, parse_color("#ffe48a"), 0.85 * np.exp(-sun_distance / 130))
    return mix(color, parse_color("#fff8d0"), compute_coverage(56 - sun_distance))


def compute_ridge_y(x: Field, mean_y: float, amplitude: float, wavelength: float, phase: float) -> Field:
    return mean_y + amplitude * (np.sin(x / wavelength + phase) + 0.3 * np.sin(2.3 * x / wavelength + 2 * phase))


def render_landscape() -> Field:
    color = render_sky()
    for mean_y, amplitude, wavelength, phase, crest_color, base_color in HILLS:
        ridge_distance = Y - compute_ridge_y(X, mean_y, amplitude, wavelength, phase)
        color = mix(
            color, sample_gradient(ridge_distance, {0: crest_color, 70: base_color}), compute_coverage(ridge_distance)
        )
    for x, tree_height in ((566, 44), (590, 62), (616, 50), (700, 58), (724, 40)):
        elevation = compute_ridge_y(np.array(x), *HILLS[-1][:4]) + 12 - Y
        t = compute_ramp(elevation, 0, tree_height)
        tree_distance = np.minimum(
            0.44 * tree_height * np.sqrt(t) * (1 - t) - np.abs(X - x), np.minimum(elevation, tree_height - elevation)
        )
        color = mix(color, sample_gradient(X - x, {-8: "#14605a", 8: "#38985a"}), compute_coverage(tree_distance))
    return mix(color, TERRACOTTA, compute_coverage(Y - compute_ridge_y(X, 578, 30, 170, 3.7)))


def draw_cloud(image: Field, center_x: float, base_y: float, size: float) -> Field:
    x, y = X - center_x, Y - base_y
    offsets, radii = np.array([(-1.25, -0.75, -0.1, 0.6, 1.1), (0.28, 0.42, 0.6, 0.42, 0.26)]) * size
    circles_distance = compute_stroke_distance(x, y, np.column_stack([offsets, -radii]), radii)
    distance = np.maximum(
        circles_distance, compute_box_distance(x, y + 0.17 * size, 1.8 * size, 0.17 * size, 0.17 * size)
    )
    return composite_over(
        image, sample_gradient(y, {-size: "#ffffff", 0: "#ffd8c8"}), 0.55 * compute_coverage(distance)
    )


def draw_balloon(image: Field, center_x: float, center_y: float, radius: float, stripe_colors: list[str]) -> Field:
    """Returns `image` with a balloon. Local coordinates are in units of `radius`, from the envelope's centre."""
    x, y = (X - center_x) / radius, (Y - center_y) / radius

    def draw_shape(color: Field, distance: Field) -> Field:
        return composite_over(image, color, compute_coverage(distance * radius))

    for cord_top_x in (0.19, 0.07):
        cord_distance = compute_stroke_distance(
            np.abs(x), y, sample_bezier([(cord_top_x, 1.3), (0.6 * cord_top_x, 1.56)], 40), 0.008
        )
        image = draw_shape(parse_color("#5c3424"), cord_distance)
    image = draw_shape(sample_gradient(y, {1.3: "#fff2a0", 1.48: "#ff8a1e"}), 0.045 - np.hypot(x, (y - 1.4) / 2))
    basket_shading = 1 + 0.08 * np.sin(x * 90) * np.sin(y * 90) + 0.9 * x
    image = draw_shape(
        parse_color("#b47838") * basket_shading[..., None], compute_box_distance(x, y - 1.64, 0.125, 0.1, 0.04)
    )
    image = draw_shape(parse_color("#7a4426"), compute_box_distance(x, y - 1.555, 0.145, 0.022, 0.02))

    # The envelope is a semicircle above and tapers to its opening below.
    taper_curve = sample_bezier([(1, 0), (1, 0.55), (0.45, 0.9), (0.2, 1.32)], 200)
    half_width = np.where(
        y < 0, np.sqrt(np.maximum(1 - y * y, 1e-6)), np.interp(y, taper_curve[:, 1], taper_curve[:, 0])
    )
    distance = np.where(y < 0, 1 - np.hypot(x, y), np.minimum(0.8 * (half_width - np.abs(x)), 1.32 - y))
    normalized_x = np.clip(x / half_width, -1, 1)
    color = np.tile(parse_color(stripe_colors[0]), (HEIGHT, WIDTH, 1))
    for panel_index in range(1, 9):
        seam_x = half_width * np.sin((panel_index / 9 - 0.5) * np.pi * 0.94)
        color = mix(
            color,
            parse_color(stripe_colors[panel_index % len(stripe_colors)]),
            compute_coverage((x - seam_x) * radius * 0.8),
        )
    color = mix(color, parse_color("#7a3c8c"), compute_coverage((y - 1.17 - 0.03 * (1 - normalized_x**2)) * radius))
    diffuse_term = 0.74 + 0.24 * np.sqrt(1 - normalized_x**2) + 0.13 * normalized_x - 0.07 * y
    specular_term = 0.3 * np.exp(-((x - 0.35) ** 2 + (y + 0.35) ** 2) / 0.14)
    return draw_shape(
        mix(np.minimum(color * diffuse_term[..., None], 1), parse_color("#fff6dc"), specular_term), distance
    )


def main() -> None:
    margin_alpha = smoothstep(compute_box_distance(X - WIDTH / 2, Y - HEIGHT / 2, 394, 324, 70), 0, 20)
    image = np.dstack([render_landscape(), margin_alpha])
    for cloud_geometry in ((104, 372, 52), (690, 112, 56), (570, 338, 30), (420, 84, 28)):
        image = draw_cloud(image, *cloud_geometry)
    image = draw_balloon(image, 410, 362, 21, ["#e8407a", "#fff0d0"])
    image = draw_balloon(image, 696, 236, 35, ["#8a4ce0", "#ffc83c"])
    image = draw_balloon(image, 520, 176, 66, ["#12b4b0", "#fff0d0", "#2f81f7", "#fff0d0"])
    image = draw_balloon(image, 236, 172, 124, ["#e6323c", "#ff8c1e", "#ffd232", "#3cb95a", "#2f81f7"])
    save_image("images/balloon.png", image)


if __name__ == "__main__":
    main()
