import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from cascade.cli import app
from cascade.evaluation import LabelledImage, ScoredBoxes
from cascade.light.exam import compute_contrast_to_noise, examine
from cascade.light.logistic import fit_detection_threshold

ASTRONAUT = Path(__file__).parents[2] / "examples" / "astronaut.jpg"


@pytest.mark.parametrize("brightness", [1, 0.05])
def test_contrast_to_noise_equals_reference_formula(brightness):
    face = np.random.default_rng(0).integers(0, 256, (30, 20), np.uint8)
    electrons = 600 * brightness * (face / 255) ** 2.2
    expected = np.sqrt(((electrons - electrons.mean()) ** 2 / (electrons + 9)).sum())
    assert compute_contrast_to_noise(face, brightness) == pytest.approx(expected)


def sample_outcomes(faces, seed):
    rng = np.random.default_rng(seed)
    ratios = rng.lognormal(4, 1, (1, faces))
    return ratios, rng.random(ratios.shape) < 1 / (1 + (40 / ratios) ** 2)


def test_logistic_fit_recovers_known_curve_and_asymptotic_interval():
    ratios, found = sample_outcomes(2000, seed=0)
    threshold_fit = fit_detection_threshold(ratios, found)
    assert threshold_fit.low < 40 < threshold_fit.high
    assert threshold_fit.slope == pytest.approx(2, abs=0.3)  # Three standard errors.
    x = np.log(ratios[0] / threshold_fit.cnr)
    probability, columns = 1 / (1 + np.exp(-threshold_fit.slope * x)), np.stack([np.ones_like(x), x])
    deviation = (
        np.sqrt(np.linalg.inv(columns * probability * (1 - probability) @ columns.T)[0, 0]) / threshold_fit.slope
    )
    assert np.log(threshold_fit.high / threshold_fit.low) == pytest.approx(2 * 1.96 * deviation, rel=0.15)


def test_logistic_fit_interval_is_unchanged_by_duplicate_levels():
    ratios, found = sample_outcomes(200, seed=1)
    once, four_times = (
        fit_detection_threshold(ratios, found),
        fit_detection_threshold(ratios.repeat(4, 0), found.repeat(4, 0)),
    )
    assert (four_times.low, four_times.high) == pytest.approx((once.low, once.high), rel=0.01)


def test_logistic_fit_locates_step_and_returns_none_without_crossing():
    ratios = np.array([[0, 10, 20, 30, 50, 80, 200.0]])
    assert 30 < fit_detection_threshold(ratios, ratios > 40).cnr < 50
    assert fit_detection_threshold(ratios, ratios < 40) is None
    assert fit_detection_threshold(ratios, ratios >= 0) is None


class BrightnessAsScore:
    """Reports the left half with its mean as the score, and two false alarms."""

    def detect(self, image):
        return ScoredBoxes([(0, 0, 40, 40), (50, 0, 9, 9), (60, 0, 9, 9)], [image[:, :40].mean(), 500, 100])


def test_examine_computes_miss_rate_at_false_positive_limit(tmp_path):
    images = []
    for grey in (60, 120, 200, 240):
        Image.new("L", (80, 40), grey).save(tmp_path / f"{grey}.png")
        images.append(LabelledImage(tmp_path / f"{grey}.png", np.array([[0.0, 0, 40, 40]]), np.array([False])))
    # Four false alarms put the threshold at 100. At 0.05, grey levels fall to (8 × 0.05) ** (1 / 2.2) = 66%.
    assert [level.miss_rate for level in examine(BrightnessAsScore(), images, [1, 0.05], 4).levels] == [0.25, 0.5]
    assert examine(BrightnessAsScore(), images, [1], 3).levels[0].miss_rate == 1


def test_evaluate_command_detects_face_only_at_high_brightness(tmp_path):
    Image.open(ASTRONAUT).save(tmp_path / "a.png")
    (tmp_path / "labels.csv").write_text("file,x,y,w,h\na.png,175,65,100,100\n")
    arguments = ["evaluate", tmp_path, "--labels", tmp_path / "labels.csv", "--model", "lbpcascade_frontalface"]
    arguments += ["--brightness", "1,0.0001", "--plot", tmp_path / "exam.svg", "--json"]
    exam = json.loads(CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout)
    assert [level["miss_rate"] for level in exam["levels"]] == [0, 1]
    good, dark = exam["faces"][0]["cnr"]
    assert dark < exam["half_found"]["cnr"] < good
    assert (tmp_path / "exam.svg").stat().st_size
