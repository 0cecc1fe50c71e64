"""A multi-view scan stays inside its arrays and its limits, is thread-safe, and can be interrupted."""

import multiprocessing
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from guard_pages import make_guarded_copies
from plain_multiview import make_random_model
from portrait_pixels import GREY

from cascade import Detector, limits

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect, fork and POSIX signals")

TILED = np.tile(GREY, (3, 4))


def accept_every_window(model):
    return replace(model, proposer=model.proposer._replace(threshold=-30000))


@pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])
def test_scan_reads_no_pixel_outside_image_or_mask(backend, scaling):
    """An out-of-bounds read terminates the process."""
    model, found = accept_every_window(make_random_model(0, networks=1)), 0
    detector = Detector(model, scaling=scaling, scale_factor=2, min_size=10, mirror=True, angles=[0, 30])
    for width, height in (10, 13), (15, 40), (17, 14), (31, 33), (33, 16), (65, 20), (127, 15), (129, 26), (353, 13):
        image = np.random.default_rng(width).integers(0, 256, (height, width), np.uint8)
        mask = np.ones(image.shape, bool)
        expected = detector.scan(image, mask=mask).boxes
        for copy, mask_copy in zip(make_guarded_copies(image), make_guarded_copies(mask), strict=True):
            np.testing.assert_array_equal(detector.scan(copy, mask=mask_copy).boxes, expected)
        found += len(expected)
    assert found > 100


@pytest.mark.parametrize("threads", [1, 3])
def test_scan_raises_when_proposals_exceed_max_hits(monkeypatch, threads):
    detector = Detector(accept_every_window(make_random_model(0)), threads=threads)
    monkeypatch.setattr(limits, "MAX_HITS", 1000)
    with pytest.raises(ValueError, match="more than the limit of 1,000 windows"):
        detector.detect(TILED)
    assert detector.scan(GREY[:60, :60])


def test_detector_gives_same_results_from_concurrent_threads():
    detector, images = Detector(threads=2, min_score=0), [TILED, TILED[::-1], TILED[:, ::-1], GREY] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(detector.detect, images)) == list(map(detector.detect, images))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_detector_gives_same_results_after_fork():
    detector, context = Detector(threads=2), multiprocessing.get_context("fork")
    expected, results = detector.detect(TILED), context.Queue()
    child = context.Process(target=lambda: results.put(detector.detect(TILED)), daemon=True)
    child.start()
    assert results.get(timeout=50) == expected and expected
    child.join()


@pytest.mark.parametrize("threads", [1, 2])
def test_keyboard_interrupt_stops_scan_and_detector_stays_usable(threads):
    detector = Detector(threads=threads)
    expected, slow = detector.detect(TILED), detector.replace(scale_factor=1.01, step=1, min_size=10, max_size=20)
    image = np.zeros((6000, 6000), np.uint8)  # A full scan has about 10^9 windows.
    previous = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as interrupt:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
            slow.scan(image)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert "Scan.run_worker" in traceback.extract_tb(interrupt.tb)[-1].name
    assert detector.detect(TILED) == expected
