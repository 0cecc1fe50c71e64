"""`Detector`, and `detect` for a single call."""

import os
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from numpy.typing import NDArray

from cascade.base import checks
from cascade.base.threads import get_default_thread_count, run_in_threads
from cascade.detection import search
from cascade.detection.detections import Detections
from cascade.detection.grouping import group
from cascade.detection.hits import Hits
from cascade.detection.search_region import Channels, Region, SearchRegion, Source, read_search_region
from cascade.detection.settings import DEFAULT_MODEL, Models, Settings
from cascade.pixels.arrays import convert_to_numpy, is_array_like
from cascade.pixels.level import Level


@dataclass(frozen=True, init=False, repr=False)
class Detector(Settings):
    """Detects faces, or the objects that its models were trained on. Immutable, picklable and thread-safe.

    Args:
        model: A shipped model's name, the path of a cascade or .npz file, a loaded model, or a list of these.
        preset: "balanced", or "accurate", which is slower and finds smaller and harder objects. It sets only the
            defaults of the other parameters.
        scaling: "image" resamples the image for each scale, "mipmap" resamples its box-filtered octaves, and
            "feature" scales the model's features by integers.
        scale_factor: The ratio of consecutive scales, above 1.
        step: The distance between windows in model pixels, which grows with the scale.
        pixel_step: A fixed distance between windows in image pixels; an alternative to `step`.
        min_size: The minimum box width or `(width, height)` in pixels, or a percentage of the image's shorter side
            such as "10%".
        max_size: The maximum box size, in the same forms.
        min_neighbors: The minimum number of hits in a detection.
        min_score: The minimum score. Without it and `min_confidence`, the model's operating point applies.
        min_confidence: The minimum confidence, from 0 to 1.
        threads: The thread count; by default, the number of CPUs that this process may use.
        mirror: Whether to also search with the mirror image of each model.
        angles: The roll angles to search, in degrees counter-clockwise.

    Raises:
        TypeError: A parameter has the wrong type.
        ValueError: A parameter is out of range, or a model file is invalid.
    """

    def detect(
        self,
        image: Source,
        channels: Channels = "rgb",
        *,
        region: Region | None = None,
        mask: NDArray[Any] | None = None,
    ) -> Detections:
        """Detect the objects in one image.

        Args:
            image: A path, encoded bytes, a PIL image, or an array or tensor of shape (H, W), (H, W, C) or (C, H, W).
            channels: The channel order of an array: "rgb", or "bgr" for arrays from cv2.
            region: The `(x, y, width, height)` to search, in pixels.
            mask: An (H, W) array. Only windows that are centred on a non-zero element are evaluated.

        Returns:
            The detections by descending score, in pixels of the upright image.

        Raises:
            TypeError: `image` or `mask` has an unsupported type.
            ValueError: An argument has an invalid shape or value, or exceeds a limit.
            OSError: The file cannot be read or decoded.
        """
        return group(self.scan(image, channels, region=region, mask=mask))

    def detect_batch(self, images: Iterable[Source] | NDArray[Any], channels: Channels = "rgb") -> list[Detections]:
        """Detect the objects in many images, with one image per thread.

        Args:
            images: Images in any form that `detect` takes, or an array or tensor of shape (N, H, W, C) or (N, C, H, W).
            channels: The channel order of the arrays.

        Returns:
            The result of `detect` for each image, in input order.

        Raises:
            TypeError: `images` is a single file or PIL image.
            ValueError: `images` is an array without four dimensions. An error of `detect` is raised with a note that
                gives the image's index.
        """
        pending = deque(enumerate(_check_batch(images)))
        thread_count = self.threads or get_default_thread_count()
        worker_count = max(1, min(thread_count, len(pending)))
        detector = self.replace(threads=thread_count // worker_count)
        results: dict[int, Detections] = {}

        def detect_pending() -> None:
            while True:
                try:
                    index, image = pending.popleft()
                except IndexError:
                    return
                try:
                    results[index] = detector.detect(image, channels)
                except BaseException as error:
                    pending.clear()
                    error.add_note(f"in images[{index}]")
                    raise

        run_in_threads(detect_pending, worker_count)
        return [results[index] for index in range(len(results))]

    def scan(
        self,
        image: Source | SearchRegion,
        channels: Channels = "rgb",
        *,
        region: Region | None = None,
        mask: NDArray[Any] | None = None,
        timed: bool = False,
    ) -> Hits:
        """Return the hits that `detect` would group. With `timed`, `Hits.seconds` has the duration of each phase."""
        max_reduction = partial(search.compute_max_reduction, self)
        pixels = read_search_region(image, channels, region, mask, max_reduction, self.needs_colour)
        plan = search.get_cached_search(self.resolve_sizes(pixels.image_size), pixels.size, pixels.reduction)
        return plan.scan_region(pixels, timed)

    def levels(self, width: int, height: int) -> list[Level]:
        """Return the pyramid levels for an image of `width` × `height` pixels, by angle and then ascending scale."""
        size = checks.check_integer("width", width, minimum=1), checks.check_integer("height", height, minimum=1)
        return [level for angle in self.angles for level in search.plan_levels(self.resolve_sizes(size), size, angle)]


def detect(
    image: Source,
    model: Models = DEFAULT_MODEL,
    *,
    channels: Channels = "rgb",
    region: Region | None = None,
    mask: NDArray[Any] | None = None,
    **settings: Any,
) -> Detections:
    """Return `Detector(model, **settings).detect(image, channels, region=region, mask=mask)`.

    Models and plans are cached between calls, so it is efficient in a loop.
    """
    return Detector(model, **settings).detect(image, channels, region=region, mask=mask)


def _check_batch(images: Any) -> Iterable[Any]:
    if is_array_like(images) and (array := convert_to_numpy(images)).dtype.kind not in "OUS":
        if array.ndim != 4:
            raise ValueError(
                f"images must have shape (N, H, W, C) or (N, C, H, W), got {array.shape};"
                " use detect() for one image, or images[..., None] for grey images"
            )
        return array
    if isinstance(images, str | bytes | os.PathLike) or not isinstance(images, Iterable):
        raise TypeError(f"images must be a sequence of images, got {type(images).__name__}; use detect() for one image")
    return images
