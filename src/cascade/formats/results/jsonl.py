"""JSON Lines: one record per line."""

import json
from collections.abc import Iterable, Iterator

from cascade.formats.results.record import BOX_KEYS, Record, ResultFormat, get_detection_records

_REQUIRED_DETECTION_KEYS = {*BOX_KEYS, "score", "model"}


class JsonLinesFormat(ResultFormat):
    name = "jsonl"
    start = '{"file": "'

    def format_record(self, record: Record) -> str:
        return json.dumps(record) + "\n"

    def parse_records(self, lines: Iterable[str]) -> Iterator[Record]:
        for record in map(json.loads, lines):
            if (
                not isinstance(record["file"], str)
                or not record.keys() & {"error", "width"}
                or not all(map(_REQUIRED_DETECTION_KEYS.issubset, get_detection_records(record)))
            ):
                raise ValueError("required keys are missing")
            yield record
