"""A simulated camera with manual shutter and ISO, and pairs of frames taken with it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cascade.light import Camera, Pair, meter

SHUTTER_LIMITS = (0.001, 2.5)
ISO_LIMITS = (100, 800)
SENSOR = Camera()


@dataclass(frozen=True)
class ManualCamera:
    """One second at ISO 100 records a scene's radiance as `relight` does at brightness 1.

    `s_curve` (0 to 1) bends the tones as consumer cameras do; `flicker` is the light's relative change between frames.
    """

    rng: np.random.Generator
    s_curve: float = 0.0
    flicker: float = 0.0
    base_settings: tuple[float, float] = (1.0, 100)

    def capture_frame(self, radiance: NDArray[np.float64], shutter: float, iso: float) -> NDArray[np.uint8]:
        electrons = radiance * (SENSOR.electrons * shutter * self.rng.lognormal(0, self.flicker))
        tones = np.linspace(0, 1, 256)
        tones += self.s_curve * (tones**2 * (3 - 2 * tones) - tones)
        return np.rint(255 * tones).astype(np.uint8)[SENSOR.record(electrons.astype(np.float32), iso / 100, self.rng)]


def simulate_pairs(images: Sequence[NDArray[np.uint8]], count: int, camera: ManualCamera) -> list[Pair]:
    """Pairs from the photographs in turn, in light that spans five stops, at uniformly random settings."""
    pairs = []
    for index in range(count):
        scene = SENSOR.radiance(images[index % len(images)]) * 2 ** camera.rng.uniform(-4.5, 0.5)
        shutter, iso = camera.rng.uniform(*SHUTTER_LIMITS), camera.rng.uniform(*ISO_LIMITS)
        base, frame = camera.capture_frame(scene, *camera.base_settings), camera.capture_frame(scene, shutter, iso)
        pairs.append(Pair(meter(base), meter(frame).median, shutter, iso))
    return pairs
