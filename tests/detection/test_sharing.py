"""One detector gives the same results wherever it is used."""

import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import cascade
from cascade import Detector
from cascade.detection.search import get_cached_search


@pytest.fixture(scope="module", params=["image", "mipmap", "feature"])
def detector(request):
    models = ["lbpcascade_frontalface", "haarcascade_frontalface_alt2"]
    return Detector(models, scaling=request.param, threads=2, angles=[0, 10], min_size=40, min_score=0)


@pytest.fixture(scope="module")
def test_images(grey):
    return [grey[shift:, 5 * shift :] for shift in range(0, 24, 4)]


@pytest.fixture(scope="module")
def expected(detector, test_images):
    results = [detector.replace(threads=1).detect(image) for image in test_images]
    assert all(results)
    return results


def test_detector_gives_equal_results_on_concurrent_threads(detector, test_images, expected):
    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(detector.detect, test_images * 4)) == expected * 4


def test_detector_gives_equal_results_after_pickling(detector, test_images, expected):
    copy = pickle.loads(pickle.dumps(detector))
    assert pickle.loads(pickle.dumps([copy.detect(image) for image in test_images])) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_detector_gives_equal_results_after_fork(detector, test_images, expected):
    detector.detect(test_images[0])  # So that the parent has threads to lose.
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    child = context.Process(target=lambda: results.put(list(map(detector.detect, test_images))), daemon=True)
    child.start()
    assert results.get(timeout=60) == expected
    child.join()


def test_settings_cannot_be_changed(detector):
    with pytest.raises(AttributeError):
        detector.scale_factor = 2


def test_detect_reuses_plans_from_bounded_cache(grey):
    cascade.detect(grey, min_size=[50, 50])
    misses = get_cached_search.cache_info().misses
    cascade.detect(grey, min_size=(50, 50))
    assert get_cached_search.cache_info().misses == misses
    for width in range(1, 150):
        cascade.detect(grey[:30, :width])
    assert get_cached_search.cache_info().currsize < 100


def test_detect_notices_a_changed_model_file(grey, tmp_path):
    path = tmp_path / "model.xml"
    for name in ("lbpcascade_frontalface", "lbpcascade_frontalcatface"):
        cascade.load_model(name).save(path)
        assert cascade.detect(grey, path, min_score=0).boxes.tolist() == (
            cascade.detect(grey, name, min_score=0).boxes.tolist()
        )


def test_importing_package_does_not_import_numpy():
    subprocess.run([sys.executable, "-c", "import sys, cascade; assert 'numpy' not in sys.modules"], check=True)


def test_every_public_name_resolves():
    assert all(callable(getattr(cascade, name)) for name in cascade.__all__)
