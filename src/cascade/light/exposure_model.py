"""The exposure model: from a base frame and two of brightness, shutter time and ISO, it predicts the third.

Exposure is multiplicative, so all variables are fitted as logarithms. An ideal camera is then a polynomial of degree 1;
higher degrees model a real camera's tone curve, noise floor and clipping.
"""

import json
import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from cascade.base import checks
from cascade.base.atomic import write_file_atomically
from cascade.light.metering import LuminanceStatistics
from cascade.light.regression import NormalEquations, build_design_matrix, list_monomials

TARGETS = ("brightness", "shutter", "iso")
VARIABLES = ("median", "variance", "p05", "p95", *TARGETS)
DEGREES = (1, 2, 3)
# Grey levels can be zero, which has no logarithm.
FLOORS = (1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0)
# The base frame's other statistics are divided by this power of its median, which leaves the histogram's shape.
MEDIAN_POWERS = (0, 2, 1, 1, 0, 0, 0)
MAX_FILE_BYTES = 2**22

_FORMAT, _VERSION = "cascade exposure advisor", 1
_INPUTS = len(VARIABLES) - 1
# The inputs without which nothing can be predicted: the base median and the two given values.
_ESSENTIAL_INPUTS = (0, 4, 5)
# A logarithm that varies by less than this varies by noise alone.
_MIN_STANDARD_DEVIATION = 0.02
_PAIRS_PER_TERM = 2
_PAIRS_PER_CHUNK = 1024


class NotEnoughPairs(ValueError):
    """The pairs are too few or too similar to determine the model."""


@dataclass(frozen=True, slots=True)
class Pair:
    """A base frame, and the median grey level of a second frame of that scene at `shutter` seconds and `iso`."""

    base: LuminanceStatistics
    brightness: float
    shutter: float
    iso: float

    def __post_init__(self) -> None:
        checks.check_number("brightness", self.brightness, minimum=0, maximum=255)
        for name in ("shutter", "iso"):
            checks.check_number(name, getattr(self, name), above=0, minimum=1e-12, maximum=1e12)

    @property
    def clipped(self) -> bool:
        """Whether either frame is black or white, so that its median only bounds the light."""
        return not (1 <= self.base.median <= 254 and 1 <= self.brightness <= 254)

    @property
    def values(self) -> tuple[float, ...]:
        """The values of VARIABLES, in order."""
        base = self.base
        return base.median, base.variance, base.p05, base.p95, self.brightness, self.shutter, self.iso


@dataclass(frozen=True)
class Formula:
    """A fitted polynomial for one target. Its inputs are the logarithms of the other VARIABLES minus `origin`."""

    degree: int
    origin: NDArray[np.float64]
    minimum: NDArray[np.float64]
    maximum: NDArray[np.float64]
    coefficients: NDArray[np.float64]
    slopes: NDArray[np.float64]
    offset: float
    limits: tuple[float, float]

    def __call__(self, logarithms: NDArray[np.float64]) -> NDArray[np.float64]:
        inputs = logarithms - self.origin
        # A polynomial diverges beyond its data, so from there on a straight line takes over.
        clipped_inputs = np.clip(inputs, self.minimum, self.maximum)
        result = (
            self.offset
            + build_design_matrix(clipped_inputs, self.degree) @ self.coefficients
            + (inputs - clipped_inputs) @ self.slopes
        )
        predictions: NDArray[np.float64] = np.clip(np.exp(np.minimum(result, 700)), *self.limits)
        return predictions


