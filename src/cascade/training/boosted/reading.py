"""Decodes labelled images into the examples and backgrounds of the boosted trainer."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from cascade.formats.labels.reading import FilePath, ImageErrorHandler
from cascade.training.augmentation.windows import crop_example
from cascade.training.boosted.recipe import compute_default_window
from cascade.training.data import Background, Dataset, Example, Pixels
from cascade.training.labelled_images import Photograph, read_photographs

# Backgrounds stay in memory, so large ones are shrunk, and of very many only some are kept.
MAX_BACKGROUND_PIXELS = 2**20
MAX_TOTAL_BACKGROUND_PIXELS = 2**31


def read_dataset(
    positives: FilePath,
    negatives: FilePath | None = None,
    *,
    labels: FilePath | None = None,
    category: str | None = None,
    window: tuple[int, int] | None = None,
    on_unreadable: ImageErrorHandler | None = None,
) -> Dataset:
    """Read and decode a training set: `read_photographs`, which describes the arguments, then `load_dataset`.

    Of a data set YAML, this returns only the `train` split.
    """
    found = read_photographs(
        positives, negatives, labels=labels, category=category, window=window, on_unreadable=on_unreadable
    )
    return load_dataset(found.photographs, window, on_unreadable)


def load_dataset(
    photographs: Sequence[Photograph],
    window: tuple[int, int] | None = None,
    on_unreadable: ImageErrorHandler | None = None,
) -> Dataset:
    """Decode `photographs` into examples and backgrounds. Each labelled image is also a background outside its boxes.

    Args:
        photographs: The images, from `read_photographs`.
        window: The (width, height) that limits the resolution of the examples. None: a default for each aspect ratio.
        on_unreadable: Receives the path and error of an undecodable image, which is then skipped. None: raise OSError.
    """
    scenes = [image for image in photographs if not image.is_crop]
    total = sum(min(math.prod(image.size), MAX_BACKGROUND_PIXELS) for image in scenes)
    kept = set(scenes[:: math.ceil(total / MAX_TOTAL_BACKGROUND_PIXELS) or 1])
    examples: list[Example] = []
    backgrounds: list[Background] = []
    for photograph in (image for image in photographs if image in kept or len(image.boxes)):
        try:
            grey = photograph.grey()
        except OSError as error:
            if on_unreadable is None or not isinstance(photograph.source, Path):
                raise
            on_unreadable(photograph.source, error)
            continue
        try:
            for box in photograph.boxes.tolist():
                example = crop_example(Example(grey, tuple(box)), window or compute_default_window(box[2] / box[3]))
                examples.append(replace(example, source=_get_source(photograph)))
        except ValueError as error:
            raise ValueError(f"{photograph.source}: {error}") from None
        if photograph in kept:
            backgrounds.append(_create_background(grey, photograph))
    return Dataset(examples, backgrounds)


def _create_background(grey: Pixels, photograph: Photograph) -> Background:
    height, width = grey.shape
    scale = min((MAX_BACKGROUND_PIXELS / (width * height)) ** 0.5, 1)
    if scale < 1:
        size = max(round(width * scale), 2), max(round(height * scale), 2)
        grey = np.asarray(Image.fromarray(grey).resize(size, Image.Resampling.BOX))
    return Background(grey, photograph.labels * scale, photograph.crowd, scale, _get_source(photograph))


def _get_source(photograph: Photograph) -> Path | None:
    return photograph.source.resolve() if isinstance(photograph.source, Path) else None
