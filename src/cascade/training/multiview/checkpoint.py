"""The checkpoint file from which an interrupted multi-view training run resumes."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from cascade.base.atomic import write_file_atomically
from cascade.model.multiview.model import MultiviewModel
from cascade.model.multiview.serialization import read_multiview
from cascade.training.checkpoint import read_checkpoint

VERSION = 1


class Checkpoint:
    """Named groups of arrays. Negatives are not stored; the model that mined them is, and mines them again."""

    def __init__(self, path: Path | None, run_digest: str) -> None:
        self._path = path
        self._arrays: dict[str, Any] = {"version": VERSION, "run": run_digest}
        if path and path.exists():
            self._arrays = read_checkpoint(path, VERSION, run_digest)

    def get_arrays(self, group: str) -> dict[str, Any]:
        return {name.partition("/")[2]: value for name, value in self._arrays.items() if name.startswith(f"{group}/")}

    def save_arrays(self, group: str, arrays: dict[str, Any]) -> None:
        self._arrays |= {f"{group}/{name}": value for name, value in arrays.items()}
        if self._path:
            archive = io.BytesIO()
            np.savez(archive, **self._arrays)
            write_file_atomically(self._path, archive.getvalue())

    def load_or_train_model(self, group: str, train_model: Callable[[], MultiviewModel]) -> MultiviewModel:
        """Return the model stored as `group`, after calling `train_model` and storing its result if there is none."""
        if not self.get_arrays(group):
            self.save_arrays(group, {"model": np.frombuffer(train_model().to_bytes(), np.uint8)})
        return read_multiview(self.get_arrays(group)["model"].tobytes(), group)
