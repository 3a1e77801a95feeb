"""Writes resources/models/urn.3ds and its textures: a surface of revolution with its relief in height maps."""

import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from image_fields import RESOURCE_DIRECTORY, Field, apply_gaussian_blur, generate_noise, sample_bezier, save_image
from ornament import BANDS, BEADS, BRAID, FRIEZE, LEAVES, LOBES, MEANDER, ROPE, SCALES, Band, Relief

ATLAS_WIDTH = 512
ATLAS_HEIGHTS = {band.atlas_name: band.first_row + band.row_count for band in BANDS}
SEGMENT_COUNT = 48

# The profile, from bottom to top. Per section: its band, its number of quad rings, and the (radius, z) Bezier control
# points that follow the previous section's end point.
PROFILE_START = (0.0, -0.88)
PROFILE_SECTIONS = [
    (LOBES, 2, [(0.40, -0.88)]),
    (ROPE, 3, [(0.44, -0.87), (0.44, -0.82), (0.40, -0.81)]),
    (LOBES, 4, [(0.33, -0.76), (0.20, -0.78), (0.18, -0.68)]),
    (BEADS, 3, [(0.23, -0.68), (0.24, -0.62), (0.20, -0.61)]),
    (LEAVES, 2, [(0.33, -0.59), (0.44, -0.51)]),
    (LOBES, 4, [(0.61, -0.39), (0.68, -0.21)]),
    (ROPE, 3, [(0.715, -0.21), (0.73, -0.16), (0.70, -0.145)]),
    (FRIEZE, 4, [(0.755, 0.03), (0.70, 0.205)]),
    (ROPE, 3, [(0.725, 0.225), (0.705, 0.27), (0.67, 0.265)]),
    (SCALES, 5, [(0.59, 0.45), (0.35, 0.51)]),
    (MEANDER, 2, [(0.325, 0.575), (0.36, 0.64)]),
    (BEADS, 3, [(0.42, 0.635), (0.43, 0.70), (0.39, 0.71)]),
    (SCALES, 4, [(0.33, 0.84), (0.14, 0.82), (0.10, 0.87)]),
    (ROPE, 2, [(0.09, 0.895), (0.045, 0.895)]),
    (LOBES, 7, [(0.15, 0.95), (0.06, 1.04), (0.0, 1.05)]),
]

# The (x, z) Bezier curves of a handle, from inside the body to the centre of the spiral.
HANDLE_CURVES = [
    ([(0.56, -0.30), (0.78, -0.42), (0.80, -0.14), (0.89, 0.06)], 14),
    ([(0.89, 0.06), (0.99, 0.28), (0.95, 0.60), (0.72, 0.615)], 13),
    ([(0.72, 0.615), (0.53, 0.63), (0.48, 0.40), (0.635, 0.37)], 12),
    ([(0.635, 0.37), (0.75, 0.35), (0.78, 0.50), (0.67, 0.50)], 10),
]


@dataclass
class Patch:
    """A smooth-shaded grid of vertices. Seen from outside, rows run upwards and columns run to the right."""

    band: Band
    positions: Field
    uvs: Field

    def build_triangles(self) -> NDArray[np.int64]:
        """Returns the indices of counter-clockwise triangles, without the degenerate triangles at a pole."""
        row_count, column_count = self.positions.shape[:2]
        indices = np.arange(row_count * column_count).reshape(row_count, column_count)
        a, b, c, d = indices[:-1, :-1], indices[:-1, 1:], indices[1:, 1:], indices[1:, :-1]
        faces = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
        p, q, r = self.positions.reshape(-1, 3)[faces.T]
        return faces[np.linalg.norm(np.cross(q - p, r - p), axis=1) > 1e-9]


