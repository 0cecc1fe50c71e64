"""Crop an image to a given aspect ratio without cutting off its faces."""

import numpy as np
from PIL import Image

from cascade.detection.detections import Detections
from cascade.detection.search_region import Channels, Source
from cascade.editing.arguments import check_output_size, read_rgb_image

_HEADROOM = 0.5
"""The preferred space above a face, as a fraction of its height."""
_FACE_POSITION = 0.5, 0.4
"""The preferred x and y of the faces' centre, as fractions of the window."""


def crop_thumbnail(
    image: Source, faces: Detections, size: int | tuple[int, int], *, channels: Channels = "rgb"
) -> Image.Image:
    """Crop the largest window with the aspect ratio of `size` that contains the faces, and resize it to `size`.

    If the faces do not all fit, the window contains the most prominent one (area times confidence), and as much
    prominence of the others as possible. Without faces, it is centred.

    Args:
        image: The image in which `faces` were detected, in any form that `detect` takes.
        faces: The detections to keep in the window.
        size: The side or `(width, height)` of the result, in pixels.
        channels: The channel order of an array.

    Returns:
        An upright RGB image of `size`.

    Raises:
        TypeError: `faces` is not a `Detections`.
        ValueError: `size` is not positive, or the size of `image` is not `faces.image_size`.
    """
    size = check_output_size(size)
    rgb = read_rgb_image(image, faces, channels)
    scale = min(rgb.width / size[0], rgb.height / size[1])
    width, height = min(size[0] * scale, rgb.width), min(size[1] * scale, rgb.height)
    left, top = _choose_window_start(faces, 0, width), _choose_window_start(faces, 1, height)
    box = left, top, min(left + width, rgb.width), min(top + height, rgb.height)
    return rgb.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3)


def _choose_window_start(faces: Detections, axis: int, length: float) -> float:
    """Return the start of a window of `length` pixels along `axis`, where 0 is x and 1 is y."""
    max_start = faces.image_size[axis] - length
    if not faces or max_start < 1e-6:
        return max_start / 2
    starts, ends = faces.xyxy[:, axis], faces.xyxy[:, axis + 2]
    prominence = faces.boxes[:, 2:].prod(axis=1) * (faces.confidence + 1e-9)
    main_index = prominence.argmax()
    # Each candidate window starts at a face's edge and contains the most prominent face.
    candidates = starts[(starts <= starts[main_index]) & (starts + length >= ends[main_index])]
    if len(candidates):
        selections = ((starts >= start) & (ends <= start + length) for start in candidates)
        kept = max(selections, key=lambda selection: prominence[selection].sum())
        first, last = starts[kept].min(), ends[kept].max()
        preferred = (first + last) / 2 - _FACE_POSITION[axis] * length
        if axis == 1:
            preferred = min(preferred, (starts - _HEADROOM * (ends - starts))[kept].min())
        start = max(min(preferred, first), last - length)
    else:  # That face is larger than the window.
        start = (starts[main_index] + ends[main_index] - length) / 2
    return float(np.clip(start, 0, max_start))
