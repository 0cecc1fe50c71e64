"""What the project measures beyond `cascade bench`: equal probe counts, time by phase, and memory."""

import dataclasses
import multiprocessing
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from time import process_time
from typing import Any

import numpy as np

import cascade
from bench.memory import RESET_PEAK, measure_peak_growth
from cascade.detection.scan_parameters import Scaling
from cascade.tuning.comparison import Comparison, Result, compare_configurations
from cascade.tuning.configurations import SCALINGS, DetectorConfiguration, Strategy, list_strategies
from cascade.tuning.images import BenchmarkImage

STOCK_LBP = "lbpcascade_frontalface"
BUDGETS = (10, 50, 100)


@dataclass(frozen=True)
class ModelStudy:
    name: str
    window: int
    comparison: Comparison
    defaults: list[Result]
    equal_probes: list[Result]
    phases: dict[str, dict[str, float]]
    peak_megabytes: dict[str, float | None]
    """By configuration's name, as are the phases."""

    def as_json(self) -> dict[str, Any]:
        groups = {
            "defaults": self.defaults,
            "peers": self.comparison.baseline_results,
            "equal_probes": self.equal_probes,
            "frontier": self.comparison.strategy_results,
        }
        plain = {name: getattr(self, name) for name in ("name", "window", "phases", "peak_megabytes")}
        return plain | {name: [result.as_json() for result in results] for name, results in groups.items()}


def compute_mean_recall(result: Result) -> float:
    """The mean recall at the budgets, or without a curve the recall at the default threshold."""
    return result.recall if result.ranked is None else float(np.mean([result.ranked.recall_at(n) for n in BUDGETS]))


def study_model(
    model: str,
    images: Sequence[BenchmarkImage],
    baselines: Sequence[DetectorConfiguration],
    progress: Callable[[int], None] = lambda _: None,
) -> ModelStudy:
    grid = list_strategies({"model": model})
    base = grid[0].base
    defaults = [strategy for strategy in grid if strategy.has_default_steps]
    target = count_planned_probes(Strategy(base, "image", 2), images)
    equal = [Strategy(base, scaling, find_step_for_probes(base, scaling, target, images)) for scaling in SCALINGS]
    comparison = compare_configurations(list(dict.fromkeys([*grid, *equal, *baselines])), images, progress=progress)
    results = {result.configuration: result for result in comparison.results}
    largest = max(images, key=lambda image: image.grey.size)
    return ModelStudy(
        base.models[0].name,
        base.levels(512, 512)[0].box[0],
        comparison,
        [results[item] for item in defaults],
        [results[item] for item in equal],
        {item.name: measure_phases(item, images) for item in defaults},
        {item.name: measure_peak_megabytes(item, largest) for item in (*defaults, *baselines)},
    )


def count_planned_probes(strategy: Strategy, images: Sequence[BenchmarkImage]) -> int:
    shapes = Counter(image.grey.shape for image in images)
    levels = strategy.detector.levels
    return sum(count * level.probes for (height, width), count in shapes.items() for level in levels(width, height))


def find_step_for_probes(
    base: cascade.Detector, scaling: Scaling, probes: int, images: Sequence[BenchmarkImage]
) -> float:
    """The step, in tenths, whose plan comes nearest to so many probes; the roundest of those that tie."""

    def compute_error(tenths: int) -> tuple[int, int]:
        return abs(count_planned_probes(Strategy(base, scaling, tenths / 10), images) - probes), tenths % 10

    return min(range(5, 41), key=compute_error) / 10


def measure_phases(strategy: Strategy, images: Sequence[BenchmarkImage]) -> dict[str, float]:
    """Seconds by phase, from calls of their own, since the clocks slow the kernel a little."""
    totals: Counter[str] = Counter()
    for image in images:
        hits = strategy.detector.scan(image.grey, timed=True)
        start = process_time()
        cascade.group(hits)
        totals.update({**hits.seconds, "group": process_time() - start})
    return dict(totals)


def measure_peak_megabytes(configuration: Any, image: BenchmarkImage) -> float | None:
    """How far one call raises resident memory, in a new process, whose heap has no room to spare. Linux only."""
    if not RESET_PEAK.exists():
        return None
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        # A copy has no loaded classifier, which could not be pickled.
        return process.submit(_measure_peak_growth, dataclasses.replace(configuration), image).result()


def _measure_peak_growth(configuration: DetectorConfiguration, image: BenchmarkImage) -> float:
    configuration.measure_image(BenchmarkImage(image.grey[:64, :64]))
    return measure_peak_growth(lambda: configuration.measure_image(image))
