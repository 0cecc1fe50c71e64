"""Several models, mirrors, angles, regions and masks."""

import cv2
import numpy as np
import pytest
from PIL import Image
from plain_scan import truncate_stages

import cascade
from cascade import Detector
from cascade.pixels.rotation import Rotation

FACE = "haarcascade_frontalface_alt2"


def compute_centres(boxes):
    return boxes[:, :2] + boxes[:, 2:] / 2


def get_box_set(hits):
    return set(map(tuple, hits.boxes.tolist()))


@pytest.mark.parametrize("angle", [17, -45, 100, 200.5])
def test_rotation_agrees_with_opencv(grey, angle):
    rotation = Rotation(angle, (320, 240))
    canvas, mask = rotation.rotate_image(grey, None)
    matrix = cv2.getRotationMatrix2D((159.5, 119.5), -angle, 1)
    matrix[:, 2] += np.subtract(rotation.canvas_size, (320, 240)) / 2
    expected = cv2.warpAffine(grey, matrix, rotation.canvas_size, borderMode=cv2.BORDER_REPLICATE)
    assert np.abs(canvas - expected.astype(int)).mean() < 0.3
    covered = cv2.warpAffine(np.ones_like(grey), matrix, rotation.canvas_size, flags=cv2.INTER_NEAREST)
    assert (mask != covered).mean() < 0.001


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_rotation_by_multiples_of_90_degrees_is_exact(grey, quarters):
    canvas, _ = Rotation(90 * quarters, (320, 240)).rotate_image(grey, None)
    np.testing.assert_array_equal(canvas, np.rot90(grey, -quarters))


@pytest.mark.parametrize("angle", [0, 30, -60, 90, 180])
def test_rotated_face_is_found_once_with_its_angle(grey, angle):
    dot = np.zeros_like(grey)
    dot[112:117, 222:227] = 255
    rotated, dot = (np.asarray(Image.fromarray(a).rotate(angle, Image.BILINEAR, expand=True)) for a in (grey, dot))
    faces = Detector(FACE, angles=range(-180, 181, 30), min_size=60).detect(rotated)
    assert [face.angle % 360 for face in faces] == [angle % 360]
    np.testing.assert_allclose(compute_centres(faces.boxes)[0], np.argwhere(dot).mean(axis=0)[::-1], atol=6)


def test_blank_corners_are_not_probed(grey):
    detector = Detector(FACE, angles=[45], max_size=20)
    (level,) = detector.levels(320, 240)
    assert level.probes > 1.7 * 320 * 240 / 4
    assert detector.scan(grey).probes == pytest.approx(320 * 240 / 4, rel=0.02)


@pytest.mark.parametrize("angle", [33, 90, 135])
def test_rotated_boxes_stay_in_image(grey, angle):
    model = truncate_stages(cascade.load_model("lbpcascade_profileface"), 1)
    boxes = Detector(model, angles=angle).scan(grey[:50, :200]).boxes
    assert len(boxes) > 100
    assert boxes.min() >= 0 and (boxes[:, :2] + boxes[:, 2:] <= (200, 50)).all()


def test_several_models_give_the_hits_of_each(grey):
    names = [FACE, "lbpcascade_frontalface", "haarcascade_eye"]
    assert get_box_set(Detector(names).scan(grey)) == set().union(
        *(get_box_set(Detector(name).scan(grey)) for name in names)
    )


def test_a_face_is_reported_once_but_keeps_its_eyes(grey):
    found = cascade.detect(grey[50:180, 160:290], [FACE, "haarcascade_frontalface_alt", "haarcascade_eye"])
    kinds = [face.model.split("_")[1] for face in found]
    assert kinds.count("frontalface") == 1 and kinds.count("eye") >= 2


def test_mirror_adds_hits_of_flipped_image(grey):
    one_side = Detector("haarcascade_eye", step=1, max_size=20, min_size=20)
    small = grey[::2, ::2]
    flipped = {(160 - x - w, y, w, h) for x, y, w, h in get_box_set(one_side.scan(small[:, ::-1]))}
    assert flipped - get_box_set(one_side.scan(small))
    assert get_box_set(one_side.replace(mirror=True).scan(small)) == get_box_set(one_side.scan(small)) | flipped


@pytest.mark.parametrize("angles", [[0], [-15, 15]])
def test_a_region_is_searched_like_a_crop(grey, angles):
    detector = Detector(FACE, angles=angles)
    hits, cropped = detector.scan(grey, region=(150, 40, 999, 150)), detector.scan(grey[40:190, 150:])
    assert len(hits) and hits.probes == cropped.probes
    np.testing.assert_array_equal(hits.boxes - (150, 40, 0, 0), cropped.boxes)


@pytest.mark.parametrize(
    "selection", [{"region": (400, 0, 9, 9)}, {"region": (-9, -9, 5, 5)}, {"mask": np.zeros((240, 320))}]
)
def test_empty_region_or_mask_evaluates_no_window(grey, selection):
    hits = Detector(FACE, angles=[0, 30]).scan(grey, **selection)
    assert hits.probes == len(hits) == 0


@pytest.mark.parametrize("angle", [0, 15])
def test_a_mask_keeps_the_hits_centred_on_it(grey, angle):
    mask = np.full(grey.shape, 256)
    mask[60:170, 170:280] = 0
    detector = Detector(FACE, angles=[angle], min_score=0)
    unmasked, masked = detector.scan(grey), detector.scan(grey, mask=mask)
    x, y = compute_centres(unmasked.boxes).astype(int).T
    assert len(masked) < len(unmasked) and masked.probes < 0.9 * unmasked.probes
    assert masked.boxes.tolist() == unmasked.boxes[mask[y, x] != 0].tolist()
    assert len(detector.detect(grey, mask=mask == 0)) == 1


@pytest.mark.parametrize("scaling", ["image", "mipmap"])
def test_large_rotated_faces_obey_mask_and_size_limits(grey, scaling):
    large = np.asarray(Image.fromarray(grey).resize((963, 721)).rotate(20, Image.BILINEAR))
    detector = Detector(FACE, scaling=scaling, angles=[0, 20], min_size=201, max_size=333)
    (face,) = detector.detect(large)
    mask = np.ones(large.shape, bool)
    mask[face.y : face.y + face.height, face.x : face.x + face.width] = False
    assert face.angle == 20 and 201 <= face.width <= 333
    assert not detector.detect(large, mask=mask)


@pytest.mark.parametrize("model", ["face_multiview", FACE])
def test_mask_smaller_than_face_keeps_surrounding_pixels(grey, model):
    mask = np.zeros(grey.shape, bool)
    mask[85:145, 200:247] = True
    np.testing.assert_allclose(cascade.detect(grey, model, mask=mask).boxes, cascade.detect(grey, model).boxes, atol=3)
