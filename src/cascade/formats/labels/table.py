"""CSV with a row for each box. A row without a box only names its image."""

import re
from collections.abc import Iterator
from pathlib import Path

from cascade.formats.labels.entries import (
    WIDER_SUBSETS,
    Category,
    Entry,
    check_box,
    create_detector_error,
    parse_image_size,
)
from cascade.formats.spreadsheets import CsvTable, Row, quote_value

# Of several such columns, the first with a word gives the class's name, and the first with a number its number.
_CLASS_COLUMNS = [
    f"{word} {kind}".strip()
    for word in ("class", "label", "category", "cls", "species")
    for kind in ("name", "", "id", "index", "type")
] + ["classes", "labels", "object", "object name", "object type", "tag", "type", "name"]
_IMAGE_SIZE = ("image width", "image height")
# Where a table has several of these pairs, the first is the box's.
_SIZE_COLUMNS = (("right", "bottom"), ("w", "h"), ("width", "height"), _IMAGE_SIZE)
_FLAG_COLUMNS = ("ignore", "difficult", "iscrowd")
_SCORE_COLUMNS = ("score", "confidence")  # If a table has both, the first is used.
_OPTIONAL = (
    *_CLASS_COLUMNS,
    *(name for pair in _SIZE_COLUMNS for name in pair),
    *_FLAG_COLUMNS,
    *_SCORE_COLUMNS,
    "error",
)
_ALIASES = {
    **dict.fromkeys(("filename", "image", "image name", "image path", "path"), "file"),
    **dict.fromkeys(("left", "xmin", "x1", "bbox x"), "x"),
    **dict.fromkeys(("top", "ymin", "y1", "bbox y"), "y"),
    **dict.fromkeys(("xmax", "x2"), "right"),
    **dict.fromkeys(("ymax", "y2"), "bottom"),
    **dict.fromkeys(("bbox width", "bbox w"), "w"),
    **dict.fromkeys(("bbox height", "bbox h"), "h"),
    **dict.fromkeys(("img width", "img w", "image w"), "image width"),
    **dict.fromkeys(("img height", "img h", "image h"), "image height"),
    "conf": "confidence",
    "ignored": "ignore",
}
_CORNERS_FROM_ZERO = {"x0": "x", "y0": "y", "x1": "right", "y1": "bottom"}
_FLAGS = dict.fromkeys(("", "0", "0.0", "0,0", "false", "no"), False) | dict.fromkeys(
    ("1", "1.0", "1,0", "true", "yes"), True
)


def read_entries(text: str, path: Path, *, scored: bool = False) -> Iterator[Entry]:
    if text.lstrip().startswith("<"):
        raise ValueError(f"{path}: XML, but no image's Pascal VOC or LabelMe file; export one of those, COCO or YOLO")
    required = ("file", "x", "y")
    from_zero = re.search(r"(?i)\bx_?0\b.*\bx_?1\b", text[:4096])
    table = CsvTable(
        text, path, required, (*_OPTIONAL, *WIDER_SUBSETS), _ALIASES | _CORNERS_FROM_ZERO if from_zero else _ALIASES
    )
    pairs = [pair for pair in _SIZE_COLUMNS if set(pair) <= set(table.columns)]
    if not pairs or pairs[0] == _IMAGE_SIZE or ("right" in table.columns) != ("bottom" in table.columns):
        raise ValueError(f"{path}: the header needs the columns w and h (or width and height, or xmax and ymax)")
    columns = ("x", "y", *pairs[0])
    class_columns = [name for name in _CLASS_COLUMNS if name in table.columns]
    flag_columns = [name for name in _FLAG_COLUMNS if name in table.columns]
    score_column = next((name for name in _SCORE_COLUMNS if name in table.columns), "")
    if scored and not score_column:
        raise ValueError(f"{path}: detections need a column named score or confidence; score not found")
    has_subsets = set(WIDER_SUBSETS) <= set(table.columns)
    for row in table:
        location = row.location
        if not row["file"]:
            raise ValueError(f"{location}: the file name is empty")
        if scored and row["error"]:
            raise create_detector_error(location, row["file"], row["error"])
        if not any(map(row.__getitem__, columns)):
            yield Entry(location, row["file"])
            continue
        x, y, width, height = map(row.parse_number, columns)
        if "right" in columns:
            width, height = width - x, height - y
        flags = [column for column in flag_columns if _parse_flag(row, column)]
        yield Entry(
            location,
            row["file"],
            check_box([x, y, width, height], location),
            _parse_category([cell for column in class_columns if (cell := row[column])]) if class_columns else None,
            ignore=bool(flags),
            crowd="iscrowd" in flags,
            image_size=_parse_stated_size(row, pairs[1:], width, height) if pairs[1:] else None,
            score=row.parse_number(score_column) if scored else 0.0,
            subsets=tuple(name for name in WIDER_SUBSETS if _parse_flag(row, name)) if has_subsets else None,
        )


def _parse_category(cells: list[str]) -> Category | None:
    numbers = {cell: int(match[1]) for cell in cells if (match := re.fullmatch(r"(-?[0-9]{1,18})([.,]0+)?", cell))}
    names = (cell for cell in cells if cell not in numbers)
    return Category(next(names, None), next(iter(numbers.values()), None)) if cells else None


def _parse_stated_size(
    row: Row, pairs: list[tuple[str, str]], width: float, height: float
) -> tuple[float, float] | None:
    """Return the image size from a second pair of width and height columns, unless it repeats the box's size."""
    sizes = (parse_image_size(*map(row.parse_number, pair)) for pair in pairs if row[pair[0]])
    return next((size for size in sizes if size and max(abs(size[0] - width), abs(size[1] - height)) > 1), None)


def _parse_flag(row: Row, column: str) -> bool:
    flag = _FLAGS.get(row[column].casefold())
    if flag is None:
        raise ValueError(f"{row.location}: {column} should be 0 or 1, got {quote_value(row[column])}")
    return flag
