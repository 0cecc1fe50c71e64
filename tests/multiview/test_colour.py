"""Colour networks, configurable stages and presets, against the NumPy reference."""

from dataclasses import replace

import numpy as np
import pytest
from guard_pages import make_guarded_copies
from PIL import Image
from plain_multiview import compute_log2, list_rows, make_colour_model, scan_reference
from portrait_pixels import RGB, encode_image

from cascade import Detector
from cascade.inference.multiview.packing import compute_group_size
from cascade.inference.multiview.plan import ColourImage, MultiviewPlan
from cascade.kernel import backends
from cascade.model.multiview.model import Stage
from cascade.pixels.grey import convert_to_grey

MODEL = make_colour_model(0)
PIXELS = RGB[20:140, 10:150]
NOISE = (np.random.default_rng(0).integers(2, size=(90, 101, 3)) * 255).astype(np.uint8)


def assert_matches_reference(model, rgb, accurate=False, has_colour=True):
    grey = convert_to_grey(rgb)
    levels = Detector(model).levels(*grey.shape[::-1])
    expected = scan_reference(model, grey, levels, rgb=rgb if has_colour else None, accurate=accurate)
    plan = MultiviewPlan(model, levels, grey.shape[::-1], accurate=accurate)
    for backend in backends.list_available_backends():
        with backends.use_backend(backend):
            assert list_rows(plan.scan_image(grey, colour=ColourImage(rgb) if has_colour else None)) == expected
    assert len(expected) > 5
    return expected


def list_hits(image, model=MODEL, channels="rgb", region=None, **settings):
    hits = Detector(model, **settings).scan(image, channels=channels, region=region)
    assert len(hits) > 5
    return sorted(np.column_stack([hits.boxes, hits.scores]).tolist())


@pytest.mark.parametrize("accurate", [False, True])
@pytest.mark.parametrize(("seed", "rgb"), [(0, PIXELS), (1, PIXELS // 8), (2, NOISE)], ids=["plain", "dark", "noise"])
def test_colour_stages_match_reference(seed, rgb, accurate):
    assert_matches_reference(make_colour_model(seed), rgb, accurate)


def test_missing_colour_equals_zero_chroma():
    assert assert_matches_reference(MODEL, PIXELS, has_colour=False) != assert_matches_reference(MODEL, PIXELS)


def test_skip_above_leaves_only_higher_logits_unchanged():
    first = Stage(0, -(2**20), None, overlap_percent=0)
    before = assert_matches_reference(replace(MODEL, stages=(first,)), PIXELS)
    limit = int(np.median([256 * row[4] for row in before]))
    rejecting = Stage(1, 2**20, None, skip_above=limit, overlap_percent=0)
    after = assert_matches_reference(replace(MODEL, stages=(first, rejecting)), PIXELS)
    assert after == [row for row in before if 256 * row[4] > limit]


def test_integer_log2_is_within_one_step():
    values = np.unique(np.geomspace(256, 2**30, 5000).astype(int))
    np.testing.assert_allclose([compute_log2(value) for value in values], 16 * np.log2(values / 256), atol=0.75)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("lane_sum", "group_size"), [(258, 8), (259, 4)])
def test_taps_are_grouped_only_while_saturated_inputs_fit_int16(sign, lane_sum, group_size):
    network = MODEL.networks[0]
    saturating = network.layers[0]._replace(biases=np.full(16, 2**29, np.int32))
    weights = np.full((32, 36, 4), 16, np.int8)
    weights[:, 0, :] += np.array([lane_sum - 256, 0, 0, lane_sum - 256], np.int8)
    biases = np.full(32, -sign * 127 * int(weights[0].sum()) + 2**12, np.int32)
    layer = network.layers[1]._replace(weights=sign * weights.reshape(32, 3, 3, 16), biases=biases)
    assert compute_group_size(layer.weights) == group_size
    networks = (network._replace(layers=(saturating, layer, *network.layers[2:])),)
    assert_matches_reference(replace(MODEL, networks=networks, stages=(Stage(0, -(2**20), None),)), PIXELS)


def test_detector_reads_colour_from_any_layout_or_lossless_file():
    expected = list_hits(PIXELS)
    assert expected != list_hits(convert_to_grey(PIXELS))
    assert list_hits(PIXELS[..., ::-1].copy(), channels="bgr") == expected
    assert list_hits(encode_image(Image.fromarray(PIXELS), "PNG")) == expected
    for view in (
        np.asfortranarray(PIXELS),
        PIXELS[::-1].copy()[::-1],
        np.dstack([PIXELS, np.full((120, 140), 255, np.uint8)]),
    ):
        assert list_hits(view) == expected
    np.testing.assert_array_equal(np.array(list_hits(RGB, region=(10, 20, 140, 120))) - (10, 20, 0, 0, 0), expected)


def test_colour_follows_flip_and_rotation():
    # A sample exactly between two pixels rounds the other way after a flip, so a few scores may differ.
    expected = [hit[4] for hit in list_hits(PIXELS)]
    flipped = list_hits(PIXELS[:, ::-1], MODEL.mirrored())
    for hits in flipped, list_hits(np.rot90(PIXELS), angles=90), list_hits(np.rot90(PIXELS, 2), angles=180):
        assert np.isin([hit[4] for hit in hits], expected).mean() > 0.8


def test_scan_reads_no_colour_pixel_outside_image(backend):
    """An out-of-bounds read terminates the process."""
    expected = list_hits(NOISE, mirror=True, angles=[0, 30])
    for copy in make_guarded_copies(NOISE):
        assert list_hits(copy, mirror=True, angles=[0, 30]) == expected


def test_thread_count_does_not_change_order_of_boxes():
    rgb = np.tile(RGB, (4, 4, 1))
    expected, actual = (Detector(MODEL, threads=threads).scan(rgb) for threads in (1, 3))
    np.testing.assert_array_equal(actual.boxes, expected.boxes)
    np.testing.assert_array_equal(actual.scores, expected.scores)
