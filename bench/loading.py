"""How long a stock cascade takes to load, beside OpenCV."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import cv2

from cascade.model import SHIPPED_DIRECTORY
from cascade.opencv import CascadeClassifier

ROUNDS = 15


def measure_milliseconds(load: Callable[[str], object], path: str) -> float:
    start = time.perf_counter()
    load(path)
    return 1000 * (time.perf_counter() - start)


def measure_load_times(name: str) -> list[float]:
    """The median times of OpenCV's load and our first, of a new copy each round, and of ours of the same file again."""
    installed = str(SHIPPED_DIRECTORY / f"{name}.xml")
    CascadeClassifier(installed)
    with TemporaryDirectory() as directory:
        rounds = []
        for index in range(ROUNDS):
            path = str(shutil.copyfile(installed, Path(directory, f"{index}.xml")))
            loads = (cv2.CascadeClassifier, path), (CascadeClassifier, path), (CascadeClassifier, installed)
            rounds.append([measure_milliseconds(*load) for load in loads])
    return [median(times) for times in zip(*rounds, strict=True)]
