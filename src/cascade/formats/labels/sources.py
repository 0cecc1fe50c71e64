"""Locates the label files of a data set, and groups their entries by image."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cascade.formats.labels import directories, info_dat, ultralytics, wider
from cascade.formats.labels.entries import Entry, append_within_limit
from cascade.formats.labels.image_lists import find_voc_root, list_images
from cascade.formats.labels.registry import LabelFormat, list_label_formats
from cascade.formats.labels.yolo import YoloReader
from cascade.formats.names import ImageNames
from cascade.formats.spreadsheets import read_text
from cascade.images import find_images


class LabelSource(NamedTuple):
    images: list[Path]
    """All images under consideration, labelled or not."""
    entries: dict[Path, list[Entry]]
    class_names: dict[int, str]
    """The names in a file of classes, by index."""
    notes: list[str]


def read_label_source(path: Path, source: Path, split: str, category: str | None) -> LabelSource:
    """Read the labels at `path` for the images in `source`. `split` applies if `path` is a data set YAML."""
    if ultralytics.is_yaml(path):
        return _read_yaml_source(path, source, split)
    images = list_images(source)
    if root := find_voc_root(path):
        listed = {image.stem for image in list_images(path)}
        images, path = [image for image in images if image.stem in listed], root / "Annotations"
    reader = YoloReader()
    entries = _read_entries_by_image(path, source, images, list_label_formats(reader))
    classes = reader.find_classes(path) if category and category[0].isdigit() and path.is_dir() else None
    return LabelSource(images, entries, classes.names if classes else {}, [])


def find_implied_labels(source: Path) -> tuple[Path | None, Path | None]:
    """Return (labels, images) for a `source` that may be a data set YAML, an info.dat or contain label files."""
    if ultralytics.is_yaml(source) or (source.is_file() and info_dat.matches_format(read_text(source))):
        return source, None
    if source.is_dir() and (files := directories.list_label_files(source)):
        labelled = directories.read_label_files(files, list_images(source), list_label_formats(YoloReader()))
        if any(len(entries) > 1 for _, entries in labelled):
            return source, source
    return None, source


def _read_yaml_source(path: Path, source: Path, split: str) -> LabelSource:
    """Read `split` if `source` contains the YAML or several splits, and otherwise the images in `source`."""
    config = ultralytics.read_dataset_config(path)
    splits, notes = config.splits or {}, []
    images = [] if splits and path.parent.resolve().is_relative_to(source.resolve()) else list_images(source)
    real_paths = {image.resolve() for image in images}
    members = {name: config.list_existing_images(name) for name in splits}
    overlaps = {frozenset(real_paths & paths) for paths in members.values()} - {frozenset()}
    if splits and (not images or (source.is_dir() and len(overlaps) > 1)):
        if not (images := config.list_split_images(split)):
            raise ValueError(f"{path} has no images in a `{split}` split; give the directory of the images to use")
        notes.append(f"Using the `{split}` split of {path}.")
    formats = list_label_formats(YoloReader(config))
    files = {image: file for image in images if (file := ultralytics.get_label_path(image)).is_file()}
    pairs = [
        pair
        for image, file in files.items()
        for pair in directories.read_label_files([file], [image], formats, {".txt"})
    ] or directories.read_label_files(directories.list_label_files(path.parent), images, formats)
    entries = _group_by_image((image, entry) for image, image_entries in pairs for entry in image_entries)
    # As in Ultralytics, an image of a split without a label file is a background.
    split_paths = set[Path]().union(*members.values())
    backgrounds = {image: [Entry(str(path), "")] for image in images if image.resolve() in split_paths}
    return LabelSource(images, backgrounds | entries, config.names, notes)


def _read_entries_by_image(
    path: Path, source: Path, images: list[Path], formats: list[LabelFormat]
) -> dict[Path, list[Entry]]:
    if path.suffix.lower() == ".mat" or (path / wider.BOX_FILE_NAME).is_file():
        entries = wider.read_mat_entries(path if path.is_dir() else path.parent)
        return _group_by_image(_resolve_image_names(entries, path, source, images))
    if path.is_dir():
        by_image = dict(directories.read_label_files(directories.list_label_files(path), images, formats))
        if not by_image:
            return _read_entries_by_image(_find_single_label_file(path, source), source, images, formats)
    else:
        text, suffixes = read_text(path), (None, path.suffix.lower())
        format = next(format for format in formats if format.suffix in suffixes and format.matches_format(text))
        if not format.suffix:
            return _group_by_image(_resolve_image_names(format.read_entries(text, path), path, source, images))
        by_image = dict(directories.read_label_files([path], images, formats))
    return _group_by_image((image, entry) for image, entries in by_image.items() for entry in entries)


def _find_single_label_file(directory: Path, source: Path) -> Path:
    """Roboflow puts one, such as _annotations.coco.json, into each directory of images."""
    files = [path for path in sorted(directory.iterdir()) if path.suffix in (".json", ".csv") and path.name[0] != "."]
    if len(files) != 1:
        hint = f"; if all labels are in one file, such as {files[0].name}, name that" if files else ""
        raise ValueError(f"{directory} holds no Pascal VOC, YOLO or LabelMe file named like an image in {source}{hint}")
    return files[0]


def _resolve_image_names(
    entries: Iterable[Entry], path: Path, source: Path, images: list[Path]
) -> Iterator[tuple[Path, Entry]]:
    if source.is_dir():
        names = ImageNames(images, [source, path.parent])
    else:
        # Labels may name images that the list omits.
        directories = sorted({image.parent for image in images})
        names = ImageNames([*find_images(directories), *images], [source.parent, path.parent])
    return ((names.find_image(entry.file, entry.location), entry) for entry in entries)


def _group_by_image(pairs: Iterable[tuple[Path, Entry]]) -> dict[Path, list[Entry]]:
    by_image: dict[Path, list[Entry]] = {}
    for image, entry in pairs:
        entries = by_image.setdefault(image, [])
        if entry.box is not None or not entries:
            append_within_limit(entries, entry)
    return by_image
