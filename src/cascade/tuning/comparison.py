"""Interleaved measurement of detector configurations on the same images, within a time budget."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from time import monotonic
from typing import Any

import numpy as np

from cascade.evaluation import Evaluation, LabelledImage, score_detections
from cascade.tuning.configurations import DetectorConfiguration, Outcome, Strategy
from cascade.tuning.images import BenchmarkImage, count_megapixels

MAX_IMAGES = 500
_MIN_BATCH_COUNT = 6
"""An image is cropped if its estimated time exceeds `seconds / _MIN_BATCH_COUNT`."""
_BATCH_IMAGES = 16
_BATCH_MEGAPIXELS = 1
_WARM_UP_SHAPE = (384, 512)


@dataclass(frozen=True, eq=False)
class Result:
    """The totals of one detector configuration."""

    configuration: DetectorConfiguration
    seconds: float
    probes: int | None
    raw_hits: int | None
    detections: int
    default_evaluation: Evaluation | None
    """At its default threshold, against the labels or else the densest search. None if there is nothing to find."""
    ranked: Evaluation | None
    """At every threshold. It needs labels."""

    @property
    def recall(self) -> float:
        return 0.0 if self.default_evaluation is None else self.default_evaluation.recall_at(None)

    @property
    def false_detections(self) -> int:
        return self.detections if self.default_evaluation is None else len(self.default_evaluation.false_scores)

    def as_json(self) -> dict[str, Any]:
        settings = self.configuration.settings if isinstance(self.configuration, Strategy) else None
        fields = "seconds", "probes", "raw_hits", "detections", "recall", "false_detections"
        described = {"name": self.configuration.name, "settings": settings} | {
            name: getattr(self, name) for name in fields
        }
        return described | {"ranked": self.ranked and self.ranked.as_json()}


@dataclass(frozen=True, eq=False)
class Comparison:
    results: list[Result]
    """In the order of the configurations."""
    image_count: int
    cropped_count: int
    megapixels: float
    labelled: bool
    object_widths: list[float]
    """Of the ground-truth objects, in pixels."""

    @property
    def strategy_results(self) -> list[Result]:
        return [result for result in self.results if isinstance(result.configuration, Strategy)]

    @property
    def default_results(self) -> list[Result]:
        """Each strategy at the default step and scale factor."""
        return [
            item
            for item in self.results
            if isinstance(item.configuration, Strategy) and item.configuration.has_default_steps
        ]

    @property
    def baseline_results(self) -> list[Result]:
        return [result for result in self.results if not isinstance(result.configuration, Strategy)]

    def as_json(self) -> dict[str, Any]:
        counts = {"pictures": self.image_count, "cropped": self.cropped_count, "objects": len(self.object_widths)}
        return {**counts, "labelled": self.labelled, "results": [result.as_json() for result in self.results]}


def compare_configurations(
    configurations: Sequence[DetectorConfiguration],
    images: Iterable[BenchmarkImage],
    seconds: float = math.inf,
    progress: Callable[[int], None] = lambda image_count: None,
) -> Comparison:
    """Measure every configuration on as many of `images` as fit in `seconds`, and on at least one.

    `progress` is called with the count of measured images. ValueError is raised if `images` is empty.
    """
    deadline = monotonic() + seconds
    elapsed_seconds, searched_pixels = _warm_up_detectors(configurations), math.prod(_WARM_UP_SHAPE)
    outcomes: list[list[Outcome]] = [[] for _ in configurations]
    labels: list[LabelledImage | None] = []
    cropped_count, megapixels = 0, 0.0
    for batch in _batch_images(images):
        start, max_pixels = monotonic(), seconds / _MIN_BATCH_COUNT * searched_pixels / elapsed_seconds
        fitted = [image.crop_to_pixel_count(max_pixels) if image.grey.size > max_pixels else image for image in batch]
        if labels:
            batch_outcomes = _measure_interleaved(takewhile(lambda _: monotonic() < deadline, configurations), fitted)
            if len(batch_outcomes) < len(configurations):
                break
        else:
            # Twice, since models are packed when a scale is first used, and a small directory has no other batch.
            first, start = _measure_interleaved(configurations, fitted), monotonic()
            batch_outcomes = [
                min(both, key=_sum_seconds)
                for both in zip(first, _measure_interleaved(configurations, fitted), strict=True)
            ]
        elapsed_seconds += monotonic() - start
        searched_pixels += sum(image.grey.size for image in fitted)
        for accumulated, new_outcomes in zip(outcomes, batch_outcomes, strict=True):
            accumulated += new_outcomes
        labels += [image.labels for image in fitted]
        cropped_count += sum(image not in batch for image in fitted)
        megapixels += count_megapixels(fitted)
        progress(len(labels))
        if len(labels) >= MAX_IMAGES and seconds < math.inf:
            break
    if not labels:
        raise ValueError("none of the images can be read")

    known_labels = [item for item in labels if item is not None]
    ground_truth = known_labels or _make_pseudo_labels(configurations, outcomes)
    object_widths = [width for image in ground_truth for width in image.boxes[~image.ignore, 2].tolist()]
    results = [
        _summarize_outcomes(*pair, ground_truth if object_widths else None, bool(known_labels))
        for pair in zip(configurations, outcomes, strict=True)
    ]
    return Comparison(results, len(labels), cropped_count, megapixels, bool(known_labels), object_widths)


def _warm_up_detectors(configurations: Sequence[DetectorConfiguration]) -> float:
    """Load every model, and return the total seconds of all configurations on noise, a slow input."""
    noise = np.random.default_rng(0).integers(256, size=_WARM_UP_SHAPE, dtype=np.uint8)
    _measure_interleaved(configurations, [BenchmarkImage(noise[:64, :64])])
    start = monotonic()
    _measure_interleaved(configurations, [BenchmarkImage(noise)])
    return monotonic() - start


def _batch_images(images: Iterable[BenchmarkImage]) -> Iterator[list[BenchmarkImage]]:
    """Batch small images, so that a configuration reuses its cached plans as it would in real use."""
    batch: list[BenchmarkImage] = []
    for image in images:
        batch.append(image)
        if len(batch) == _BATCH_IMAGES or count_megapixels(batch) >= _BATCH_MEGAPIXELS:
            yield batch
            batch = []
    if batch:
        yield batch


def _measure_interleaved(
    configurations: Iterable[DetectorConfiguration], images: Sequence[BenchmarkImage]
) -> list[list[Outcome]]:
    return [[configuration.measure_image(image) for image in images] for configuration in configurations]


def _sum_seconds(outcomes: Iterable[Outcome]) -> float:
    return sum(outcome.seconds for outcome in outcomes)


def _sum_counts(counts: Sequence[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))


def _make_pseudo_labels(
    configurations: Sequence[DetectorConfiguration], outcomes: Sequence[list[Outcome]]
) -> list[LabelledImage]:
    # Feature scaling may probe more windows and still skip most sizes, so it is the reference only if it is alone.
    by_density = {
        (configuration.scaling != "feature", _sum_counts([outcome.probes for outcome in item])): item
        for configuration, item in zip(configurations[::-1], outcomes[::-1], strict=True)  # The first of equals stays.
        if isinstance(configuration, Strategy)
    }
    boxes = [np.asarray(outcome.detections.boxes, np.float64).reshape(-1, 4) for outcome in by_density[max(by_density)]]
    return [LabelledImage(Path(), item, np.zeros(len(item), bool)) for item in boxes]


def _summarize_outcomes(
    configuration: DetectorConfiguration,
    outcomes: list[Outcome],
    ground_truth: list[LabelledImage] | None,
    labelled: bool,
) -> Result:
    ranked = [outcome.ranked for outcome in outcomes if outcome.ranked is not None]
    return Result(
        configuration,
        seconds=_sum_seconds(outcomes),
        probes=_sum_counts([outcome.probes for outcome in outcomes]),
        raw_hits=_sum_counts([outcome.raw_hits for outcome in outcomes]),
        detections=sum(np.size(outcome.detections.scores) for outcome in outcomes),
        default_evaluation=score_detections(ground_truth, (outcome.detections for outcome in outcomes))
        if ground_truth
        else None,
        ranked=score_detections(ground_truth, ranked) if ground_truth and labelled and ranked else None,
    )
