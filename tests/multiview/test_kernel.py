"""Every build of the multi-view kernel gives the same integers as the NumPy reference."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from library import load_portrait_image
from plain_multiview import list_rows, make_random_model, scan_reference

from cascade import Detector
from cascade.inference.multiview import plan
from cascade.kernel import backends

SEARCHES = [
    {},
    {"scaling": "image", "scale_factor": 1.5},
    {"scaling": "feature"},
    {"scaling": "feature", "step": 3, "min_size": 5},
    {"step": 1, "min_size": 50},
    {"step": 5},
    {"pixel_step": 90},
    {"step": 10**7},
]


@cache
def load_grey(width=200, height=160):
    return np.asarray(load_portrait_image().convert("L").resize((width, height)))


def assert_matches_reference(model, grey, threads=1, mask=None, **settings):
    size = grey.shape[::-1]
    levels = Detector(model, **settings).levels(*size)
    expected = scan_reference(model, grey, levels, mask)
    for backend in backends.list_available_backends():
        with backends.use_backend(backend):
            assert list_rows(plan.MultiviewPlan(model, levels, size).scan_image(grey, threads, mask)) == expected, (
                backend
            )
    return expected


@pytest.mark.parametrize("settings", SEARCHES, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_proposer_matches_reference(seed, settings):
    model = make_random_model(seed, networks=0)
    model = replace(model, proposer=model.proposer._replace(threshold=-30000)) if "step" in str(settings) else model
    assert assert_matches_reference(model, load_grey(), **settings)


@pytest.mark.parametrize("threads", [1, 3])
def test_tiled_proposer_matches_reference(threads):
    assert (
        len(assert_matches_reference(make_random_model(0, networks=0), load_grey(900, 700), threads, min_size=12))
        > 3000
    )


@pytest.mark.parametrize("networks", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_network_stages_match_reference(seed, networks):
    assert len(assert_matches_reference(make_random_model(seed, networks), load_grey(150, 110))) > 10


def test_avx512_without_vnni_matches_reference(monkeypatch):
    if "avx512" not in backends.list_available_backends():
        pytest.skip("needs AVX-512")
    monkeypatch.setattr(backends, "has_dot_products", lambda: False)
    assert assert_matches_reference(replace(make_random_model(1), name="not packed yet"), load_grey(150, 110))


def test_stage_rejects_candidates_below_threshold():
    model, grey = make_random_model(0, networks=1), load_grey(150, 110)
    logits = [256 * row[4] for row in assert_matches_reference(model, grey)]
    strict = replace(model, stages=(model.stages[0]._replace(threshold=int(np.median(logits))),))
    assert 0 < len(assert_matches_reference(strict, grey)) < len(logits)


def test_masked_proposer_matches_reference():
    mask = np.kron(np.random.default_rng(0).random((8, 10)) < 0.4, np.ones((20, 20), np.uint8))
    model = make_random_model(0, networks=0)
    assert (
        0
        < len(assert_matches_reference(model, load_grey(), mask=mask))
        < len(assert_matches_reference(model, load_grey())) * 0.7
    )


@pytest.mark.parametrize("size", [(16, 20), (17, 300), (300, 21), (63, 65), (129, 127), (257, 40)])
def test_binary_noise_of_odd_sizes_matches_reference(size):
    grey = (np.random.default_rng(size).integers(2, size=size[::-1]) * 255).astype(np.uint8)
    model = make_random_model(0)
    assert assert_matches_reference(replace(model, proposer=model.proposer._replace(threshold=-30000)), grey, step=4)


def test_thread_count_does_not_change_boxes():
    model, grey = make_random_model(2), load_grey(900, 700)
    scan = plan.MultiviewPlan(model, Detector(model).levels(900, 700), (900, 700)).scan_image
    expected = list_rows(scan(grey, 1))
    assert len(expected) > 500
    for threads in 2, 5:
        assert list_rows(scan(grey, threads)) == expected
