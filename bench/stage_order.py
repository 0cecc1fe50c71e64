"""The table in inference/boosted/packing/stage_order.py: python -m bench.stage_order PHOTOS

Use photographs that no benchmark uses. The shipped table is from Open Images.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from cascade.images import find_images
from cascade.inference.boosted.packing.stage_order import compute_fingerprint
from cascade.inference.boosted.plan import BoostedPlan
from cascade.model import SHIPPED_DIRECTORY, Model, load_model
from cascade.pixels.level import Level

IMAGE_COUNT = 150
COLUMNS, ROWS, BLOCK = 128, 96, 16
"""Window positions per row, per column and per block."""
MAX_NODE_COUNT = 1000
"""Stages past this many nodes are too long to come early."""
MIN_BLOCK_COUNT = 100
"""With fewer left, the file's order is the better guess."""


def extract_stage(model: Model, stage: int) -> Model:
    first, end = model.stage_starts[stage : stage + 2]
    starts = model.tree_starts[first : end + 1]
    nodes = slice(starts[0], starts[-1])
    return replace(
        model,
        stage_thresholds=model.stage_thresholds[stage : stage + 1],
        stage_starts=np.int32([0, end - first]),
        tree_starts=starts - starts[0],
        leaves=model.leaves[starts[0] + first : starts[-1] + end],
        **{
            name: getattr(model, name)[nodes]
            for name in ("children", "node_features", "node_thresholds", "node_tables")
        },
    )


def compute_pass_masks(model: Model, images: list[NDArray[np.uint8]]) -> NDArray[np.uint16]:
    """For each block of windows, a bit for each one that the model accepts."""
    size = 2 * COLUMNS + model.window[0], 2 * ROWS + model.window[1]
    plan = BoostedPlan([model], [Level(1, 2, COLUMNS, ROWS, size, model.window)], size)
    accepted = np.zeros((len(images), ROWS, COLUMNS), bool)
    for grid, image in zip(accepted, images, strict=True):
        x, y = plan.scan(cv2.resize(image, size), with_weights=False).boxes.T[:2] // 2
        grid[y, x] = True
    return np.packbits(accepted).view(f"u{BLOCK // 8}")


def choose_early_stages(model: Model, images: list[NDArray[np.uint8]]) -> tuple[int, ...]:
    """Greedily, the stage that thins out the surviving windows fastest for its number of nodes."""
    ends = model.tree_starts[model.stage_starts]
    count = min(int(ends[1:].searchsorted(MAX_NODE_COUNT)), len(ends) - 2)
    passed = np.array([compute_pass_masks(extract_stage(model, stage), images) for stage in range(count)])
    order = [0]
    while len(order) < count:
        active = passed[order[-1]]
        passed = (passed & active).compress(active, axis=1)
        if passed.shape[1] < MIN_BLOCK_COUNT:
            break
        # A block costs time while any of its windows is active, so both count.
        remaining = np.bitwise_count(passed).sum(axis=1) * np.count_nonzero(passed, axis=1) + 1.0
        rates = np.log(remaining / remaining[0]) / (np.diff(ends)[:count] + 1)
        rates[order] = np.inf
        order.append(int(rates.argmin()))
    return tuple(order[1:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, nargs="+", help="directories of photographs")
    paths = random.Random(0).sample(list(find_images(parser.parse_args().photos)), IMAGE_COUNT)
    # Half of them are cut to their middle, as the finest levels of a large image see it.
    images = [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in paths]
    images[::2] = [
        item[len(item) // 4 : -len(item) // 4, item.shape[1] // 4 : -item.shape[1] // 4] for item in images[::2]
    ]
    models = {
        compute_fingerprint(model): model for model in map(load_model, sorted(SHIPPED_DIRECTORY.glob("*cascade_*.xml")))
    }
    for key, model in models.items():
        print(f"    0x{key:08X}: {choose_early_stages(model, images)},  # {model.name}", flush=True)


if __name__ == "__main__":
    main()
