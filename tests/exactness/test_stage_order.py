"""The kernel tries a shipped model's stages in a measured order. That may change the time, and nothing else."""

import numpy as np
import pytest
from oracle import STOCK_DIRECTORY, ClassifierPair, load_portrait_bgr

from cascade.inference.boosted.packing import Packer, stage_order
from cascade.model import load_model


def get_packed_order(model):
    stages = Packer(model).pack(1, 1, lanes=16, dense_stages=4, wrap_squares=False).stages[:-1]
    return stages["runs"][:, 0].argsort().argsort().tolist()


def test_stage_order_table_lists_exactly_the_stock_cascades():
    models = map(load_model, STOCK_DIRECTORY.glob("*cascade_*.xml"))
    assert set(map(stage_order.compute_fingerprint, models)) == set(stage_order._EARLY_STAGES)


def test_mirrored_model_has_same_stage_order():
    model = load_model("haarcascade_lefteye_2splits")
    assert get_packed_order(model.mirrored()) == get_packed_order(model) != sorted(get_packed_order(model))


@pytest.mark.parametrize("name", ["lbpcascade_frontalface", "haarcascade_righteye_2splits"])
def test_any_stage_order_matches_opencv(name, monkeypatch, tmp_path):
    rng = np.random.default_rng(2)
    for attempt in range(3):
        path = tmp_path / f"under a new name {attempt}.xml"
        path.write_bytes((STOCK_DIRECTORY / f"{name}.xml").read_bytes())
        model = load_model(path)
        last = len(model.stage_thresholds) - 1
        middle = rng.permutation(range(1, last)).tolist()
        monkeypatch.setitem(stage_order._EARLY_STAGES, stage_order.compute_fingerprint(model), (last, *middle))
        assert get_packed_order(model) == [0, *middle, last]
        assert len(ClassifierPair(path).assert_same_results(load_portrait_bgr(400), minNeighbors=0, scaleFactor=1.2))
