"""Occlusion and lighting of patches. Faces and backgrounds get the same treatment, so that none is a cue.

A batch of patches is (N, 3, P, P): luma, B − G and R − G in grey levels. Positions are in sides of the candidate box,
from the patch's centre.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from cascade.light.camera import DEFAULT_CAMERA

_MASK, _SUNGLASSES, _HAT, _OCCLUDER, _NEIGHBOUR, _BACKGROUND = 0.06, 0.035, 0.04, 0.09, 0.05, 0.06
_BLUR, _SHADING, _TONE, _NOISE, _TINT, _GREY = 0.15, 0.2, 0.4, 0.16, 0.4, 0.13
_MAX_SOFTNESS = 0.1
"""That of a face of 15 pixels. A smaller one is not occluded, since nothing recognisable would remain."""
_MIN_FACE_ELECTRONS = 2500


class Geometry(NamedTuple):
    """Where each sample's face lies. A background sample borrows the geometry of a face."""

    x: Tensor
    """(N, P, P): the position that each pixel shows."""
    y: Tensor
    targets: Tensor
    """(N, 14): the box's centre and size, and five landmarks."""
    softness: Tensor
    """(N,): the width of a sharp edge in the source image."""

    def select(self, indices: Tensor) -> Geometry:
        return Geometry(*(field[indices] for field in self))

    def get_box_coordinates(self) -> tuple[Tensor, Tensor]:
        """Return positions in which the box reaches from -1 to 1."""
        x, y, width, height = self.targets[:, :4].T[..., None, None]
        return 2 * (self.x - x) / width, 2 * (self.y - y) / height

    def get_face_coordinates(self) -> tuple[Tensor, Tensor, Tensor]:
        """Return positions with the eyes' midpoint at (0, 0) and the mouth at (0, 1), and half the eye distance."""
        points = self.targets[:, 4:].view(-1, 5, 2)
        origin = points[:, :2].mean(1)
        axis = points[:, 3:].mean(1) - origin
        axis = axis / axis.square().sum(1, keepdim=True).clamp(min=0.04)
        x, y = self.x - origin[:, 0, None, None], self.y - origin[:, 1, None, None]
        sine, cosine = axis.T[..., None, None]
        eye_offset = (points[:, 1] - points[:, 0]).norm(dim=1) * axis.norm(dim=1) / 2
        return x * cosine - y * sine, x * sine + y * cosine, eye_offset[:, None, None]


def draw_uniform(like: Tensor, low: float, high: float) -> Tensor:
    """Draw one value for each sample of `like`, as (N, 1, 1)."""
    return torch.empty(len(like), 1, 1).uniform_(low, high)


def choose_samples(like: Tensor, fraction: float) -> Tensor:
    return torch.randperm(len(like))[: math.ceil(fraction * len(like))]


