import numpy as np
import pytest
from model_samples import LBP, replace_in_sample

from cascade import Detector


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("threshold", "leaf"), [("-.Inf", "-.Inf"), ("-.Inf", "0.5"), ("0.", ".Inf")])
def test_infinite_last_stage_gives_finite_scores(threshold, leaf):
    model = replace_in_sample(LBP.replace("-0.25", threshold), "0.375", leaf)
    hits = Detector(model).scan(np.random.default_rng(0).integers(0, 256, (30, 40), np.uint8))
    assert len(hits.scores) and np.isfinite(hits.scores).all()
