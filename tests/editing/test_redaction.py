import numpy as np
import pytest
from face_fixtures import make_face, make_faces
from library import load_portrait_image

import cascade
from cascade.editing.redaction import redact_boxes_in_place

every_method = pytest.mark.parametrize("method", ["blur", "pixelate", "fill"])
NOISE = np.random.default_rng(0).integers(0, 256, (300, 400, 3), np.uint8)


@every_method
def test_redaction_changes_box_with_margin_and_nothing_else(method):
    expected = np.zeros((300, 400), bool)
    expected[75:225, 125:275] = expected[:50, :50] = True
    faces = make_faces([(150, 100, 100, 100), (0, 0, 40, 40)], (400, 300))
    changed = (np.asarray(cascade.redact_detections(NOISE, faces, method)) != NOISE).any(axis=2)
    assert changed[expected].mean() > 0.999 and not changed[~expected].any()


@every_method
@pytest.mark.parametrize("scale", [1, 5])
def test_redacted_face_is_not_detected_at_any_size(method, scale):
    image = load_portrait_image().resize((200 * scale, 160 * scale))
    faces = cascade.detect(image)
    assert faces and not cascade.detect(cascade.redact_detections(image, faces, method))
    assert cascade.detect(image) == faces


@pytest.mark.parametrize("method", ["blur", "pixelate"])
def test_redaction_depends_only_on_cell_means(method):
    pixels = NOISE[:90, :90].copy()
    scrambled = pixels.reshape(3, 30, 3, 30, 3)[:, ::-1, :, ::-1].reshape(90, 90, 3)
    means = pixels.reshape(3, 30, 3, 30, 3).mean(axis=(1, 3))
    for image in pixels, scrambled:
        redact_boxes_in_place(image, [(0, 0, 90, 90)], method)
    np.testing.assert_allclose(pixels, scrambled, atol=1)
    np.testing.assert_allclose(pixels[15::30, 15::30], means, atol=0.6 if method == "pixelate" else 6)


def test_redaction_covers_corners_of_rotated_face():
    redacted = np.asarray(cascade.redact_detections(NOISE, make_face(200, 150, angle=45), "fill", margin=0))
    assert not redacted[150, 130:270].any() and not redacted[80:220, 200].any()


@pytest.mark.parametrize("method", ["blur", "pixelate"])
@pytest.mark.parametrize("value", [0, 77, 255])
def test_in_place_redaction_keeps_constant_plane_for_any_box(method, value):
    plane = np.full((40, 100), value, np.uint8)[:, ::2]
    boxes = [(-9, -9, 30, 30), (3, 3, 4, 5), (-20, -20, -5, -5), (60, 0, 90, 9), (45, 35, 99, 99)]
    redact_boxes_in_place(plane, boxes, method)
    np.testing.assert_array_equal(plane, value)


def test_redaction_raises_for_unknown_method_or_other_image():
    with pytest.raises(ValueError, match="got 'smear'"):
        cascade.redact_detections(NOISE, make_faces([], (400, 300)), "smear")
    with pytest.raises(ValueError, match=r"image has size \(400, 200\)"):
        cascade.redact_detections(NOISE[:200], make_face(200, 150))