class Advisor:
    """An exposure model that is fitted incrementally in constant memory.

    Args:
        degree: Polynomial degree: 1, 2 or 3.
        forgetting: Each new pair multiplies the weight of all earlier pairs by this factor, in (0, 1].
        shutter_limits: Range of predicted shutter times, in seconds; by default the range of the pairs.
        iso_limits: Range of predicted ISO values; by default the range of the pairs.

    Raises:
        ValueError: An argument is out of range.
    """

    def __init__(
        self,
        degree: int = 2,
        *,
        forgetting: float = 1.0,
        shutter_limits: tuple[float, float] | None = None,
        iso_limits: tuple[float, float] | None = None,
    ) -> None:
        if degree not in DEGREES:
            raise ValueError(f"degree must be one of {DEGREES}, got {degree!r}")
        self.degree, self.forgetting = int(degree), checks.check_number("forgetting", forgetting, above=0, maximum=1)
        self.shutter_limits = _check_limits("shutter", shutter_limits)
        self.iso_limits = _check_limits("iso", iso_limits)
        self.pairs = 0
        self._sums = {
            target: NormalEquations.create_empty(len(list_monomials(_INPUTS, self.degree))) for target in TARGETS
        }
        # Measuring from the first pair keeps the powers small and XᵀX well conditioned.
        self._origin, self._minimum, self._maximum = np.zeros((3, len(VARIABLES)))
        self._formulas: dict[str, Formula] = {}

    def learn(self, pairs: Pair | Iterable[Pair]) -> None:
        """Add one pair or an iterable of `pairs`, oldest first. Clipped pairs are skipped."""
        usable = (pair.values for pair in ([pairs] if isinstance(pairs, Pair) else pairs) if not pair.clipped)
        while chunk := list(islice(usable, _PAIRS_PER_CHUNK)):
            logarithms = _compute_logarithms(chunk)
            if not self.pairs:
                self._origin = logarithms[0].copy()
            centred = logarithms - self._origin
            self._minimum = np.minimum(self._minimum, centred.min(axis=0))
            self._maximum = np.maximum(self._maximum, centred.max(axis=0))
            for target, sums in self._sums.items():
                x = build_design_matrix(_select_inputs(centred, target), self.degree)
                sums.add_rows(x, centred[:, VARIABLES.index(target)], self.forgetting)
            self.pairs += len(chunk)
            self._formulas = {}

    def predict(
        self,
        base: LuminanceStatistics,
        *,
        brightness: float | None = None,
        shutter: float | None = None,
        iso: float | None = None,
    ) -> float:
        """Predict whichever of `brightness`, `shutter` and `iso` is omitted.

        Args:
            base: Statistics of the base frame, from `meter`.
            brightness: Median grey level, 0 to 255.
            shutter: Shutter time in seconds.
            iso: ISO speed.

        Raises:
            ValueError: Not exactly two of the three are given.
            NotEnoughPairs: The learnt pairs do not determine the prediction.
        """
        known_values = {"brightness": brightness, "shutter": shutter, "iso": iso}
        missing = [name for name, value in known_values.items() if value is None]
        if len(missing) != 1:
            raise ValueError(f"give exactly two of brightness, shutter and iso, not {3 - len(missing)}")
        pair = Pair(base, **{name: 1 if value is None else value for name, value in known_values.items()})
        return float(self.predict_pairs(missing[0], [pair])[0])

    def predict_pairs(self, target: str, pairs: Iterable[Pair]) -> NDArray[np.float64]:
        """Predict `target` for each of `pairs` from the pair's other values."""
        return self.get_formula(target)(_select_inputs(_compute_logarithms([pair.values for pair in pairs]), target))

    def get_limits(self, target: str) -> tuple[float, float]:
        """Return the range to which predictions of `target` are clipped."""
        explicit_limits = {"brightness": (0.0, 255.0), "shutter": self.shutter_limits, "iso": self.iso_limits}[target]
        column = VARIABLES.index(target)
        # Twelve digits undo the logarithm's rounding, so that ISO 800 comes back as 800.
        low, high = (
            float(f"{math.exp(self._origin[column] + end[column]):.12g}") for end in (self._minimum, self._maximum)
        )
        return explicit_limits or (low, high)

    def get_formula(self, target: str) -> Formula:
        """Return the least-squares solution for `target`; raise NotEnoughPairs if it is undetermined."""
        if target not in self._formulas:
            self._check_pairs(target)
            sums = self._sums[target]
            line = np.zeros_like(sums.xty)
            line[_list_essential_terms(1)] = sums.select_terms(_list_essential_terms(1)).solve_coefficients(
                nearest=line[:4]
            )
            self._formulas[target] = Formula(
                degree=self.degree,
                origin=_select_inputs(self._origin, target),
                minimum=_select_inputs(self._minimum, target),
                maximum=_select_inputs(self._maximum, target),
                coefficients=sums.solve_coefficients(nearest=line),
                slopes=line[1 : 1 + _INPUTS],
                offset=float(self._origin[VARIABLES.index(target)]),
                limits=self.get_limits(target),
            )
        return self._formulas[target]

    def _check_pairs(self, target: str) -> None:
        sums = self._sums[target]
        required = _PAIRS_PER_TERM * len(sums.xty)
        if self.pairs < required:
            raise NotEnoughPairs(
                f"too few pairs: degree {self.degree} needs {required} that are not clipped, got {self.pairs}"
            )
        inputs = [name for name in VARIABLES if name != target]
        names = [inputs[i] for i in _ESSENTIAL_INPUTS]
        pairs = "pairs" if self.forgetting == 1 else f"pairs remembered at forgetting {self.forgetting:g}"
        covariance = sums.select_terms(_list_essential_terms(1)).compute_covariance()
        for name, variance in zip(names, covariance.diagonal(), strict=True):
            if variance < _MIN_STANDARD_DEVIATION**2:
                change = "in other light" if name == "median" else f"with another {name}"
                raise NotEnoughPairs(f"degenerate {pairs}: {name} is nearly constant; add pairs {change}")
        if np.linalg.eigvalsh(covariance)[0] < _MIN_STANDARD_DEVIATION**2:
            raise NotEnoughPairs(f"degenerate {pairs}: {', '.join(names)} are collinear; vary them independently")
        essential = sums.select_terms(_list_essential_terms(self.degree))
        if np.linalg.matrix_rank(essential.xtx, rtol=1e-13, hermitian=True) < len(essential.xty):
            raise NotEnoughPairs(
                f"degenerate {pairs}: degree {self.degree} needs more than {self.degree} values of each of "
                f"{', '.join(names)}, in many combinations"
            )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the model to `path` atomically, as versioned JSON."""
        state = {
            "format": _FORMAT,
            "version": _VERSION,
            "degree": self.degree,
            "forgetting": self.forgetting,
            "shutter_limits": self.shutter_limits,
            "iso_limits": self.iso_limits,
            "pairs": self.pairs,
            "origin": self._origin.tolist(),
            "lowest": self._minimum.tolist(),
            "highest": self._maximum.tolist(),
            "xtx": {target: sums.xtx.tolist() for target, sums in self._sums.items()},
            "xty": {target: sums.xty.tolist() for target, sums in self._sums.items()},
        }
        # The pairs cannot be recovered if the file is corrupted, so the write is atomic.
        write_file_atomically(path, json.dumps(state).encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a model written by `save`, which can predict and learn further; raise ValueError for any other file."""
        if Path(path).stat().st_size > MAX_FILE_BYTES:
            raise ValueError(f"{path}: over {MAX_FILE_BYTES >> 20} MB, too large to be an exposure advisor")
        try:
            state = json.loads(Path(path).read_bytes())
        except (ValueError, RecursionError) as error:
            raise ValueError(f"{path}: not an exposure advisor, which is a JSON file: {error}") from None
        if not isinstance(state, dict) or state.get("format") != _FORMAT:
            raise ValueError(f"{path}: not an exposure advisor; make one with `cascade exposure fit`")
        if state.get("version") != _VERSION:
            raise ValueError(f"{path}: has format version {state.get('version')!r}, and this release reads {_VERSION}")
        try:
            advisor = cls(
                state["degree"], **{key: state[key] for key in ("forgetting", "shutter_limits", "iso_limits")}
            )
            advisor.pairs = int(state["pairs"])
            bounds = _parse_array(np.ones((3, len(VARIABLES))), [state["origin"], state["lowest"], state["highest"]])
            if abs(bounds).max() > 300:
                raise ValueError("origin, lowest or highest exceeds 300 in magnitude")
            advisor._origin, advisor._minimum, advisor._maximum = bounds
            for target, sums in advisor._sums.items():
                sums.xtx, sums.xty = (
                    _parse_array(sums.xtx, state["xtx"][target]),
                    _parse_array(sums.xty, state["xty"][target]),
                )
        except KeyError as error:
            raise ValueError(f"{path}: corrupt exposure advisor: {error} is missing") from None
        except (TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"{path}: corrupt exposure advisor: {error}") from None
        return advisor


