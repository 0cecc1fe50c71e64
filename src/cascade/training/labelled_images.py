"""Reads the images and boxes of a training set, for both trainers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascade.formats.labels import LabelledImage, read_label_set
from cascade.formats.labels.image_lists import list_images
from cascade.formats.labels.reading import FilePath, ImageErrorHandler
from cascade.formats.labels.sources import find_implied_labels
from cascade.formats.labels.ultralytics import is_yaml, read_dataset_config
from cascade.formats.labels.vec import read_vec
from cascade.images import read_grey, read_size
from cascade.training.data import Pixels


@dataclass(frozen=True, eq=False)
class Photograph:
    """A image in which every object is labelled. Boxes are x, y, width and height, in the upright image."""

    source: Path | Pixels
    """A file, or the grey pixels of a sample from a .vec file."""
    size: tuple[int, int]
    labels: NDArray[np.float64] = field(default_factory=lambda: np.empty((0, 4)))
    """(N, 4): the objects and the boxes to ignore, in the order of the label file."""
    ignore: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    crowd: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    is_crop: bool = False
    """Whether the image is a bare crop of one object. Its one box is then the whole of it."""
    landmarks: NDArray[np.float64] | None = None
    """(objects, 5, 2), in a face's order. This and the next two serve multi-view training only."""
    confidences: NDArray[np.float64] | None = None
    """For each object, the probability to learn for it. None: 1."""
    weights: NDArray[np.float64] | None = None
    """For each object, its sampling weight. None: 1."""
    objects: tuple[str, ...] = ()
    """The class name of each row of `labels`; empty if the labels have no classes."""

    @property
    def boxes(self) -> NDArray[np.float64]:
        """The objects to learn."""
        return self.labels[~self.ignore]

    @property
    def ignored(self) -> NDArray[np.float64]:
        """The boxes that are neither examples nor background."""
        return self.labels[self.ignore]

    @property
    def crowds(self) -> NDArray[np.float64]:
        """Those of the ignored boxes that hold many objects, so that no part of them is background."""
        return self.labels[self.crowd]

    @property
    def is_background(self) -> bool:
        return not len(self.labels)

    def grey(self) -> Pixels:
        return read_grey(self.source).grey if isinstance(self.source, Path) else self.source

    def decoded(self, max_reduction: float) -> tuple[Photograph, int]:
        """Return a decoded copy and its reduction factor. Large JPEGs decode far faster reduced."""
        if not isinstance(self.source, Path):
            return self, 1
        image = read_grey(self.source, max_reduction)
        landmarks = None if self.landmarks is None else self.landmarks / image.reduction
        copy = replace(self, source=image.grey, labels=self.labels / image.reduction, landmarks=landmarks)
        return copy, image.reduction


@dataclass(frozen=True, eq=False)
class PhotographSet:
    name: str | None
    """The class name in the labels, if there is exactly one."""
    photographs: list[Photograph]
    """The positives, then the negatives."""
    notes: list[str]
    """Messages for the user about what was skipped."""
    held_out: list[Photograph] | None = None
    """The data set's own validation split, if it has one. It is disjoint from `photographs`."""

    @property
    def min_size(self) -> int:
        """The minimum width to search: slightly below the smallest labelled objects, or 0 if there are only crops."""
        widths = [width for image in self.photographs if not image.is_crop for width in image.boxes[:, 2]]
        return int(0.8 * np.quantile(widths, 0.02)) if widths else 0


