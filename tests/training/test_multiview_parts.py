"""The multi-view trainer's parts that need no PyTorch."""

import sys

import cv2
import numpy as np
import pytest
from plain_multiview import compute_block_means, compute_window_scores, make_random_model

from cascade.cli import main
from cascade.training import MultiviewRecipe, Photograph
from cascade.training.multiview import sampling
from cascade.training.multiview.mining import Miner
from cascade.training.multiview.proposer import Regression, compute_codes
from cascade.training.multiview.stages import plan_stages
from cascade.training.multiview.tiles import Octaves, make_boxes

SHAPE = plan_stages(np.array([[0, 0, 40, 50.0]]), False, MultiviewRecipe())


def test_compute_codes_matches_reference_window_scores():
    proposer = make_random_model(0, networks=0).proposer
    windows = np.random.default_rng(0).integers(256, size=(20, 18, 16), dtype=np.uint8)
    cell, pattern, x, y = proposer.features.T
    codes = compute_codes(windows)[cell - 1, pattern, :, y, x]
    votes = sum(table[:, selected].astype(int) for table, selected in zip(proposer.tables, codes, strict=True))
    expected = [compute_window_scores(proposer, window, 1)[9, 8] for window in windows]
    assert (votes + np.array(proposer.biases)[:, None]).max(axis=0).tolist() == expected


def test_regression_pruning_keeps_discriminative_features():
    rng = np.random.default_rng(0)
    windows, labels = rng.integers(200, size=(4000, 12, 12), dtype=np.uint8), np.arange(4000, dtype=np.float32) % 2
    windows[1::2, 2:4, 7:9] = 255
    regression = Regression((12, 12), rng)
    regression.fit_tables(windows[:3000], labels[:3000], np.full(3000, -1, np.int8), 2, rng)
    regression.prune_features(16, windows[:3000])
    cell, _, x, y = regression.features.T
    assert ((x < 9) & (x + 3 * cell > 7) & (y < 4)).all()
    scores = np.array(
        [compute_window_scores(regression.quantise_proposer(), window, 6)[1, 1] for window in windows[3000:3200]]
    )
    assert (scores[1::2] > np.median(scores)).mean() > 0.9


def test_a_tile_is_a_copy_from_the_octave_that_the_detector_samples():
    grey = np.random.default_rng(0).integers(256, size=(600, 800), dtype=np.uint8)
    tiles = Octaves(grey).cut_tiles(make_boxes(np.array([[402.0, 300.0]]), [100, 100]), SHAPE.refiner)
    height, width = tiles.pixels.shape[1:]
    quarter = compute_block_means(compute_block_means(grey, 2), 2)
    np.testing.assert_array_equal(tiles.pixels[0], quarter[75 - height // 2 :, 100 - width // 2 :][:height, :width])
    assert tiles.boxes["centre"].tolist() == [[width / 2 + 0.5, height / 2]]
    assert tiles.boxes["size"].tolist() == [[25, 25]]


@pytest.mark.parametrize("roll", [9, 180])
def test_landmark_targets_match_pixels_after_geometric_augmentation(monkeypatch, roll):
    for treatment in "_crop_and_occlude", "_vary_lighting":
        monkeypatch.setattr(sampling.Sampler, treatment, lambda *_: None)
    grey = np.zeros((200, 200), np.uint8)
    boxes = make_boxes(np.array([[100.5, 100.5]]), [28, 28])
    boxes["landmarks"][:, 2] = 6, -4
    cv2.circle(grey, (106, 96), 2, 255, -1)
    sampler = sampling.Sampler(SHAPE.refiner, MultiviewRecipe(roll=roll), crop_fraction=0)
    pixels, targets = sampler.draw_samples(
        Octaves(grey).cut_tiles(boxes, SHAPE.refiner), np.zeros(50, int), np.random.default_rng(0)
    )
    moments = [cv2.moments(sample) for sample in pixels]
    dots = np.array([[each["m10"], each["m01"]] for each in moments]) / [[each["m00"]] for each in moments]
    assert dots.std(axis=0).min() > 1
    np.testing.assert_allclose(targets.landmarks[:, 2] * 40 / 1.7 + 19.5, dots, atol=0.2)


@pytest.mark.parametrize("crowd", [False, True])
def test_no_negative_comes_from_a_label_or_a_crowd(crowd):
    rng = np.random.default_rng(0)
    grey = rng.integers(100, size=(160, 200), dtype=np.uint8)
    label = [10, 20, 120, 100] if crowd else [30, 40, 20, 26]
    grey[label[1] : label[1] + label[3], label[0] : label[0] + label[2]] += 150
    image = Photograph(grey, (200, 160), np.array([label], float), np.array([crowd]), np.array([crowd]))
    found = list(Miner([image], True, 1).mine_negatives(make_random_model(0, 0), SHAPE.filter_stage, 5000, 20, rng))
    pixels, boxes = (np.concatenate(column) for column in zip(*found, strict=True))
    occluder_centres = pixels[boxes["size"].prod(axis=1) > 0, 20:28, 20:28].reshape(len(pixels), -1)
    assert len(pixels) > 500
    assert not (occluder_centres.min(axis=1) >= 150).any()


@pytest.mark.parametrize(("width", "height"), [(200, 40), (40, 200), (90, 90)])
def test_shape_and_sizes_come_from_the_boxes(width, height):
    shape = plan_stages(
        np.array([[0, 0, width, height], [0, 0, 3 * width, 3 * height]], float), False, MultiviewRecipe()
    )
    assert shape.window[0] / shape.window[1] == pytest.approx(width / height, rel=0.1)
    assert 0.7 * width < shape.sizes[0] < width
    assert shape.sizes[1] > 3 * width


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--output", "a.npz"], "needs PyTorch: install the extra `train`"),
        (["--output", "a.xml", "--kind", "multiview"], "ends in .npz"),
        (["--output", "a.npz", "--kind", "lbp"], "ends in .xml"),
        (["--output", "a.xml", "--steps", "100"], "--steps applies only to --kind multiview"),
    ],
)
def test_train_command_error_names_conflicting_option(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setattr(sys, "argv", ["cascade", "train", "--positives", ".", *arguments])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert message in capsys.readouterr().err
