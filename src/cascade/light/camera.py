"""A camera noise model that simulates a well-lit image in low light."""

from dataclasses import dataclass
from functools import cache
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.base import checks

type Seed = int | np.random.SeedSequence | np.random.Generator | None

# Few enough pixels for the temporary arrays to stay in cache.
_CHUNK_PIXELS = 2**16
_NORMAL_BITS = 13
# From this much read noise up, the Poisson distribution's discreteness is negligible and three moments suffice.
_SMOOTHING_READ_NOISE = 2.0


@dataclass(frozen=True)
class Camera:
    """Parameters of the camera model.

    Attributes:
        electrons: Electrons that a white pixel collects at brightness 1.
        read_noise: Standard deviation of the read noise, in electrons.
        max_gain: Upper limit of the automatic gain.
        gamma: Exponent of the tone curve.
    """

    electrons: float = 600.0
    read_noise: float = 3.0
    max_gain: float = 8.0
    gamma: float = 2.2

    def __post_init__(self) -> None:
        for name in ("electrons", "max_gain", "gamma"):
            checks.check_number(name, getattr(self, name), above=0)
        checks.check_number("read_noise", self.read_noise, minimum=0)

    def radiance(self, grey: ArrayLike) -> NDArray[np.float64]:
        """Convert grey levels (0 to 255) to linear radiance (0 to 1)."""
        return np.power(np.asarray(grey, np.float64) / 255, self.gamma)

    def compute_gain(self, brightness: ArrayLike) -> NDArray[np.float64]:
        """Return the automatic gain, `min(1 / brightness, max_gain)`."""
        return np.minimum(1 / np.asarray(brightness, np.float64), self.max_gain)

    def record(self, electrons: NDArray[np.float32], gain: ArrayLike, rng: np.random.Generator) -> NDArray[np.uint8]:
        """Return uint8 pixels, with shot and read noise, for the expected `electrons` per pixel amplified by `gain`."""
        value = self._sample_electron_counts(electrons, rng)
        value *= np.asarray(gain, np.float32) / np.float32(self.electrons)
        np.clip(value, 1e-30, 1, out=value)
        # NumPy has vector code for log and exp on every CPU, but not for power.
        np.log(value, out=value)
        value *= 1 / self.gamma
        np.exp(value, out=value)
        value *= 255
        value += 0.5
        return value.astype(np.uint8)

    def _sample_electron_counts(self, expected: NDArray[np.float32], rng: np.random.Generator) -> NDArray[np.float32]:
        """Sample Poisson shot noise plus Gaussian read noise around the `expected` electron counts."""
        normal = _sample_standard_normal(expected.size, rng).reshape(expected.shape)
        if self.read_noise < _SMOOTHING_READ_NOISE:
            return np.asarray(rng.poisson(expected) + self.read_noise * normal, np.float32)
        # Cornish-Fisher: one normal draw, adjusted to the sum's mean, variance and skew, is far quicker than Poisson.
        variance = expected + np.float32(self.read_noise**2)
        count: NDArray[np.float32] = normal * normal
        count -= 1
        count *= expected
        count /= variance
        count *= 1 / 6
        normal *= np.sqrt(variance, out=variance)
        count += normal
        count += expected
        return count


DEFAULT_CAMERA = Camera()


def relight(
    image: NDArray[np.uint8], brightness: ArrayLike, *, seed: Seed = 0, camera: Camera = DEFAULT_CAMERA
) -> NDArray[np.uint8]:
    """Simulate `image` as `camera` would record it in `brightness` times the light. Geometry is unchanged.

    Args:
        image: A uint8 array of shape (H, W) or (H, W, C), or a stack of such images.
        brightness: 1e-6 to 1e6, where 1 is good light; a scalar, or shape (N,) for a stack of N images.
        seed: An integer gives the same noise on every call; a Generator gives new noise.
        camera: The noise model's parameters.

    Returns:
        A new uint8 array of the same shape. An alpha channel is unchanged.

    Raises:
        TypeError: `image` is not a uint8 array.
        ValueError: `brightness` is out of range or has the wrong shape.
    """
    if not isinstance(image, np.ndarray) or image.dtype != np.uint8:
        raise TypeError(f"expected a NumPy array of uint8, got {getattr(image, 'dtype', type(image).__name__)}")
    levels = check_brightness(brightness)
    if levels.ndim and (levels.shape != image.shape[:1]):
        raise ValueError(
            f"expected one brightness, or one for each image in shape {image.shape}, got shape {levels.shape}"
        )
    relit = np.empty(image.shape, np.uint8)
    if image.size == 0:
        return relit

    source, target = image.reshape(levels.size, -1), relit.reshape(levels.size, -1)
    light = levels.astype(np.float32).reshape(-1, 1)
    gain = camera.compute_gain(light).astype(np.float32)
    electrons = (camera.electrons * camera.radiance(np.arange(256))).astype(np.float32)
    rng = np.random.default_rng(seed)
    images_per_chunk = max(1, _CHUNK_PIXELS // source.shape[1])
    for first in range(0, levels.size, images_per_chunk):
        images = slice(first, first + images_per_chunk)
        for start in range(0, source.shape[1], _CHUNK_PIXELS):
            chunk = images, slice(start, start + _CHUNK_PIXELS)
            expected = electrons.take(source[chunk], mode="wrap")
            expected *= light[images]
            target[chunk] = camera.record(expected, gain[images], rng)

    if image.ndim - levels.ndim == 3 and image.shape[-1] == 4:
        relit[..., 3] = image[..., 3]  # Alpha is copied unchanged.
    return relit


def check_brightness(brightness: ArrayLike) -> NDArray[np.float64]:
    """Return `brightness` as a float64 array; raise ValueError if a value is outside 1e-6 to 1e6."""
    levels = np.asarray(brightness, np.float64)
    invalid_levels = levels[~((levels >= 1e-6) & (levels <= 1e6))]
    if invalid_levels.size:
        raise ValueError(
            f"brightness must be a positive number from 1e-6 to 1e6 (1 is good light), got {invalid_levels[0]:g}"
        )
    return levels


def _sample_standard_normal(count: int, rng: np.random.Generator) -> NDArray[np.float32]:
    """Sample `count` standard normal values from a quantile table, four per 64-bit random word."""
    words = rng.integers(2**64, size=-(-count // 4), dtype=np.uint64)
    return _compute_normal_quantiles().take(words.view(np.uint16)[:count] >> (16 - _NORMAL_BITS), mode="wrap")


@cache
def _compute_normal_quantiles() -> NDArray[np.float32]:
    size, normal = 2**_NORMAL_BITS, NormalDist()
    return np.array([normal.inv_cdf((i + 0.5) / size) for i in range(size)], np.float32)
