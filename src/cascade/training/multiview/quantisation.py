"""Post-training quantisation of a network to the kernel's integer layers."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from cascade.model.multiview.model import INPUT_GAIN, ONE, Layer

_MAX_ACTIVATION = _MAX_WEIGHT = 127
_TAPS_PER_GROUP = 8
"""The kernel is fastest if it can add the products of this many taps, of four inputs each, in 16 bits."""
_INPUT_ZERO = 63.5
"""The kernel rounds its inputs down, and adds 64."""


def quantise_layers(network: nn.Sequential, inputs: torch.Tensor) -> tuple[Layer, ...]:
    """Convert a network from `build_network`, with activation ranges that suit the sample `inputs`."""
    network.eval()
    values, units, zero = inputs, np.full(inputs.shape[1], 1 / INPUT_GAIN), _INPUT_ZERO
    layers, mean_inputs = [], inputs.mean((0, 2, 3)).numpy() * INPUT_GAIN
    for block in network:
        is_last = block is network[-1]
        convolution = block if is_last else nn.utils.fuse_conv_bn_eval(block[0], block[1])
        values = convolution(values).detach().relu_()
        weights = convolution.weight.detach().permute(0, 2, 3, 1).double().numpy() * units
        max_scales = _compute_max_scales(weights)
        ranges = np.quantile(values.transpose(0, 1).flatten(1).numpy(), 0.9999, axis=1)
        # A channel that the samples rarely activate gets at least a quarter of the layer's median range.
        ranges = 1.1 * ranges.clip(max(np.median(ranges) / 4, 1e-3))
        units = np.full(len(weights), 1 / ONE) if is_last else ranges / _MAX_ACTIVATION
        shifts = np.floor(np.log2(max_scales * units)).clip(0, 20)
        if not is_last:
            # A shift is a power of two. Coarser activations take up half of the range that this leaves unused.
            finer_shifts = np.floor(np.log2(max_scales * units) + 0.5).clip(0, 20)
            units, shifts = np.maximum(units, 2**finer_shifts / max_scales), finer_shifts
        scales = 2**shifts / units
        integers = np.rint(weights * scales[:, None, None, None]).clip(-_MAX_WEIGHT, _MAX_WEIGHT)
        # The bias absorbs the mean error of the rounded weights, and rounds the shift to the nearest.
        rounding_errors = ((integers - weights * scales[:, None, None, None]) * mean_inputs).sum(axis=(1, 2, 3))
        biases = convolution.bias.detach().numpy() * scales + 2**shifts / 2 - zero * integers.sum(axis=(1, 2, 3))
        biases = np.rint(biases - rounding_errors).clip(-(2**30), 2**30).astype(np.int32)
        layers.append(
            Layer(integers.astype(np.int8, order="C"), biases, shifts.astype(np.int32), convolution.stride[0])
        )
        mean_inputs, zero = values.mean((0, 2, 3)).numpy() / units, 0
    return tuple(layers)


def _compute_max_scales(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return each output channel's largest factor at which weights fit 8 bits, and a group's partial sums 16 bits."""
    flat = weights.reshape(len(weights), -1)
    padded = np.pad(flat, [(0, 0), (0, -flat.shape[1] % (4 * _TAPS_PER_GROUP))])
    lanes = padded.reshape(len(flat), -1, _TAPS_PER_GROUP, 2, 2)
    sums = np.maximum(*((sign * lanes).clip(0).sum(axis=(2, 4)).max(axis=(1, 2)) for sign in (1, -1)))
    max_sum = np.iinfo(np.int16).max // _MAX_ACTIVATION - _TAPS_PER_GROUP  # Rounding adds up to 0.5 for each weight.
    scales: NDArray[np.float64] = np.minimum(_MAX_WEIGHT / (np.abs(flat).max(axis=1) + 1e-9), max_sum / (sums + 1e-9))
    return scales
