"""The exposure advisor's cross-validated error on simulated pairs: python -m bench.light.exposure PHOTOGRAPHS"""

import argparse
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench.light.manual_camera import ManualCamera, simulate_pairs
from cascade.images import find_images, read_grey
from cascade.light import cross_validate

PAIRS = 500
CAMERAS = {
    "the camera model": {},
    "with an S-curve and 2% flicker": {"s_curve": 0.5, "flicker": 0.02},
    "with a noisy base frame (0.25 s, ISO 200)": {"base_settings": (0.25, 200)},
}


def read_grey_images(directory: Path) -> list[NDArray[np.uint8]]:
    """A photograph for each pair, spread over the directory, and small, since only their histograms matter."""
    paths = list(find_images([directory]))
    return [read_grey(path, 2).grey for path in islice(paths[:: max(1, len(paths) // PAIRS)], PAIRS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photographs", type=Path, help="a directory of varied photographs")
    images = read_grey_images(parser.parse_args().photographs)
    print("| Simulated camera | Pairs not clipped | Degree | Grey levels | ISO | Shutter (s) |\n" + "|---" * 6 + "|")
    for name, traits in CAMERAS.items():
        pairs = simulate_pairs(images, PAIRS, ManualCamera(np.random.default_rng(0), **traits))
        usable = sum(not pair.clipped for pair in pairs)
        for degree, error in cross_validate(pairs).items():
            errors = f"{error['brightness']:.1f} | {error['iso']:.0f} | {error['shutter']:.3f}"
            print(f"| {name} | {usable} | {degree} | {errors} |")


if __name__ == "__main__":
    main()
