"""Scaling strategies, which compute the pyramid levels from the settings and the image size."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice

from cascade import limits
from cascade.detection.scan_parameters import Scaling, ScanParameters
from cascade.detection.settings import Settings
from cascade.limits import MAX_LEVELS, MAX_PIXELS
from cascade.pixels.level import Level, compute_window_grid

type Size = tuple[int, int]
type SizeLimit = tuple[float, float]


def plan_levels(
    settings: Settings, model_parameters: Sequence[ScanParameters], canvas_size: Size, image_size: Size
) -> list[Level]:
    """Return the levels of all models by ascending scale, so that levels of equal scale are adjacent.

    Levels cover `canvas_size`, and boxes must fit in `image_size`. The two differ for a rotated image.
    """
    levels: list[Level] = []
    # If one size limit is in pixels and the other a percentage, the minimum may exceed the maximum.
    if not (_is_within(settings.min_box_size, image_size) and _is_within(settings.min_box_size, settings.max_box_size)):
        return levels
    for model_index, parameters in enumerate(model_parameters):
        first_scale = compute_first_scale(settings, parameters)
        if first_scale < 1 and parameters.scaling != "feature":
            enlarged_size = round(image_size[0] / first_scale), round(image_size[1] / first_scale)
            default = f"the default min_size={parameters.width_range[0]:g}"
            cause = f"min_size={settings.min_size}" if settings.min_size else default
            limits.check_pixel_count(*enlarged_size, f"{cause} would enlarge the image too far: a level")
        max_box = _compute_max_box(settings, parameters, image_size)
        strategy = _STRATEGIES[parameters.scaling]
        levels += islice(strategy(settings, parameters, model_index, canvas_size, max_box), MAX_LEVELS + 1)
        if len(levels) > MAX_LEVELS:
            raise ValueError(
                f"scale_factor={parameters.scale_factor} needs more than {MAX_LEVELS} levels for a "
                f"{image_size[0]}×{image_size[1]} image; raise it, or narrow min_size and max_size"
            )
    return sorted(levels, key=lambda level: level.scale)


def compute_first_scale(settings: Settings, parameters: ScanParameters) -> float:
    """Return the smallest scale at which the window reaches `min_size`, or else the model's default minimum width."""
    (width, height), window = settings.min_box_size, parameters.window
    return max(width / window[0], height / window[1]) or parameters.width_range[0] / window[0]


def compute_max_reduction(settings: Settings, parameters: ScanParameters) -> int:
    if parameters.scaling == "feature":
        return 1
    return max(1, int(compute_first_scale(settings, parameters) / parameters.oversampling))


def get_next_feature_scale(scale: int, scale_factor: float) -> int:
    return max(scale + 1, round(scale * scale_factor))


def reduce_level(level: Level, reduction: int) -> Level:
    """Return the level with the same windows on an image that is smaller by `reduction`, a power of two."""
    if reduction == 1:
        return level
    return level._replace(
        scale=level.scale / reduction,
        box=(level.box[0] // reduction, level.box[1] // reduction),
        octave=max(0, level.octave - int(math.log2(reduction))),
    )


def _plan_resampled_levels(
    settings: Settings, parameters: ScanParameters, model_index: int, size: Size, max_box: SizeLimit, *, mipmap: bool
) -> Iterator[Level]:
    window, first_scale = parameters.window, compute_first_scale(settings, parameters)
    min_level_size, footprint = ((1, 1), (0, 0)) if parameters.has_centred_windows else (window, window)
    for index in count():
        scale = first_scale * parameters.scale_factor**index
        box = max(1, round(window[0] * scale)), max(1, round(window[1] * scale))
        if not _is_within(box, max_box):
            return
        # The epsilon covers the rounding error of three factors of ∛2.
        octave = min(int(math.log2(scale) + 1e-9), min(size).bit_length() - 1) if mipmap and scale > 1 else 0
        # Halving drops an odd last row or column, so an octave covers slightly less than the image.
        width, height = size[0] >> octave << octave, size[1] >> octave << octave
        level_size = max(min_level_size[0], round(width / scale)), max(min_level_size[1], round(height / scale))
        if settings.pixel_step:
            step = min(settings.pixel_step, MAX_PIXELS) / scale
        else:
            step = settings.step or parameters.steps[scale >= 2]
        yield Level(scale, *_compute_grid(level_size, footprint, step), level_size, box, octave, 1, model_index)


def _plan_feature_levels(
    settings: Settings, parameters: ScanParameters, model_index: int, size: Size, max_box: SizeLimit
) -> Iterator[Level]:
    window, scale = parameters.window, math.ceil(compute_first_scale(settings, parameters))
    while _is_within(box := (window[0] * scale, window[1] * scale), max_box) and scale <= min(size):
        step = settings.pixel_step or (settings.step or parameters.steps[scale >= 2]) * scale
        if parameters.has_centred_windows:
            # The level consists of blocks of scale × scale pixels, and the step is an integer number of blocks.
            block_counts = size[0] // scale, size[1] // scale
            block_step, columns, rows = _compute_grid(block_counts, (0, 0), min(step, MAX_PIXELS) / scale)
            yield Level(float(scale), block_step * scale, columns, rows, size, box, 0, scale, model_index)
        else:
            yield Level(float(scale), *_compute_grid(size, box, step), size, box, 0, scale, model_index)
        scale = get_next_feature_scale(scale, parameters.scale_factor)


def _compute_grid(size: Size, window: Size, step: float) -> tuple[int, int, int]:
    """Return the integer step, the column count and the row count."""
    # Every step larger than the level gives one window, in the top-left corner.
    integer_step = max(1, round(min(step, MAX_PIXELS)))
    return integer_step, *compute_window_grid(size, window, integer_step)


def _compute_max_box(settings: Settings, parameters: ScanParameters, image_size: Size) -> SizeLimit:
    width, height = settings.max_box_size
    first_width = compute_first_scale(settings, parameters) * parameters.window[0]
    if settings.max_size is None and parameters.width_range[1] >= first_width:
        width = parameters.width_range[1]
    # A refined box may be smaller than its level's.
    tolerance, ratio = 1.12 if parameters.has_centred_windows else 1, parameters.max_relative_size
    return min(width * tolerance, image_size[0] * ratio), min(height * tolerance, image_size[1] * ratio)


def _is_within(box: Size, limit: SizeLimit) -> bool:
    return box[0] <= limit[0] and box[1] <= limit[1]


_STRATEGIES: dict[Scaling, Callable[[Settings, ScanParameters, int, Size, SizeLimit], Iterator[Level]]] = {
    "image": partial(_plan_resampled_levels, mipmap=False),
    "mipmap": partial(_plan_resampled_levels, mipmap=True),
    "feature": _plan_feature_levels,
}
