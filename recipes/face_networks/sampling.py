"""Network inputs around faces and false candidates, sampled as the kernel samples them."""

import math
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from cascade.inference.multiview.plan import MIRRORED_LANDMARKS
from cascade.model.multiview.model import INPUT_GAIN
from recipes.face_networks.augmentation import Geometry, add_occluders, choose_samples, draw_uniform, vary_lighting
from recipes.face_networks.pyramids import OCTAVE_COUNT, ImagePyramids

INPUT_CHANNELS = 8
_ROLL_DEGREES, _STRETCH = 9, 0.04
_CUT_AT_ONE_SIDE, _CUT_TO_A_BAND, _CUT_ALL_AROUND = 0.06, 0.015, 0.06


class Boxes(NamedTuple):
    """N boxes in pixels of their images."""

    images: Tensor
    centres: Tensor
    """(N, 2)."""
    sizes: Tensor
    """(N, 2)."""

    def select(self, indices: Tensor | slice) -> Boxes:
        return Boxes(*(field[indices] for field in self))


class PatchLayout(NamedTuple):
    size: int
    """The width and height in pixels."""
    span: float
    """The same in sides. A side is √(width · height) of a box."""
    shift: float
    """The standard deviation of a candidate's offset from its face, in sides."""
    zoom: float
    """The standard deviation of its size, in octaves."""
    oversized_fraction: float
    """The fraction of candidates that are up to twice too large, as for faces below the first level."""


def extract_inputs(pyramids: ImagePyramids, layout: PatchLayout, boxes: Boxes) -> Tensor:
    """Return the inputs that the kernel would compute for `boxes`, without augmentation."""
    sides = boxes.sizes.prod(1).sqrt()
    x, y = (
        boxes.centres[:, axis, None, None] + sides[:, None, None] * positions
        for axis, positions in enumerate(_make_grid(layout, sides))
    )
    patches, _ = _sample_patches(pyramids, layout, boxes.images, sides, torch.zeros_like(boxes.images), x, y)
    return _encode_inputs(patches, sides)


def draw_samples(
    pyramids: ImagePyramids, layout: PatchLayout, faces: Boxes, landmarks: Tensor, backgrounds: Boxes
) -> tuple[Tensor, Tensor]:
    """Draw one augmented sample for each face and each background.

    Args:
        pyramids: The images.
        layout: The patch, and how far candidates lie from their faces.
        faces: F labelled boxes.
        landmarks: (F, 5, 2), relative to the boxes' centres.
        backgrounds: B false candidates.

    Returns:
        The inputs, (F + B, 8, size / 2, size / 2) with the faces first, and the faces' (F, 14) regression targets.
    """
    boxes, face_count = Boxes(*map(torch.cat, zip(faces, backgrounds, strict=True))), len(landmarks)
    count = len(boxes.images)
    is_face = torch.arange(count) < face_count
    roll, zoom, stretch, *shift = torch.randn(5, count).clamp(-2.5, 2.5)
    roll_kind, mirror_kind, zoom_kind, amount = torch.rand(4, count)
    roll = roll * math.radians(_ROLL_DEGREES) * torch.where(roll_kind < 0.02, 6, torch.where(roll_kind < 0.33, 2.5, 1))
    roll = roll + math.pi * (~is_face & (roll_kind > 0.8))
    is_mirrored = mirror_kind < 0.5
    axes = torch.stack([(_STRETCH * stretch).exp() * (1 - 2 * is_mirrored), (-_STRETCH * stretch).exp()], 1)
    rotation = torch.stack([roll.cos(), -roll.sin(), roll.sin(), roll.cos()], 1).view(-1, 2, 2)
    to_image, from_image = rotation * axes[:, None], rotation.mT / axes[..., None]
    # A rotated face's box is that of the ellipse which its own box encloses.
    sizes = (from_image * boxes.sizes[:, None]).norm(dim=2)
    jitter = torch.where(is_face, 1, 0.6)
    zoom = torch.where(
        is_face & (zoom_kind < layout.oversized_fraction), 0.2 + 0.65 * amount, layout.zoom * zoom * jitter
    )
    sides = sizes.prod(1).sqrt() * 2**zoom
    offsets = layout.shift * torch.stack(shift, 1) * jitter[:, None]
    points = landmarks @ from_image[:face_count].mT / sides[:face_count, None, None] + offsets[:face_count, None]
    points = torch.where(is_mirrored[:face_count, None, None], points[:, MIRRORED_LANDMARKS], points)
    targets = torch.cat([offsets[:face_count], (sizes / sides[:, None])[:face_count], points.flatten(1)], 1)
    all_targets = targets[torch.arange(count) % face_count]

    source_octaves = _draw_source_octaves(sides)
    source_sides = sides * 0.5 ** source_octaves.float()
    grid_x, grid_y = _make_grid(layout, sides)
    x, y, is_filled = _cut_by_frame(grid_x, grid_y, all_targets, source_sides)
    linear = (to_image * sides[:, None, None])[..., None, None]
    from_centre = x - offsets[:, 0, None, None], y - offsets[:, 1, None, None]
    image_x, image_y = (
        boxes.centres[:, axis, None, None] + linear[:, axis, 0] * from_centre[0] + linear[:, axis, 1] * from_centre[1]
        for axis in range(2)
    )
    patches, octaves = _sample_patches(pyramids, layout, boxes.images, sides, source_octaves, image_x, image_y)
    softness = (1.5 / source_sides).clamp(min=layout.span / layout.size)
    add_occluders(patches, Geometry(x, y, all_targets, softness), face_count, layout.span)
    fill = functional.pad(draw_uniform(sides, -30, 285).clamp(0, 255)[:, None], (0, 0, 0, 0, 0, 2))
    patches = torch.where((is_filled & ((x != grid_x) | (y != grid_y)))[:, None], fill, patches)
    spacing = sides * layout.span / layout.size * 0.5 ** octaves.float()
    vary_lighting(patches, source_sides, spacing, (octaves - source_octaves).clamp(min=0))
    return _encode_inputs(patches, source_sides), targets


