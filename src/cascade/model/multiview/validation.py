"""Validates multi-view models. The kernel does no bounds checks, and relies on every condition here."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cascade.model.errors import ModelError
from cascade.model.multiview.model import (
    CELL_SIZES,
    CHANNEL_MULTIPLE,
    FEATURES_PER_GROUP,
    MAX_VOTE,
    ONE,
    PATTERNS,
    VIEWS,
    Layer,
    MultiviewModel,
    Network,
    Proposer,
    Stage,
)

MAX_NETWORKS, MAX_STAGES, MAX_LAYERS = 5, 8, 16
_MAX_FRAME, _MAX_PATCH, _MAX_FEATURES, _MAX_CHANNELS, _MAX_INPUTS = 64, 64, 512, 512, 8192


def check_condition(condition: object, message: str) -> None:
    """Raise ModelError with `message` unless `condition` is true."""
    if not condition:
        raise ModelError(f"not a usable multi-view model: {message}")


def check_range(name: str, values: ArrayLike, minimum: float, maximum: float, multiple: int = 0) -> None:
    """Raise ModelError unless all `values` are from `minimum` to `maximum` and, if given, divisible by `multiple`."""
    array = np.asarray(values)
    invalid = array[~((minimum <= array) & (array <= maximum) & (not multiple or array % multiple == 0))]
    if invalid.size:
        expected = {0: "a number", 1: "an integer"}.get(multiple, f"a multiple of {multiple}")
        check_condition(False, f"{name} must be {expected} from {minimum} to {maximum}, got {invalid.flat[0]}")


def check_array_type(name: str, array: NDArray[Any], dtype: str, dimension_count: int) -> None:
    """Raise ModelError unless `array` has `dtype` and `dimension_count` dimensions."""
    if array.dtype != dtype or array.ndim != dimension_count:
        expected = f"{dimension_count}-dimensional {np.dtype(dtype)}"
        check_condition(False, f"{name} must be {expected}, got {array.dtype} of shape {array.shape}")


def freeze_fields(model: MultiviewModel) -> dict[str, Any]:
    """Return immutable copies of the fields of `model` that may have been passed as lists or writable arrays."""
    return {
        "window": tuple(model.window),
        "sizes": tuple(model.sizes),
        "proposer": _freeze_proposer(model.proposer),
        "networks": tuple(map(_freeze_network, model.networks)),
        "stages": tuple(model.stages),
        "calibration": tuple(model.calibration),
        "size_penalty": tuple(model.size_penalty),
    }


def _freeze_array(name: str, array: NDArray[Any], dtype: str, dimension_count: int) -> NDArray[Any]:
    """Return a copy that cannot be made writable."""
    check_array_type(name, array, dtype, dimension_count)
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


def _freeze_proposer(proposer: Proposer) -> Proposer:
    width, height = proposer.frame
    return proposer._replace(
        frame=(width, height),
        features=_freeze_array("features", proposer.features, "<i4", 2),
        tables=_freeze_array("tables", proposer.tables, "u1", 3),
        biases=tuple(proposer.biases),
    )


def _freeze_network(network: Network) -> Network:
    span_x, span_y = network.span
    layers = (
        Layer(
            _freeze_array("weights", weights, "i1", 4),
            _freeze_array("biases", biases, "<i4", 1),
            _freeze_array("shifts", shifts, "<i4", 1),
            stride,
        )
        for weights, biases, shifts, stride in network.layers
    )
    return network._replace(span=(span_x, span_y), layers=tuple(layers))


def validate_model(model: MultiviewModel) -> None:
    """Raise ModelError, naming the field and its value, if `model` is invalid."""
    check_range("the length of object_name", len(model.object_name), 1, 200)
    check_range("window", model.window, 1, _MAX_FRAME)
    min_width, max_width = model.sizes
    check_condition(0 < min_width <= (max_width or min_width), f"sizes={model.sizes} must be positive and ascending")
    check_range("operating_logit", model.operating_logit, 1 - 100 * ONE, 100 * ONE - 1)
    check_range("the number of networks", len(model.networks), 0, MAX_NETWORKS)
    _validate_proposer(model.proposer)
    for network in model.networks:
        _validate_network(network)
    check_range("the number of stages", len(model.stages), 0, MAX_STAGES)
    for stage in model.stages:
        _validate_stage(stage, len(model.networks))
    check_range("accurate_scale", model.accurate_scale, 0.125, 1)
    check_condition(len(model.calibration) == 2, f"calibration must be (slope, intercept), got {model.calibration}")
    check_range("the slope of calibration", model.calibration[0], 0.01, 100)
    check_range("the intercept of calibration", model.calibration[1], -100, 100)
    check_condition(len(model.size_penalty) == 2, f"size_penalty must be (side, logits), got {model.size_penalty}")
    check_range("the side of size_penalty", model.size_penalty[0], 1, 10_000)
    check_range("the logits of size_penalty", model.size_penalty[1], 0, 100)


def _validate_stage(stage: Stage, network_count: int) -> None:
    check_range("a stage's network_index", stage.network_index, 0, network_count - 1)
    logits = [logit for logit in (stage.threshold, stage.accurate_threshold, stage.skip_above) if logit is not None]
    check_range("a stage's thresholds", logits, 1 - 2**31, 2**31 - 1, multiple=1)
    check_range("a stage's logit_weight and box_weight", (stage.logit_weight, stage.box_weight), 0, ONE, multiple=1)
    check_range("a stage's overlap_percent", stage.overlap_percent, 0, 100, multiple=1)


def _validate_proposer(proposer: Proposer) -> None:
    features, count = proposer.features, len(proposer.features)
    check_range("frame", proposer.frame, 4, _MAX_FRAME, multiple=2)
    check_range("the number of features", count, FEATURES_PER_GROUP, _MAX_FEATURES, FEATURES_PER_GROUP)
    shapes = features.shape, proposer.tables.shape, (len(proposer.biases),)
    expected = (count, 4), (count, VIEWS, 16), (VIEWS,)
    check_condition(shapes == expected, f"features, tables and biases must have shapes {expected}, got {shapes}")
    check_range("a table entry", proposer.tables, 0, MAX_VOTE)
    check_range("a view's bias", proposer.biases, -16000, 16000)
    check_range("the proposer's threshold", proposer.threshold, -31999, 31999)
    check_range("the proposer's accurate_threshold", proposer.accurate_threshold or 0, -31999, 31999, multiple=1)
    check_range("threshold_decrement", proposer.threshold_decrement, 0, 250)
    cell_sizes, patterns, corners = features[:, :1], features[:, 1], features[:, 2:]
    check_range("a feature's cell size", cell_sizes, 1, len(CELL_SIZES))
    check_range("a feature's pattern", patterns, 0, len(PATTERNS) - 1)
    is_inside = (corners >= 0) & (corners <= proposer.frame - 3 * cell_sizes)
    check_condition(is_inside.all(), f"feature {is_inside.all(axis=1).argmin()} is outside frame={proposer.frame}")


def _validate_network(network: Network) -> None:
    check_range("patch_size", network.patch_size, 4, _MAX_PATCH, multiple=1 + network.colour)
    check_range("span", network.span, ONE // 8, 8 * ONE)
    check_range("the number of layers", len(network.layers), 1, MAX_LAYERS)
    size, channels = network.input_shape
    for index, (weights, biases, shifts, stride) in enumerate(network.layers):
        outputs, kernel, kernel_width, inputs = weights.shape
        check_condition(
            kernel == kernel_width <= size and inputs == channels and biases.shape == shifts.shape == (outputs,),
            f"layer {index} has weights of shape {weights.shape}, {len(biases)} biases and {len(shifts)} shifts,"
            f" for an input of shape {size, size, channels}",
        )
        check_range(f"layer {index}'s stride", stride, 1, 8)
        check_range(f"layer {index}'s weights per kernel row", kernel * inputs, 4, _MAX_INPUTS // (kernel or 1), 4)
        check_range(f"layer {index}'s outputs", outputs, CHANNEL_MULTIPLE, _MAX_CHANNELS, CHANNEL_MULTIPLE)
        check_range(f"layer {index}'s biases", biases, -(2**30), 2**30)
        check_range(f"layer {index}'s shifts", shifts, 0, 30)
        size, channels = (size - kernel) // stride + 1, outputs
    shape, expected = (size, size, channels), (1, 1, CHANNEL_MULTIPLE)
    check_condition(shape == expected, f"a network's output must have shape {expected}, got {shape}")
