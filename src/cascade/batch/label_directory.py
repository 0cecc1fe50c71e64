"""The sink of --format yolo: a directory with one label file per image.

Label files cannot carry a mark, and users correct them by hand. A hidden manifest therefore lists the checksum and the
source of each file written here, and any other content is never replaced.
"""

import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path

from cascade.base.atomic import write_file_atomically
from cascade.batch.output_directory import OutputDirectory, format_frame_tag
from cascade.batch.sinks import Sink
from cascade.formats.results.record import Record, ResultRecord
from cascade.formats.results.yolo import format_labels

RECORDS_NAME = ".cascade-records.jsonl"
"""The run's resumable output file, inside the label directory."""
_MANIFEST_NAME = ".cascade-manifest.jsonl"
"""Each line is [relative label path, source file name, CRC-32]; the last line for a label applies."""


class LabelDirectorySink(Sink):
    def __init__(self, output_directory: OutputDirectory, object_names: Sequence[str]) -> None:
        self._output_directory, self._object_names = output_directory, object_names
        self._directory = output_directory.directory
        self._manifest: dict[str, tuple[str, int]] = {}

    @property
    def directories(self) -> Sequence[Path]:
        return [self._directory]

    def start(self) -> None:
        if (path := self._directory / _MANIFEST_NAME).exists():
            *complete_lines, truncated_line = path.read_bytes().split(b"\n")
            os.truncate(path, path.stat().st_size - len(truncated_line))
            self._manifest = {label: (source, checksum) for label, source, checksum in map(json.loads, complete_lines)}
        # Changing the class list would change the meaning of the labels that are already there.
        path = self._directory / "classes.txt"
        if not path.exists():
            self._write_file(path, "".join(f"{name}\n" for name in self._object_names), source=".")
        elif path.read_text("utf-8-sig").strip().splitlines()[: len(self._object_names)] != list(self._object_names):
            raise ValueError(f"{path} lists other classes than {', '.join(self._object_names)}; name another --output")

    def write_record(self, path: str, record: ResultRecord) -> None:
        self._write_file(self._get_label_path(path, record), format_labels(record, self._object_names), path)

    def has_outputs(self, path: str, record: Record) -> bool:
        return self._get_label_path(path, record).exists()

    def _get_label_path(self, source: str, record: Record) -> Path:
        mirrored = self._output_directory.get_mirrored_path(source)
        stem = mirrored.name + format_frame_tag(record["frame"]) if "frame" in record else mirrored.stem
        return mirrored.with_name(f"{stem}.txt")

    def _write_file(self, path: Path, text: str, source: str) -> None:
        label, content = path.relative_to(self._directory).as_posix(), text.encode()
        # Only images in one directory can share a label file, so the source's name identifies it.
        source_name = os.path.basename(source)
        owner, checksum = self._manifest.get(label, (source_name, None))
        if owner != source_name and os.path.exists(os.path.join(os.path.dirname(source), owner)):
            raise ValueError(f"{path} belongs to another file with the same stem; rename {source_name}")
        if path.exists() and (existing := path.read_bytes()) != content and zlib.crc32(existing) != checksum:
            raise ValueError(f"{path} was edited or written by another program, and was not replaced")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file_atomically(path, content)
        self._manifest[label] = source_name, zlib.crc32(content)
        with open(self._directory / _MANIFEST_NAME, "a", encoding="utf-8") as manifest:
            manifest.write(json.dumps([label, *self._manifest[label]]) + "\n")
