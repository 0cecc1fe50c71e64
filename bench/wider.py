"""The WIDER FACE sample, YuNet's model file, and the command line that the face benchmarks share."""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from cascade.detection.settings import DEFAULT_MODEL
from cascade.evaluation import LabelledImage, read_labels
from cascade.images import read_colour
from cascade.tuning.images import Pixels

YUNET_PATH = "peers/face_detection_yunet_2023mar.onnx"
PRESETS = ("balanced", "accurate")


def create_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the directory of test data; see docs/development.md")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="a shipped model's name or a model file")
    return parser


def read_wider_labels(data: Path) -> list[LabelledImage]:
    """Return every WIDER FACE label of the sample, with its subsets and with no label ignored."""
    images = read_labels(data / "labelled" / "wider" / "subsets.csv")
    return [replace(image, ignore=np.zeros_like(image.ignore)) for image in images]


def decode_images(paths: Iterable[Path]) -> Iterator[Pixels]:
    return (np.asarray(read_colour(path)) for path in paths)
