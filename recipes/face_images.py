"""Reading the directory of images with model-labelled faces on which face_multiview is trained.

photos.csv has `file`, `split` (train or val), `source`, `width` and `height`, and for some images `race` and `gender`.
labels.csv has `file`, a box (`x, y, w, h`), five landmarks (`eye1_x` … `mouth2_y`) and `score`, the estimated
probability that the box is a face. Paths are relative to the directory.
"""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cascade.training import Photograph
from recipes.face_pack import read_pack, read_rows

_LANDMARK_COLUMNS = [f"{point}_{axis}" for point in ("eye1", "eye2", "nose", "mouth1", "mouth2") for axis in "xy"]
MIN_PROBABILITY = 0.4
_MIN_GREY_SIDE = 16
"""The grey stages neither learn a label below either minimum, nor take it for background."""
_PORTRAIT_WEIGHT = 0.4
"""FairFace's portraits are numerous, and easier than faces in a scene."""
_PROFILE_WEIGHT = 2.5
_CROP_WEIGHT = 0.1
_GRID_SIZE, _BORDER = 8, 32


class FaceImage(NamedTuple):
    path: Path
    size: tuple[int, int]
    labels: NDArray[np.float64]
    """(N, 15): x, y, width, height, five landmarks and the probability."""
    metadata: dict[str, str]
    """The image's row of photos.csv."""

    @property
    def weight(self) -> float:
        return _PORTRAIT_WEIGHT if is_portrait(self.metadata) else 1

    def to_photograph(self) -> Photograph:
        return _make_photograph(self.path, self.size, self.labels, self.weight)


def read_face_images(directory: Path, split: str) -> list[FaceImage]:
    labels = defaultdict(list)
    with (directory / "labels.csv").open() as file:
        for row in csv.DictReader(file):
            labels[row["file"]].append(_parse_label(row))
    with (directory / "photos.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["split"] == split]
    return [
        FaceImage(
            directory / row["file"],
            (int(row["width"]), int(row["height"])),
            np.reshape(labels[row["file"]], (-1, 15)),
            row,
        )
        for row in rows
    ]


def is_portrait(row: dict[str, str]) -> bool:
    return row["source"].startswith("fairface")


def make_crop_mosaics(pack: Path) -> Iterator[Photograph]:
    """Tile every second tight crop of the training pack, with a plain or replicated border, 64 to an image."""
    pairs = zip(read_pack(pack, "train", every=2).examples, read_rows(pack, "faces", "train")[::2], strict=True)
    crops, rng = [(face.grey, _parse_label(row)) for face, row in pairs if is_portrait(row)], np.random.default_rng(0)
    for start in range(0, len(crops) - _GRID_SIZE**2 + 1, _GRID_SIZE**2):
        greys, labels = map(np.array, zip(*crops[start : start + _GRID_SIZE**2], strict=True))
        tones = rng.integers(-20, 276, len(greys)).clip(0, 255)
        cells = [
            np.pad(grey, _BORDER, "edge") if rng.random() < 0.35 else np.pad(grey, _BORDER, constant_values=tone)
            for grey, tone in zip(greys, tones, strict=True)
        ]
        corners = np.array([(x, y) for y, x in np.ndindex(_GRID_SIZE, _GRID_SIZE)]) * len(cells[0]) + _BORDER
        labels[:, [0, 1, *range(4, 14)]] += np.tile(corners, 6)
        mosaic = np.block([cells[row : row + _GRID_SIZE] for row in range(0, len(cells), _GRID_SIZE)])
        yield _make_photograph(mosaic, mosaic.shape[::-1], labels, _CROP_WEIGHT)


def _parse_label(row: dict[str, str]) -> list[float]:
    return [float(row[name]) for name in (*"xywh", *_LANDMARK_COLUMNS, "score")]


def _make_photograph(source: Path | np.ndarray, size: tuple[int, ...], labels: np.ndarray, weight: float) -> Photograph:
    is_positive = (labels[:, 14] >= MIN_PROBABILITY) & (labels[:, 2] * labels[:, 3] >= _MIN_GREY_SIDE**2)
    landmarks = labels[is_positive, 4:14].reshape(-1, 5, 2)
    return Photograph(
        source,
        size,
        labels[:, :4],
        ignore=~is_positive,
        crowd=np.zeros(len(labels), bool),
        landmarks=landmarks,
        confidences=labels[is_positive, 14],
        weights=weight * compute_pose_weights(labels[is_positive]),
    )


def compute_pose_weights(labels: NDArray[np.float64]) -> NDArray[np.float64]:
    """Favour profiles, whose eye distance is about 0.1 of the box's width, where a frontal face's is 0.4."""
    eye_distances = np.linalg.norm(labels[:, 4:6] - labels[:, 6:8], axis=1) / labels[:, 2]
    return np.interp(eye_distances, [0.25, 0.4], [_PROFILE_WEIGHT, 1])
