"""The default scan parameters of each model family."""

import math
from typing import Literal, NamedTuple

from cascade.detection.presets import BOOSTED_PRESETS, MULTIVIEW_PRESETS, Preset
from cascade.model import AnyModel, MultiviewModel

Scaling = Literal["image", "mipmap", "feature"]


class ScanParameters(NamedTuple):
    window: tuple[int, int]
    """The width and height of a box on a level."""
    width_range: tuple[float, float]
    """The default minimum and maximum box width, in image pixels."""
    scaling: Scaling
    scale_factor: float
    steps: tuple[int, int]
    """The default step for scales below 2, and for the others."""
    has_centred_windows: bool
    """Whether windows are centred on the grid positions, and can therefore cross the image border."""
    oversampling: int
    """The resolution at which the model samples the image, relative to the level."""
    max_relative_size: float
    """The largest box side, relative to the image's. It is above 1 if the model finds objects that the border cuts."""


def get_scan_parameters(model: AnyModel, preset: Preset) -> ScanParameters:
    if isinstance(model, MultiviewModel):
        scale_factor, steps, factor = MULTIVIEW_PRESETS[preset]
        min_width = model.accurate_width if preset == "accurate" else model.sizes[0]
        width_range = factor * min_width, model.sizes[1] or math.inf
        max_relative_size = 1.8 if model.uses_colour else 1.4
        return ScanParameters(model.window, width_range, "mipmap", scale_factor, steps, True, 2, max_relative_size)
    scale_factor, steps, factor = BOOSTED_PRESETS[preset]
    width_range = factor * model.window[0], math.inf
    return ScanParameters(model.window, width_range, "image", scale_factor, steps, False, 1, 1)
