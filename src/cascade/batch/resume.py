"""Deciding which inputs a resumed run skips, and which it processes again."""

import collections
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping

from cascade.base.text import escape_control_characters
from cascade.batch.inputs import FileSignature, read_signature
from cascade.formats.results.record import Record


class StoredRecords:
    """The records of earlier runs, looked up by file name.

    An input with an error record, or with a changed size or modification time, is processed again and its records are
    replaced. An unfinished video, or an input with missing output files, is processed again from its start, and only
    the records that it lacks are added.

    Args:
        read_records: Returns the stored records; it is called several times.
        unfinished: The inputs that an earlier run still had to process.
        is_complete: If false, the records of the last input may be truncated.
        signatures: The signature of each input when it was read. An input without one counts as unchanged.
        has_outputs: Returns whether the output files of a record exist.
    """

    def __init__(
        self,
        read_records: Callable[[], Iterable[Record]],
        unfinished: Iterable[str],
        is_complete: bool,
        signatures: Mapping[str, FileSignature],
        has_outputs: Callable[[Record], bool],
    ) -> None:
        self._read_records = read_records
        self.signatures = dict(signatures)
        changed = {
            _normalize_name(name): name for name in signatures if read_signature(name) not in (None, signatures[name])
        }
        self._changed_keys = set(changed)
        self._pending_names = {_normalize_name(name): name for name in unfinished} | changed
        self._invalid_keys = set(changed)
        self._missing_output_keys: set[str] = set()
        self._unconsumed_counts: collections.Counter[str] = collections.Counter()
        self._input_indices: dict[str, list[int]] = collections.defaultdict(list)
        self._listed_count = 0
        signed_keys = set(map(_normalize_name, signatures))
        record = None
        for record in read_records():
            name, key = record["file"], _normalize_name(record["file"])
            if "error" in record:
                self._invalid_keys.add(key)
                self._pending_names.setdefault(key, name)
            elif not has_outputs(record) and os.path.isfile(name):
                self._missing_output_keys.add(key)
            if key not in signed_keys and (signature := read_signature(name)):
                signed_keys.add(key)
                self.signatures[name] = signature
        if record and "frame" in record and not is_complete:
            self._pending_names.setdefault(_normalize_name(record["file"]), record["file"])

    @property
    def unfinished(self) -> list[str]:
        return list(self._pending_names.values())

    @property
    def changed_count(self) -> int:
        return len(self._changed_keys)

    def has_changed(self, name: str) -> bool:
        return _normalize_name(name) in self._changed_keys

    def read_retained_records(self) -> Iterator[Record]:
        """Yield the records that remain valid. Call this once, before the `consume_` methods."""
        for record in self._read_records():
            key = _normalize_name(record["file"])
            if "error" in record or (key in self._invalid_keys and os.path.isfile(record["file"])):
                continue
            # A skipped input is consumed once; one that is processed again, once per record.
            self._unconsumed_counts[key] += self._needs_processing(key) or not record.get("frame")
            yield record

    def consume_file(self, name: str) -> bool:
        """Return whether the next input is complete. Each record answers once, since a file may be listed twice."""
        key = _normalize_name(name)
        self._input_indices[key].append(self._listed_count)
        self._listed_count += 1
        return not self._needs_processing(key) and self._consume_count(key)

    def consume_record(self, name: str) -> bool:
        """Return whether the next record of an input that is being processed again is already stored."""
        key = _normalize_name(name)
        return self._needs_processing(key) and self._consume_count(key)

    def _needs_processing(self, key: str) -> bool:
        return key in self._pending_names or key in self._missing_output_keys

    def _consume_count(self, key: str) -> bool:
        self._unconsumed_counts[key] -= 1
        return self._unconsumed_counts[key] >= 0

    def find_unlisted_files(self) -> Iterator[str]:
        """Yield the unfinished files that still exist but were not among this run's inputs."""
        for key, name in self._pending_names.items():
            if key not in self._input_indices and os.path.isfile(name):
                yield name

    def enumerate_by_input(self, records: Iterable[Record]) -> Iterator[tuple[int, Record]]:
        """Pair each record with its file's index among the inputs. An unlisted file takes its predecessor's index."""
        start_counts: collections.Counter[str] = collections.Counter()
        video_keys, index = set(), -1
        for record in records:
            key = _normalize_name(record["file"])
            video_keys |= {key} if "frame" in record else set()
            start_counts[key] += record.get("frame") == 0 or key not in video_keys
            if indices := self._input_indices.get(key):
                index = indices[min(start_counts[key], len(indices)) - 1]
            yield index, record


def _normalize_name(file: str) -> str:
    # File systems differ in their Unicode normalisation.
    return unicodedata.normalize("NFC", escape_control_characters(os.path.abspath(file)))
