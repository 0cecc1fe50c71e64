"""Read the face training pack: faces.csv, faces.zip, backgrounds.csv and backgrounds.zip in one directory."""

import csv
import math
from pathlib import Path
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from cascade.images import read_grey
from cascade.training import Background, Dataset, Example
from cascade.training.data import Box

# FairFace's crops are many, but cut so close that they show no surroundings.
MARGIN_WEIGHT = 8
NEAR_FRONTAL = 0.35
PROFILE_WEIGHT = 0.5


def read_pack(directory: Path, split: str, every: int = 1) -> Dataset:
    """The faces and backgrounds of the split "train" or "val", or every `every`-th of them."""
    with ZipFile(Path(directory, "faces.zip")) as archive:
        examples = [
            Example(read_grey(archive.read(row["file"])).grey, compute_face_box(row), _compute_weight(row))
            for row in read_rows(directory, "faces", split)[::every]
        ]
    with ZipFile(Path(directory, "backgrounds.zip")) as archive:
        backgrounds = [
            Background(read_grey(archive.read(row["file"])).grey, parse_face_regions(row)[:, :4])
            for row in read_rows(directory, "backgrounds", split)[::every]
        ]
    return Dataset(examples, backgrounds)


def read_rows(directory: Path, table: str, split: str) -> list[dict[str, str]]:
    with Path(directory, f"{table}.csv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row["split"] == split]


def parse_face_regions(row: dict[str, str]) -> NDArray[np.float64]:
    """(N, 5): x, y, width, height and score of what may be faces in a background."""
    return np.array(row["face_regions"].replace(";", " ").split(), float).reshape(-1, 5)


def compute_face_box(row: dict[str, str]) -> Box:
    """A square from the brow to the chin, placed by the landmarks."""
    left, right, mouth_left, mouth_right = (
        np.array([float(row[f"{name}_x"]), float(row[f"{name}_y"])]) for name in ("eye1", "eye2", "mouth1", "mouth2")
    )
    eyes, mouth = (left + right) / 2, (mouth_left + mouth_right) / 2
    drop = math.dist(eyes, mouth)
    # The eyes close up as a head turns, though it gets no smaller.
    side = 1.2 * (max(math.dist(left, right), 0.8 * drop) + drop)
    x, y = eyes + 0.28 * (mouth - eyes) - side / 2
    return x, y, side, side


def _compute_weight(row: dict[str, str]) -> float:
    weight = 1 if row["source"] == "fairface" else MARGIN_WEIGHT
    return weight * PROFILE_WEIGHT if abs(float(row["yaw"])) > NEAR_FRONTAL else weight
