"""The resume state: the settings that a resumed run may not change, and the progress of the earlier runs.

The file's first line is a JSON object. Since version 3, each further line is `[name, size, mtime_ns]` of one input,
appended before its first record; the last line for a name applies.
"""

import json
import os
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from cascade.batch.inputs import FileSignature
from cascade.batch.options import Options, split_keywords
from cascade.detection.detector import Detector
from cascade.detection.settings import DEFAULT_MODEL
from cascade.formats.results.record import Record, get_detection_records

_VERSION = 3
_FIRST_MULTIVIEW_DIGEST = "7ac693e6"  # The only default model whose records have landmarks but no confidence.
# The stored settings. Others (threads, scheduler, output, resume) do not affect the results, and may change.
_DETECTOR_KEYS = (
    "scaling scale_factor step pixel_step min_size max_size min_neighbors min_score min_confidence mirror angles"
)
_OPTION_KEYS = "annotate crop thumbnail margin size align best xmp largest every duration region"


@dataclass(frozen=True)
class ResumeState:
    settings: dict[str, Any]
    working_directory: str | None = None
    """Relative to the output's directory, so that the two can be moved together."""
    unfinished: list[str] = field(default_factory=list)
    """The inputs that must be processed again, whatever records they have."""
    length: int | None = None
    """The size of the finished output in bytes."""
    signatures: dict[str, FileSignature] = field(default_factory=dict)
    """The size and modification time that each input had when it was read, by name."""

    def serialize_lines(self) -> Iterator[str]:
        header = {"version": _VERSION, "settings": self.settings, "folder": self.working_directory}
        yield json.dumps(header | {"unfinished": self.unfinished, "length": self.length}) + "\n"
        yield from (serialize_signature(*entry) for entry in self.signatures.items())

    @classmethod
    def load(cls, path: Path) -> ResumeState | None:
        """Return None if `path` is missing or empty. Raise ValueError if it is malformed or from a later release."""
        if not path.exists() or not path.stat().st_size:
            return None
        try:
            with open(path, "rb") as file:
                header = json.loads(next(file))
                version, settings = header["version"], dict(header["settings"])
                if version == 1:  # It lists only the flags that were given, and its default model was "face".
                    return cls(serialize_settings(*split_keywords({"model": "face"} | settings), settings["format"]))
                if version not in (2, _VERSION):
                    raise ValueError(f"its version is {version}; upgrade cascade")
                entries = (json.loads(line) for line in file if line.strip() and line.endswith(b"\n"))
                signatures = {name: FileSignature(size, mtime_ns) for name, size, mtime_ns in entries}
            return cls(settings, header["folder"], header["unfinished"], header["length"], signatures)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"cannot resume with the settings in {path}: {error}") from None

    def describe_differences(self, settings: dict[str, Any]) -> str:
        """Return a sentence that names the stored flags that differ from `settings`, or "" if none does."""
        names = sorted(name for name in self.settings | settings if self.settings.get(name) != settings.get(name))
        if not names:
            return ""
        text = "it was begun with " + ", ".join(_format_flag(name, self.settings.get(name)) for name in names)
        if "model" in names and _strip_digests(self.settings["model"]) == _strip_digests(settings["model"]):
            text += f"; the weights have changed to {', '.join(settings['model'])}, so run again without --resume"
        return text


def serialize_signature(name: str, signature: FileSignature) -> str:
    return json.dumps([name, signature.size, signature.mtime_ns]) + "\n"


def _strip_digests(models: list[str]) -> list[str]:
    return [model.rpartition(" (")[0] for model in models]


def serialize_settings(detector: Detector, options: Options, format: str) -> dict[str, Any]:
    """Return the settings as JSON values, without those that are None or False."""
    values = {key: getattr(detector, key) for key in _DETECTOR_KEYS.split()}
    values |= {key: getattr(options, key) for key in _OPTION_KEYS.split()}
    values["model"] = [f"{model.name} ({model.digest[:8]})" for model in detector.models]
    values |= {name: os.path.abspath(values[name]) for name in ("annotate", "crop", "thumbnail") if values[name]}
    values["preset"] = None if detector.preset == "balanced" else detector.preset  # Absent before version 3.
    if options.mask is not None:
        values["mask"] = f"of checksum {zlib.crc32(np.packbits(np.asarray(options.mask) != 0).tobytes()):08x}"
    given = {name: value for name, value in values.items() if value is not None and value is not False}
    return dict(json.loads(json.dumps(given | {"format": format})))


def describe_model_mismatch(records: Iterable[Record], detector: Detector) -> str:
    """For an output without a state file, return the evidence that another model wrote it, or "" if there is none."""
    current_names = {model.name for model in detector.models}
    image_count, stored_names = 0, set()
    has_confidence = False
    has_released_weights = any(model.digest.startswith(_FIRST_MULTIVIEW_DIGEST) for model in detector.models)
    for record in records:
        has_confidence |= any("confidence" in face for face in get_detection_records(record))
        image_count += "error" not in record
        # A table may omit the model, but only the current default model gives landmarks.
        stored_names |= {
            face.get("model", DEFAULT_MODEL if "landmarks" in face else "") for face in get_detection_records(record)
        }
    if other_names := stored_names - current_names - {""}:
        return "it was begun with " + " ".join(_format_flag("model", name) for name in sorted(other_names))
    if DEFAULT_MODEL in stored_names and not has_confidence and not has_released_weights:
        return f"it was begun with earlier weights of {DEFAULT_MODEL}, so run again without --resume"
    if image_count and not any(stored_names) and current_names == {DEFAULT_MODEL}:
        return "it does not say which model wrote it. If that was the default of cascade 0.1, add --model face"
    return ""


def _format_flag(name: str, value: object) -> str:
    flag = f"--{name.replace('_', '-')}"
    if value is None or value is True:
        return flag if value else f"no {flag}"
    return f"{flag} {','.join(map(str, value)) if isinstance(value, list) else value}"
