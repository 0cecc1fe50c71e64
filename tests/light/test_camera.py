import numpy as np
import pytest

from cascade.light import Camera, relight


def make_uniform_image(grey, side=400):
    return np.full((side, side), grey, np.uint8)


def relight_reference(image, brightness, electrons=600, read_noise=3, max_gain=8, gamma=2.2):
    rng = np.random.default_rng(1)
    count = rng.poisson(electrons * brightness * (image / 255) ** gamma) + rng.normal(0, read_noise, image.shape)
    return np.rint(255 * (count * min(1 / brightness, max_gain) / electrons).clip(0, 1) ** (1 / gamma)).astype(np.uint8)


def compute_cdf(image):
    return np.bincount(image.ravel(), minlength=256).cumsum() / image.size


@pytest.mark.parametrize(("radiance", "noise"), [(0.30, 0.076), (0.045, 0.222)])
def test_relight_has_expected_relative_noise_at_brightness_1(radiance, noise):
    linear = (relight(make_uniform_image(round(255 * radiance ** (1 / 2.2))), 1) / 255) ** 2.2
    assert linear.mean() == pytest.approx(radiance, rel=0.015)
    assert linear.std() / linear.mean() == pytest.approx(noise, rel=0.015)


@pytest.mark.parametrize(
    "constants", [{}, {"read_noise": 0}, {"read_noise": 2}, {"electrons": 90, "max_gain": 2, "gamma": 1}]
)
@pytest.mark.parametrize("brightness", [2, 1, 0.15, 0.05, 0.01])
def test_relight_distribution_matches_poisson_reference(brightness, constants):
    for grey in (0, 30, 90, 180, 255):
        actual = relight(make_uniform_image(grey), brightness, camera=Camera(**constants))
        expected = relight_reference(make_uniform_image(grey), brightness, **constants)
        assert abs(compute_cdf(actual) - compute_cdf(expected)).max() < 0.007


def test_relight_noise_is_seeded_and_uncorrelated():
    image = make_uniform_image(128, 512)
    first = relight(image, 0.2, seed=4)
    assert np.array_equal(first, relight(image, 0.2, seed=4))
    for a, b in ((first, relight(image, 0.2, seed=5)), (first[:256], first[256:]), (first[:, 1:], first[:, :-1])):
        assert abs(np.corrcoef(a.ravel(), b.ravel())[0, 1]) < 0.02
    assert (image == 128).all()


def test_relight_applies_per_image_brightness_to_stack():
    brightness = np.tile([1, 0.05, 0.02], 100)
    relit = relight(np.full((300, 24, 24), 200, np.uint8), brightness)
    expected = 200 * np.minimum(8 * brightness, 1) ** (1 / 2.2)
    assert np.median(relit, axis=(1, 2)) == pytest.approx(expected, rel=0.1)


def test_relight_preserves_layout_and_alpha_of_strided_image():
    image = np.random.default_rng(0).integers(0, 256, (40, 60, 4), np.uint8)[::-1, ::2]
    assert np.array_equal(relight(image, 0.1)[..., 3], image[..., 3])
    assert np.array_equal(relight(image, 1, camera=Camera(electrons=1e12)), image)


@pytest.mark.parametrize("brightness", [0, -1, np.nan, np.inf, [1, 1, 1]])
def test_relight_raises_for_invalid_brightness(brightness):
    with pytest.raises(ValueError, match="brightness"):
        relight(make_uniform_image(1, 8), brightness)


def test_relight_and_camera_raise_for_invalid_dtype_and_gamma():
    with pytest.raises(TypeError, match="float64"):
        relight(np.zeros((4, 4)), 1)
    with pytest.raises(ValueError, match="gamma"):
        Camera(gamma=0)
