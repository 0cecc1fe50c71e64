"""The steps of `cascade bench`: compare settings, recommend some, and compare those with the baselines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from cascade.tuning.comparison import Comparison, Result, compare_configurations
from cascade.tuning.configurations import DetectorConfiguration, Strategy
from cascade.tuning.images import BenchmarkImage, Listing, read_benchmark_images
from cascade.tuning.recommendation import recommend_configuration
from cascade.tuning.yunet import YuNet

_BASELINE_TIME_FRACTION = 0.25
"""Baselines use a separate, smaller sample, since OpenCV alone can take longer than all strategies together."""


@dataclass(frozen=True)
class Report:
    strategy_comparison: Comparison
    recommendations: dict[str, Result]
    baseline_comparison: Comparison | None

    @property
    def comparisons(self) -> list[Comparison]:
        return [self.strategy_comparison, *filter(None, [self.baseline_comparison])]


def run_tuning(
    strategies: Sequence[Strategy],
    baselines: Sequence[DetectorConfiguration],
    listing: Listing,
    seconds: float,
    on_error: Callable[[OSError], None],
    progress: Callable[[int], None],
) -> Report:
    """Measure `strategies`, whose first item is the default, and `baselines` on `listing`, in about `seconds`.

    `on_error` is called with the error of each unreadable file, and `progress` with the count of measured images.
    """
    for baseline in baselines:  # Fail on an invalid model file before the long measurement.
        baseline.measure_image(BenchmarkImage(np.zeros((32, 32), np.uint8)))
    baseline_seconds = seconds * _BASELINE_TIME_FRACTION * bool(baselines)
    strategy_comparison = compare_configurations(
        strategies, read_benchmark_images(listing, on_error), seconds - baseline_seconds, progress
    )
    recommendations = recommend_configuration(strategy_comparison)
    if not (baselines and recommendations):
        return Report(strategy_comparison, recommendations, None)
    best = dict.fromkeys([strategies[0], *(result.configuration for result in recommendations.values())])
    colour = any(isinstance(baseline, YuNet) for baseline in baselines)
    images = read_benchmark_images(listing, lambda reported: None, colour=colour)
    return Report(
        strategy_comparison,
        recommendations,
        compare_configurations([*best, *baselines], images, baseline_seconds, progress),
    )