def compute_band_uvs(band: Band, texel_columns: Field, height_fractions: Field) -> Field:
    """Returns a grid of UVs in `band`. `height_fractions` are 0 at its bottom row and 1 at its top row."""
    texel_rows = band.first_row + band.row_count - 0.5 - height_fractions * (band.row_count - 1)
    return np.dstack(np.meshgrid(texel_columns / ATLAS_WIDTH, 1 - texel_rows / ATLAS_HEIGHTS[band.atlas_name]))


def compute_conformal_length(path: Field, radii: Field) -> Field:
    """Returns the cumulative length of `path` in units of the local radius. As a UV, it keeps texels square."""
    segment_lengths = np.linalg.norm(np.diff(path, axis=0), axis=1) / ((radii[:-1] + radii[1:]) / 2)
    return np.concatenate([[0], np.cumsum(segment_lengths)])


def revolve_profile(band: Band, profile: Field) -> Patch:
    """Revolves `profile` about the z axis, with the integer repeat count that minimises the distortion of `band`."""
    radii, z = profile.T
    # Without a minimum radius, the texel size would tend to 0 at a pole.
    conformal_length = compute_conformal_length(profile, np.maximum(radii, 0.16))
    repeat_count = round(2 * np.pi * band.row_count / conformal_length[-1] / band.period)
    angle_fractions = np.linspace(0, 1, SEGMENT_COUNT + 1)
    angles = 2 * np.pi * (angle_fractions % 1)
    heights = np.outer(z, np.ones_like(angle_fractions))
    positions = np.dstack([np.outer(radii, np.cos(angles)), np.outer(radii, np.sin(angles)), heights])
    uvs = compute_band_uvs(band, angle_fractions * repeat_count * band.period, conformal_length / conformal_length[-1])
    return Patch(band, positions, uvs)


def build_body() -> list[Patch]:
    patches, start_point = [], PROFILE_START
    for band, ring_count, control_points in PROFILE_SECTIONS:
        patches.append(revolve_profile(band, sample_bezier([start_point, *control_points], ring_count)))
        start_point = control_points[-1]
    return patches


def build_handle(x_sign: int) -> Patch:
    """Returns a tapered tube, closed at both ends. `x_sign` is 1 for the +x side and -1 for the -x side."""
    path = np.vstack(
        [
            HANDLE_CURVES[0][0][0],
            *(sample_bezier(control_points, segment_count)[1:] for control_points, segment_count in HANDLE_CURVES),
        ]
    )
    radii = np.interp(np.linspace(0, 1, len(path)), [0, 0.2, 0.45, 0.9, 1], [0.05, 0.045, 0.056, 0.034, 0.04])
    tangents = np.gradient(path, axis=0)
    tangents /= np.linalg.norm(tangents, axis=1, keepdims=True)
    conformal_length = compute_conformal_length(path, radii)
    radii[[0, -1]] = 0

    angle_fractions = np.linspace(0, 1, 11)
    angles = 2 * np.pi * (angle_fractions % 1)
    normal_offsets, binormal_offsets = np.outer(np.cos(angles), radii), np.outer(np.sin(angles), radii)
    x, z = path[:, 0] + normal_offsets * tangents[:, 1], path[:, 1] - normal_offsets * tangents[:, 0]
    positions = np.dstack([x_sign * x, -x_sign * binormal_offsets, z])
    uvs = compute_band_uvs(BRAID, conformal_length * BRAID.row_count / (2 * np.pi), angle_fractions)
    return Patch(BRAID, positions, uvs)


def encode_chunk(chunk_id: int, *contents: bytes) -> bytes:
    payload = b"".join(contents)
    return struct.pack("<HI", chunk_id, 6 + len(payload)) + payload


def encode_string(text: str) -> bytes:
    return text.encode("ascii") + b"\0"


def encode_array(rows: NDArray[np.generic], dtype: str) -> bytes:
    return struct.pack("<H", len(rows)) + rows.astype(dtype).tobytes()


