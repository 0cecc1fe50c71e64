"""Aligned columns for a terminal. Variable-length fields come last, each after a tab, to keep the alignment."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from cascade.base.text import escape_control_characters
from cascade.formats.results.record import BOX_KEYS, ParsedRow, Record, ResultFormat, join_rows, pair_coordinates

_COLUMN_WIDTHS = {"face": 7, "x": 6, "y": 6, "width": 6, "height": 7, "score": 7}
_OPTIONAL_COLUMN_WIDTHS = {"confidence": 11, "angle": 7, "landmarks": 41, "model": 40}
_FRAME_FIELD = re.compile(r"frame (\d+)(?: at (\S+) s)?(?:, track (\d+))?")
_CELL_FORMATTERS: dict[str, Callable[..., str]] = {
    "score": "{:.2f}".format,
    "confidence": "{:.2f}".format,
    "angle": "{:g}".format,
    "landmarks": lambda points: ";".join(f"{round(x)},{round(y)}" for x, y in points),
}
_CELL_PARSERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(BOX_KEYS, int),
    "score": float,
    "confidence": float,
    "angle": float,
    "landmarks": lambda text: pair_coordinates(list(map(float, re.split("[,;]", text)))),
}


class TableFormat(ResultFormat):
    name = "table"
    start = "   face     x     y"

    def __init__(self, optional_columns: Iterable[str] = ()) -> None:
        self._widths = _COLUMN_WIDTHS | {name: _OPTIONAL_COLUMN_WIDTHS[name] for name in optional_columns}
        self.header = self._format_row({name: name for name in self._widths}, "file")

    def format_record(self, record: Record) -> str:
        if "error" in record:
            return self._format_row({"face": "error"}, *_format_trailing_fields(record, {}), record["error"])
        rows = []
        for number, face in enumerate(record["faces"], 1):
            cells = dict.fromkeys(self._widths, "-")
            cells |= {name: _CELL_FORMATTERS.get(name, str)(value) for name, value in face.items() if name in cells}
            cells["face"] = f"{number}/{len(record['faces'])}"
            rows.append(self._format_row(cells, *_format_trailing_fields(record, face)))
        return "".join(rows) or self._format_row({"face": "none"}, *_format_trailing_fields(record, {}))

    def _format_row(self, cells: dict[str, str], *trailing_fields: str) -> str:
        columns = "".join(
            f" {escape_control_characters(cells.get(name, '')):>{width - 1}}" for name, width in self._widths.items()
        )
        return "\t".join([columns, *map(escape_control_characters, trailing_fields)]) + "\n"

    def parse_records(self, lines: Iterable[str]) -> Iterator[Record]:
        lines = iter(lines)
        *columns, _ = next(lines, self.header).split()
        if columns[: len(_COLUMN_WIDTHS)] != list(_COLUMN_WIDTHS):
            raise ValueError("unexpected columns")
        return join_rows(_parse_row(line, columns) for line in lines)


def _format_trailing_fields(record: Record, face: Mapping[str, object]) -> Iterator[str]:
    yield record["file"]
    if "frame" in record:
        time = "" if record["time"] is None else f" at {record['time']:.3f} s"
        yield f"frame {record['frame']}{time}" + (f", track {face['track']}" if "track" in face else "")
    if "object" in face:
        yield str(face["object"])


def _parse_row(line: str, columns: list[str]) -> ParsedRow:
    aligned_text, file, *trailing_fields = line.rstrip("\n").split("\t")
    record: dict[str, object] = {"file": file}
    face: dict[str, object] = {}
    if trailing_fields and (frame := _FRAME_FIELD.fullmatch(trailing_fields[0])):
        record |= {"frame": int(frame[1]), "time": frame[2] and float(frame[2])}
        face |= {"track": int(frame[3])} if frame[3] else {}
        del trailing_fields[0]
    row_label, *cells = aligned_text.split(maxsplit=len(columns) - 1)
    if row_label in ("none", "error"):
        return ParsedRow(record | ({"error": trailing_fields[0]} if row_label == "error" else {}))
    for name, text in zip(columns[1:], cells, strict=True):
        face |= {} if text == "-" else {name: _CELL_PARSERS.get(name, str)(text)}
    number, count = map(int, row_label.split("/"))
    return ParsedRow(record, face | ({"object": trailing_fields[0]} if trailing_fields else {}), number, count)
