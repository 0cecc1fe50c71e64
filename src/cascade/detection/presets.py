"""The values behind `preset`. A setting that the caller gives explicitly overrides them."""

from typing import Literal, NamedTuple

Preset = Literal["balanced", "accurate"]


class PresetValues(NamedTuple):
    scale_factor: float
    steps: tuple[int, int]
    """The step for scales below 2, and for the others."""
    min_width_factor: float
    """Multiplies the width at which the model starts its search under this preset."""


# A multi-view model also stores its own first width and stage thresholds for "accurate".
MULTIVIEW_PRESETS: dict[Preset, PresetValues] = {
    "balanced": PresetValues(2 ** (1 / 3), (2, 2), 1),
    "accurate": PresetValues(2 ** (1 / 3), (2, 2), 1),
}
BOOSTED_PRESETS: dict[Preset, PresetValues] = {
    "balanced": PresetValues(1.1, (2, 1), 1),
    "accurate": PresetValues(1.05, (1, 1), 0.75),
}
