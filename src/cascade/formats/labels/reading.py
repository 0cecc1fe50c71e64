"""Reads labels in any format, selects classes, and joins the labels to their images."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from cascade.formats.labels import categories, ultralytics
from cascade.formats.labels.entries import Category, Entry
from cascade.formats.labels.labelled_image import LabelledImage, create_labelled_image
from cascade.formats.labels.sources import read_label_source
from cascade.formats.spreadsheets import quote_value

type FilePath = str | os.PathLike[str]
type ImageErrorHandler = Callable[[Path, OSError], object]


@dataclass(frozen=True, eq=False)
class LabelSet:
    images: list[LabelledImage]
    """The images that the labels list, sorted by path, followed by any added negatives."""
    unlisted: list[Path]
    """The images that the labels do not list. They are neither scored nor trained on."""
    name: str | None
    """The selected class, if there is exactly one and it has a name."""
    notes: list[str]
    """Messages for the user about what was skipped."""

    def add_negatives(self, negatives: Iterable[Path], *, include_unlisted: bool = False) -> LabelSet:
        """Return a copy with `negatives` as background images, and a note on the images that remain unlisted.

        Raises:
            ValueError: If one of `negatives` has a label that is not ignored.
        """
        paths = {path.resolve(): path for path in (*negatives, *(self.unlisted if include_unlisted else ()))}
        unlisted = [path for path in self.unlisted if path.resolve() not in paths]
        for image in self.images if paths else ():
            if (path := paths.pop(image.path.resolve(), None)) and not image.ignore.all():
                raise ValueError(f"{path} is among both the positives and the negatives, yet it has a labelled object")
        notes = list(self.notes)
        if unlisted:
            notes.append(
                f"Left out {len(unlisted):,} images that the labels do not mention, such as {unlisted[0]}. "
                "If they show no object, give them as --negatives, or give --unlisted-as-negatives."
            )
        backgrounds = [LabelledImage(path, categories=self.images[0].categories) for path in paths.values()]
        return replace(self, images=self.images + backgrounds, unlisted=unlisted, notes=notes)


def read_labels(
    path: FilePath, folder: FilePath | None = None, category: str | None = None, *, unlisted_as_negatives: bool = False
) -> list[LabelledImage]:
    """Read labels in any supported format.

    Args:
        path: A label file, a directory of label files, or a data set YAML, whose `val` split is the default.
        folder: The image directory, or a text file that lists images. Labels of other images are skipped.
        category: A class name or number, several separated by commas, or "all". Required with several classes.
        unlisted_as_negatives: Return the images that the labels do not list as backgrounds, instead of skipping them.

    Returns:
        The labelled images, sorted by path.

    Raises:
        ValueError: If the labels are malformed or ambiguous.
        OSError: If a file cannot be read, or an image's size differs from the size that its labels state.
    """
    label_set = read_label_set(path, folder, category).add_negatives((), include_unlisted=unlisted_as_negatives)
    return sorted(label_set.images, key=lambda image: image.path)


def read_label_set(
    path: FilePath,
    directory: FilePath | None = None,
    category: str | None = None,
    on_unusable: ImageErrorHandler | None = None,
    *,
    split: str = "val",
    allow_classless: bool = False,
    allow_several: bool = False,
) -> LabelSet:
    """Read labels as `read_labels` does, and report what was skipped.

    `on_unusable` receives the OSError of an unusable image, which is then skipped. `split` is the split of a data set
    YAML. `allow_classless` accepts a `category` for labels without classes, since it may select saved detections.
    `allow_several` selects all classes if `category` is None.
    """
    path = Path(path)
    path.stat()  # Report a mistyped path before listing the images.
    source = Path(directory) if directory is not None else path if path.is_dir() else path.parent
    images, by_image, numbered_names, notes = read_label_source(path, source, split, category)
    boxes = [entry for entries in by_image.values() for entry in entries if entry.box]
    used = _list_used_categories(boxes)
    if category is not None and boxes and not used and not allow_classless:
        raise ValueError(f"{path} has no classes to choose from; leave out --category")
    is_all = not used or (category is None and allow_several)
    selected = (
        categories.sort_categories(used) if is_all else categories.select_category(used, category, path, numbered_names)
    )
    if directory is not None:
        listed, real_root = set(images), source.resolve()
        by_image = {
            image: entries
            for image, entries in by_image.items()
            if image in listed or image.resolve().is_relative_to(real_root)
        }

    labelled, empty_boxes = [], []
    class_names = categories.assign_class_names(selected)
    for image, entries in sorted(by_image.items()):
        labels = [entry for entry in entries if entry.box and (entry.category is None or entry.category in class_names)]
        empty_boxes += [entry.location for entry in labels if not _has_area(entry)]
        try:
            labelled.append(create_labelled_image(image, entries, list(filter(_has_area, labels)), class_names))
        except OSError as error:
            if on_unusable is None:
                raise
            on_unusable(image, error)
    if not any(len(image.boxes) for image in labelled):
        images_name = f"its `{split}` split" if directory is None and ultralytics.is_yaml(path) else source
        raise ValueError(f"{path} has no box for any image in {images_name}")
    if empty_boxes:
        notes.append(f"Left out {len(empty_boxes):,} boxes of no area, first {empty_boxes[0]}.")
    if others := sorted({str(category) for category in used if category not in class_names}):
        notes.append(f"Boxes of the other classes count as background: {quote_value(others)}.")
    unlisted = [image for image in images if image not in by_image]
    return LabelSet(labelled, unlisted, categories.find_common_name(selected), notes)


def _list_used_categories(boxes: list[Entry]) -> list[Category]:
    """Return the classes of `boxes`; raise ValueError if there are several and a counted box has none."""
    used = {entry.category for entry in boxes if entry.category}
    if len({categories.normalize_class_name(category) for category in used}) > 1:
        for entry in (entry for entry in boxes if not (entry.category or entry.ignore or entry.crowd)):
            raise ValueError(f"{entry.location}: this box has no class, and the others have several")
    return list(used)


def _has_area(label: Entry) -> bool:
    return label.box is not None and (label.ignore or label.subsets is not None or min(label.box[2:]) > 0)
