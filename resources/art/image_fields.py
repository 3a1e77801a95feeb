"""Shared functions of the art scripts: grids, tileable noise, signed distance fields, blending and PNG output.

A field is a float array indexed [row, column]. An image has one more axis for its channels.
Heights and colours range from 0 to 1. Distances are in texels and are positive inside a shape.
"""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Field = NDArray[np.float64]

RESOURCE_DIRECTORY = Path(__file__).resolve().parent.parent


def create_grid(width: int, height: int) -> tuple[Field, Field]:
    """Returns the x and y coordinates of every texel's centre."""
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y


def wrap_centered(value: Field, period: float) -> Field:
    """Returns the signed distance of `value` from the nearest multiple of `period`."""
    return (value + period / 2) % period - period / 2


def compute_ramp(value: ArrayLike, start: float, end: float) -> Field:
    """Maps `value` linearly from [start, end] to [0, 1], and clamps the result to that range."""
    return np.clip((np.asarray(value) - start) / (end - start), 0, 1)


def smoothstep(value: ArrayLike, start: float, end: float) -> Field:
    t = compute_ramp(value, start, end)
    return t * t * (3 - 2 * t)


def compute_bevel(distance: Field, width: float) -> Field:
    """Returns a quadratic ease-out profile: 0 at a shape's edge, and 1 where `distance` is at least `width`."""
    return 1 - (1 - compute_ramp(distance, 0, width)) ** 2


def compute_dome(x: Field, y: Field, radius: float) -> Field:
    """Returns the height of a paraboloid: 1 at the origin, and 0 at `radius` and beyond."""
    return np.maximum(1 - (x * x + y * y) / radius**2, 0)


def compute_coverage(distance: Field) -> Field:
    """Returns the fraction of each texel that a shape covers, for anti-aliasing."""
    return compute_ramp(distance, -0.5, 0.5)


def compute_box_distance(x: Field, y: Field, half_width: ArrayLike, half_height: ArrayLike, radius: float) -> Field:
    """Returns the signed distance field of a rectangle with rounded corners, centred on the origin."""
    dx, dy = np.abs(x) - half_width + radius, np.abs(y) - half_height + radius
    return radius - np.hypot(np.maximum(dx, 0), np.maximum(dy, 0)) - np.minimum(np.maximum(dx, dy), 0)


def compute_stroke_distance(x: Field, y: Field, points: Field, radii: ArrayLike) -> Field:
    """Returns the signed distance field of a stroke: the union of circles of `radii` at closely spaced `points`."""
    return (radii - np.hypot(x[..., None] - points[:, 0], y[..., None] - points[:, 1])).max(axis=-1)


def sample_bezier(control_points: ArrayLike, segment_count: int) -> Field:
    """Returns segment_count + 1 points on the Bezier curve of `control_points`, by de Casteljau's algorithm."""
    t = np.linspace(0, 1, segment_count + 1)[:, None]
    points = np.asarray(control_points, dtype=float)[:, None, :]
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    return points[0]


def apply_gaussian_blur(field: Field, sigma_x: float, sigma_y: float) -> Field:
    """Blurs `field` in the frequency domain. The convolution is circular, so a tileable field stays tileable."""
    fx, fy = np.meshgrid(np.fft.fftfreq(field.shape[1]), np.fft.fftfreq(field.shape[0]))
    gain = np.exp(-2 * np.pi**2 * ((fx * sigma_x) ** 2 + (fy * sigma_y) ** 2))
    return np.fft.ifft2(np.fft.fft2(field) * gain).real


def generate_noise(rng: np.random.Generator, reference_field: Field, sigma: float, aspect_ratio: float = 1) -> Field:
    """Returns tileable noise in the shape of `reference_field`, with mean 0 and standard deviation 1.

    The blur's standard deviation is `sigma` vertically and `sigma * aspect_ratio` horizontally.
    """
    field = apply_gaussian_blur(rng.standard_normal(reference_field.shape), sigma * aspect_ratio, sigma)
    return (field - field.mean()) / field.std()


def parse_color(hex_color: str) -> Field:
    """Converts "#rrggbb" to three channels in [0, 1]."""
    return np.array(list(bytes.fromhex(hex_color[1:]))) / 255


def mix(start_color: Field, end_color: Field, weight: ArrayLike) -> Field:
    """Interpolates linearly between two colours or images by `weight`."""
    return start_color + (end_color - start_color) * np.asarray(weight)[..., None]


def sample_gradient(value: Field, stops: dict[float, str]) -> Field:
    """Maps `value` to colours by linear interpolation between `stops`."""
    channels = np.array([parse_color(hex_color) for hex_color in stops.values()]).T
    return np.stack([np.interp(value, list(stops), channel) for channel in channels], axis=-1)


def composite_over(destination: Field, color: Field, alpha: Field) -> Field:
    """Composites `color` over the RGBA image `destination` (Porter-Duff "over"). Alpha is not premultiplied."""
    result_alpha = alpha + destination[..., 3] * (1 - alpha)
    return np.dstack([mix(destination[..., :3], color, alpha / np.maximum(result_alpha, 1e-9)), result_alpha])


def save_image(relative_path: str, image: Field, dtype: type[np.unsignedinteger] = np.uint8) -> None:
    """Writes a greyscale, RGB or RGBA image to `relative_path` under resources/."""
    path = RESOURCE_DIRECTORY / relative_path
    path.parent.mkdir(exist_ok=True)
    samples = np.rint(np.clip(image, 0, 1) * np.iinfo(dtype).max).astype(dtype)
    Image.fromarray(samples).save(path, optimize=True)
