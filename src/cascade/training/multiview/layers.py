"""The PyTorch modules of a multi-view network."""

from collections.abc import Sequence

import torch
from torch import nn

from cascade.model.multiview.model import CHANNEL_MULTIPLE

type LayerShape = tuple[int, int, int]
"""The output channels, kernel size and stride of a convolution. A kernel size of 0 covers the whole input."""


def build_network(
    layer_shapes: Sequence[LayerShape], input_channels: int, input_size: int, initial_box: Sequence[float]
) -> nn.Sequential:
    """Build blocks of convolution, batch normalisation and ReLU, and a last convolution with the kernel's outputs.

    Args:
        layer_shapes: One entry for each block.
        input_channels: The channels of the input.
        input_size: The width and height of the input.
        initial_box: The width and height, in sides, that the untrained network predicts.
    """
    blocks = []
    for channels, kernel_size, stride in layer_shapes:
        convolution = nn.Conv2d(input_channels, channels, kernel_size or input_size, stride, bias=False)
        blocks.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)))
        input_channels, input_size = channels, (input_size - (kernel_size or input_size)) // stride + 1
    output_layer = nn.Conv2d(input_channels, CHANNEL_MULTIPLE, 1)
    with torch.no_grad():
        output_layer.weight *= 0.1
        output_layer.bias.zero_()
        output_layer.bias[3:5] = torch.tensor(initial_box)
    return nn.Sequential(*blocks, output_layer).to(memory_format=torch.channels_last)
