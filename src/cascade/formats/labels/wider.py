"""WIDER FACE's annotations: `wider_face_val_bbx_gt.txt`, and the .mat files of its evaluation tools."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from cascade.formats.labels.entries import WIDER_SUBSETS, Entry, check_box, parse_coordinate
from cascade.formats.spreadsheets import enumerate_lines, quote_value

BOX_FILE_NAME = "wider_face_val.mat"
_SUBSET_FILE_NAMES = {subset: f"wider_{subset}_val.mat" for subset in WIDER_SUBSETS}
# Where the .mat files are, relative to the text file, after both archives are unpacked in one directory.
_MAT_DIRECTORIES = (".", "ground_truth", "eval_tools/ground_truth", "../ground_truth", "../eval_tools/ground_truth")
_INVALID_COLUMN = 7


def matches_format(text: str) -> bool:
    return re.match(r"(?i)\s*+[^\n,;]*\.(jpe?g|png)[ \t]*\n\s*+\d+[ \t]*\n", text) is not None


def read_entries(text: str, path: Path) -> Iterator[Entry]:
    """Read the text file, taking the subsets from the .mat files if they are near it and list its images."""
    subsets: dict[tuple[str, tuple[float, ...] | None], list[tuple[str, ...] | None]] = {}
    for entry in read_mat_entries(directory) if (directory := _find_mat_directory(path)) else ():
        subsets.setdefault((Path(entry.file).stem, entry.box), []).append(entry.subsets)
    for entry in _parse_text(text, path):
        stem = Path(entry.file).stem
        if entry.box is None or (stem, None) not in subsets:
            yield entry
        elif matches := subsets.get((stem, entry.box)):
            yield entry._replace(subsets=matches.pop(0), ignore=False)
        else:
            raise ValueError(f"{entry.location}: the .mat files in {directory} do not contain this box")


def read_mat_entries(directory: Path) -> Iterator[Entry]:
    """Read the boxes and their subsets from the four .mat files in `directory`."""
    if missing := [name for name in (BOX_FILE_NAME, *_SUBSET_FILE_NAMES.values()) if not (directory / name).is_file()]:
        raise ValueError(f"{directory} lacks {', '.join(missing)}; expected the evaluation tools' ground_truth files")
    path = directory / BOX_FILE_NAME
    try:
        variables = _load_mat(path)
        indices = {name: _load_mat(directory / file)["gt_list"].ravel() for name, file in _SUBSET_FILE_NAMES.items()}
        columns = (variables[name].ravel() for name in ("event_list", "file_list", "face_bbx_list"))
        for event_index, (event, stems, box_arrays) in enumerate(zip(*columns, strict=True)):
            for file_index, (stem, boxes) in enumerate(zip(stems.ravel(), box_arrays.ravel(), strict=True)):
                name = f"{event.item()}/{stem.item()}.jpg"
                members = {key: set(indices[key][event_index].ravel()[file_index].ravel().tolist()) for key in indices}
                yield (entry := Entry(f"{path}, {name}", name))
                for number, box in enumerate(np.reshape(boxes, (-1, 4)).tolist(), 1):  # MATLAB indices start at 1.
                    subsets = tuple(key for key in members if number in members[key])
                    yield _add_box(entry, box)._replace(subsets=subsets)
    except (KeyError, IndexError, AttributeError, TypeError, ValueError) as error:
        raise ValueError(f"{path}: cannot read WIDER FACE's .mat files: {error}") from None


def _load_mat(path: Path) -> Any:
    try:
        from scipy.io import loadmat, matlab
    except ImportError:
        raise ValueError("they need SciPy: pip install 'cascade-detect[wider]'") from None
    try:
        return loadmat(path)
    except (matlab.MatReadError, OSError, NotImplementedError) as error:
        raise ValueError(f"{path.name}: {error}") from None


def _find_mat_directory(text_path: Path) -> Path | None:
    directories = (text_path.parent / name for name in _MAT_DIRECTORIES)
    return next((path for path in directories if (path / _SUBSET_FILE_NAMES["easy"]).is_file()), None)


def _parse_text(text: str, path: Path) -> Iterator[Entry]:
    """Parse blocks of a file name, a box count, and one line of x, y, w, h and attributes per box."""
    lines = enumerate_lines(text, path)
    for location, name in lines:
        if not name.strip("0 \t"):
            continue  # A row of zeros follows a count of 0.
        count = next(lines, ("", ""))[1]
        if not re.fullmatch("[0-9]{1,9}", count):
            raise ValueError(f"{location}: expected a box count below {quote_value(name)}, got {quote_value(count)}")
        yield Entry(location, name)
        for _ in range(int(count)):
            box_location, line = next(lines, (location, None))
            if line is None:
                raise ValueError(f"{location}: the file ends before the {count} boxes of {quote_value(name)}")
            values = [parse_coordinate(word, "each value", box_location) for word in line.split()]
            is_invalid = len(values) > _INVALID_COLUMN and values[_INVALID_COLUMN] != 0
            yield _add_box(Entry(box_location, name, ignore=is_invalid), values[:4])


def _add_box(entry: Entry, values: Sequence[float]) -> Entry:
    """A few of the published boxes have a negative width or height, which is clamped to 0."""
    return entry._replace(box=check_box([*values[:2], *(max(side, 0) for side in values[2:])], entry.location))
