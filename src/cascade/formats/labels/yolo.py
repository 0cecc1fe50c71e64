"""YOLO: one text file per image, with rows of a class index and a box's centre and size as fractions of the image.

A polygon or rotated-box row gives its bounding box. The key points of a pose or face row are skipped.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from cascade.formats.labels.entries import Category, Entry, check_box, compute_bounding_box, parse_coordinate
from cascade.formats.labels.ultralytics import DatasetConfig, is_yaml, read_dataset_config
from cascade.formats.spreadsheets import enumerate_lines, quote_value, read_text

# The names that Ultralytics, labelImg, CVAT and Roboflow give to the file of class names.
_CLASS_FILES = ("data.yaml", "classes.txt", "*.names", "*.labels", "*.yaml", "*.yml")
# The corners of a rotated box may lie slightly outside the image.
_MAX_FRACTION = 1.5
_FACE_VALUE_COUNT = 14  # A box and five landmarks, as in YOLOv5-face.
_MAX_SAMPLED_FILES = 200


class YoloReader:
    """Reads the label files of one data set. `config` is the YAML that the user named, if any."""

    def __init__(self, config: DatasetConfig | None = None) -> None:
        self._config = config
        self.find_classes = cache(self._find_classes)
        self._has_keypoints = cache(self._detect_keypoints)

    def read_entries(self, text: str, path: Path) -> Iterator[Entry]:
        """Yield the file's boxes. Duplicate rows are dropped, as Ultralytics drops them."""
        yield Entry(str(path), "")
        classes = self.find_classes(path.parent)
        names = classes.names if classes else {}
        seen = set()
        for location, line in enumerate_lines(text, path):
            number, *values = row = _parse_row(line, location)
            if row in seen:
                continue
            seen.add(row)
            # A fifth value is a confidence or a track id.
            is_box = len(values) in (4, 5) or (len(values) > 5 and self._has_keypoints(path.parent))
            if number % 1 or number < 0 or not (is_box or (len(values) >= 6 and len(values) % 2 == 0)):
                raise ValueError(
                    f"{location}: expected a class's number, then centre x, y, width, height; got {quote_value(line)}"
                )
            if max(map(abs, values[:4] if is_box else values)) > _MAX_FRACTION:
                raise ValueError(
                    f"{location}: YOLO's values are fractions of the image, from 0 to 1; got {quote_value(line)}"
                )
            if classes and names and number not in names:
                raise ValueError(f"{location}: {classes.path} has no class {number:g}")
            x, y, width, height = values[:4]
            if is_box:
                box = check_box([x - width / 2, y - height / 2, width, height], location)
            else:
                box = compute_bounding_box(values[::2], values[1::2], location)
            yield Entry(location, "", box, Category(names.get(int(number)), int(number)), in_fractions=True)

    def _find_classes(self, directory: Path) -> DatasetConfig | None:
        return next((config for config in self._list_configs(directory) if config.names), None)

    def _list_configs(self, directory: Path) -> Iterator[DatasetConfig]:
        """Yield the named YAML or else all class files, nearest first, in `directory` and its two parents."""
        if self._config:
            yield self._config
        for parent in (directory, *directory.absolute().parents[:2]):
            for path in dict.fromkeys(path for pattern in _CLASS_FILES for path in sorted(parent.glob(pattern))):
                if not path.is_file() or path.name.startswith("."):
                    continue
                if not is_yaml(path):
                    yield DatasetConfig(
                        path, dict(enumerate(filter(None, map(str.strip, read_text(path).split("\n")))))
                    )
                elif not self._config and re.search(r"""\b(names|kpt_shape|task)["']?\s*:""", read_text(path)):
                    yield read_dataset_config(path)

    def _detect_keypoints(self, directory: Path) -> bool:
        """Decide whether the long rows in `directory` are boxes with key points, or polygons."""
        for config in self._list_configs(directory):
            if config.has_keypoints is not None:
                return config.has_keypoints
        paths = islice(sorted(directory.glob("[!.]*.[tT][xX][tT]")), _MAX_SAMPLED_FILES)
        lines = (line for path in paths for line in read_text(path).split("\n") if matches_format(line))
        rows = [row[1:] for line in lines if len(row := _parse_row(line, str(directory))) > 6]
        if any(map(_has_visibility_markers, rows)):
            return True
        if {len(row) for row in rows} != {_FACE_VALUE_COUNT}:
            return False
        centres, sizes, *landmarks = np.reshape(rows, (-1, 7, 2)).transpose(1, 0, 2)
        left_eyes, right_eyes, _, left_corners, right_corners = landmarks
        eye_axes, down_axes = right_eyes - left_eyes, left_corners + right_corners - left_eyes - right_eyes
        # The eye and mouth axes of a face are parallel; the same two edges of a heptagon are usually opposed.
        is_plausible = (abs(np.array(landmarks) - centres) <= 0.75 * sizes).all(axis=(0, 2))
        is_plausible &= (eye_axes * (right_corners - left_corners)).sum(axis=1) >= 0
        is_face = is_plausible & (eye_axes[:, 0] * down_axes[:, 1] > eye_axes[:, 1] * down_axes[:, 0])
        if is_face.mean() <= 0.5 <= is_plausible.mean():
            raise ValueError(
                f"{directory}: rows of 15 numbers could be boxes with five landmarks or polygons; "
                "add a data.yaml with `kpt_shape: [5, 2]` for landmarks, or `task: segment` for polygons"
            )
        return bool(is_face.mean() > 0.5)


def matches_format(text: str) -> bool:
    return re.search(r"(?m)^[ \t]*+[0-9.]++([ \t]++[-+.,0-9eE]++){4,}+[ \t]*+$", text) is not None


def _parse_row(line: str, location: str) -> tuple[float, ...]:
    return tuple(parse_coordinate(word.replace(",", "."), "each value", location) for word in line.split())


def _has_visibility_markers(values: tuple[float, ...]) -> bool:
    """Whether the row has what no polygon has: -1 for an unlabelled point, or (x, y, visibility) triples."""
    flags = set(values[6::3])
    has_triples = len(values) % 3 == 1 and flags <= {0, 1, 2} and (len(values) % 2 == 1 or 2 in flags)
    return has_triples or -1 in values[4:]
