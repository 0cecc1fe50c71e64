"""The record that every result format stores: the detections in one image or video frame, or an error."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, NotRequired, Protocol, TypedDict, cast, final

from cascade.detection.detections import Detections

BOX_KEYS = ("x", "y", "width", "height")


class DetectionRecord(TypedDict):
    """One detection, in pixels of the upright image. The table format may omit `neighbors`, `model` and `angle`."""

    x: int
    y: int
    width: int
    height: int
    score: float
    confidence: NotRequired[float]
    """From 0 to 1. Files from earlier releases lack it."""
    neighbors: NotRequired[int]
    model: NotRequired[str]
    angle: NotRequired[float]
    object: NotRequired[str]
    """Omitted if it is "face"."""
    track: NotRequired[int]
    landmarks: NotRequired[list[list[float]]]


class _RecordSource(TypedDict):
    file: str
    frame: NotRequired[int]
    time: NotRequired[float | None]


@final
class ResultRecord(_RecordSource):
    """The detections in one image or frame. The table format does not store `width` and `height`."""

    width: int
    height: int
    faces: list[DetectionRecord]


@final
class ErrorRecord(_RecordSource):
    error: str


type Record = ResultRecord | ErrorRecord


class ResultFormat(Protocol):
    """Serialises one file: `header`, then each record, then the footer."""

    name: str
    start: str
    """The prefix of every file in this format."""
    header: str = ""

    def format_record(self, record: Record) -> str: ...

    def format_footer(self) -> str:
        return ""

    def parse_records(self, lines: Iterable[str]) -> Iterator[Record]:
        """Raise ValueError, LookupError or TypeError for text that `format_record` would not have produced."""


class ParsedRow(NamedTuple):
    """A CSV or table row: its record without `faces`, and detection `number` (from 1), if it has one."""

    record: dict[str, object]
    detection: dict[str, object] | None = None
    number: int = 0
    detection_count: int = 0


def get_detection_records(record: Record) -> list[DetectionRecord]:
    """Return the record's detections; an error record has none."""
    return [] if "error" in record else record["faces"]


def make_detection_records(faces: Detections) -> list[DetectionRecord]:
    """Convert `faces` to records, with scores and confidences rounded to 4 decimal places and landmarks to 2."""
    records = []
    for index, face in enumerate(faces):
        record = DetectionRecord(
            x=face.x,
            y=face.y,
            width=face.width,
            height=face.height,
            score=round(face.score, 4),
            neighbors=face.neighbors,
            model=face.model,
            angle=face.angle,
            confidence=round(face.confidence, 4),
        )
        if face.object != "face":
            record["object"] = face.object
        if face.track is not None:
            record["track"] = face.track
        if faces.landmarks is not None and not math.isnan(faces.landmarks[index, 0, 0]):
            record["landmarks"] = faces.landmarks[index].astype(float).round(2).tolist()
        records.append(record)
    return records


def read_file(path: Path, format: ResultFormat, finished: bool = False) -> Iterator[Record]:
    """Read the complete records of a result file.

    Args:
        path: The file; a byte order mark, CRLF line endings and empty lines are accepted.
        format: The format that the file was written in.
        finished: If false, a last line without a newline is treated as truncated and is ignored.

    Raises:
        ValueError: A line is not in `format`. The message gives its number.
    """
    line_number = 0

    def read_complete_lines(file: Iterable[bytes]) -> Iterator[str]:
        nonlocal line_number
        prefix = format.start.encode()
        for line_number, line in enumerate(file, 1):
            if finished or line.endswith(b"\n"):
                yield from [line.decode("utf-8-sig").rstrip("\r\n") + "\n"] if line.strip() else []
            elif b"\r" in line or (line_number == 1 and not prefix.startswith(line[: len(prefix)])):
                raise ValueError("the last line is not a truncated record")

    with open(path, "rb") as file:
        try:
            yield from format.parse_records(read_complete_lines(file))
        except ValueError, LookupError, TypeError:
            raise ValueError(f"{path}: line {line_number} is not a {format.name} record of cascade detect") from None


def serialize_document(format: ResultFormat, records: Iterable[Record]) -> Iterator[str]:
    """Yield the text of a complete file, in pieces."""
    yield format.header
    yield from map(format.format_record, records)
    yield format.format_footer()


def pair_coordinates(coordinates: Sequence[float], stride: int = 2) -> list[list[float]]:
    """Convert a flat list with `stride` values per point to `[x, y]` pairs."""
    return [list(coordinates[start : start + 2]) for start in range(0, len(coordinates), stride)]


def join_rows(rows: Iterable[ParsedRow]) -> Iterator[Record]:
    """Group consecutive rows into records. A last record with missing rows is omitted."""
    detections: list[dict[str, object]] = []
    for record, detection, number, count in rows:
        detections += [detection] if detection else []
        if number != len(detections):
            raise ValueError(f"expected detection number {len(detections)}, got {number}")
        if number == count:
            yield cast("Record", record if "error" in record else record | {"faces": detections})
            detections = []
