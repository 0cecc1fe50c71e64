"""A detector's settings, validated once."""

import copy
import math
import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, partial
from typing import Any, Self, cast, get_args

from cascade.base import checks
from cascade.detection.presets import Preset
from cascade.detection.scan_parameters import Scaling, ScanParameters, get_scan_parameters
from cascade.model import AnyModel, ModelSource, MultiviewModel, load_model, shipped_models

DEFAULT_MODEL = "face_multiview"

type Models = ModelSource | list[Any] | tuple[ModelSource, ...]
type Size = int | tuple[int, int] | str

_SCALINGS = get_args(Scaling)
_PRESETS = get_args(Preset)
_MAX_ANGLES = 720
_SHIPPED = frozenset(shipped_models())
_load_shipped_model = cache(load_model)


def _check_size_limit(name: str, value: object) -> Size:
    if not isinstance(value, str):
        return checks.check_size(name, value)
    percentage = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*%\s*", value)
    if percentage is None:
        raise TypeError(f"{name} must be an integer, (width, height) or a percentage such as '10%', got {value!r}")
    if not 0 < float(percentage[1]) <= 100:
        raise ValueError(f"{name} must be above 0% and at most 100% of the image's shorter side, got {value!r}")
    return f"{float(percentage[1]):g}%"


_CHECKS: dict[str, Callable[[str, object], object]] = {
    "scale_factor": partial(checks.check_number, above=1),
    "step": partial(checks.check_number, above=0),
    "pixel_step": partial(checks.check_integer, minimum=1),
    "min_size": _check_size_limit,
    "max_size": _check_size_limit,
    "min_neighbors": partial(checks.check_integer, minimum=0),
    "min_score": checks.check_number,
    "min_confidence": partial(checks.check_number, minimum=0, maximum=1),
    "threads": partial(checks.check_integer, minimum=1),
}


@dataclass(frozen=True, repr=False)
class Settings:
    """The models and search parameters. Hashable, since they are the key of the plan cache."""

    model: Models = DEFAULT_MODEL
    _: KW_ONLY
    preset: Preset = "balanced"
    scaling: Scaling | None = None
    scale_factor: float | None = None
    step: float | None = None
    pixel_step: int | None = None
    min_size: Size | None = None
    max_size: Size | None = None
    min_neighbors: int | None = None
    min_score: float | None = None
    min_confidence: float | None = None
    threads: int | None = None
    mirror: bool = False
    angles: Any = (0,)

    def __post_init__(self) -> None:
        if self.preset not in _PRESETS:
            raise ValueError(f"preset must be 'balanced' or 'accurate', got {self.preset!r}")
        if self.scaling is not None and self.scaling not in _SCALINGS:
            raise ValueError(f"scaling must be 'image', 'mipmap' or 'feature', got {self.scaling!r}")
        if self.step is not None and self.pixel_step is not None:
            raise ValueError(f"give step or pixel_step, not both; got {self.step!r} and {self.pixel_step!r}")
        if self.mirror not in (False, True):
            raise TypeError(f"mirror must be True or False, got {self.mirror!r}")
        values = vars(self)
        values.update({name: check(name, values[name]) for name, check in _CHECKS.items() if values[name] is not None})
        values.update(model=_load_models(self.model), mirror=bool(self.mirror), angles=_check_angles(self.angles))
        # A size in pixels and a percentage can be compared only when the image size is known.
        is_comparable = isinstance(self.min_size, str) == isinstance(self.max_size, str)
        resolved = self.resolve_sizes((10**9, 10**9))
        if is_comparable and any(map(operator.gt, resolved.min_box_size, resolved.max_box_size, strict=True)):
            raise ValueError(f"min_size={self.min_size!r} is above max_size={self.max_size!r}")

    def replace(self, **changes: Any) -> Self:
        """Return a copy in which the constructor's keywords in `changes` have new values."""
        return replace(self, **changes)

    @property
    def models(self) -> tuple[AnyModel, ...]:
        return cast("tuple[AnyModel, ...]", self.model)

    @property
    def object_names(self) -> tuple[str, ...]:
        """The distinct names of the objects that the models detect."""
        return tuple(dict.fromkeys(model.object_name for model in self.models))

    @property
    def has_landmarks(self) -> bool:
        return any(model.has_landmarks for model in self.models)

    @property
    def needs_colour(self) -> bool:
        """Whether a model uses colour, and not only luma."""
        return any(isinstance(model, MultiviewModel) and model.uses_colour for model in self.models)

    def rules(self, model: AnyModel) -> ScanParameters:
        """Return the scan parameters of `model`, with `scaling` and `scale_factor` overridden if they are set."""
        defaults = get_scan_parameters(model, self.preset)
        return defaults._replace(
            scaling=self.scaling or defaults.scaling, scale_factor=self.scale_factor or defaults.scale_factor
        )

    def resolve_sizes(self, image_size: tuple[int, int]) -> Self:
        """Return these settings with percentage sizes converted to pixels for an image of `image_size`."""
        if not isinstance(self.min_size, str) and not isinstance(self.max_size, str):
            return self
        resolved = copy.copy(self)
        for name in "min_size", "max_size":
            if isinstance(percentage := getattr(self, name), str):
                vars(resolved)[name] = max(1, round(min(image_size) * float(percentage[:-1]) / 100))
        return resolved

    @property
    def min_box_size(self) -> tuple[int, int]:
        """The minimum width and height, 0 where there is no limit."""
        return self.min_size if isinstance(self.min_size, tuple) else (int(self.min_size or 0), 0)

    @property
    def max_box_size(self) -> tuple[float, float]:
        """The maximum width and height, infinite where there is no limit."""
        return self.max_size if isinstance(self.max_size, tuple) else (float(self.max_size or math.inf), math.inf)

    def __repr__(self) -> str:
        values = vars(self) | {"model": [model.name for model in self.models]}
        arguments = ", ".join(f"{name}={value!r}" for name, value in values.items() if value is not None)
        return f"{type(self).__name__}({arguments})"


def _load_models(model: Models) -> tuple[AnyModel, ...]:
    if not isinstance(model, list | tuple):
        return (_load_model(model),)
    if not model:
        raise ValueError(f"expected at least one model, got {model!r}")
    return tuple(dict.fromkeys(map(_load_model, model)))


def _load_model(source: ModelSource) -> AnyModel:
    # A user's file may have changed since the last call, so only shipped models skip the check of the file.
    return _load_shipped_model(source) if isinstance(source, str) and source in _SHIPPED else load_model(source)


def _check_angles(angles: float | Iterable[float]) -> tuple[float, ...]:
    """Validate `angles` and keep the first of those that are equal modulo 360."""
    distinct: dict[float, float] = {}
    for index, value in enumerate(angles if isinstance(angles, Iterable) and not isinstance(angles, str) else [angles]):
        if index == _MAX_ANGLES:
            raise ValueError(f"angles has more than {_MAX_ANGLES} entries; one every 15 degrees is enough")
        angle = checks.check_number("each angle", value)
        distinct.setdefault(angle % 360, angle)
    if not distinct:
        raise ValueError(f"expected at least one angle, got {angles!r}")
    return tuple(distinct.values())
