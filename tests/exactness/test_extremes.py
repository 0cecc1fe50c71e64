"""Models and images at the limits of int16 lanes, compared with the NumPy reference implementation."""

import dataclasses
from types import SimpleNamespace

import numpy as np
import plain_scan
import pytest
from oracle import ClassifierPair
from synthetic import Cascade, Haar, Lbp, Stage, Style, Tree, Window, add_ulp, make_random_cascade, make_random_grey

from cascade.base import threads as workers
from cascade.inference.boosted.packing import Packer
from cascade.inference.boosted.plan import BoostedPlan
from cascade.kernel import backends
from cascade.kernel.boosted.records import NodeKind
from cascade.model import load_model
from cascade.pixels.level import Level

INEXACT = 1
"""Added to a kind whose value is not exact."""


def load_cascade(cascade):
    return load_model(cascade.to_xml().encode())


def make_bitmask_model(window, nodes):
    """A model that accepts every window, and whose sum has one bit for the branch that each node took."""
    trees = tuple(Tree((node,), (0, 2.0**bit)) for bit, node in enumerate(nodes))
    assert len(trees) <= 53
    return load_cascade(Cascade(window, [Stage(-1, trees)]))


def pack_model(model, step=1, scale=1):
    return Packer(model).pack(step, scale, lanes=16, dense_stages=4, wrap_squares=False)


def get_node_kinds(model, scale=1):
    return set(pack_model(model, scale, scale).branches["kind"].tolist())


