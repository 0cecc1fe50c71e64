"""Cross-validation of the exposure model."""

import math
from collections.abc import Sequence

import numpy as np

from cascade.base import checks
from cascade.light.exposure_model import DEGREES, TARGETS, Advisor, NotEnoughPairs, Pair
from cascade.light.regression import compute_age_weights


def cross_validate(pairs: Sequence[Pair], *, folds: int = 5, forgetting: float = 1.0) -> dict[int, dict[str, float]]:
    """Compute the k-fold mean absolute error for each polynomial degree that `pairs` determine.

    Args:
        pairs: Training pairs, oldest first. Clipped pairs are skipped.
        folds: The number of folds; at least 2.
        forgetting: As in `Advisor`. Errors have the same weights as their pairs.

    Returns:
        `{degree: {"brightness": grey levels, "shutter": seconds, "iso": ISO}}`.

    Raises:
        NotEnoughPairs: No degree can be fitted.
    """
    checks.check_integer("folds", folds, minimum=2)
    usable = [pair for pair in pairs if not pair.clipped]
    # Fit all pairs first, so that an error of the full set is not attributed to one fold.
    full_model = Advisor(DEGREES[0], forgetting=forgetting)
    full_model.learn(usable)
    for target in TARGETS:
        full_model.get_formula(target)
    if folds > len(usable):
        raise NotEnoughPairs(f"too few pairs: {len(usable)} cannot make {folds} folds")

    # Shuffled, because every k-th pair of a sweep would have the same setting.
    fold_indices = np.random.default_rng(0).permutation(len(usable)) % folds
    errors: dict[int, dict[str, float]] = {}
    for degree in DEGREES:
        predicted = {target: np.empty(len(usable)) for target in TARGETS}
        try:
            for fold in range(folds):
                advisor = Advisor(degree, forgetting=forgetting)
                advisor.learn(usable[i] for i in np.flatnonzero(fold_indices != fold))
                validation_indices = np.flatnonzero(fold_indices == fold)
                for target in TARGETS:
                    predicted[target][validation_indices] = advisor.predict_pairs(
                        target, (usable[i] for i in validation_indices)
                    )
        except NotEnoughPairs as error:
            if not errors:
                raise NotEnoughPairs(f"with one of {folds} folds held out, {error}") from None
            break
        weights = compute_age_weights(len(usable), forgetting)
        errors[degree] = {
            target: float(np.average(abs(values - [getattr(pair, target) for pair in usable]), weights=weights))
            for target, values in predicted.items()
        }
    return errors


def select_degree(errors: dict[int, dict[str, float]]) -> int:
    """Return the degree that minimises the product of its three `errors`, which is independent of their units.

    Each additional degree must lower the errors by about 2%.
    """
    return min(errors, key=lambda degree: math.prod(error * 1.02**degree for error in errors[degree].values()))
