"""Writing a run's records to a stream, or to a file that can be resumed after any interruption.

Records are appended as they come. COCO cannot be appended to, so its records collect in FILE.partial, as JSON Lines.
The run's state is in FILE.unfinished until the last record is written, and then in the hidden .FILE.settings.
"""

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TextIO

from cascade.base.atomic import acquire_file_lock, replace_file_atomically
from cascade.batch.inputs import FileSignature, Source
from cascade.batch.options import Options
from cascade.batch.output_directory import find_base_directory
from cascade.batch.resume import StoredRecords
from cascade.batch.state import ResumeState, describe_model_mismatch, serialize_settings, serialize_signature
from cascade.detection.confidence import get_calibration
from cascade.detection.detector import Detector
from cascade.formats.results.coco import CocoFormat
from cascade.formats.results.csv import CsvFormat
from cascade.formats.results.jsonl import JsonLinesFormat
from cascade.formats.results.record import (
    DetectionRecord,
    Record,
    ResultFormat,
    get_detection_records,
    read_file,
    serialize_document,
)
from cascade.formats.results.table import TableFormat
from cascade.images.discovery import has_image_suffix
from cascade.model.names import mirror_name
from cascade.video.writer import is_video_name

type RecordWriter = Callable[[Record], None]

_FORMAT_BY_SUFFIX = {".csv": "csv", ".json": "coco"} | dict.fromkeys((".jsonl", ".ndjson", ".txt", ""), "jsonl")


def choose_format(detector: Detector, options: Options, sources: Iterable[Source]) -> ResultFormat:
    """Return the format of the records. With --format yolo, they are stored as JSON Lines beside the labels."""
    columns = {
        "confidence": True,
        "angle": detector.angles != (0,),
        "landmarks": detector.has_landmarks,
        "model": len(detector.models) > 1 or detector.mirror,
    }
    match options.format or _infer_format_name(options):
        case "table":
            return TableFormat(filter(columns.get, columns))
        case "jsonl" | "yolo":
            return JsonLinesFormat()
        case "csv":
            return CsvFormat()
        case "coco":
            return CocoFormat(detector.object_names, detector.has_landmarks, find_base_directory(sources))
    raise ValueError(f"--format must be one of table, jsonl, csv, coco, yolo, got {options.format!r}")


def _infer_format_name(options: Options) -> str:
    if not isinstance(options.output, str | os.PathLike):
        return "table" if options.output and options.output.isatty() else "jsonl"
    path = Path(options.output)
    _check_output_name(path)
    suffix = path.suffix.lower()
    if options.resume and suffix != ".csv" and _has_prefix(path, JsonLinesFormat.start):
        return "jsonl"  # Earlier releases wrote JSON Lines under any suffix.
    if suffix not in _FORMAT_BY_SUFFIX:
        known = ", ".join(filter(None, _FORMAT_BY_SUFFIX))
        raise ValueError(f"--output {path}: no format has the suffix {suffix}; use one of {known}, or give --format")
    return _FORMAT_BY_SUFFIX[suffix]


def _check_output_name(path: Path) -> None:
    if has_image_suffix(path.name) or is_video_name(path):
        raise ValueError(f"--output {path} is named like an image or video, but would contain text; use --annotate")


def _make_relative(path: str, start: Path) -> str:
    try:
        return os.path.relpath(path, start)
    except ValueError:  # On Windows, the two are on different drives.
        return path


@contextlib.contextmanager
def open_stream_writer(stream: TextIO, format: ResultFormat, *, header: bool = True) -> Iterator[RecordWriter]:
    def write_text(text: str) -> None:
        stream.write(text)
        stream.flush()

    write_text(format.header if header else "")
    yield lambda record: write_text(format.format_record(record))
    write_text(format.format_footer())


