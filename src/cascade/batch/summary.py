"""The counters of a run."""

import collections
from dataclasses import dataclass, field

from cascade.formats.results.record import Record


@dataclass
class Summary:
    """What a run has processed so far, including the records that a resumed run retained."""

    objects: collections.Counter[str] = field(default_factory=collections.Counter)
    """The number of detections by object name, such as "face"."""
    images: int = 0
    frames: int = 0
    tracks: int = 0
    failures: int = 0
    """The number of files with an error; a video counts once."""
    kept: int = 0
    """The number of records retained from earlier runs."""
    skipped_outputs: int = 0
    skipped_videos: int = 0
    skipped_animations: int = 0
    """The number of animations of which only the first frame was read."""
    skipped_pages: int = 0
    unsupported_inputs: collections.Counter[str] = field(default_factory=collections.Counter)
    """The number of inputs to which a sink does not apply, by the sink's description."""
    changed_files: int = 0
    """The number of inputs whose stored records a resumed run discarded because the file had changed."""
    deleted_crops: int = 0
    files_done: float = 0
    """A video frame counts as a fraction of its file."""
    files_listed: int | None = None
    """None until all inputs are listed."""
    _failed_video: str | None = field(default=None, repr=False)
    _track_ids: dict[str, set[int]] = field(default_factory=dict, repr=False)

    def add_record(self, record: Record) -> None:
        if "error" in record:
            self.failures += record["file"] != self._failed_video
            self._failed_video = record["file"] if "frame" in record else None
            return
        self.objects.update(face.get("object", "face") for face in record["faces"])
        if "frame" not in record:
            self.images += 1
            return
        self.frames += 1
        known_ids = self._track_ids.setdefault(record["file"], set())
        new_ids = {face["track"] for face in record["faces"] if "track" in face} - known_ids
        self.tracks += len(new_ids)
        known_ids |= new_ids

    def add_retained_record(self, record: Record) -> Record:
        """Count a record from an earlier run, and return it."""
        self.kept += 1
        self.add_record(record)
        return record
