"""The stored format of LBP checkpoints. The fixture was written by release 0.1, which was interrupted after round 1."""

import shutil
from pathlib import Path

import numpy as np
from PIL import Image

from cascade.training import Recipe, read_dataset, train

FIXTURE_PATH = Path(__file__).parent / "fixtures" / "lbp_version_1.checkpoint"
RECIPE = Recipe(window=(9, 9), stumps=6, samples=500)


def create_dataset(directory):
    """Write 14 noise images with one labelled square each, and read them as a Dataset."""
    rng = np.random.default_rng(0)
    for index in range(14):
        pixels = rng.integers(256, size=(80, 100), dtype=np.uint8)
        pixels[20:38, 30:48] //= 4
        pixels[26:32, 36:42] += 150
        Image.fromarray(pixels).save(directory / f"{index}.png")
    (directory / "labels.csv").write_text("file,x,y,w,h\n" + "".join(f"{i}.png,30,20,18,18\n" for i in range(14)))
    return read_dataset(directory, labels=directory / "labels.csv", window=RECIPE.window)


def test_train_resumes_from_version_1_checkpoint(tmp_path):
    checkpoint_path = shutil.copy(FIXTURE_PATH, tmp_path)
    rounds = []
    train(*create_dataset(tmp_path), RECIPE, checkpoint=checkpoint_path, progress=rounds.append)
    assert [progress.stumps for progress in rounds] == [4, 6]
    with np.load(FIXTURE_PATH) as before, np.load(checkpoint_path) as after:
        assert sorted(after) == sorted(before)
        for key in "cells", "votes", "thresholds":
            np.testing.assert_array_equal(after[key][: len(before[key])], before[key])
