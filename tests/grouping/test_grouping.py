import cv2
import numpy as np
import pytest

from bench.grouping import LAYOUTS, make_dense_boxes, make_isolated_boxes, make_squares
from cascade.opencv.grouping import cluster_boxes, compute_mean_boxes, find_nested_groups, group_boxes


def assert_groups_as_opencv(boxes, min_neighbors, eps):
    expected_boxes, expected_counts = cv2.groupRectangles(boxes, min_neighbors, eps)
    groups = group_boxes(boxes, min_neighbors, eps)
    assert groups.boxes.dtype == groups.counts.dtype == np.int32
    assert groups.boxes.tolist() == np.reshape(expected_boxes, (-1, 4)).tolist()
    assert groups.counts.tolist() == list(expected_counts)
    assert np.bincount(groups.members + 1, minlength=1)[1:].tolist() == list(expected_counts)


@pytest.mark.parametrize("count", [2, 17, 80, 81, 700, 2500])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_typical_and_extreme_layouts_group_as_in_opencv(layout, count):
    for eps in 0.2, 0.07, 1.5:
        assert_groups_as_opencv(layout(count), 1, eps)


@pytest.mark.parametrize("seed", range(60))
def test_random_boxes_group_as_in_opencv(seed):
    rng = np.random.default_rng(seed)
    count = rng.choice([5, 30, 150, 600, 2500])
    corners = rng.integers(-20, rng.choice([20, 100, 1000], 2), (count, 2))
    sizes = rng.integers(rng.choice([0, 20]), rng.choice([22, 60, 300], 2), (count, 2))
    boxes = np.hstack([corners, sizes]).astype(np.int32)[rng.integers(count, size=count)]
    assert_groups_as_opencv(boxes, int(rng.integers(4)), float(rng.choice([0, 0.03, 0.1, 0.2, 0.2, 0.35, 1, 50])))


@pytest.mark.parametrize("count", [10, 3000])
@pytest.mark.parametrize("eps", [-0.2, np.nan, np.inf])
def test_invalid_eps_groups_as_in_opencv(eps, count):
    assert_groups_as_opencv(make_dense_boxes(count), 1, eps)


@pytest.mark.parametrize("count", [80, 150, 5000])
@pytest.mark.parametrize("upright", [False, True])
def test_shuffled_chain_splits_at_gap_one_pixel_above_tolerance(count, upright):
    indices = np.random.default_rng(0).permutation(count)
    offsets = 5 * indices + (indices >= 50)
    boxes = make_squares(0, offsets, 25) if upright else make_squares(offsets, 0, 25)
    assert cluster_boxes(boxes).tolist() == ((indices >= 50) != (indices[0] >= 50)).tolist()


def test_mean_rounds_as_float32_product():
    boxes = make_squares(np.array([22, 23] * 7), 0, 100)
    means, counts = compute_mean_boxes(boxes, np.zeros(14, np.intp))
    assert (means.tolist(), counts.tolist()) == ([[23, 0, 100, 100]], [14])  # 22.5 would round to 22.


def test_coordinate_sums_above_32_bits_do_not_overflow():
    assert group_boxes(np.full((4096, 4), 2**20, np.int32), 3).boxes.tolist() == [[2**20] * 4]


@pytest.mark.parametrize("count", [0, 1, 50, 1500])
def test_find_nested_groups_matches_pairwise_rule(count):
    rng = np.random.default_rng(count)
    boxes, counts = rng.integers(1, [900, 900, 90, 90], (count, 4), np.int32), rng.integers(1, 7, count, np.int32)
    start, end, margin = boxes[:, :2], boxes[:, :2] + boxes[:, 2:], np.rint(0.2 * boxes[:, 2:])
    inside = ((start[:, None] >= start - margin) & (end[:, None] <= end + margin)).all(axis=2)
    weaker = (counts[:, None] < 3) | (counts > np.maximum(3, counts[:, None]))
    assert (
        find_nested_groups(boxes, counts).tolist()
        == (inside & weaker & ~np.eye(count, dtype=bool)).any(axis=1).tolist()
    )


def test_group_boxes_handles_100000_boxes():
    isolated_boxes = make_isolated_boxes(50_000)
    groups = group_boxes(np.concatenate([isolated_boxes, isolated_boxes + np.int32([2, 0, 0, 0])]), 1)
    assert np.array_equal(groups.boxes, isolated_boxes + np.int32([1, 0, 0, 0]))
    assert np.array_equal(groups.members, np.tile(np.arange(50_000), 2))


def test_compute_maxima_ignores_ungrouped_boxes():
    groups = group_boxes(make_squares(np.array([0, 500, 100, 1, 101]), 0, 30), 1)
    assert groups.members.tolist() == [0, -1, 1, 0, 1]
    assert groups.compute_maxima(np.array([-3, 99, 5, -2, np.nan])).tolist() == [-2, 5]


def test_empty_input_gives_no_groups():
    empty_boxes = np.empty((0, 4), np.int32)
    assert (
        group_boxes(empty_boxes, 3).boxes.shape
        == compute_mean_boxes(empty_boxes, cluster_boxes(empty_boxes))[0].shape
        == (0, 4)
    )
