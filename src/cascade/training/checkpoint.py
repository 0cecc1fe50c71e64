"""Checkpoint files, from which an interrupted training run resumes."""

import hashlib
import io
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from cascade.base.atomic import write_file_atomically
from cascade.training.boosted.recipe import Recipe
from cascade.training.boosted.rounds import BoostingState
from cascade.training.boosted.stumps import Stumps
from cascade.training.data import Dataset

VERSION = 1


def read_checkpoint(path: Path, version: int, run: str) -> dict[str, Any]:
    """Return the arrays in a checkpoint of either trainer; raise ValueError unless `version` and `run` match."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as saved:
            if saved["version"] != version:
                problem = f"has checkpoint format {saved['version']}, and this release reads {version}"
            elif saved["run"] != run:
                problem = "is from a run with other images or settings"
            else:
                return dict(saved)
    except BadZipFile, KeyError, ValueError, EOFError:
        problem = "is corrupt, or is not a training checkpoint"
    raise ValueError(f"{path} {problem}; move or delete it to start a new run")


class Checkpoint:
    """A NumPy archive that belongs to one recipe and one data set."""

    def __init__(self, path: Path, data: Dataset, recipe: Recipe) -> None:
        self.path = path
        digest = hashlib.sha256(repr(recipe).encode())  # Renaming a Recipe field would change the stored digest.
        for example in data.examples:
            digest.update(np.array([*example.grey.shape, *example.bounds, example.weight], float).tobytes())
            digest.update(example.grey.tobytes())
        for background in data.backgrounds:
            digest.update(np.append(background.grey.shape, background.boxes).tobytes())
            digest.update(background.grey.tobytes())
        self._run = digest.hexdigest()

    def is_resumable(self) -> bool:
        """Whether the existing file is a valid checkpoint of this run."""
        try:
            read_checkpoint(self.path, VERSION, self._run)
        except ValueError:
            return False
        return True

    def load(self) -> BoostingState | None:
        """Return the saved state, or None if the file does not exist."""
        if not self.path.exists():
            return None
        saved = read_checkpoint(self.path, VERSION, self._run)
        stumps, thresholds = Stumps(saved["cells"], saved["votes"]), dict(saved["thresholds"].tolist())
        return BoostingState(stumps, thresholds, saved["gains"], saved["negatives"], float(saved["rate"]))

    def save(self, state: BoostingState) -> None:
        """Replace the saved state atomically."""
        archive = io.BytesIO()
        np.savez(
            archive,
            version=VERSION,
            run=self._run,
            cells=state.stumps.cells,
            votes=state.stumps.leaves,
            thresholds=list(state.thresholds.items()),
            gains=state.gains,
            negatives=state.negatives,
            rate=state.rate,
        )
        write_file_atomically(self.path, archive.getvalue())
