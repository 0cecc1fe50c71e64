"""Equivalent image types give equal detections, and invalid input raises an error that names the value."""

import io

import numpy as np
import pytest
from PIL import Image

import cascade
from cascade import Detector, images
from cascade.detection.search_region import read_search_region
from cascade.pixels.depth import convert_to_8_bits

EQUIVALENT_FORMS = {
    "one channel": lambda a: a[..., None],
    "alpha": lambda a: np.dstack([a, a, a, a * 0]),
    "column order": np.asfortranarray,
    "negative strides": lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    "gaps": lambda a: a.repeat(3, axis=1)[:, ::3],
    "16 bits": lambda a: a.astype(np.uint16) * 257,
    "16 bits, big-endian": lambda a: (a.astype(np.uint16) * 257).astype(">u2"),
    "12 bits, opaque alpha": lambda a: np.dstack([a.astype(np.uint16) << 4] * 3 + [np.full(a.shape, 65535, np.uint16)]),
    "8 bits in 16": lambda a: a.astype(np.uint16),
    "float64": lambda a: a / 255,
    "float16": lambda a: (a / 255).astype(np.float16),
    "floats up to 255": lambda a: a.astype(np.float32),
    "PIL": Image.fromarray,
}


@pytest.mark.parametrize("kind", EQUIVALENT_FORMS)
def test_detect_gives_equal_faces_for_equivalent_image_forms(grey, kind):
    expected = cascade.detect(grey)
    assert expected
    assert cascade.detect(EQUIVALENT_FORMS[kind](grey)) == expected


def test_detect_with_bgr_channels_equals_reversed_rgb(colour):
    assert cascade.detect(colour[..., ::-1], channels="bgr") == cascade.detect(colour)
    assert cascade.detect(colour[..., ::-1]) != cascade.detect(colour)


def test_path_and_bytes_agree(portrait_path):
    faces = cascade.detect(portrait_path)
    assert len(faces) == 1
    assert faces.image_size == (512, 512)
    assert faces == cascade.detect(str(portrait_path)) == cascade.detect(portrait_path.read_bytes())


@pytest.mark.parametrize(("scaling", "reduction"), [("image", 8), ("mipmap", 8), ("feature", 1)])
@pytest.mark.parametrize("angle", [0, 40, 90])
def test_reduced_jpeg_reports_full_size_boxes(grey, monkeypatch, scaling, reduction, angle):
    large = Image.fromarray(grey).resize((1043, 781)).rotate(angle, expand=True)
    large.save(file := io.BytesIO(), "JPEG", quality=95)
    decoded_images, read_grey = [], images.read_grey
    monkeypatch.setattr(
        images, "read_grey", lambda *arguments: decoded_images.append(read_grey(*arguments)) or decoded_images[-1]
    )
    detector = Detector("haarcascade_frontalface_alt2", scaling=scaling, min_size=241, angles=[angle])
    hits = detector.scan(file.getvalue())
    assert [decoded.reduction for decoded in decoded_images] == [reduction]
    assert set(hits.boxes[:, 2]) <= {level.box[0] for level in detector.levels(*large.size)}
    face = detector.detect(np.asarray(large))[0]
    np.testing.assert_allclose(cascade.group(hits)[0][:4], face[:4], atol=face.width / 15)


@pytest.mark.parametrize("gain", [0.15, 0.06])
def test_haar_model_finds_face_in_dark_image(grey, gain):
    dark = np.rint(grey * gain).astype(np.uint8)
    dark[:20, :20] = 255  # A lamp.
    detector = Detector("haarcascade_frontalface_alt2")
    np.testing.assert_allclose(detector.detect(dark).boxes, detector.detect(grey).boxes, atol=4)