def encode_material(atlas_name: str) -> bytes:
    diffuse_name_chunk = encode_chunk(0xA300, encode_string(f"{atlas_name}_c.png"))
    height_name_chunk = encode_chunk(0xA300, encode_string(f"{atlas_name}_h.png"))
    white_chunk = encode_chunk(0x0011, b"\xff\xff\xff")
    full_strength_chunk = encode_chunk(0x0030, struct.pack("<H", 100))
    return encode_chunk(
        0xAFFF,
        encode_chunk(0xA000, encode_string(atlas_name)),
        encode_chunk(0xA020, white_chunk),  # diffuse colour
        encode_chunk(0xA030, white_chunk),  # specular colour
        encode_chunk(0xA100, struct.pack("<H", 3)),  # Phong shading
        encode_chunk(0xA200, full_strength_chunk, diffuse_name_chunk),  # diffuse map
        encode_chunk(0xA230, full_strength_chunk, height_name_chunk),  # bump map
    )


def encode_object(name: str, patches: list[Patch]) -> bytes:
    """Encodes one mesh. Each patch is a smoothing group, so the edges between patches stay sharp."""
    positions = [patch.positions.reshape(-1, 3) for patch in patches]
    base_indices = np.cumsum([0, *map(len, positions)])
    faces = [patch.build_triangles() + base_index for patch, base_index in zip(patches, base_indices)]
    patch_indices = np.repeat(np.arange(len(patches)), [len(patch_faces) for patch_faces in faces])
    face_atlas_names = np.array([patch.band.atlas_name for patch in patches])[patch_indices]
    face_flags = np.full(len(patch_indices), 7)  # all three edges are visible
    face_list = encode_chunk(
        0x4120,
        encode_array(np.column_stack([np.vstack(faces), face_flags]), "<u2"),
        *(
            encode_chunk(
                0x4130, encode_string(atlas_name), encode_array(np.flatnonzero(face_atlas_names == atlas_name), "<u2")
            )
            for atlas_name in np.unique(face_atlas_names)
        ),
        encode_chunk(0x4150, (1 << patch_indices).astype("<u4").tobytes()),
    )
    vertex_list = encode_chunk(0x4110, encode_array(np.vstack(positions), "<f4"))
    uv_list = encode_chunk(0x4140, encode_array(np.vstack([patch.uvs.reshape(-1, 2) for patch in patches]), "<f4"))
    return encode_chunk(0x4000, encode_string(name), encode_chunk(0x4100, vertex_list, uv_list, face_list))


def write_atlas(atlas_name: str, rng: np.random.Generator) -> None:
    strips = []
    for band in BANDS:
        if band.atlas_name == atlas_name:
            relief = Relief(band.period, band.row_count)
            band.paint_motif(relief)
            strips.append(np.tile(np.dstack([relief.color, relief.height]), (1, ATLAS_WIDTH // band.period, 1)))
    channels = np.vstack(strips)
    color, height = channels[..., :3], channels[..., 3]
    color_variation = 1 + 0.02 * generate_noise(rng, height, 6)
    height_noise = 0.008 * generate_noise(rng, height, 2.5)
    save_image(f"models/{atlas_name}_c.png", color * color_variation[..., None])
    save_image(f"models/{atlas_name}_h.png", apply_gaussian_blur(height, 0.5, 0.5) * 0.97 + height_noise)


def main() -> None:
    rng = np.random.default_rng(0)
    for atlas_name in ATLAS_HEIGHTS:
        write_atlas(atlas_name, rng)
    version = struct.pack("<I", 3)
    editor_chunk = encode_chunk(
        0x3D3D,
        encode_chunk(0x3D3E, version),
        encode_chunk(0x0100, struct.pack("<f", 1)),  # master scale
        *map(encode_material, ATLAS_HEIGHTS),
        encode_object("pot", build_body()),
        encode_object("handles", [build_handle(1), build_handle(-1)]),
    )
    (RESOURCE_DIRECTORY / "models/urn.3ds").write_bytes(
        encode_chunk(0x4D4D, encode_chunk(0x0002, version), editor_chunk)
    )


if __name__ == "__main__":
    main()
