"""Tensors, array protocols and batches."""

import subprocess
import sys

import numpy as np
import pytest

import cascade
from cascade import Detector


class ArrayWrapper:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array


def test_torch_tensors_equal_array(colour):
    torch = pytest.importorskip("torch")
    expected, tensor = cascade.detect(colour), torch.tensor(colour)
    channels_first = tensor.permute(2, 0, 1).contiguous()
    for image in tensor, channels_first, (channels_first / 255).requires_grad_():
        assert cascade.detect(image) == expected
        assert cascade.crop(image, expected) == cascade.crop(colour, expected)
    loader = torch.utils.data.DataLoader([channels_first] * 3, batch_size=2)
    assert [faces for batch in loader for faces in Detector().detect_batch(batch)] == [expected] * 3
    with pytest.raises(TypeError, match="pass uint8 or float32"):
        cascade.detect(tensor.bfloat16())


def test_array_protocol_and_channels_first_equal_array(colour):
    planar = np.moveaxis(colour, 2, 0).copy()
    assert cascade.detect(ArrayWrapper(colour)) == cascade.detect(planar) == cascade.detect(colour)


def test_ambiguous_shape_raises_unless_numpy():
    pixels = np.zeros((3, 50, 3), np.uint8)
    assert cascade.detect(pixels).image_size == (50, 3)
    with pytest.raises(ValueError, match=r"\(3, 50, 3\) is ambiguous"):
        cascade.detect(ArrayWrapper(pixels))


@pytest.mark.parametrize("threads", [1, 3, 16])
def test_detect_batch_equals_loop(colour, portrait_path, threads):
    detector = Detector(threads=threads)
    batch = np.stack([np.roll(colour, -20 * index, axis=1) for index in range(7)])
    expected = list(map(detector.detect, batch))
    assert detector.detect_batch(batch) == detector.detect_batch(batch[..., ::-1], "bgr") == expected
    assert detector.detect_batch(iter([portrait_path, batch[1]])) == [detector.detect(portrait_path), expected[1]]
    assert detector.detect_batch([]) == []


def test_detect_batch_raises_for_single_image_and_names_invalid_index(colour):
    with pytest.raises(ValueError, match=r"use detect\(\)"):
        Detector().detect_batch(colour)
    with pytest.raises(TypeError, match=r"use detect\(\)"):
        Detector().detect_batch("a.jpg")
    with pytest.raises(TypeError, match=r"images\[2\]"):
        Detector().detect_batch([colour, colour, None, colour])


def test_detecting_imports_no_optional_library():
    program = (
        "import sys, numpy, cascade; cascade.detect(numpy.zeros((50, 50), 'u1')).to_records();"
        "assert not {'torch', 'pandas', 'supervision', 'av', 'PIL'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
