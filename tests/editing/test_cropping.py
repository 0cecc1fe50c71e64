import dataclasses
import math
from pathlib import Path

import numpy as np
import pytest
from clips import load_head
from face_fixtures import POINTS, make_face
from PIL import Image

import cascade
from cascade.editing import check_alignable, draw_detections_in_place, iterate_crops
from cascade.editing.roll import estimate_roll

PORTRAIT_PATH = Path(__file__).parents[2] / "examples" / "astronaut.jpg"


def draw_eyes(faces):
    """Grey, with a red spot on the first eye and a blue one on the second."""
    ys, xs = np.mgrid[:300, :400] + 0.5
    pixels = np.full((300, 400, 3), 100.0)
    for channel, (x, y) in zip((0, 2), faces.landmarks[0], strict=False):
        pixels[..., channel] += 150 * np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / 18)
    return pixels.round().astype(np.uint8)


def locate_eyes(crop):
    weights = (np.asarray(crop, float) - 105).clip(0)
    ys, xs = np.mgrid[: crop.height, : crop.width] + 0.5
    return np.array([[np.average(axis, weights=weights[..., channel]) for axis in (xs, ys)] for channel in (0, 2)])


@pytest.mark.parametrize("roll", [-30, 0, 11, 100, 180])
@pytest.mark.parametrize("size", [None, 40, 100, 320])
def test_aligned_crop_has_eyes_at_computed_positions(roll, size):
    faces = make_face(200, 150, roll)
    (crop,) = cascade.crop(draw_eyes(faces), faces, margin=0.3, size=size, align=True)
    assert crop.size == (size or 160,) * 2
    assert locate_eyes(crop) == pytest.approx((POINTS[:2] + 80) * crop.width / 160, abs=0.2)


def test_a_profile_is_aligned_by_its_mouth():
    profile = np.array([(0, -15), (2, -18), (20, 5), (0, 25), (2, 25)])
    faces = make_face(200, 150, 20, points=profile)
    (crop,) = cascade.crop(draw_eyes(faces), faces, align=True)
    assert locate_eyes(crop) == pytest.approx(profile[:2] + 50, abs=0.2)


@pytest.mark.parametrize("centre", [(50, 50), (90, 150), (350, 250), (200, 150)])
@pytest.mark.parametrize("margin", [0, 0.5, 1000])
@pytest.mark.parametrize("rotation", [{"roll": 30}, {"angle": 30}], ids=["aligned", "found at an angle"])
def test_rotated_crop_has_no_black_corners_and_contains_face(centre, margin, rotation):
    faces = make_face(*centre, **rotation)
    (crop,) = cascade.crop(draw_eyes(faces), faces, margin=margin, align="roll" in rotation)
    assert np.asarray(crop).min() >= 99
    assert math.dist(*locate_eyes(crop)) == pytest.approx(40, abs=0.3)


def test_rotated_crop_reduces_margin_before_replicating_border():
    image = np.full((300, 400), 100, np.uint8)
    image[:, 0] = 255
    (crop,) = cascade.crop(image, make_face(90, 150, 30), margin=0.6, align=True)
    assert 130 < crop.width < 220
    assert (np.asarray(crop) > 110).mean() < 0.001


@pytest.mark.parametrize("size", [16, 45, 90, 170])
def test_shrinking_does_not_alias(size):
    stripes = np.tile(np.array([0, 255], np.uint8), (900, 450))
    (crop,) = cascade.crop(stripes, make_face(450, 450, 17, size=(900, 900), side=400), size=size, align=True)
    assert np.asarray(crop).std() < 4


def test_upright_crop_copies_pixels_and_shifts_inside_image():
    image = np.random.default_rng(0).integers(0, 256, (300, 400, 3), np.uint8)
    assert np.array_equal(cascade.crop(image, make_face(200, 150))[0], image[100:200, 150:250])
    assert np.array_equal(cascade.crop(image, make_face(50, 250), margin=0.25)[0], image[150:, :150])


def test_crop_is_equal_for_every_image_type(tmp_path):
    faces = make_face(200, 150, 20)
    pixels = draw_eyes(faces)
    exif = Image.Exif()
    exif[274] = 6
    path = tmp_path / "sideways.png"
    Image.fromarray(np.rot90(pixels)).save(path, exif=exif)
    expected = cascade.crop(pixels, faces, align=True)
    for form in path, path.read_bytes(), Image.open(path), Image.fromarray(pixels), pixels / 255:
        assert cascade.crop(form, faces, align=True) == expected
    assert cascade.crop(pixels[..., ::-1], faces, align=True, channels="bgr") == expected


@pytest.mark.parametrize("degrees", [-30, -15, 0, 15, 30])
def test_estimate_roll_recovers_rotation_of_portrait(degrees):
    natural = -3  # The astronaut's second pupil is 2 or 3 pixels lower than the first, which is 43 away.
    portrait = Image.open(PORTRAIT_PATH).rotate(degrees, Image.Resampling.BICUBIC, center=(225, 120))
    assert estimate_roll(portrait, cascade.detect(portrait)[0].landmarks) == pytest.approx(degrees + natural, abs=3)


