"""The supported label formats. A file's content determines its format."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from cascade.formats.labels import coco, info_dat, labelme, table, voc, wider, yolo
from cascade.formats.labels.documents import is_json
from cascade.formats.labels.entries import Entry


class LabelFormat(NamedTuple):
    name: str
    matches_format: Callable[[str], bool]
    read_entries: Callable[[str, Path], Iterable[Entry]]
    suffix: str | None = None
    """The file extension, if the format has one file per image."""


def list_label_formats(yolo_reader: yolo.YoloReader) -> list[LabelFormat]:
    """Return the formats in the order in which to try them."""
    return [
        LabelFormat("LabelMe", labelme.matches_xml_format, labelme.read_xml, ".xml"),
        LabelFormat("Pascal VOC", voc.matches_format, voc.read_entries, ".xml"),
        LabelFormat("LabelMe", labelme.matches_json_format, labelme.read_json, ".json"),
        LabelFormat("COCO", is_json, coco.read_entries),
        LabelFormat("WIDER FACE", wider.matches_format, wider.read_entries),
        LabelFormat("info.dat", info_dat.matches_format, info_dat.read_entries),
        LabelFormat("YOLO", yolo.matches_format, yolo_reader.read_entries, ".txt"),
        LabelFormat("CSV", lambda _: True, table.read_entries),
    ]
