"""The rules on scales, steps and sizes."""

import numpy as np
import pytest

from cascade import Detector

LBP = "lbpcascade_frontalface"  # 24×24
TALL = "lbpcascade_profileface"  # 20×34
every_strategy = pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])


@every_strategy
def test_window_sized_image_gets_one_probe(scaling):
    detector = Detector(LBP, scaling=scaling)
    assert detector.scan(np.zeros((24, 24), np.uint8)).probes == 1
    assert detector.scan(np.zeros((23, 500), np.uint8)).probes == 0


@pytest.mark.parametrize("scaling", ["image", "mipmap"])
@pytest.mark.parametrize("size", [7, 24, 25, 83])
def test_resampling_starts_exactly_at_min_size(scaling, size):
    levels = Detector(LBP, scaling=scaling, scale_factor=1.25, min_size=size).levels(200, 150)
    assert levels[0].box == (size, size)
    assert [level.scale for level in levels] == pytest.approx(size / 24 * 1.25 ** np.arange(len(levels)))
    assert levels[-1].box[1] <= 150 < levels[-1].scale * 1.25 * 24


def test_feature_scaling_uses_integer_scales():
    levels = Detector(LBP, scaling="feature", scale_factor=1.3, min_size=25).levels(640, 480)
    assert [level.scale for level in levels] == [2, 3, 4, 5, 6, 8, 10, 13, 17]


def test_mipmap_resamples_the_smallest_octave_that_is_large_enough():
    levels = Detector(LBP, scaling="mipmap", scale_factor=1.5, min_size=16).levels(640, 480)
    assert [level.octave for level in levels] == [0, 0, 0, 1, 1, 2, 2, 3, 4]


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ({"scaling": "image"}, [2, 1, 1, 1]),
        ({"scaling": "image", "step": 2.6}, [3, 3, 3, 3]),
        ({"scaling": "mipmap", "step": 0.2}, [1, 1, 1, 1]),
        ({"scaling": "mipmap", "pixel_step": 7}, [7, 4, 2, 1]),
        ({"scaling": "feature", "step": 0.7}, [1, 1, 3, 6]),
        ({"scaling": "feature", "pixel_step": 7}, [7, 7, 7, 7]),
    ],
)
def test_steps_at_scales_1_2_4_and_8(settings, steps):
    assert [level.step for level in Detector(LBP, scale_factor=2, **settings).levels(200, 200)] == steps


@every_strategy
def test_level_boxes_stay_within_size_limits(scaling):
    rng = np.random.default_rng(0)
    level_count = 0
    for _ in range(200):
        min_size = rng.integers(5, 120, 2)
        max_size = min_size + rng.integers(0, 200, 2)
        image = rng.integers(1, 400, 2)
        for level in Detector(TALL, scaling=scaling, min_size=min_size, max_size=max_size).levels(*image):
            assert (min_size <= level.box).all() and (level.box <= np.minimum(max_size, image)).all()
            assert level.probes > 0
            level_count += 1
    assert level_count > 100


def test_a_single_number_limits_the_width_alone():
    assert [level.box for level in Detector(TALL, min_size=40, max_size=40).levels(99, 99)] == [(40, 68)]


@every_strategy
def test_levels_count_the_probes_of_a_scan(scaling, grey):
    detector = Detector([LBP, TALL], scaling=scaling, mirror=True, angles=[0, 90])
    assert detector.scan(grey).probes == sum(level.probes for level in detector.levels(320, 240))


@every_strategy
@pytest.mark.parametrize("extreme", [{"scale_factor": 1e299}, {"step": 1e299}, {"pixel_step": 10**400}])
def test_huge_settings_leave_few_probes(scaling, extreme):
    assert 0 < Detector(LBP, scaling=scaling, **extreme).scan(np.zeros((30, 30), np.uint8)).probes <= 16


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"scale_factor": 1.000001}, "scale_factor=1.000001 needs more than"), ({"min_size": 1}, "min_size=1 would")],
)
def test_detect_raises_for_oversized_pyramid(settings, message):
    with pytest.raises(ValueError, match=message):
        Detector(LBP, **settings).detect(np.zeros((1080, 1920), np.uint8))