def add_occluders(patches: Tensor, geometry: Geometry, face_count: int, span: float) -> None:
    """Occlude some of `patches` in place. The first `face_count` are faces, and each is `span` sides wide."""
    faces, backgrounds = patches[:face_count].clone(), patches[face_count:].flip(2)

    def draw_textures(indices: Tensor) -> Tensor:
        return backgrounds[torch.randint_like(indices, len(backgrounds))]

    def paint(indices: Tensor, colours: Tensor, depth: Tensor) -> None:
        """`depth` is the distance inside the painted shape, in about half sides."""
        softness = geometry.softness[indices, None, None]
        opacity = (depth / (2 * softness) + 0.5).clamp(0, 1) * (softness < _MAX_SOFTNESS)
        patches[indices] = patches[indices].lerp(colours, opacity[:, None])

    indices = choose_samples(patches, _BACKGROUND)
    paint(indices, draw_textures(indices), torch.hypot(*geometry.select(indices).get_box_coordinates()) / 1.35 - 1)
    for fraction, compute_depth, max_luma in (
        (_MASK, _compute_mask_depth, 300),
        (_SUNGLASSES, _compute_sunglasses_depth, 80),
        (_HAT, _compute_hat_depth, 260),
        (_OCCLUDER, _compute_occluder_depth, 260),
    ):
        indices = choose_samples(patches, fraction)
        colours = _draw_colours(draw_textures(indices), max_luma)
        if compute_depth is _compute_occluder_depth:  # Half are other objects, or skin as of a hand.
            size = patches.shape[-1]
            skin = patches[indices, :, size // 2, size // 2, None, None] + colours - colours.mean((2, 3), keepdim=True)
            colours[::4], colours[1::4] = skin[::4], draw_textures(indices[1::4])
        paint(indices, colours, compute_depth(geometry.select(indices)))

    indices = choose_samples(patches, _NEIGHBOUR)
    x, y, targets, _ = geometry.select(indices)
    direction = draw_uniform(x, -0.6, 0.6) + math.pi * (draw_uniform(x, 0, 1) < 0.5)
    distance = draw_uniform(x, 0.75, 1.15)
    x = x - targets[:, 0, None, None] - distance * direction.cos()
    y = y - targets[:, 1, None, None] - distance * direction.sin()
    neighbours = faces[torch.randint_like(indices, len(faces))]
    neighbours = functional.grid_sample(neighbours, torch.stack([x, y], -1) * 2 / span, "bilinear", "border", False)
    paint(indices, neighbours, 1 - torch.hypot(x / 0.5, y / 0.7))


def _draw_colours(textures: Tensor, max_luma: float) -> Tensor:
    """Draw plain colours, half of them with a faint copy of the texture."""
    luma = draw_uniform(textures, -30, max_luma).clamp(8, 245)
    saturation = draw_uniform(textures, -30, 70).clamp(min=0) * (luma / 100).clamp(max=1)
    colours = torch.stack([luma, *(torch.randn_like(luma) * saturation for _ in range(2))], 1)
    return colours + (textures - textures.mean((2, 3), keepdim=True)) * draw_uniform(luma, -0.4, 0.5).relu()[:, None]


def _compute_mask_depth(geometry: Geometry) -> Tensor:
    x, y, _ = geometry.get_face_coordinates()
    box_x, box_y = geometry.get_box_coordinates()
    power = draw_uniform(x, 2, 5)
    outline = draw_uniform(x, 0.88, 1.12) - (box_x.abs() ** power + box_y.abs() ** power) ** (1 / power)
    return outline.minimum(0.7 * (y - draw_uniform(x, 0.15, 0.55) - draw_uniform(x, -0.05, 0.3) * x.abs()))


def _compute_sunglasses_depth(geometry: Geometry) -> Tensor:
    x, y, eye_offset = geometry.get_face_coordinates()
    radii = draw_uniform(x, 0.38, 0.56), draw_uniform(x, 0.24, 0.42)
    return 0.3 * (1 - torch.hypot((x.abs() - 1.05 * eye_offset) / radii[0], (y - 0.05) / radii[1]))


def _compute_hat_depth(geometry: Geometry) -> Tensor:
    x, y, _ = geometry.get_face_coordinates()
    brim = draw_uniform(x, -0.7, 0.05) + draw_uniform(x, -0.1, 0.3) * x.square() + draw_uniform(x, -0.15, 0.15) * x
    crown = 1 - torch.hypot(x / draw_uniform(x, 1.3, 2.2), (y + 0.5) / draw_uniform(x, 1.2, 1.9))
    return crown.minimum(0.7 * (brim - y))


def _compute_occluder_depth(geometry: Geometry) -> Tensor:
    """An ellipse or a bar, off the face's centre."""
    x, y = geometry.get_box_coordinates()
    direction, distance, angle = draw_uniform(x, 0, math.tau), draw_uniform(x, 0.45, 1.3), draw_uniform(x, 0, math.pi)
    x, y = x - distance * direction.cos(), y - distance * direction.sin()
    length, width = draw_uniform(x, 0.5, 2), draw_uniform(x, 0.2, 0.85) * distance
    along, normal = x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()
    return width * (1 - torch.hypot(along / length, normal / width))


def vary_lighting(patches: Tensor, sides: Tensor, pixel_spacing: Tensor, averaged_octaves: Tensor) -> None:
    """Blur, relight and tint `patches` in place.

    `sides` are the boxes' sides in camera pixels. `pixel_spacing` is the distance between a patch's samples in its
    octave, and `averaged_octaves` is how often the sensor's noise was halved on the way to that octave.
    """
    size = patches.shape[-1]
    indices = choose_samples(patches, _BLUR)
    luma = patches[indices, 0]
    for axis in 1, 2:
        amount = draw_uniform(luma, 0, 0.33)
        neighbours = torch.arange(-1, size + 1).clamp(0, size - 1)
        for _ in range(1 + size // 32):
            luma = luma + amount * (
                luma.index_select(axis, neighbours[2:]) + luma.index_select(axis, neighbours[:-2]) - 2 * luma
            )
    patches[indices, 0] = luma

    indices, ramp = choose_samples(patches, _SHADING), torch.linspace(-1, 1, size)
    slope = draw_uniform(indices, -0.6, 0.6) * ramp + draw_uniform(indices, -0.5, 0.5) * ramp[:, None]
    patches[indices] *= slope.exp()[:, None]

    indices = choose_samples(patches, _TINT)
    luma, blue, red = patches[indices].unbind(1)
    saturation, hue, cast = draw_uniform(luma, -1, 0.5).exp(), draw_uniform(luma, -0.3, 0.3), draw_uniform(luma, 0, 1)
    for channel, rotated in (1, blue - hue * red), (2, red + hue * blue):
        patches[indices, channel] = saturation * rotated + 0.5 * cast**3 * torch.randn_like(cast) * luma

    indices = choose_samples(patches, _TONE)
    luma = patches[indices, 0].clamp(1, 255)
    toned = 255 * (luma / 255) ** draw_uniform(luma, -0.6, 0.6).exp() * draw_uniform(luma, -1, 0.6).exp()
    patches[indices, 1:] *= (toned / luma).clamp(max=2)[:, None]
    patches[indices, 0] = toned + draw_uniform(luma, -60, 50).relu()

    indices = choose_samples(patches, _NOISE)
    patches[indices] = _simulate_dim_light(
        patches[indices], sides[indices], pixel_spacing[indices], averaged_octaves[indices]
    )
    patches[choose_samples(patches, _GREY), 1:] = 0
    patches[indices[::2], 1:] = 0  # Cameras turn to grey in the dark.
    patches[:, 0] = patches[:, 0].clamp(0, 255).round()


def _simulate_dim_light(patches: Tensor, sides: Tensor, pixel_spacing: Tensor, averaged_octaves: Tensor) -> Tensor:
    count, _, size, _ = patches.shape
    luma, texture_size = patches[:, 0].clamp(1, 255), 256
    offsets = torch.arange(size) * pixel_spacing[:, None, None] * 2 / texture_size
    x, y = torch.broadcast_tensors(draw_uniform(luma, -1, 0) + offsets, draw_uniform(luma, -1, 0) + offsets.mT)
    texture = torch.randn(1, 1, texture_size, texture_size)
    grid = torch.stack([x, y], -1).view(1, -1, size, 2)
    noise = functional.grid_sample(texture, grid, "bilinear", "reflection", False).view(count, size, size)
    brightness = draw_uniform(luma, math.log(0.03), math.log(3)).exp()
    electrons = DEFAULT_CAMERA.electrons * (luma / 255) ** DEFAULT_CAMERA.gamma
    # A small or dark face gets more light, so that it stays visible.
    brightness = brightness.maximum(_MIN_FACE_ELECTRONS / (electrons.mean((1, 2)) * sides.square())[:, None, None])
    electrons = electrons * brightness
    deviation, gain = (
        (electrons + DEFAULT_CAMERA.read_noise**2).sqrt(),
        (1 / brightness).clamp(max=DEFAULT_CAMERA.max_gain) / DEFAULT_CAMERA.electrons,
    )

    def read_sensor(noise: Tensor) -> Tensor:
        return 255 * (gain * (electrons + deviation * noise)).clamp(0, 1) ** (1 / DEFAULT_CAMERA.gamma)

    # Noise is clipped at black before octaves average it, which lifts the shadows.
    high, low = (read_sensor(torch.full_like(luma, sign)) for sign in (1, -1))
    attenuation = 0.5 ** averaged_octaves[:, None, None].float()
    noisy = ((high + low) / 2).lerp(read_sensor(noise), attenuation)
    chroma_deviation = (high - low) * draw_uniform(luma, 0, 0.7)
    chroma = patches[:, 1:] * (gain * brightness * DEFAULT_CAMERA.electrons)[:, None] ** (1 / DEFAULT_CAMERA.gamma)
    return torch.cat([noisy[:, None], chroma + chroma_deviation[:, None] * torch.randn_like(chroma)], 1)
