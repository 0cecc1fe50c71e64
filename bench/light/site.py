"""How well a site's range is recovered from 100 simulated frames: python -m bench.light.site"""

import numpy as np

from cascade.light import Camera, estimate_site_range, measure_patch, relight

LOW, HIGH = 0.12, 1.0
FRAMES = 100
SITES = 1000
TOLERANCE = 0.08
SKY = 200


def main() -> None:
    rng, camera = np.random.default_rng(0), Camera()
    skies = np.full((FRAMES, 40, 64), SKY, np.uint8)
    references = {"known": float(camera.radiance(SKY)), "the site's best light": None}
    errors = np.empty((len(references), SITES, 2))
    for index in range(SITES):
        brightness = rng.uniform(LOW, HIGH, FRAMES)
        medians = [measure_patch(frame) for frame in relight(skies, brightness, seed=rng)]
        for row, reference in enumerate(references.values()):
            site = estimate_site_range(medians, camera.compute_gain(brightness), reference)
            errors[row, index] = abs(site.low - LOW), abs(site.high - HIGH)

    print(f"| Reference | Mean error, low end | High end | Sites with both within {TOLERANCE} |\n|---|---|---|---|")
    for name, error in zip(references, errors, strict=True):
        low, high = error.mean(axis=0)
        print(f"| {name} | {low:.3f} | {high:.3f} | {(error.max(axis=1) <= TOLERANCE).mean():.1%} |")


if __name__ == "__main__":
    main()