def read_photographs(
    positives: FilePath,
    negatives: FilePath | None = None,
    *,
    labels: FilePath | None = None,
    category: str | None = None,
    window: tuple[int, int] | None = None,
    on_unreadable: ImageErrorHandler | None = None,
    unlisted_as_negatives: bool = False,
) -> PhotographSet:
    """Read a training set's labels and image sizes, without decoding pixels.

    Args:
        positives: A directory or list of images, a data set YAML, or a .vec file. If there are no labels, given or
            beside the images, each image is a crop of one object.
        negatives: A directory or list of images without the object.
        labels: A label file or directory, in any format that `cascade.evaluation.read_labels` reads.
        category: A class name or number, several separated by commas, or "all".
        window: The (width, height) of the samples in a .vec file.
        on_unreadable: Receives the path and error of an unusable image, which is then skipped.
        unlisted_as_negatives: Use the images that the labels do not list as backgrounds, instead of skipping them.

    Raises:
        ValueError: If the labels are malformed, or there are no negatives.
        OSError: If an image is unreadable or differs from its stated size, and `on_unreadable` is None.
    """
    positives = Path(positives)
    is_vec = positives.suffix.lower() == ".vec"
    directory: Path | None = None if is_yaml(positives) else positives
    if is_vec and labels is not None:
        raise ValueError(f"{positives} holds crops, which need no labels")
    if labels is None and not is_vec:
        labels, directory = find_implied_labels(positives)
    if labels is None and category is not None:
        raise ValueError("a category chooses among labels, but no labels were given")
    if labels is None and negatives is None:
        raise ValueError("no negatives: give a directory of images without the object, or labels for the positives")
    negative_paths = [] if negatives is None else _list_required_images(Path(negatives))

    if labels is not None:
        label_set = read_label_set(labels, directory, category, on_unreadable, split="train")
        label_set = label_set.add_negatives(negative_paths, include_unlisted=unlisted_as_negatives)
        dataset = PhotographSet(
            label_set.name, list(_filter_readable(label_set.images, on_unreadable)), label_set.notes
        )
        if is_yaml(Path(labels)):
            return _add_validation_split(dataset, Path(labels), category, on_unreadable)
        return dataset
    if is_vec:
        crops = [_create_crop(sample, sample.shape[::-1]) for sample in read_vec(positives, window)]
    else:
        paths = _list_required_images(positives)
        if both := {path.resolve() for path in paths} & {path.resolve() for path in negative_paths}:
            raise ValueError(f"{min(both)} is among both the positives and the negatives; use separate directories")
        crops = [
            _create_crop(image.source, image.size)
            for image in _filter_readable(map(LabelledImage, paths), on_unreadable)
        ]
    return PhotographSet(None, [*crops, *_filter_readable(map(LabelledImage, negative_paths), on_unreadable)], [])


def _add_validation_split(
    dataset: PhotographSet, yaml_path: Path, category: str | None, on_unreadable: ImageErrorHandler | None
) -> PhotographSet:
    """Set `held_out` to the YAML's `val` split, and remove that split's images from the training images."""
    config = read_dataset_config(yaml_path)
    if "val" not in (config.splits or {}):
        return dataset
    paths = config.list_existing_images("val")
    training = [
        image
        for image in dataset.photographs
        if not (isinstance(image.source, Path) and image.source.resolve() in paths)
    ]
    if not paths or not any(len(image.boxes) for image in training):
        note = f"The `val` split of {yaml_path} is missing or equals the training images; using a random split instead."
        return replace(dataset, notes=[*dataset.notes, note])
    label_set = read_label_set(yaml_path, None, category or dataset.name, on_unreadable, split="val")
    notes = [*dataset.notes, f"Validating on the `val` split of {yaml_path}."]
    if shared_count := len(dataset.photographs) - len(training):
        notes.append(f"Left {shared_count:,} images out of training, because they are in the `val` split too.")
    return PhotographSet(dataset.name, training, notes, list(_filter_readable(label_set.images, on_unreadable)))


def _list_required_images(source: Path) -> list[Path]:
    if not (paths := list_images(source)):
        raise ValueError(f"{source} holds no images")
    return paths


def _create_crop(source: Path | Pixels, size: tuple[int, int]) -> Photograph:
    return Photograph(source, size, np.array([[0, 0, *size]], np.float64), np.zeros(1, bool), np.zeros(1, bool), True)


def _filter_readable(images: Iterable[LabelledImage], on_unreadable: ImageErrorHandler | None) -> Iterator[Photograph]:
    for image in images:
        try:
            width, height = image.size or read_size(image.path)
            if min(width, height) < 2:
                raise OSError(f"{image.path}: a image of {width}×{height} is too small to learn from")
        except OSError as error:
            if on_unreadable is None:
                raise
            on_unreadable(image.path, error)
        else:
            crowd = np.zeros_like(image.ignore) if image.crowd is None else image.crowd
            yield Photograph(image.path, (width, height), image.boxes, image.ignore, crowd, objects=image.objects)
