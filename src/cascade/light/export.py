"""Exporting an exposure model as Python source, for devices without NumPy."""

from cascade.light.exposure_model import FLOORS, MEDIAN_POWERS, TARGETS, VARIABLES, Advisor
from cascade.light.regression import list_monomials

_HEADER = '''\
"""Written by `cascade exposure export` from {pairs} pairs."""


def suggest(median, variance, p05, p95, brightness=None, shutter=None, iso=None):
    """From a base frame's grey levels and two of brightness, shutter (seconds) and iso, predict the third."""
    import math

    if [brightness, shutter, iso].count(None) != 1:
        raise ValueError("give exactly two of brightness, shutter and iso")
'''


def export_source(advisor: Advisor) -> str:
    """Return the source of a function `suggest` that equals `advisor.predict` and imports only `math`."""
    return _HEADER.format(pairs=advisor.pairs) + "".join(_generate_branch(advisor, target) for target in TARGETS)


def _generate_branch(advisor: Advisor, target: str) -> str:
    formula = advisor.get_formula(target)
    inputs = [entry for entry in zip(VARIABLES, FLOORS, MEDIAN_POWERS, strict=True) if entry[0] != target]
    lines = [f"y = {formula.offset!r}"]
    for i, (name, floor, power) in enumerate(inputs):
        value = f"max({name}, {floor})" if floor else name
        if power:
            value += f" / max(median, {FLOORS[0]}) ** {power}"
        lines.append(f"x = math.log({value}) - {formula.origin[i]}")
        lines.append(f"x{i} = min(max(x, {formula.minimum[i]}), {formula.maximum[i]})")
        if formula.slopes[i]:
            lines.append(f"y += {formula.slopes[i]} * (x - x{i})")
    for term, coefficient in zip(list_monomials(len(inputs), formula.degree), formula.coefficients, strict=True):
        lines.append(f"y += {coefficient}" + "".join(f" * x{i}" for i in term))
    low, high = formula.limits
    lines.append(f"return min(max(math.exp(min(y, 700)), {low!r}), {high!r})")
    return f"    if {target} is None:\n" + "".join(f"        {line}\n" for line in lines)
