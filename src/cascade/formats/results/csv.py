"""CSV: one row per detection, and one row for an image without detections or with an error."""

import csv
import itertools
import re
from collections.abc import Iterable, Iterator

from cascade.base.text import escape_spreadsheet_text
from cascade.formats.results.record import (
    BOX_KEYS,
    DetectionRecord,
    ParsedRow,
    Record,
    ResultFormat,
    get_detection_records,
    join_rows,
    pair_coordinates,
)

_REQUIRED_FIELDS = dict.fromkeys(BOX_KEYS, int) | {"score": float, "neighbors": int, "model": str, "angle": float}
_OPTIONAL_FIELDS = {"object": str, "track": int, "confidence": float}
_LANDMARK_COLUMNS = [f"landmark_{axis}{number}" for number in range(1, 6) for axis in "xy"]
_ORIGINAL_COLUMNS = (
    "file",
    "frame",
    "time",
    "image_width",
    "image_height",
    "faces",
    "face",
    *_REQUIRED_FIELDS,
    "error",
)
_COLUMNS = (*_ORIGINAL_COLUMNS, "object", "track", *_LANDMARK_COLUMNS, "confidence")
# Columns are only ever appended, so a file from an earlier release has a prefix of them.
_READABLE_HEADERS = (_COLUMNS, _COLUMNS[:-1], _ORIGINAL_COLUMNS)


class CsvFormat(ResultFormat):
    name = "csv"
    start = header = ",".join(_COLUMNS) + "\n"

    def format_record(self, record: Record) -> str:
        common = {name: record.get(name) for name in ("file", "frame", "time", "error")}
        faces = get_detection_records(record)
        if "error" not in record:
            common |= {"image_width": record["width"], "image_height": record["height"], "faces": len(faces)}
        rows = [common | _flatten_detection(face) | {"face": number} for number, face in enumerate(faces, 1)]
        return "".join(",".join(_format_cell(row.get(name)) for name in _COLUMNS) + "\n" for row in rows or [common])

    def parse_records(self, lines: Iterable[str]) -> Iterator[Record]:
        rows = csv.reader(lines, strict=True)
        try:
            header = tuple(next(rows, _COLUMNS))
            if header not in _READABLE_HEADERS:
                raise ValueError("unexpected columns")
            cells = ((cell.removeprefix("'") for cell in row) for row in rows if any(row))
            yield from join_rows(_parse_row(dict(zip(header, row, strict=True))) for row in cells)
        except csv.Error as error:
            raise ValueError(error) from error


def _flatten_detection(face: DetectionRecord) -> dict[str, object]:
    coordinates = itertools.chain(*face.get("landmarks", ()))
    return {"object": "face", **face, **dict(zip(_LANDMARK_COLUMNS, coordinates, strict=False))}


def _format_cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = escape_spreadsheet_text(value)
    # The csv module does not quote a semicolon, which many spreadsheets treat as a delimiter.
    return '"' + text.replace('"', '""') + '"' if re.search('[",;]', text) else text


def _parse_row(row: dict[str, str]) -> ParsedRow:
    record: dict[str, object] = {"file": row["file"]}
    if row["frame"]:
        record |= {"frame": int(row["frame"]), "time": float(row["time"]) if row["time"] else None}
    if row["error"]:
        return ParsedRow(record | {"error": row["error"]})
    record |= {"width": int(row["image_width"]), "height": int(row["image_height"])}
    face: dict[str, object] | None = None
    if row["model"]:
        face = {name: parse(row[name]) for name, parse in _REQUIRED_FIELDS.items()}
        face |= {
            name: parse(row[name]) for name, parse in _OPTIONAL_FIELDS.items() if row.get(name, "") not in ("", "face")
        }
        if row.get(_LANDMARK_COLUMNS[0]):
            face["landmarks"] = pair_coordinates([float(row[name]) for name in _LANDMARK_COLUMNS])
    return ParsedRow(record, face, int(row["face"] or 0), int(row["faces"]))
