"""Metering of high-bit-depth frames is proportional to their sample values."""

import numpy as np
import pytest
from PIL import Image
from portrait_pixels import GREY, RGB, encode_image

from cascade.light import meter
from cascade.light.brightness_measurement import measure_brightness

FRACTIONS = [1, 1 / 2, 1 / 4, 1 / 8]


def convert_to_12_bits(image, fraction):
    return np.rint(image * (4095 / 255 * fraction)).astype(np.uint16)


@pytest.mark.parametrize("fraction", FRACTIONS)
def test_meter_median_is_proportional_to_sample_scale(fraction):
    expected = np.median(GREY) * fraction
    for frame in (convert_to_12_bits(GREY, fraction), convert_to_12_bits(RGB, fraction)):
        assert meter(frame, bits=12).median == pytest.approx(expected, rel=0.01)
        assert meter(frame).median == pytest.approx(expected / 16, rel=0.01)
    content = encode_image(Image.fromarray(convert_to_12_bits(GREY, fraction)), "PNG")
    assert meter(content, bits=12).median == pytest.approx(expected, rel=0.01)
    assert meter(GREY / 255 * fraction).median == pytest.approx(expected, rel=0.01)


def test_meter_raises_for_values_above_white_level():
    for frame, bits in ((convert_to_12_bits(GREY, 1), 10), (GREY.astype(float), None)):
        with pytest.raises(ValueError, match="give its depth as bits="):
            meter(frame, bits=bits)


def test_measure_brightness_uses_one_scale_for_all_frames(tmp_path):
    for index, fraction in enumerate(FRACTIONS):
        Image.fromarray(convert_to_12_bits(GREY, fraction)).save(tmp_path / f"{index}.png")
    assert measure_brightness(tmp_path, 1.0).medians == pytest.approx(
        np.median(GREY[:16]) * np.array(FRACTIONS), rel=0.01
    )
