"""A feedback loop that corrects the exposure model's prediction on a live camera."""

import math
from collections.abc import Callable

from cascade.base import checks
from cascade.light.camera import DEFAULT_CAMERA
from cascade.light.exposure_model import Advisor, Pair
from cascade.light.metering import LuminanceStatistics

# A clipped frame gives only the direction of the correction, so the step is a fixed two stops.
_CLIPPED_STEP = 4.0


def refine(
    advisor: Advisor,
    base: LuminanceStatistics,
    capture: Callable[[float, float], LuminanceStatistics],
    *,
    brightness: float,
    shutter: float | None = None,
    iso: float | None = None,
    tolerance: float = 3.0,
    max_frames: int = 5,
) -> list[Pair]:
    """Adjust whichever of `shutter` and `iso` is omitted until the median grey level is near `brightness`.

    Args:
        advisor: Supplies the initial setting and the camera's limits. The loop ends at a limit.
        base: Statistics of the base frame.
        capture: `capture(shutter, iso)` takes a frame and returns its `meter` result.
        brightness: Target median grey level, 0 to 255.
        shutter: Fixed shutter time in seconds.
        iso: Fixed ISO speed.
        tolerance: Accepted error in grey levels.
        max_frames: Maximum number of calls to `capture`.

    Returns:
        One pair per frame, suitable for `Advisor.learn`. The last has the final setting.
    """
    checks.check_integer("max_frames", max_frames, minimum=1)
    setting = advisor.predict(base, brightness=brightness, shutter=shutter, iso=iso)
    minimum, maximum = advisor.get_limits("shutter" if shutter is None else "iso")
    lower_bound, upper_bound = 0.0, math.inf
    pairs: list[Pair] = []
    history: list[tuple[float, float]] = []
    while len(pairs) < max_frames:
        exposure = shutter or setting, iso or setting
        grey = capture(*exposure).median
        pairs.append(Pair(base, grey, *exposure))
        if abs(grey - brightness) <= tolerance:
            break
        lower_bound, upper_bound = (setting, upper_bound) if grey < brightness else (lower_bound, setting)
        if 1 <= grey <= 254:
            history.append((setting, grey))
            proposal = setting * (max(brightness, 1) / grey) ** _estimate_gamma(history)
        else:
            proposal = setting * _CLIPPED_STEP if grey < brightness else setting / _CLIPPED_STEP
        if lower_bound and upper_bound < math.inf and not lower_bound < proposal < upper_bound:
            proposal = math.sqrt(lower_bound * upper_bound)
        proposal = min(max(proposal, minimum), maximum)
        if proposal == setting:
            break
        setting = proposal
    return pairs


def _estimate_gamma(history: list[tuple[float, float]]) -> float:
    """Estimate gamma from the last two `(setting, grey level)` entries, or return the default."""
    if len(history) < 2 or history[-1][1] == history[-2][1]:
        return DEFAULT_CAMERA.gamma
    (setting_before, grey_before), (setting, grey) = history[-2:]
    return min(max(math.log(setting / setting_before) / math.log(grey / grey_before), 0.5), 8.0)
