"""Time and memory of grouping, beside cv2.groupRectangles where that ends soon enough: python -m bench.grouping"""

import time
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from cascade.opencv.grouping import group_boxes

Boxes = NDArray[np.int32]
MAX_OPENCV_BOXES = 10_000


def make_squares(x: NDArray[np.number], y: NDArray[np.number], side: NDArray[np.number] | int) -> Boxes:
    return np.column_stack(np.broadcast_arrays(x, y, side, side)).astype(np.int32)


def make_face_boxes(count: int) -> Boxes:
    """About twenty hits on each face, and one in five at a random position, in scan order."""
    rng = np.random.default_rng(0)
    objects = count // 25 + 1
    field = 300 * objects**0.5
    centres, sides = rng.uniform(0, field, (2, objects)), rng.uniform(24, 120, objects)
    face = rng.integers(objects, size=count)
    side = sides[face] * 1.1 ** rng.integers(-2, 3, count)
    x, y = centres[:, face] + side * rng.normal(-0.5, 0.04, (2, count))
    x[4::5], y[4::5] = rng.uniform(0, field, (2, count // 5))
    return make_squares(x, y, side)[np.lexsort((x, y, side))]


def make_dense_boxes(count: int) -> Boxes:
    """What a cascade that accepts everything gives."""
    image = int((count / 1.5) ** 0.5) + 60
    grids = []
    for scale in 1.1 ** np.arange(np.log(image / 24) // np.log(1.1)):
        corners = np.rint(np.arange(0, image / scale - 23, 2 if scale < 2 else 1) * scale)
        grids.append(make_squares(np.tile(corners, len(corners)), corners.repeat(len(corners)), round(24 * scale)))
    return np.concatenate(grids)[:count]


def make_scattered_boxes(count: int) -> Boxes:
    """Random boxes, about as dense as where chains of similar ones begin to span the image."""
    rng = np.random.default_rng(0)
    x, y = rng.uniform(0, 5 * count**0.5, (2, count))
    return make_squares(x, y, rng.integers(24, 60, count))


def make_identical_boxes(count: int) -> Boxes:
    return np.full((count, 4), 24, np.int32)


def make_isolated_boxes(count: int) -> Boxes:
    y, x = np.divmod(np.arange(count), int(count**0.5))
    return make_squares(30 * x, 30 * y, 24)


def make_small_groups(count: int) -> Boxes:
    """Groups of two to six boxes of any size, which all reach the test for lying inside each other."""
    rng = np.random.default_rng(0)
    x, y = rng.uniform(0, 30 * count**0.5, (2, count))
    return make_squares(x, y, 24 / rng.uniform(0.02, 1, count)).repeat(rng.integers(2, 7, count), axis=0)[:count]


LAYOUTS = (
    make_face_boxes,
    make_dense_boxes,
    make_scattered_boxes,
    make_identical_boxes,
    make_isolated_boxes,
    make_small_groups,
)


def measure_milliseconds(call: Callable[[], object]) -> float:
    calls, spent = timeit.Timer(call, timer=time.process_time).autorange()
    return 1000 * spent / calls


def measure_peak_megabytes(call: Callable[[], object]) -> float:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    print("| Boxes | Count | ms | Peak MB | OpenCV, ms |\n|---|--:|--:|--:|--:|")
    for layout in LAYOUTS:
        for count in (10, 100, 1000) * (layout is make_face_boxes) + (10_000, 100_000, 1_000_000):
            boxes = layout(count)
            measured, baseline = partial(group_boxes, boxes, 1), partial(cv2.groupRectangles, boxes, 1)
            reference = f"{measure_milliseconds(baseline):,.3f}" if count <= MAX_OPENCV_BOXES else ""
            cost = f"{measure_milliseconds(measured):,.3f} | {measure_peak_megabytes(measured):.1f}"
            name = layout.__name__.removeprefix("make_").replace("_", " ")
            print(f"| {name} | {len(boxes):,} | {cost} | {reference} |")


if __name__ == "__main__":
    main()
