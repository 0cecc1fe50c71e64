import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bench.scaling import __main__ as harness
from bench.scaling import scenes, study
from bench.scaling.study import STOCK_LBP
from cascade import Detector
from cascade.tuning.baselines import find_installed_baselines
from cascade.tuning.comparison import compare_configurations
from cascade.tuning.configurations import Strategy
from cascade.tuning.images import BenchmarkImage

PORTRAIT = Path(__file__).resolve().parents[2] / "examples" / "astronaut.jpg"


@pytest.mark.parametrize("labelled", [True, False])
def test_compare_strategies_writes_json_for_directory(tmp_path, monkeypatch, labelled):
    pytest.importorskip("skimage")
    monkeypatch.setattr(
        study, "measure_peak_megabytes", lambda *_: None
    )  # Five more processes; tested on its own below.
    (folder := tmp_path / "<b>mine").mkdir()
    with Image.open(PORTRAIT) as portrait:
        portrait.crop((125, 15, 325, 215)).resize((100, 100)).save(folder / "a.png")
    (folder / "broken.jpg").touch()
    (labels := folder / "labels.csv").write_text("file,x,y,w,h\na.png,25,25,49,49\n")

    harness.compare_strategies(folder, labels if labelled else None, model=[STOCK_LBP], output=tmp_path / "out")

    (model,) = json.loads((tmp_path / "out" / "scaling.json").read_text())["models"]
    image, _, feature = model["defaults"]
    assert feature["probes"] == sum(((100 - 24 * k) // max(2, k) + 1) ** 2 for k in (1, 2, 3, 4))
    assert [peer["name"].split()[0] for peer in model["peers"]] == ["OpenCV", "scikit-image"]
    assert image["ranked"]["recall_at"]["10"] == 1 if labelled else image["ranked"] is None


def test_large_directory_is_sampled(tmp_path):
    for number in range(5):
        shutil.copy(PORTRAIT, tmp_path / f"{number}.jpg")
    assert len(harness.sample_images(tmp_path, None, megapixels=0.5)) == 2


def test_generated_labels_match_opencv_detections():
    pytest.importorskip("skimage")
    (result,) = compare_configurations(
        find_installed_baselines(Detector(STOCK_LBP)), scenes.generate_scenes()[:2]
    ).results
    assert result.ranked.recall_at(10) > 0.7


def test_fitted_step_gives_requested_probe_count():
    base, blank = Detector(STOCK_LBP), BenchmarkImage(np.zeros((300, 400), np.uint8))
    probes = Strategy(base, "feature", 2.7).measure_image(blank).probes
    step = study.find_step_for_probes(base, "feature", probes, [blank])
    assert Strategy(base, "feature", step).measure_image(blank).probes == probes


def test_peak_memory_includes_opencv_integral_image():
    (opencv,) = find_installed_baselines(Detector(STOCK_LBP))
    growth = study.measure_peak_megabytes(opencv, BenchmarkImage(np.zeros((700, 700), np.uint8)))
    if growth is None:
        pytest.skip("peak memory is measured on Linux only")
    assert growth > 4 * 700 * 700 / 1e6
