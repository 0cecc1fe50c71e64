"""Draw the boxes, landmarks and labels of detections."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from cascade.detection.detections import Detections
from cascade.detection.search_region import Channels, Source
from cascade.editing.arguments import read_rgb_image
from cascade.editing.rectangle import Rectangle

_COLOURS = ("#00ff46", "#ffd400", "#00d9ff", "#ff7bd5", "#ff9433", "#b9a0ff", "#ffffff")
"""Assigned to tracks cyclically. All are light enough for black text."""
_MIN_LANDMARK_FACE_WIDTH = 12
"""In line widths. Landmark dots would cover a smaller face."""


def draw_detections(image: Source, faces: Detections, *, channels: Channels = "rgb") -> Image.Image:
    """Return a copy of `image` with the box, landmarks and label of each detection.

    Args:
        image: The image in which `faces` were detected, in any form that `detect` takes.
        faces: The detections. The label is the track number if there is one, and otherwise the confidence.
        channels: The channel order of an array.

    Returns:
        An upright RGB image.

    Raises:
        TypeError: `faces` is not a `Detections`.
        ValueError: The size of `image` is not `faces.image_size`.
    """
    annotated = read_rgb_image(image, faces, channels).copy()
    draw_detections_in_place(annotated, faces)
    return annotated


def draw_detections_in_place(image: Image.Image, faces: Detections) -> None:
    """Draw as `draw_detections` does, on the RGB `image` itself."""
    canvas = ImageDraw.Draw(image)
    line_width = max(2, round(max(image.size) / 500))
    for face in reversed(list(faces)):  # The highest score is drawn last, on top.
        colour = _COLOURS[((face.track or 1) - 1) % len(_COLOURS)]
        outline = Rectangle.from_detection(face, face.angle)
        if face.angle:
            canvas.line([*outline.get_corners(), *outline.get_corners()[:2]], colour, line_width, joint="curve")
        else:
            canvas.rectangle(
                (face.x, face.y, face.x + face.width - 1, face.y + face.height - 1), None, colour, line_width
            )
        if face.landmarks is not None and face.width >= _MIN_LANDMARK_FACE_WIDTH * line_width:
            for x, y in face.landmarks:
                canvas.circle((float(x), float(y)), 0.75 * line_width, colour)
        text = f"{face.confidence:.2f}" if face.track is None else str(face.track)
        label = _render_label(text, max(12, 7 * line_width), colour)
        left, top, _, _ = outline.get_bounds()
        image.paste(label, (max(0, min(round(left), image.width - label.width)), max(0, round(top) - label.height)))


@lru_cache(maxsize=256)
def _render_label(text: str, height: int, colour: str) -> Image.Image:
    """Cached, since text rendering is the slowest step and a video repeats its labels."""
    font = _load_font(height)
    label = Image.new("RGB", (round(font.getlength(text) + height / 2), height + height // 6), colour)
    ImageDraw.Draw(label).text((label.width / 2, label.height / 2), text, "black", font, anchor="mm")
    return label


_load_font = lru_cache(maxsize=8)(ImageFont.load_default)
