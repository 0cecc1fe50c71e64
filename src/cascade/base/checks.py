"""Argument validation. Each function returns a built-in Python value, or raises an error that names the parameter."""

import math
from collections.abc import Iterable
from numbers import Integral, Real


def check_integer(name: str, value: object, minimum: float = -math.inf, maximum: float = math.inf) -> int:
    """Validate that the parameter `name` is an integer from `minimum` to `maximum`, inclusive.

    Raises:
        TypeError: `value` is a bool or is not an integer.
        ValueError: `value` is out of range.
    """
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise TypeError(f"{name} must be an integer, got {value!r}")
    _check_range(name, int(value), minimum, maximum)
    return int(value)


def check_number(
    name: str, value: object, above: float = -math.inf, minimum: float = -math.inf, maximum: float = math.inf
) -> float:
    """Validate that the parameter `name` is finite, greater than `above`, and from `minimum` to `maximum`, inclusive.

    Raises:
        TypeError: `value` is a bool or is not a real number.
        ValueError: `value` is NaN, infinite or out of range.
    """
    if isinstance(value, bool) or not isinstance(value, float | int | Real):
        raise TypeError(f"{name} must be a number, got {value!r}")
    # The comparison is also false for NaN. The bound keeps later products finite.
    if not abs(float(value)) < 1e300:
        raise ValueError(f"{name} must be finite, got {value}")
    if float(value) <= above:
        raise ValueError(f"{name} must be above {above}, got {value}")
    _check_range(name, float(value), minimum, maximum)
    return float(value)


def _check_range(name: str, value: float, minimum: float, maximum: float) -> None:
    if not minimum <= value <= maximum:
        bound = f"at least {minimum:,}" if value < minimum else f"at most {maximum:,}"
        raise ValueError(f"{name} must be {bound}, got {value}")


def check_size(name: str, value: object) -> int | tuple[int, int]:
    """Validate that the parameter `name` is a positive width or `(width, height)`."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return check_integer(name, value, minimum=1)
    sides = [check_integer(f"each side of {name}", side, minimum=1) for side in value]
    if len(sides) != 2:
        raise ValueError(f"{name} must be a width or (width, height), got {value!r}")
    return sides[0], sides[1]


def check_rectangle(name: str, value: object) -> tuple[int, int, int, int]:
    """Validate that the parameter `name` is `(x, y, width, height)` in integers, with a positive width and height."""
    elements = list(value) if isinstance(value, Iterable) else []
    if len(elements) != 4:
        raise ValueError(f"{name} must be (x, y, width, height), got {value!r}")
    x, y, width, height = (check_integer(f"each part of {name}", element) for element in elements)
    if width < 1 or height < 1:
        raise ValueError(f"{name} must have a positive width and height, got {value!r}")
    return x, y, width, height
