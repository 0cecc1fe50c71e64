"""Directories with one label file per image: pairs the files with the images and reads them."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path, PureWindowsPath

from cascade.formats.labels.entries import Entry
from cascade.formats.labels.registry import LabelFormat
from cascade.formats.names import remove_upload_prefix
from cascade.formats.spreadsheets import read_text
from cascade.images.discovery import walk_directory

# Where an image has labels in several formats, the first of these is used.
SUFFIXES = (".xml", ".json", ".txt")
# Directory names that separate labels from images, and are ignored when the two are paired.
_PARALLEL_DIRECTORIES = {"images", "jpegimages", "labels", "annotations"}


def list_label_files(directory: Path) -> list[Path]:
    return [
        path for path in map(Path, walk_directory(os.fspath(directory), SUFFIXES)) if not path.name.startswith("._")
    ]


def read_label_files(
    files: Sequence[Path], images: Sequence[Path], formats: Sequence[LabelFormat], required: Collection[str] = ()
) -> Iterator[tuple[Path, list[Entry]]]:
    """Yield each image that has a label file, with its entries. An empty file marks a background image.

    A file in no known format raises ValueError if its suffix is in `required`, or is that of a valid label file.
    """
    labelled: set[Path] = set()
    unrecognised: dict[Path, Path] = {}
    suffixes_in_use = set(required)
    by_name = defaultdict(list)
    for image in images:
        by_name[_normalize_name(image.name)].append(image)

    for suffix in SUFFIXES:
        candidates = [candidate for candidate in formats if candidate.suffix == suffix]
        pairs, unpaired = _pair_files_with_images([file for file in files if file.suffix.lower() == suffix], images)
        for file, matching_images in pairs.items():
            if labelled.issuperset(matching_images):
                continue
            text = read_text(file)
            if format := next((candidate for candidate in candidates if candidate.matches_format(text)), None):
                entries = list(format.read_entries(text, file))
                suffixes_in_use.add(suffix)
            elif _is_blank(text):
                entries = [Entry(str(file), "")]
            else:
                unrecognised[matching_images[0]] = file
                continue
            stated = [image for image in matching_images if _normalize_name(image.name) == _get_stated_name(entries)]
            if len(stated or matching_images) > 1:
                raise ValueError(
                    f"{file} could be the labels of {matching_images[0]} or {matching_images[1]}; rename one pair"
                )
            labelled.add(image := (stated or matching_images)[0])
            yield image, entries

        # A file with another stem may still name its image in its content.
        for file in unpaired if suffix != ".txt" and len(labelled) < len(images) else ():
            try:
                text = read_text(file)
            except ValueError:
                continue  # Nothing suggests that it holds labels.
            if format := next((candidate for candidate in candidates if candidate.matches_format(text)), None):
                entries = list(format.read_entries(text, file))
                named = by_name.get(_get_stated_name(entries), [])
                if len(named) == 1 and named[0] not in labelled:
                    labelled.add(named[0])
                    yield named[0], entries

    for image, file in unrecognised.items():
        if image not in labelled and file.suffix.lower() in suffixes_in_use:
            raise ValueError(f"{file}: corrupt, or not in the format of the other label files")


def _pair_files_with_images(files: Sequence[Path], images: Sequence[Path]) -> tuple[dict[Path, list[Path]], list[Path]]:
    """Map each file to the images with its stem whose directories are most similar; also return the unpaired files."""
    words = cache(
        lambda directory: set(map(_normalize_name, Path(os.path.abspath(directory)).parts)) - _PARALLEL_DIRECTORIES
    )
    by_stem = defaultdict(list)
    for image in images:
        by_stem[_normalize_name(image.stem)].append(image)
        by_stem[_normalize_name(image.name)].append(image)
    # A Label Studio prefix is removed only if no image has the stem as it stands.
    stems = {file: _normalize_name(file.stem) for file in files}
    stems = {file: stem if stem in by_stem else remove_upload_prefix(stem) for file, stem in stems.items()}
    distances = {
        file: {image: len(words(file.parent) ^ words(image.parent)) for image in by_stem.get(stems[file], [])}
        for file in files
    }
    # If a label directory mirrors an image directory, as train/ and val/ do, the others belong to other splits.
    if parallel := {file.parent for file, candidate in distances.items() if 0 in candidate.values()}:
        files = [file for file in files if file.parent in parallel]

    nearest_files: dict[Path, list[tuple[int, Path]]] = defaultdict(list)
    for file in files:
        min_distance = min(distances[file].values(), default=0)
        for image in (image for image, distance in distances[file].items() if distance == min_distance):
            nearest_files[image].append((min_distance, file))
    pairs = defaultdict(list)
    for image, candidates in nearest_files.items():
        (distance, file), *others = sorted(candidates)
        if others and others[0][0] == distance and stems[others[0][1]] == stems[file]:
            raise ValueError(
                f"{image} could have the labels {file} or {others[0][1]}; give --labels just one directory"
            )
        pairs[file].append(image)
    return pairs, [file for file in files if not distances[file]]


def _is_blank(text: str) -> bool:
    return all(line.lstrip()[:1] in ("", "#") for line in text.split("\n"))


def _get_stated_name(entries: list[Entry]) -> str:
    return _normalize_name(PureWindowsPath(entries[0].file).name)


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