@pytest.mark.parametrize(
    ("image", "error", "message"),
    [
        (None, TypeError, "got None"),
        ([[0, 1]], TypeError, "got list"),
        ("nowhere.jpg", FileNotFoundError, "nowhere.jpg"),
        (np.zeros(50, np.uint8), ValueError, r"got \(50,\)"),
        (np.zeros((0, 50), np.uint8), ValueError, r"\(0, 50\)"),
        (np.zeros((50, 50, 2), np.uint8), ValueError, r"got \(50, 50, 2\)"),
        (np.zeros((1, 48, 64, 3), np.uint8), ValueError, r"got \(1, 48, 64, 3\).*detect_batch"),
        (np.zeros((5, 5), np.int64), TypeError, "got int64"),
        (np.zeros((50, 50), bool), TypeError, "got bool"),
        (np.full((50, 50), -0.5), ValueError, "from -0.5"),
        (np.full((50, 50), np.nan), ValueError, "every value is NaN"),
        (np.broadcast_to(np.float32(0), (10**5, 10**5)), ValueError, "100000×100000 is over the limit"),
    ],
)
def test_detect_raises_for_invalid_image(image, error, message):
    with pytest.raises(error, match=message):
        cascade.detect(image)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"scale_factor": 1}, "above 1, got 1"),
        ({"scale_factor": float("nan")}, "got nan"),
        ({"scale_factor": "1.1"}, "got '1.1'"),
        ({"scaling": "pyramid"}, "got 'pyramid'"),
        ({"step": 0}, "above 0, got 0"),
        ({"pixel_step": 1.5}, "integer, got 1.5"),
        ({"step": 1, "pixel_step": 1}, "not both"),
        ({"min_size": -3}, "got -3"),
        ({"min_size": (1, 2, 3)}, r"got \(1, 2, 3\)"),
        ({"min_size": 50, "max_size": (40, 90)}, "min_size=50 is above"),
        ({"min_neighbors": True}, "got True"),
        ({"min_score": float("inf")}, "got inf"),
        ({"min_confidence": 90}, "min_confidence must be at most 1, got 90"),
        ({"preset": "fast"}, "got 'fast'"),
        ({"threads": 0}, "got 0"),
        ({"mirror": "no"}, "got 'no'"),
        ({"angles": []}, "at least one angle"),
        ({"angles": "0,30"}, "got '0"),
        ({"angles": range(10**12)}, "more than"),
        ({"model": []}, "at least one model"),
        ({"channels": "gbr"}, "got 'gbr'"),
        ({"region": (0, 0, 5)}, r"got \(0, 0, 5\)"),
        ({"region": (0, 0, 5, 0)}, "positive width and height"),
        ({"mask": np.ones((5, 6))}, r"\(240, 320\), got \(5, 6\)"),
        ({"mask": "mask.png"}, "got str"),
        ({"scaleFactor": 1.1}, "scaleFactor"),
    ],
)
def test_detect_raises_for_invalid_setting(grey, settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cascade.detect(grey, **settings)


def test_detect_suggests_read_for_file_object():
    with pytest.raises(TypeError, match=r"got BytesIO; pass what its read\(\) returns"):
        cascade.detect(io.BytesIO())


def test_detections_accept_list_of_indices(grey):
    faces = cascade.detect(np.hstack([grey, grey]))
    assert list(faces[[1, 0]]) == [faces[1], faces[0]]


@pytest.mark.parametrize("model", ["face_multiview", "haarcascade_frontalface_alt2"])
def test_jpeg_path_equals_decoded_array(portrait_path, model):
    detector = Detector(model, min_score=0)
    assert detector.detect(portrait_path) == detector.detect(np.asarray(Image.open(portrait_path)))


@pytest.mark.parametrize("region", [None, (150, 20, 150, 200)])
def test_search_region_has_rgb_colour_for_every_image_form(colour, region):
    expected = colour if region is None else colour[20:220, 150:300]
    bgra = np.dstack([colour[..., ::-1], np.zeros((240, 320), np.uint8)])
    for image, channels in (colour, "rgb"), (bgra, "bgr"), (colour / 255, "rgb"), (Image.fromarray(colour), "bgr"):
        np.testing.assert_array_equal(read_search_region(image, channels, region, None, 1, True).colour, expected)


@pytest.mark.parametrize(
    ("dtype", "peak"), [(np.uint16, 255), (np.uint16, 1023), (np.uint16, 4095), (float, 1.999), (float, 31.999)]
)
def test_brightness_is_continuous_in_peak_value(grey, dtype, peak):
    image = (grey / 255 * peak).astype(dtype)
    brightness = []
    for value in peak, int(peak) + 1:
        image[:9, :9] = value
        brightness.append(convert_to_8_bits(image).mean())
    assert brightness[1] == pytest.approx(brightness[0], rel=0.025)


@pytest.mark.parametrize("value", [30, 5000, np.nan])
def test_float_image_keeps_face_beside_highlights_or_nan(grey, value):
    image = grey / 255
    image[:, :70] = value
    np.testing.assert_allclose(cascade.detect(image).boxes, cascade.detect(grey).boxes, atol=3)