@pytest.mark.parametrize("error", [-10, 6])
def test_eye_correlation_corrects_inaccurate_landmarks(error):
    (crop,) = cascade.crop(draw_eyes(make_face(200, 150, 20)), make_face(200, 150, 20 + error), align=True)
    assert locate_eyes(crop) == pytest.approx(POINTS[:2] + 50, abs=0.3)


def test_alignment_uses_landmarks_when_one_eye_is_hidden():
    image = draw_eyes(make_face(200, 150, 20))
    image[..., 2] = 100
    assert cascade.crop(image, make_face(200, 150, 20), align=True) == cascade.crop(
        image, make_face(200, 150, angle=20)
    )


def test_aligning_needs_landmarks():
    image = load_head("collins", 160)
    with pytest.raises(ValueError, match=r"landmarks.*none from face; face_multiview has"):
        cascade.crop(image, cascade.detect(image, "face"), align=True)
    with pytest.raises(ValueError, match="none from face;"):
        check_alignable(cascade.Detector(["face_multiview", "face"]))
    check_alignable(cascade.Detector())


def test_crop_raises_for_invalid_arguments():
    image = np.zeros((300, 400), np.uint8)
    with pytest.raises(TypeError, match=r"faces\[:1\]"):
        cascade.crop(image, make_face(200, 150)[0])
    with pytest.raises(ValueError, match=r"detected in an image of size \(400, 300\)"):
        cascade.crop(image.T, make_face(200, 150))
    with pytest.raises(ValueError, match="over the limit"):
        cascade.crop(image, make_face(200, 150), size=10**6)


def test_drawing_marks_the_box_and_the_landmarks_and_tells_tracks_apart():
    first, second, eighth = images = [Image.new("RGB", (400, 300)) for _ in range(3)]
    for image, track in zip(images, (1, 2, 8), strict=True):
        draw_detections_in_place(image, make_face(200, 150, track=track))
    colour = first.getpixel((150, 150))
    assert all(first.getpixel((200 + x, 150 + y)) == colour != (0, 0, 0) for x, y in POINTS.tolist())
    assert first.getpixel((200, 115)) == (0, 0, 0)
    assert second.getpixel((150, 150)) != colour
    # The colours come round again, so only the number above the box differs.
    assert 80 < np.nonzero(np.asarray(first) != eighth)[0].max() < 100


def test_label_of_face_at_top_border_is_drawn_inside_image():
    one, other = Image.new("RGB", (400, 300)), Image.new("RGB", (400, 300))
    draw_detections_in_place(one, make_face(200, 50, track=1))
    draw_detections_in_place(other, make_face(200, 50, track=8))
    assert one != other


def test_draw_detections_returns_annotated_copy():
    image, expected = Image.new("RGB", (400, 300)), Image.new("RGB", (400, 300))
    draw_detections_in_place(expected, make_face(200, 150))
    assert cascade.draw_detections(image, make_face(200, 150)) == expected != image


def test_iterate_crops_does_not_crop_before_iteration():
    image = Image.new("RGB", (400, 300))
    crops = iterate_crops(image, make_face(200, 150)[[0, 0]])
    first = next(crops)
    image.paste("red", (0, 0, 400, 300))
    assert (first.getpixel((0, 0)), next(crops).getpixel((0, 0))) == ((0, 0, 0), (255, 0, 0))


@pytest.mark.parametrize(("size", "x"), [((256, 256), 50), ((320, 180), 58)])
def test_aligned_crop_shifts_instead_of_replicating_border(size, x):
    image = np.full((300, 400), 100, np.uint8)
    image[:, 0] = 255
    faces = dataclasses.replace(make_face(x, 150, 3), boxes=np.int32([[x - 44, 98, 88, 104]]))
    (crop,) = cascade.crop(image, faces, size=size, align=True)
    assert (np.asarray(crop) > 110).mean() < 0.002


@pytest.mark.parametrize(
    ("centre", "roll", "size"), [((200, 150), 25, None), ((20, 30), -70, None), ((200, 150), 0, 224)]
)
def test_arcface_crop_equals_scikit_image_similarity_warp(centre, roll, size):
    transform = pytest.importorskip("skimage.transform")
    template = [(38.2946, 51.6963), (73.5318, 51.5014), (56.0252, 71.7366), (41.5493, 92.3655), (70.7299, 92.2041)]
    side, faces = size or 112, make_face(*centre, roll)
    image = np.asarray(Image.open(PORTRAIT_PATH))[:300, :400]
    similarity = transform.SimilarityTransform.from_estimate(faces.landmarks[0], np.array(template) * side / 112)
    expected = transform.warp(image, similarity.inverse, output_shape=(side, side), preserve_range=True)
    (crop,) = cascade.crop(image, faces, align="arcface", size=size)
    assert np.abs(np.asarray(crop) - expected).mean() < 1


@pytest.mark.parametrize("arguments", [{"align": "eyes"}, {"margin": 0.2}, {"size": (112, 96)}])
def test_crop_raises_for_invalid_alignment(arguments):
    with pytest.raises(ValueError, match="align"):
        cascade.crop(np.zeros((300, 400), np.uint8), make_face(200, 150), **{"align": "arcface"} | arguments)
