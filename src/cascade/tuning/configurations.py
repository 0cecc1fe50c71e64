"""The interface of a measurable detector configuration, and its implementation for this package's settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from time import process_time
from typing import Any, NamedTuple, Protocol, get_args

from cascade.detection.detector import Detector
from cascade.detection.grouping import group
from cascade.detection.scan_parameters import Scaling
from cascade.evaluation import Scored
from cascade.tuning.images import BenchmarkImage

SCALINGS: tuple[Scaling, ...] = get_args(Scaling)
STEPS = (None, 1, 2, 3)
SCALE_FACTORS = (None, 1.1, 1.2, 1.4)
"""None selects the model's default."""
_PLANNED_SIZE = (2048, 1536)


class Outcome(NamedTuple):
    """The measurements of one call on one image. A value that the detector does not report is None."""

    seconds: float
    """CPU time."""
    detections: Scored
    """The detections at the tool's default threshold."""
    ranked: Scored | None = None
    """Also the detections below that threshold, for a recall curve."""
    probes: int | None = None
    raw_hits: int | None = None


class DetectorConfiguration(Protocol):
    @property
    def name(self) -> str: ...

    def measure_image(self, image: BenchmarkImage) -> Outcome: ...


@dataclass(frozen=True)
class Strategy:
    """A detector with other scales and steps. None leaves a setting as `base` has it."""

    base: Detector
    scaling: Scaling
    step: float | None = None
    scale_factor: float | None = None

    @property
    def name(self) -> str:
        return f"{self.scaling} scaling"

    @property
    def settings(self) -> dict[str, Any]:
        settings = {"scaling": self.scaling, "step": self.step, "scale_factor": self.scale_factor}
        return {name: value for name, value in settings.items() if value is not None}

    @property
    def has_default_steps(self) -> bool:
        return self.step is None and self.scale_factor is None

    @cached_property
    def detector(self) -> Detector:
        return self.base.replace(**self.settings)

    def measure_image(self, image: BenchmarkImage) -> Outcome:
        detector = self.detector
        start = process_time()
        hits = detector.scan(image.grey)
        detections = group(hits)
        seconds = process_time() - start
        ranked = None if image.labels is None else group(hits, min_neighbors=0, min_score=0)
        return Outcome(seconds, detections, ranked, hits.probes, len(hits))


def list_strategies(settings: Mapping[str, Any]) -> list[Strategy]:
    """Return each distinct scaling, step and scale factor that `settings` does not fix, defaults first."""
    base = Detector(**{"threads": 1, **settings})
    default_scaling = base.rules(base.models[0]).scaling
    choices = product(
        [default_scaling] if "scaling" in settings else dict.fromkeys([default_scaling, *SCALINGS]),
        [None] if settings.keys() & {"step", "pixel_step"} else STEPS,
        [None] if "scale_factor" in settings else SCALE_FACTORS,
    )
    by_plan: dict[object, Strategy] = {}
    for choice in choices:
        strategy = Strategy(base, *choice)
        # A model's own step or factor may be one of the choices, which would then be measured twice.
        plan = strategy.detector.replace(min_size=None, max_size=None, angles=[0]).levels(*_PLANNED_SIZE)
        by_plan.setdefault((strategy.scaling, *plan), strategy)
    return list(by_plan.values())
