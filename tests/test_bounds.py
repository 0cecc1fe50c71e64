"""The kernel stays inside its caller's arrays: each one here touches a page that cannot be read.

A stray access ends the process. `make test-sanitize` runs the same cases to catch one in the kernel's own memory.
"""

import sys

import cv2
import numpy as np
import plain_scan
import pytest
from guard_pages import make_guarded_copies
from oracle import ClassifierPair
from synthetic import Style, make_random_cascade, make_random_grey

from cascade import Detector, load_model
from cascade.kernel import backends
from cascade.pixels.grey import convert_to_grey, resize_image

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")

LANE_EDGES = [1, 2, *(edge + offset for edge in (8, 16, 32, 64) for offset in (-1, 0, 1))]
WINDOW = 12, 10
# Columns and rows of windows. Tiles are 256 or 512 by 128 pixels, with or without the window's overhang.
GRIDS = [
    *((columns, 3) for columns in (*LANE_EDGES, 127, 128, 129, 244, 245, 246, 255, 256, 257, 501, 512, 513)),
    *((5, rows) for rows in (1, 2, 63, 64, 65, 118, 119, 120, 127, 128, 129, 257)),
    (257, 129),
]
STYLES = {
    "lbp": Style(lbp=True, window=WINDOW, stages=4),
    "lbp trees": Style(lbp=True, window=WINDOW, nodes=3),
    "haar": Style(window=WINDOW, stages=4),
    "tilted trees": Style(window=WINDOW, nodes=3, tilted=True),
}


def make_noise(*shape):
    return np.random.default_rng(shape).integers(0, 256, shape, np.uint8)


@pytest.fixture(scope="module", params=STYLES)
def cascade_file(request, tmp_path_factory):
    cascade = make_random_cascade(np.random.default_rng(3), make_noise(60, 60), STYLES[request.param])
    return cascade.save(tmp_path_factory.mktemp("bounds") / "cascade.xml")


def make_grid_image(columns, rows, step=1):
    return make_noise((rows - 1) * step + WINDOW[1], (columns - 1) * step + WINDOW[0])


def assert_matches_reference(model, image, scaling, **steps):
    """Assert that every back end gives the reference's hits, and return their count."""
    boxes, _, probes = plain_scan.scan_image(model, image, scaling, 1.7, **steps)
    detector = Detector(model, scaling=scaling, scale_factor=1.7, **steps)
    for copy in make_guarded_copies(image):
        for backend in backends.list_available_backends():
            with backends.use_backend(backend):
                hits = detector.scan(copy)
            context = f"{backend}, {image.shape}, {steps}"
            assert hits.probes == probes, context
            np.testing.assert_allclose(hits.boxes, boxes, atol=0.501, rtol=0, err_msg=context)
    return len(boxes)


@pytest.mark.parametrize("channels", [1, 3, 4])
def test_grey_conversion_matches_opencv_for_any_strides(backend, channels):
    for width in [*LANE_EDGES, 255, 256, 257]:
        for image in make_guarded_copies(make_noise(3, width, channels)):
            for view in image, image[::-1, ::-1], image[:, :, ::-1], image.transpose(1, 0, 2), image[:, ::2]:
                expected = view[:, :, 0] if channels == 1 else cv2.cvtColor(view[:, :, :3].copy(), cv2.COLOR_RGB2GRAY)
                np.testing.assert_array_equal(convert_to_grey(view), expected)


def test_resize_matches_opencv(backend):
    for width in [*LANE_EDGES, 127, 128, 129, 2049]:
        for image in make_guarded_copies(make_noise(4, width)):
            for size in (1, 1), (7, 3), (33, 9), (width, 4), (width // 2 + 1, 2), (width + 1, 5), (1025, 2), (2, 1025):
                for view in image, image[::-1]:
                    expected = cv2.resize(view.copy(), size, interpolation=cv2.INTER_LINEAR_EXACT)
                    np.testing.assert_array_equal(resize_image(view, *size), expected)


@pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])
def test_sizes_around_lanes_and_tiles_match_reference(cascade_file, scaling):
    model = load_model(cascade_file)
    assert sum(assert_matches_reference(model, make_grid_image(*grid), scaling, step=1) for grid in GRIDS) > 100


@pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])
def test_every_step_matches_reference(cascade_file, scaling):
    model, hits = load_model(cascade_file), 0
    for step in 2, 3, 4, 5, 7, 8, 11, 12, 13, 16, 33, 127, 256, 300:
        for grid in (256 // step + 1, 2), (2, 128 // step + 1), (33, 1):
            hits += assert_matches_reference(model, make_grid_image(*grid, step), scaling, pixel_step=step)
    assert hits > 20


def test_drop_in_class_equals_opencv_around_lanes_and_tiles(cascade_file):
    classifiers, hits = ClassifierPair(cascade_file), 0
    for columns, rows in GRIDS[:-1]:
        for image in make_guarded_copies(make_grid_image(columns, rows, step=2)):
            hits += len(classifiers.assert_same_results(image, minNeighbors=0, scaleFactor=1.7))
    assert hits > 100


@pytest.mark.parametrize("scaling", ["image", "feature"])
def test_mask_keeps_the_hits_centred_on_it(backend, cascade_file, scaling):
    detector, kept = Detector(cascade_file, scaling=scaling, scale_factor=1.7, step=1), 0
    for grid in GRIDS:
        image = make_grid_image(*grid)
        mask = image > 100
        mask[0, 0] = mask[-1, -1] = True  # The search would otherwise shrink to the mask's bounds.
        boxes = detector.scan(image).boxes
        x, y = (boxes[:, :2] + boxes[:, 2:] // 2).T
        for copy in make_guarded_copies(mask):
            np.testing.assert_array_equal(detector.scan(image, mask=copy).boxes, boxes[mask[y, x]])
        kept += mask[y, x].sum()
    assert kept > 100


def test_rotated_scan_is_unchanged_next_to_guard_page(cascade_file):
    detector = Detector(cascade_file, scale_factor=1.7, angles=(-30, 45, 90, 180))
    for width, height in (12, 10), (13, 40), (65, 33):
        image = make_random_grey(np.random.default_rng(width), width, height)
        mask = np.ones(image.shape, bool)
        for copy, mask_copy in zip(make_guarded_copies(image), make_guarded_copies(mask), strict=True):
            expected = detector.scan(image, mask=mask)
            np.testing.assert_array_equal(detector.scan(copy, mask=mask_copy).boxes, expected.boxes)
