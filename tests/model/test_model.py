import pickle
from dataclasses import replace

import numpy as np
import pytest
import synthetic
from model_samples import HAAR, LBP, assert_same_cascade, replace_in_sample

from cascade.model import ModelError, load_model


@pytest.fixture
def model():
    return load_model(HAAR.encode())


def test_arrays_are_read_only_after_pickling(model):
    copy = pickle.loads(pickle.dumps(model))
    assert_same_cascade(copy, model)
    for array in (model.rects, copy.rects):
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.setflags(write=True)


def test_models_are_equal_by_name_and_content(model):
    assert {model: "packed"}[pickle.loads(pickle.dumps(model))] == "packed"
    renamed = replace(model, name="other")
    assert renamed != model and renamed.digest == model.digest
    for change in ({"leaves": -model.leaves}, {"window": (30, 30)}, {"weights": 2 * model.weights}):
        assert replace(model, **change) != model


def test_constructor_copies_input_arrays(model):
    rects = model.rects.copy()
    other = replace(model, rects=rects)
    rects += 1000
    assert_same_cascade(other, model)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"feature_type": "hog"}, "'haar' or 'lbp'"),
        ({"feature_type": "lbp"}, "single, upright rectangle"),
        ({"leaves": np.zeros(7)}, r"leaves of shape \(8,\), got \(7,\)"),
        ({"stage_starts": [0, 2, 4]}, "stage_starts must rise from 0 to 3"),
        ({"tree_starts": [0, 2, 1, 5]}, "tree_starts must rise from 0 to 5"),
        ({"tree_starts": [0, 0, 2, 5]}, "stage 0, tree 0 has 0 nodes"),
        ({"node_features": [0, 1, 2, 0, 2**32]}, "holds 4294967296"),
        ({"stage_thresholds": [], "stage_starts": [0]}, "1 to 1000 stages"),
    ],
)
def test_constructor_rejects_inconsistent_arrays(model, changes, cause):
    with pytest.raises(ModelError, match=cause):
        replace(model, **changes)


def test_load_model_rejects_tree_above_node_limit():
    data = replace_in_sample(HAAR.replace("-0.125 0.375", "0 " * 1026), "0 -1 1 -0.02", "0 -1 1 0. " * 1025)
    with pytest.raises(ModelError, match="1025 nodes"):
        load_model(data)


def test_load_model_sorts_nodes_topologically():
    model = load_model(replace_in_sample(HAAR, "1 2 2 0.01 0 -1 0 -0.03 -2 -3 1", "2 0 2 0.01 -1 -2 0 -0.03 -3 1 1"))
    assert model.children[2:].tolist() == [[1, 0], [-3, 2], [-1, -2]]
    assert model.node_features[2:].tolist() == [2, 1, 0]


def evaluate_nodes(model, pixels):
    """Each Haar node's value, or whether each LBP node goes left."""
    window = synthetic.Window(pixels)
    if model.feature_type == "lbp":
        nodes = zip(model.rects[model.node_features, 0].tolist(), model.node_tables.tolist(), strict=True)
        return [window.is_left_branch(synthetic.Lbp(*node)) for node in nodes]
    rects = np.concatenate([model.rects, model.weights[..., None]], axis=2).astype(int).tolist()
    return [window.compute_haar_value(rects[feature], model.tilted[feature]) for feature in model.node_features]


@pytest.mark.parametrize("source", [HAAR.encode(), LBP.encode(), "lbpcascade_profileface"], ids=range(3))
def test_mirrored_model_on_flipped_window_equals_original(source):
    model = load_model(source)
    for pixels in np.random.default_rng(0).integers(0, 256, (8, *model.window[::-1]), np.uint8):
        assert evaluate_nodes(model.mirrored(), pixels[:, ::-1]) == evaluate_nodes(model, pixels)
    assert_same_cascade(model.mirrored().mirrored(), model)
    assert model.mirrored() is model.mirrored()


def test_mirrored_tilted_feature_at_left_edge_shifts_by_one_pixel():
    model = load_model(replace_in_sample(HAAR, "<_>5 1 ", "<_>4 1 "))
    pixels = np.random.default_rng(0).integers(0, 256, (10, 12), np.uint8)
    flipped, straight = synthetic.Window(np.roll(pixels[:, ::-1], -1, axis=1)), synthetic.Window(pixels)
    for mirrored, rect in zip(model.mirrored().rects[1, :2].tolist(), model.rects[1, :2].tolist(), strict=True):
        assert flipped._sum_rectangle(*mirrored, tilted=True) == straight._sum_rectangle(*rect, tilted=True)