def make_level(model, grey, step, scale, index=0):
    size, box = grey.shape[::-1], tuple(side * scale for side in model.window)
    columns, rows = ((full - side) // step + 1 for full, side in zip(size, box, strict=True))
    return Level(scale, step, columns, rows, size, box, feature_scale=scale, model=index)


def compute_reference_hits(model, grey, step, scale):
    return plain_scan.scan_image(model, grey, "feature", 1e9, pixel_step=step, min_size=scale * model.window[0])[:2]


def assert_hits(plan, grey, boxes, sums, **settings):
    assert len(sums)
    for backend in backends.list_available_backends():
        with backends.use_backend(backend):
            hits, unweighted_hits = plan.scan(grey, **settings), plan.scan(grey, with_weights=False, **settings)
        np.testing.assert_array_equal(unweighted_hits.boxes, boxes, backend)
        np.testing.assert_array_equal(hits.boxes, boxes, backend)
        np.testing.assert_array_equal(hits.weights, sums, backend)


def assert_matches_reference(model, grey, step=1, scale=1):
    """Assert the plain scan's hits at one scale on every back end, and return their sums."""
    boxes, sums = compute_reference_hits(model, grey, step, scale)
    assert_hits(BoostedPlan([model], [make_level(model, grey, step, scale)], grey.shape[::-1]), grey, boxes, sums)
    return sums


def make_tie_nodes(grey, window, rects, tilted=False):
    """Return two nodes whose thresholds equal the top-left window's value, and lie one ULP above it."""
    value = Window(grey[: window[1], : window[0]]).compute_haar_value(rects, tilted)
    return [Haar(rects, value, tilted), Haar(rects, add_ulp(value), tilted)]


def make_extreme_windows(window, rects, tilted):
    """Two windows side by side: one gives the feature its highest value, and the other its lowest."""
    rows, columns = np.indices(window[::-1])
    total = np.zeros(rows.shape)
    for x, y, w, h, weight in rects:
        a, b = columns - x, rows - y
        u, v, factor = (b + a + 1, b - a - 1, 2) if tilted else (a, b, 1)
        total += weight * ((u >= 0) & (u < factor * w) & (v >= 0) & (v < factor * h))
    white = np.where(total == 0, (rows + columns) % 2, total > 0)
    return (np.hstack([white, 1 - white]) * 255).astype(np.uint8)


@pytest.mark.parametrize(
    ("rects", "tilted", "scale", "kind"),
    [
        ([(0, 0, 18, 14, -1), (9, 0, 9, 14, 2)], False, 1, NodeKind.HALVES),
        ([(0, 0, 16, 16, -1), (8, 0, 8, 16, 2)], False, 1, NodeKind.SPLIT),
        ([(0, 0, 18, 14, -1), (9, 0, 9, 14, 2)], False, 4, NodeKind.HALVES + INEXACT),
        ([(0, 0, 16, 8, -1), (3, 3, 2, 1, 64)], False, 1, NodeKind.TWO_RECTS),
        ([(0, 0, 16, 8, -1), (3, 3, 2, 1, 64)], False, 8, NodeKind.TWO_RECTS + INEXACT),
        ([(0, 0, 16, 8, -1), (3, 3, 1, 1, 64), (9, 5, 1, 1, 64)], False, 1, NodeKind.THREE_RECTS),
        ([(0, 0, 16, 8, -1), (3, 3, 1, 1, 64), (9, 5, 1, 1, 64)], False, 8, NodeKind.THREE_RECTS + INEXACT),
        ([(1, 2, 18, 14, -1), (1, 2, 9, 7, 2), (10, 9, 9, 7, 2)], False, 1, NodeKind.QUARTERS),
        ([(1, 2, 12, 10, -1), (6, 2, 7, 3, 2), (1, 5, 5, 7, 2)], False, 1, NodeKind.QUARTERS),
        ([(1, 2, 18, 14, -1), (10, 2, 9, 7, 2), (1, 9, 9, 7, 2)], False, 4, NodeKind.QUARTERS + INEXACT),
        ([(10, 0, 12, 10, -1), (16, 6, 6, 5, 2), (5, 5, 6, 5, 2)], True, 1, NodeKind.QUARTERS),
        ([(0, 0, 8, 8, -1), (0, 0, 8, 5, 2), (0, 3, 8, 5, 2)], False, 1, NodeKind.SPLIT),
        ([(0, 0, 4, 4, -1), (0, 0, 16, 4, 2)], False, 1, NodeKind.SPLIT),
        ([(0, 0, 36, 36, -1), (12, 12, 12, 12, 9)], False, 1, NodeKind.TWO_RECTS + INEXACT),
        ([(9, 0, 14, 9, -1), (9, 0, 7, 9, 2)], True, 1, NodeKind.HALVES),
        ([(16, 0, 16, 16, -1), (16, 0, 8, 16, 2)], True, 1, NodeKind.SPLIT),
        ([(16, 0, 16, 16, -1), (16, 0, 8, 16, 2)], True, 3, NodeKind.HALVES + INEXACT),
        ([(0, 0, 18, 7, 0.7), (0, 7, 18, 7, 0.7), (0, 14, 18, 7, 0.7)], False, 1, NodeKind.WEIGHTED),
        ([(0, 0, 18, 7, -1), (0, 7, 18, 7, 65)], False, 4, NodeKind.WEIGHTED),
        ([(0, 0, 18, 7, -1e20), (0, 7, 18, 7, 1e20)], False, 1, NodeKind.EXACT_ONLY),
    ],
)
def test_haar_feature_at_extreme_values_does_not_overflow(rects, tilted, scale, kind):
    window, rects = (36, 36), tuple(rects)
    grey = make_extreme_windows(window, rects, tilted)
    sign = Haar(rects, 1e-6, tilted)
    ties = make_tie_nodes(grey, window, rects, tilted) + make_tie_nodes(grey[:, 36:], window, rects, tilted)
    # Among small features, a large one is split into pieces.
    model = make_bitmask_model(window, [sign, *ties, *[Haar(((0, 0, 2, 2, -1), (1, 1, 1, 1, 4)), 0)] * 24])
    packing = pack_model(model, scale, scale)
    assert packing.branches["kind"][packing.exact_nodes["node"][0]] == kind
    grey = grey.repeat(scale, axis=0).repeat(scale, axis=1)
    assert_matches_reference(model, grey, 4 * scale, scale)
    for leaves in (-1, 1), (1, -1):
        only_sign = np.float32([*leaves, *[0] * (len(model.leaves) - 2)])
        sign_model = dataclasses.replace(model, leaves=only_sign, stage_thresholds=np.float32([0]))
        assert len(assert_matches_reference(sign_model, grey, 36 * scale, scale)) == 1


@pytest.mark.parametrize("scale", [1, 5])
@pytest.mark.parametrize("weights", [(-1, 2), (-1, 3), (0.3, -0.31), (0, 0)])
def test_haar_thresholds_of_any_magnitude_match_reference(weights, scale):
    sizes = [0, 1e-45, 1e-30, 1e-4, 0.1, 0.49, 0.51, 3, 1e30, np.inf, np.nan]
    thresholds = np.float32([*sizes, *np.negative(sizes)])
    rects = (0, 0, 8, 8, weights[0]), (4, 0, 4, 8, weights[1])
    model = dataclasses.replace(
        make_bitmask_model((8, 8), [Haar(rects, 0)] * len(thresholds)), node_thresholds=thresholds
    )
    rng = np.random.default_rng(1)
    assert_matches_reference(
        model, np.vstack([make_random_grey(rng, 90, 45, kind) for kind in ("binary", "patches", "bright")]), 2, scale
    )


@pytest.mark.parametrize(
    ("cell", "scale", "kind"),
    [
        ((16, 8), 1, NodeKind.SMALL_CELLS),
        ((43, 3), 1, NodeKind.MEDIUM_CELLS),
        ((257, 1), 1, NodeKind.MEDIUM_CELLS),
        ((43, 6), 1, NodeKind.LARGE_CELLS),
        ((145, 145), 5, NodeKind.LARGE_CELLS),
        ((146, 145), 5, NodeKind.EXACT_ONLY),
    ],
)
def test_saturated_and_nearly_equal_lbp_cells_match_reference(cell, scale, kind):
    rng = np.random.default_rng(2)
    tables = np.packbits(np.arange(256) >> np.arange(8)[:, None] & 1, axis=1, bitorder="little").view("<i4")
    model = make_bitmask_model((3 * cell[0], 3 * cell[1]), [Lbp((0, 0, *cell), table) for table in tables.tolist()])
    assert get_node_kinds(model, scale) == {kind}
    white = np.uint8([[1, 0, 1, 1], [0, 1, 0, 1], [1, 1, 0, 0]])
    grey = (255 * white).repeat(cell[1] * scale, axis=0).repeat(cell[0] * scale, axis=1)
    grey[rng.integers(0, len(grey), 6), rng.integers(0, grey.shape[1], 6)] ^= 1
    assert len(set(assert_matches_reference(model, grey, cell[0] * scale, scale))) == 2


@pytest.mark.parametrize(("step", "scale"), [(1, 1), (2, 1), (3, 1), (4, 2), (6, 3), (2, 3)])
@pytest.mark.parametrize("soft", [False, True])
def test_dense_lbp_stages_match_reference(step, scale, soft):
    rng = np.random.default_rng(3)
    stages, trees = [], ()
    for _ in range(5):
        cells = [(*rng.integers(0, 3, 2).tolist(), 2, height) for height in (3, 6 // scale if scale < 3 else 3)]
        new = tuple(Tree((Lbp(cell, rng.integers(-(2**31), 2**31, 8).tolist()),), (0, 1)) for cell in cells * 2)
        trees = trees + new if soft else new
        stages.append(Stage(len(trees) // 2 - 1, trees))
    model = load_cascade(Cascade((8, 20), stages))
    assert pack_model(model, step, scale).stages["is_dense_eligible"][:4].all()
    assert_matches_reference(
        model, make_random_grey(rng, 90 * step + 8 * scale, 150 + 20 * scale, "noise")[:, :300], step, scale
    )


@pytest.mark.parametrize(("step", "scale"), [(3, 1), (7, 3), (64, 1), (65, 1), (97, 2), (10**9, 1), (10**12, 2)])
@pytest.mark.parametrize("lbp", [False, True])
def test_odd_and_oversized_steps_match_reference(step, scale, lbp):
    rng = np.random.default_rng(4)
    grey = make_random_grey(rng, 2200 if step > 7 else 400, 170, "patches") ^ make_random_grey(rng, 1, 170, "noise")
    cascade = make_random_cascade(rng, grey, Style(lbp=lbp, window=(30, 26), stages=1, trees=30, tilted=True))
    assert_matches_reference(
        make_bitmask_model(cascade.window, [tree.nodes[0] for tree in cascade.stages[0].trees]), grey, step, scale
    )


@pytest.mark.parametrize("window", [(1024, 3), (3, 1024), (1024, 1024)])
def test_maximum_window_sizes_match_reference(window):
    rng = np.random.default_rng(5)
    grey = make_random_grey(rng, window[0] + 40, window[1] + 6, "binary")
    assert_matches_reference(
        load_cascade(make_random_cascade(rng, grey, Style(window=window, weights="integer", tilted=True))), grey, 2
    )


@pytest.mark.parametrize("soft", [False, True])
def test_long_cascade_with_sparse_survivors_matches_opencv(soft, tmp_path):
    """Survivors stay scattered for many stages, so they move from queue to queue."""
    rng = np.random.default_rng(6)
    stages, trees = [], ()
    for index in range(40 if soft else 1000):
        table = np.packbits(rng.random(256) < (0.9 if index == 0 else 0.004)).view("<i4").tolist()
        new = (Tree((Lbp((*rng.integers(0, 2, 2).tolist(), 1, 1), table),), (-1, 0)),)
        trees = trees + new if soft else new
        stages.append(Stage(0, trees))
    path = Cascade((4, 4), stages).save(tmp_path / "long.xml")
    records = pack_model(load_model(path), step=2).stages
    assert records["max_sparse_lanes"].all()
    assert records["is_cumulative"].any() == soft
    assert len(
        ClassifierPair(path).assert_same_results(
            make_random_grey(rng, 300, 260, "noise"), minNeighbors=0, scaleFactor=2
        )
    )


@pytest.mark.parametrize("lbp", [False, True])
def test_trees_with_shared_children_match_reference(lbp):
    rng = np.random.default_rng(7)
    grey = make_random_grey(rng, 90, 70, "smooth")
    cascade = make_random_cascade(rng, grey, Style(lbp=lbp, stages=6, trees=6))
    nodes = [tree.nodes[0] for stage in cascade.stages for tree in stage.trees]
    shapes = [
        ((1, 2), (3, 0), (-1, 3), (-2, -3)),
        ((1, 1), (0, 2), (-1, -2), (-3, -4)),
        ((0, 3), (2, 2), (3, 0), (-1, 0)),
    ]
    trees = [Tree([nodes[i] for i in rng.permutation(len(nodes))[:4]], rng.normal(size=5), s) for s in shapes * 3]
    model = load_cascade(Cascade(cascade.window, [Stage(-1, trees[first::3]) for first in range(3)]))
    assert len(assert_matches_reference(model, grey)) < 79 * 59


def test_minimum_min_deviation_matches_reference():
    rng = np.random.default_rng(8)
    window, rects = (10, 10), ((0, 0, 10, 10, -1), (0, 0, 10, 3, 2))
    grey = rng.integers(0, 4, (10, 400), np.uint8) + np.uint8(20)
    grey[0] = 255  # Outside the part that sets the contrast.
    windows = {x: Window(grey[:, x : x + 10]) for x in range(391) if grey[1:9, x + 1 : x + 9].std() > 1}
    assert 200 < len(windows) < 391
    nodes = [node for x in list(windows)[::15] for node in make_tie_nodes(grey[:, x:], window, rects)]
    sums = [
        sum(2.0**bit for bit, node in enumerate(nodes) if not item.is_left_branch(node)) for item in windows.values()
    ]
    model = make_bitmask_model(window, nodes)
    plan = BoostedPlan([model], [make_level(model, grey, 1, 1)], (400, 10))
    assert_hits(plan, grey, [(x, 0, *window) for x in windows], sums, min_deviation=1)


@pytest.mark.parametrize("window", [(3, 4), (22, 27), (25, 25), (65, 16), (128, 30), (129, 30), (259, 259), (260, 9)])
@pytest.mark.parametrize("step", [1, 2, 3])
def test_contrast_test_matches_reference_at_window_size_boundaries(window, step):
    rng = np.random.default_rng(13)
    width, height = window
    ramp = np.linspace(0, 1.3, 3 * width + 150).clip(0, 1)
    grey = (255 - ramp * make_random_grey(rng, len(ramp), height, "binary")).astype(np.uint8)
    side = min(window) // 2
    rects = (side, 0, side, side, -1), (side, 0, 1, side, 2)
    inner = {x: grey[1:-1, x + 1 : x + width - 1].astype(int) for x in range(0, len(ramp) - width + 1, step)}
    nodes = [
        node for x in list(inner)[:: len(inner) // 12] for node in make_tie_nodes(grey[:, x:], window, rects, True)
    ]
    model = make_bitmask_model(window, nodes)
    plan = BoostedPlan([model], [make_level(model, grey, step, 1)], grey.shape[::-1])
    for min_deviation in 1.01, 30.01, 120.01:
        lefts = [x for x, pixels in inner.items() if pixels.std() > min_deviation]
        windows = [Window(grey[:, x : x + width]) for x in lefts]
        sums = [sum(2.0**bit for bit, node in enumerate(nodes) if not item.is_left_branch(node)) for item in windows]
        assert_hits(plan, grey, [(x, 0, *window) for x in lefts], sums, min_deviation=min_deviation)


@pytest.mark.parametrize("window", [(12, 12), (42, 42), (202, 202)])
def test_window_just_above_min_deviation_is_accepted(window):
    side = window[0]
    model = make_bitmask_model(window, [Haar(((0, 0, 1, 1, 1),), -1)])
    at_threshold = np.where(np.indices(window).sum(axis=0) % 2, 255, 235).astype(np.uint8)
    above, below = at_threshold.copy(), at_threshold.copy()
    above[1, 1], below[1, 1] = 234, 236
    assert above[1:-1, 1:-1].std() > at_threshold[1:-1, 1:-1].std() == 10 > below[1:-1, 1:-1].std()
    grey = np.hstack([below, above, below])
    assert_hits(
        BoostedPlan([model], [make_level(model, grey, side, 1)], grey.shape[::-1]), grey, [(side, 0, *window)], [1]
    )


def test_scaled_window_with_tiny_variance_matches_reference():
    grey = np.random.default_rng(14).integers(60, 98, (60, 200), np.uint8)
    rects = (0, 0, 2, 2, -1), (0, 0, 2, 2, 2)
    assert_matches_reference(
        make_bitmask_model((3, 3), [Haar(rects, threshold) for threshold in np.linspace(20, 31, 40)]), grey, scale=2
    )


def test_maximum_min_deviation_rejects_every_window(backend):
    model = make_bitmask_model((16, 16), [Haar(((0, 0, 1, 1, 1),), -1)])
    grey = make_random_grey(np.random.default_rng(15), 200, 40, "faint")
    assert not len(BoostedPlan([model], [make_level(model, grey, 1, 1)], (200, 40)).scan(grey, min_deviation=255).boxes)


def test_tilted_rectangle_with_row_sum_over_16_bits_matches_reference():
    rng = np.random.default_rng(16)
    window, grey = (200, 200), make_random_grey(rng, 230, 204, "bright")
    wide = make_tie_nodes(grey, window, ((4, 0, 180, 1, -1), (9, 5, 90, 1, 2)), tilted=True)
    # Among many small features, a large one is split and needs no second integral image.
    small = [Haar(((x, 0, 2, 2, -1), (x, 0, 1, 2, 2)), 0) for x in range(30)]
    model = make_bitmask_model(window, wide + small)
    assert NodeKind.SPLIT in get_node_kinds(model)
    assert_matches_reference(model, grey)


def test_skip_rule_resets_after_low_contrast_tile(tmp_path):
    grey = make_random_grey(np.random.default_rng(17), 900, 60, "noise")
    grey[:, 257:521] = 7
    stage = Stage(0.5, (Tree((Haar(((0, 0, 12, 4, -1), (0, 0, 6, 4, 2)), 0),), (1, 0)),))
    classifiers = ClassifierPair(Cascade((12, 12), [stage, stage]).save(tmp_path / "halves.xml"))
    assert len(classifiers.assert_same_results(grey, minNeighbors=0, maxSize=(12, 12)))


def test_different_models_sharing_masked_level_match_reference():
    rng = np.random.default_rng(9)
    grey = make_random_grey(rng, 330, 190, "smooth")
    mask = make_random_grey(rng, 330, 190, "patches") > 128
    styles = Style(lbp=True, window=(9, 40)), Style(window=(70, 8), tilted=True), Style(lbp=True, window=(99, 99))
    models = [load_cascade(make_random_cascade(rng, grey, style)) for style in styles]
    boxes, sums = (
        np.concatenate(part)
        for part in zip(*(compute_reference_hits(item, grey, 2, 1) for item in models), strict=True)
    )
    centres = (boxes[:, :2] + boxes[:, 2:] // 2).astype(int)
    allowed = mask[centres[:, 1], centres[:, 0]]
    plan = BoostedPlan(models, [make_level(model, grey, 2, 1, index) for index, model in enumerate(models)], (330, 190))
    assert_hits(plan, grey, boxes[allowed], sums[allowed], mask=mask, threads=2)


@pytest.mark.parametrize("soft", [False, True])
def test_skip_rule_crosses_tiles_and_resets_at_low_contrast_gaps(soft, tmp_path):
    rng = np.random.default_rng(10)
    grey = make_random_grey(rng, 2400, 40, "noise")
    cascade = make_random_cascade(rng, grey, Style(window=(6, 6), soft=soft, nodes=2, trees=3))
    for index, edge in enumerate(range(256, 2400, 256)):
        grey[:20, edge - (0, 2, 6, 34, 66)[index % 5] : edge + (6, 40, 4)[index % 3]] = 90
    classifiers = ClassifierPair(cascade.save(tmp_path / "random.xml"))
    assert len(classifiers.assert_same_results(grey, threads=(1, 2), minNeighbors=0, scaleFactor=2.1)) > 100


@pytest.mark.parametrize("window", [(1024, 100), (400, 400)])
def test_large_sums_that_nearly_cancel_round_as_in_single_precision(window):
    rng = np.random.default_rng(11)
    width, height = window
    grey = make_random_grey(rng, width + 60, height, "bright")
    rects = (0, 0, width, height, -1), (0, 0, width, height // 2, 1), (0, height // 2, width, height // 2, 1)
    assert_matches_reference(
        make_bitmask_model(window, [Haar(rects, threshold) for threshold in (-1e-9, 0, 1e-9)]), grey
    )


def test_small_weighted_feature_on_shifted_integral_matches_reference():
    large = Haar(((0, 0, 400, 400, 0.5),), 0)
    small = tuple((x, 5, 1, 1, 0.5) for x in range(3))
    thresholds = np.geomspace(1e-6, 1e-2, 12)
    model = make_bitmask_model((400, 400), [large] * 25 + [Haar(small, value) for value in (*thresholds, *-thresholds)])
    assert get_node_kinds(model) == {NodeKind.WEIGHTED}
    assert_matches_reference(model, make_random_grey(np.random.default_rng(12), 420, 400, "binary"))


def test_scan_keeps_all_hits_when_thread_start_fails(monkeypatch):
    def submit(task, *arguments):
        # The standard pool queues the task before it raises, so an idle thread still runs it.
        task(*arguments)
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(workers, "_get_executor", lambda: SimpleNamespace(submit=submit))
    model, grey = make_bitmask_model((3, 3), [Lbp((0, 0, 1, 1), (0,) * 8)]), np.zeros((302, 302), np.uint8)
    hits = BoostedPlan([model], [make_level(model, grey, 1, 1)], (302, 302)).scan(grey, threads=2)
    assert len(hits.boxes) == 300 * 300