def _compute_logarithms(rows: list[tuple[float, ...]]) -> NDArray[np.float64]:
    logarithms = np.log(np.maximum(rows, FLOORS), dtype=np.float64)
    return np.asarray(logarithms - logarithms[:, :1] * MEDIAN_POWERS, np.float64)


def _select_inputs(variables: NDArray[np.float64], target: str) -> NDArray[np.float64]:
    return np.delete(variables, VARIABLES.index(target), axis=-1)


def _list_essential_terms(degree: int) -> list[int]:
    return [i for i, term in enumerate(list_monomials(_INPUTS, degree)) if set(term) <= set(_ESSENTIAL_INPUTS)]


def _parse_array(template: NDArray[np.float64], stored: object) -> NDArray[np.float64]:
    array = np.array(stored, np.float64)
    if array.shape != template.shape or not np.isfinite(array).all():
        raise ValueError(f"expected a finite array of shape {template.shape}, got shape {array.shape}")
    return array


def _check_limits(name: str, limits: tuple[float, float] | None) -> tuple[float, float] | None:
    if limits is None:
        return None
    low, high = map(float, limits)
    if not 0 < low < high < math.inf:
        raise ValueError(f"{name}_limits must be two positive numbers in ascending order, got {low:g} and {high:g}")
    return low, high
