"""Draw dark-skinned faces more often, since a model trained on all faces alike misses more of them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cascade.training import Example
from recipes.face_pack import read_rows

# The weight of a face that surely looks like the group, against one that surely does not.
EMPHASIS = 12.0
RIDGE = 60.0


def rebalance_examples(directory: Path, train: Sequence[Example], val: Sequence[Example]) -> list[Example]:
    """The pack's training faces, with FairFace's reweighted by their similarity to its group "Black"."""
    races = [row["race"] for row in read_rows(directory, "faces", "val")]
    labelled = [face for face, race in zip(val, races, strict=True) if race]
    fairface = [i for i, row in enumerate(read_rows(directory, "faces", "train")) if row["source"] == "fairface"]
    factors = np.ones(len(train))
    factors[fairface] = _compute_weight_factors(
        [train[i] for i in fairface], labelled, [race == "Black" for race in races if race]
    )
    return [replace(face, weight=face.weight * factor) for face, factor in zip(train, factors, strict=True)]


def _compute_weight_factors(faces: list[Example], labelled: list[Example], in_group: list[bool]) -> NDArray[np.float64]:
    """Weights that average 1. Only validation faces have groups, so a ridge regression estimates the similarity."""
    known = _compute_features(labelled)
    mean, targets = known.mean(axis=0), np.array(in_group, float)
    known -= mean
    slopes = np.linalg.solve(known.T @ known + RIDGE * np.eye(len(mean)), known.T @ targets)
    similarity = (_compute_features(faces) - mean) @ slopes + targets.mean()
    # Coarse steps, so that the last digits of the linear algebra cannot change the model.
    factors = 1 + (EMPHASIS - 1) * np.round(((similarity - 0.15) / 0.45).clip(0, 1), 1)
    return np.asarray(factors / factors.mean())


def _compute_features(faces: list[Example]) -> NDArray[np.float64]:
    """Each 64×64 crop at 16×16, averaged with its mirror image: its contrast pattern, and its mean level."""
    small = np.array([face.grey.reshape(16, 4, 16, 4).mean(axis=(1, 3)) for face in faces])
    half = np.log(small + 8)[:, :, :8] + np.log(small + 8)[:, :, :7:-1]
    flat = half.reshape(len(faces), -1)
    level = flat.mean(axis=1, keepdims=True)
    return np.hstack([(flat - level) / (flat.std(axis=1, keepdims=True) + 0.1), level])
