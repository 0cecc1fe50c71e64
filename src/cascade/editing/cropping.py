"""Crop each detection to an image of its own."""

import math
from collections.abc import Iterator
from typing import Literal

import numpy as np
from PIL import Image

from cascade.base import checks
from cascade.detection.detections import Detection, Detections
from cascade.detection.detector import Detector
from cascade.detection.search_region import Channels, Source
from cascade.editing.arcface import ARCFACE_SIDE, warp_to_template
from cascade.editing.arguments import check_detections, check_output_size, read_rgb_image
from cascade.editing.rectangle import Rectangle, Size, extract_upright, rotate_point
from cascade.editing.roll import estimate_roll

type Alignment = bool | Literal["arcface"]


def crop(
    image: Source,
    faces: Detections,
    *,
    margin: float = 0.0,
    size: int | Size | None = None,
    align: Alignment = False,
    channels: Channels = "rgb",
) -> list[Image.Image]:
    """Crop each face, as `cascade detect --crop` does.

    Args:
        image: The image in which `faces` were detected, in any form that `detect` takes.
        faces: The detections to crop.
        margin: The fraction of the face's size to add on each side, as far as the image extends.
        size: The side or `(width, height)` of each crop. The crop is extended to this aspect ratio, not stretched.
        align: True rotates each crop so that the eyes are level. "arcface" maps the five landmarks to the template
            of ArcFace and SFace; the crop is then 112×112 unless `size` is another square, and `margin` must be 0.
        channels: The channel order of an array.

    Returns:
        One upright RGB image per detection, in the order of `faces`.

    Raises:
        TypeError: `faces` is not a `Detections`.
        ValueError: The size of `image` is not `faces.image_size`, `align` is set and a face has no landmarks, or a
            parameter is out of range.
    """
    return list(iterate_crops(image, faces, margin=margin, size=size, align=align, channels=channels))


def iterate_crops(
    image: Source,
    faces: Detections,
    *,
    margin: float = 0.0,
    size: int | Size | None = None,
    align: Alignment = False,
    channels: Channels = "rgb",
) -> Iterator[Image.Image]:
    """Return an iterator over the images of `crop`, which holds only one of them in memory."""
    check_detections(faces)
    margin = checks.check_number("margin", margin, above=-0.5)
    output_size = None if size is None else check_output_size(size)
    if align not in (False, True, None, "arcface"):
        raise ValueError(f"align must be True, False or 'arcface', got {align!r}")
    if align == "arcface" and (margin or (output_size and output_size[0] != output_size[1])):
        raise ValueError(f"align='arcface' needs margin=0 and a square size, got margin={margin:g} and size={size}")
    if not faces:
        return iter(())
    if align and (model_names := [face.model for face in faces if face.landmarks is None]):
        raise _make_landmark_error(model_names)
    rgb = read_rgb_image(image, faces, channels)
    return (_crop_face(rgb, face, margin, output_size, align) for face in faces)


def check_alignable(detector: Detector) -> None:
    """Raise ValueError if a model of `detector` has no landmarks, so that a batch fails before its first image."""
    if model_names := [model.name for model in detector.models if not model.has_landmarks]:
        raise _make_landmark_error(model_names)


def _make_landmark_error(model_names: list[str]) -> ValueError:
    return ValueError(
        f"aligning needs the eyes' landmarks, and there are none from {' or '.join(dict.fromkeys(model_names))};"
        " face_multiview has them"
    )


def _crop_face(image: Image.Image, face: Detection, margin: float, size: Size | None, align: Alignment) -> Image.Image:
    angle = face.angle
    if align and face.landmarks is not None:
        if align == "arcface":
            return warp_to_template(image, face.landmarks, size[0] if size else ARCFACE_SIDE)
        angle = estimate_roll(image, face.landmarks)
    box = Rectangle.from_detection(face, angle)
    width, height = box.width * (1 + 2 * margin), box.height * (1 + 2 * margin)
    if size:
        scale = max(width / size[0], height / size[1])
        width, height = size[0] * scale, size[1] * scale
    if angle:
        view = _fit_view(box, width, height, image.size)
        return extract_upright(image, view, size or (max(1, round(view.width)), max(1, round(view.height))))
    shrink = min(1, image.width / width, image.height / height) if size else 1
    width, height = max(1, min(round(width * shrink), image.width)), max(1, min(round(height * shrink), image.height))
    left = min(max(math.floor(box.x - width / 2), 0), image.width - width)
    top = min(max(math.floor(box.y - height / 2), 0), image.height - height)
    # Image.crop would apply Pillow's pixel limit.
    patch = image.resize((width, height), Image.Resampling.NEAREST, (left, top, left + width, top + height))
    return patch.resize(size, Image.Resampling.LANCZOS) if size else patch


def _fit_view(face: Rectangle, width: float, height: float, image_size: Size) -> Rectangle:
    """Return the largest view of up to `width` × `height` that is inside the image after a shift of half its margin.

    The view always contains `face`. If no such view is inside the image, the warp replicates the border.
    """
    min_scale = min(1, max(face.width / width, face.height / height))
    max_scale = max(min_scale, min(1, max(image_size) / max(width, height)))
    for scale in np.linspace(max_scale, min_scale, 21).tolist():
        view = face._replace(width=width * scale, height=height * scale)
        x_margin, y_margin = abs(view.width - face.width) / 2, abs(view.height - face.height) / 2
        left, top, right, bottom = view.get_bounds()
        if right - left <= image_size[0] and bottom - top <= image_size[1]:
            x, y = max(-left, 0) + min(image_size[0] - right, 0), max(-top, 0) + min(image_size[1] - bottom, 0)
            x_offset, y_offset = rotate_point(x, y, -face.angle)
            if abs(x_offset) <= x_margin / 2 and abs(y_offset) <= y_margin / 2:
                return view._replace(x=view.x + x, y=view.y + y)
    # The smallest view has a margin along one axis only. Shift it along that axis to minimise the overflow.
    fractions = sorted(np.linspace(-1, 1, 81).tolist(), key=abs)
    centres = (view.map_to_image(fraction * x_margin, fraction * y_margin) for fraction in fractions)
    return min((view._replace(x=x, y=y) for x, y in centres), key=lambda shifted: _sum_overflow(shifted, image_size))


def _sum_overflow(view: Rectangle, image_size: Size) -> float:
    """Return the sum of the squared distances from the corners of `view` to the image."""
    width, height = image_size
    return sum(max(-x, x - width, 0) ** 2 + max(-y, y - height, 0) ** 2 for x, y in view.get_corners())
