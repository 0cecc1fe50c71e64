"""Listing, decoding and cropping the benchmark images."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascade.evaluation import LabelledImage, read_labels
from cascade.images import find_images, read_colour, read_grey

Pixels = NDArray[np.uint8]
Listing = Mapping[Path, LabelledImage | None]


@dataclass(frozen=True, eq=False)
class BenchmarkImage:
    grey: Pixels
    labels: LabelledImage | None = None
    colour: Pixels | None = None
    """RGB, if a configuration requires it."""

    @property
    def rgb(self) -> Pixels:
        return np.dstack([self.grey] * 3) if self.colour is None else self.colour

    def crop_to_pixel_count(self, max_pixels: float) -> BenchmarkImage:
        """Crop to at most `max_pixels`, around the first label or the centre. Truncated labels become ignored."""
        size = np.array(self.grey.shape[::-1])
        crop_size = np.maximum(size * min(1, (max_pixels / self.grey.size) ** 0.5), 1).astype(int)
        labels = self.labels
        counted = np.empty((0, 4)) if labels is None else labels.boxes[~labels.ignore]
        centre = counted[0, :2] + counted[0, 2:] / 2 if len(counted) else size / 2
        corner = np.clip(centre - crop_size / 2, 0, size - crop_size).astype(int)
        if labels is not None:
            boxes = labels.boxes - [*corner, 0, 0]
            is_truncated = ((boxes[:, :2] < 0) | (boxes[:, :2] + boxes[:, 2:] > crop_size)).any(axis=1)
            labels = replace(labels, boxes=boxes, ignore=labels.ignore | is_truncated)
        window = np.s_[corner[1] : corner[1] + crop_size[1], corner[0] : corner[0] + crop_size[0]]
        return BenchmarkImage(
            self.grey[window].copy(), labels, None if self.colour is None else self.colour[window].copy()
        )


def list_benchmark_images(
    directory: Path, label_file: Path | None = None, category: str | None = None, *, unlisted_as_negatives: bool = False
) -> Listing:
    """Map the images in `directory` to their labels, in seeded random order, so that any prefix is a sample."""
    if not directory.is_dir():
        raise NotADirectoryError(f"{directory} is not a directory")
    listing: list[tuple[Path, LabelledImage | None]]
    if label_file is None:
        listing = [(path, None) for path in find_images([directory])]
    else:
        listing = [
            (image.path, image)
            for image in read_labels(label_file, directory, category, unlisted_as_negatives=unlisted_as_negatives)
        ]
    if not listing:
        raise ValueError(f"{directory} contains no image")
    random.Random(0).shuffle(listing)
    return dict(listing)


def read_benchmark_images(
    listing: Listing, on_error: Callable[[OSError], None], *, colour: bool = False
) -> Iterator[BenchmarkImage]:
    """Decode the images lazily. `on_error` is called with the error of each unreadable file."""
    for path, labels in listing.items():
        try:
            image = BenchmarkImage(read_grey(path).grey, labels, np.asarray(read_colour(path)) if colour else None)
        except OSError as error:
            on_error(error)
        else:
            yield image


def count_megapixels(images: Iterable[BenchmarkImage]) -> float:
    return sum(image.grey.size for image in images) / 1e6