class OutputFile:
    """A result file with its lock, its resume state, and the journal to which records are appended."""

    def __init__(self, path: Path, format: ResultFormat, detector: Detector, options: Options) -> None:
        _check_output_name(path)
        real_path = path.resolve()
        self._path, self._format, self._detector = path, format, detector
        self._unfinished_state_path = Path(f"{real_path}.unfinished")
        self._finished_state_path = real_path.with_name(f".{real_path.name}.settings")
        self._lock_path = real_path.with_name(f".{real_path.name}.lock")
        self._journal_path, self._journal_format = path, format
        if isinstance(format, CocoFormat):
            self._journal_path, self._journal_format = Path(f"{real_path}.partial"), JsonLinesFormat()
        self._state = ResumeState(
            serialize_settings(detector, options, format.name), _make_relative(os.getcwd(), real_path.parent)
        )
        own_paths = (path, self._unfinished_state_path, self._finished_state_path, self._lock_path, self._journal_path)
        self._owned_paths = set(map(os.path.abspath, own_paths))

    def owns_path(self, path: str) -> bool:
        return os.path.abspath(path) in self._owned_paths

    def acquire_lock(self) -> contextlib.AbstractContextManager[None]:
        self._lock_path.parent.mkdir(parents=True, exist_ok=True)
        return acquire_file_lock(
            self._lock_path, f"another run is writing {self._path}; wait for it, or name another --output"
        )

    def would_replace_results(self) -> bool:
        """Return whether earlier results exist. Raise ValueError if the file has any other content."""
        existing_paths = [path for path in {self._path, self._journal_path} if path.exists() and path.stat().st_size]
        for path in existing_paths:
            if not self._is_generated_output(path):
                raise ValueError(
                    f"--output would overwrite an input or your own work: {path} is not as this command writes it. "
                    "Remove it, or name another file"
                )
        return bool(existing_paths)

    def _is_generated_output(self, path: Path) -> bool:
        for format in (JsonLinesFormat(), CsvFormat(), TableFormat()):
            with contextlib.suppress(ValueError):
                if sum(1 for _ in read_file(path, format)) or format.header or self._unfinished_state_path.exists():
                    return True
        return _has_prefix(path, CocoFormat.start)

    def read_stored_records(self, has_outputs: Callable[[Record], bool]) -> StoredRecords:
        """Raise ValueError if the output was begun with other settings or in another working directory."""
        state = ResumeState.load(self._unfinished_state_path)
        if state is None and next(self._read_records(), None):
            state = ResumeState.load(self._finished_state_path)
        if state:
            mismatch = state.describe_differences(self._state.settings)
        else:
            state, mismatch = ResumeState({}), describe_model_mismatch(self._read_records(), self._detector)
        if mismatch:
            raise ValueError(f"cannot resume {self._path} with other settings: {mismatch}")
        self._check_working_directory(state.working_directory)
        is_complete = self._path.exists() and state.length == self._path.stat().st_size
        return StoredRecords(self._read_records, state.unfinished, is_complete, state.signatures, has_outputs)

    def _check_working_directory(self, directory: str | None) -> None:
        """Raise ValueError if the stored names are relative to a different working directory."""
        names = (record["file"] for record in self._read_records() if "error" not in record)
        relative = (name for name in names if not os.path.isabs(name))
        if directory == self._state.working_directory or (first := next(relative, None)) is None:
            return
        if directory is not None or not any(map(os.path.lexists, itertools.chain([first], relative))):
            location = f", {os.path.normpath(self._lock_path.parent / directory)}" if directory else ""
            raise ValueError(
                f"cannot resume {self._path} from here: names such as {first} are relative to the working directory "
                f"of its first run{location}"
            )

    def _read_records(self) -> Iterator[Record]:
        path, format = (
            (self._journal_path, self._journal_format) if self._journal_path.exists() else (self._path, self._format)
        )
        if not path.exists() or not path.stat().st_size:
            return
        try:
            for record in read_file(path, format):
                for face in get_detection_records(record):
                    _add_missing_fields(face, self._detector)
                yield record
        except ValueError as error:
            raise ValueError(
                f"cannot resume {error}. Was the file saved by another program, or begun with another --format?"
            ) from None

    @contextlib.contextmanager
    def open_writer(
        self, stored: StoredRecords | None, on_retained: Callable[[Record], Record]
    ) -> Iterator[RecordWriter]:
        """Replace the output with the retained records, and append to it. It is finished if the block succeeds."""
        if stored:
            # Saved first, since the error records that are dropped next also name inputs to process again.
            state = dataclasses.replace(self._state, unfinished=stored.unfinished, signatures=stored.signatures)
            _replace_text(self._unfinished_state_path, state.serialize_lines())
        retained = map(on_retained, stored.read_retained_records() if stored else ())
        _replace_text(self._journal_path, serialize_document(self._journal_format, retained))
        if not stored:
            _replace_text(self._unfinished_state_path, self._state.serialize_lines())
        with (
            open(self._unfinished_state_path, "a", encoding="utf-8", newline="", buffering=1) as self._state_stream,
            open(self._journal_path, "a", encoding="utf-8", newline="") as stream,
            open_stream_writer(stream, self._journal_format, header=False) as write_record,
        ):
            yield write_record
        if stored:
            self._sort_records(stored)
        if isinstance(self._format, CocoFormat):
            if stored:  # The earlier runs' inputs may lie outside the directory of this run's.
                self._format.image_directory = find_base_directory(
                    [self._format.image_directory or ".", *stored.signatures]
                )
            _replace_text(self._path, serialize_document(self._format, self._read_records()))
            self._journal_path.unlink()
        final_state = ResumeState.load(self._unfinished_state_path) or self._state
        final_state = dataclasses.replace(final_state, unfinished=[], length=self._path.stat().st_size)
        _replace_text(self._finished_state_path, final_state.serialize_lines())
        self._unfinished_state_path.unlink()

    def write_signature(self, name: str, signature: FileSignature) -> None:
        """Store an input's signature. Call this within `open_writer`, before the input's first record."""
        self._state_stream.write(serialize_signature(name, signature))

    def _sort_records(self, stored: StoredRecords) -> None:
        indices = (index for index, _ in stored.enumerate_by_input(self._read_records()))
        if any(first > second for first, second in itertools.pairwise(indices)):
            texts = [
                (index, self._journal_format.format_record(record))
                for index, record in stored.enumerate_by_input(self._read_records())
            ]
            texts.sort(key=lambda pair: pair[0])
            _replace_text(self._journal_path, [self._journal_format.header, *(text for _, text in texts)])


def _replace_text(path: Path, texts: Iterable[str]) -> None:
    with (
        replace_file_atomically(path) as temporary_path,
        open(temporary_path, "w", encoding="utf-8", newline="") as stream,
    ):
        stream.writelines(texts)


def _has_prefix(path: Path, start: str) -> bool:
    if not path.is_file():
        return False
    with open(path, "rb") as file:
        return file.read(len(start)) == start.encode()


def _add_missing_fields(face: DetectionRecord, detector: Detector) -> None:
    """Add `confidence` and `object`, which earlier releases did not store. A table of one model omits `model`."""
    if "confidence" not in face:
        for model in detector.models:
            if face.get("model", model.name) in (model.name, mirror_name(model.name)):
                face["confidence"] = round(float(get_calibration(model).to_confidence(face["score"])), 4)
                if model.object_name != "face":
                    face.setdefault("object", model.object_name)
