"""Initialising a colour network from a trained grey one, which saves most of its training time."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from cascade.model.multiview.model import INPUT_GAIN, ONE, Layer

_FIRST_NORM, _INNER_NORM = 2, 4
"""The length of each channel's weights. Batch normalisation cancels it, so it only sets the relative step size."""


@torch.no_grad()
def load_grey_layers(network: nn.Sequential, layers: Sequence[Layer], inputs: Tensor) -> None:
    """Make `network` compute what the integer `layers` compute from luma, and set its statistics from `inputs`."""
    values, unit = inputs, float(INPUT_GAIN)
    for index, (block, layer) in enumerate(zip(network, layers, strict=True)):
        weights, biases, shifts = (torch.tensor(array).float() for array in layer[:3])
        weights, biases = weights.permute(0, 3, 1, 2) / 2 ** shifts[:, None, None, None], biases / 2**shifts - 0.5
        if index == 0:  # The grey 4×4 kernel at stride 2 is a 2×2 kernel on cells of 2×2 pixels.
            biases += 63.5 * weights.sum((1, 2, 3))
            weights = functional.pad(functional.pixel_unshuffle(weights, 2), (0, 0, 0, 0, 0, inputs.shape[1] - 4))
        weights *= unit
        if block is network[-1]:
            block.weight.copy_(weights / ONE)
            block.bias.copy_(biases / ONE)
            return
        convolution, normalisation, _ = block
        deviations, means = torch.std_mean(functional.conv2d(values, weights, biases, convolution.stride), (0, 2, 3))
        unit = float(deviations.mean())
        convolution.weight.copy_(functional.normalize(weights, dim=(1, 2, 3)) * (_INNER_NORM if index else _FIRST_NORM))
        normalisation.weight.copy_(deviations / unit)
        normalisation.bias.copy_(means / unit)
        values = block(values)