def _make_grid(layout: PatchLayout, like: Tensor) -> tuple[Tensor, Tensor]:
    positions = (torch.arange(layout.size) - (layout.size - 1) / 2) * layout.span / layout.size
    shape = len(like), layout.size, layout.size
    return positions.expand(shape), positions[:, None].expand(shape)


def _draw_source_octaves(sides: Tensor) -> Tensor:
    """Choose the octave that stands for the camera's image, so that large faces also serve as small ones."""
    kind, amount = torch.rand(2, len(sides))
    target_sides = torch.where(kind < 0.55, 10 * 4**amount, 40 * 8**amount)
    octaves = (sides / target_sides).log2().round().clamp(0, OCTAVE_COUNT - 2).long()
    return torch.where((kind > 0.8) & (target_sides > 2 * sides), -1, octaves)


def _cut_by_frame(x: Tensor, y: Tensor, targets: Tensor, source_sides: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Clamp some samples' positions to a frame that cuts the face. Also return which get a plain border instead."""
    count = len(targets)
    # From the box's centre to the frame's left, top, right and bottom, in the box's width and height.
    reach = torch.full((count, 4), 9.0)
    indices = choose_samples(x, _CUT_AT_ONE_SIDE)
    reach[indices, torch.randint_like(indices, 4)] = draw_uniform(indices, 0.02, 0.6).flatten()
    indices = choose_samples(x, _CUT_TO_A_BAND)
    reach[indices, 1::2] = draw_uniform(indices, 0.22, 0.45)[:, 0] + torch.randn_like(reach[indices, :2]) * 0.04
    indices = choose_samples(x, _CUT_ALL_AROUND)
    reach[indices] = draw_uniform(indices, 0.26, 0.65)[:, 0] + torch.randn_like(reach[indices]) * 0.04
    reach = reach.maximum((16 / source_sides - 0.25)[:, None])  # Small faces are cut less.
    is_filled = (reach.amin(1) > 0.36)[:, None, None] & (draw_uniform(x, 0, 1) < 0.4)
    low = (targets[:, :2] - reach[:, :2] * targets[:, 2:4])[..., None, None]
    high = (targets[:, :2] + reach[:, 2:] * targets[:, 2:4])[..., None, None]
    return x.clamp(low[:, 0], high[:, 0]), y.clamp(low[:, 1], high[:, 1]), is_filled


def _sample_patches(
    pyramids: ImagePyramids,
    layout: PatchLayout,
    images: Tensor,
    sides: Tensor,
    source_octaves: Tensor,
    x: Tensor,
    y: Tensor,
) -> tuple[Tensor, Tensor]:
    """Sample luma from the first octave whose pixels are at most 1.5 samples apart. Also return those octaves."""
    octaves = (sides * layout.span / layout.size / 1.5).log2().ceil().long()
    octaves = octaves.maximum(source_octaves).clamp(0, OCTAVE_COUNT - 1)
    luma = pyramids.sample_luma(images, octaves, x, y)
    chroma = pyramids.sample_chroma(images, source_octaves.clamp(min=0) + 1, x, y)
    return torch.cat([luma[:, None], chroma], 1), octaves


def _encode_inputs(patches: Tensor, sides: Tensor) -> Tensor:
    """Compute the kernel's colour cells, less 64 and divided by the input gain."""
    luma = patches[:, :1]
    mean = luma.mean((2, 3), keepdim=True)
    deviation = (luma - mean).abs().mean((2, 3), keepdim=True) + 1.5
    blocks = functional.pixel_unshuffle((luma - mean) / deviation, 2)
    # The kernel reads one pixel at a block's centre. Two corners, used alternately, have no bias and equal noise.
    chroma = patches[:, 1:, ::2, ::2] / (mean / 4 + 8)
    chroma[::2] = patches[::2, 1:, 1::2, 1::2] / (mean[::2] / 4 + 8)
    size = (16 * (sides / 8).log2()).clamp(0, 64).view_as(mean) - 32
    constants = torch.cat([size, 16 * deviation.log2() - 64], 1).expand_as(chroma) / INPUT_GAIN
    return torch.cat([blocks, chroma, constants], 1).clamp_(-64 / INPUT_GAIN, 63 / INPUT_GAIN)
