"""Every setting and result of the manual, with the default model. Nothing here depends on its exact weights."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from library import load_portrait_image
from PIL import Image
from plain_multiview import make_random_model
from portrait_pixels import GREY, RGB, encode_image

import cascade
from cascade import Detector, group, images, limits
from cascade.boxes.overlap import compute_iou
from cascade.evaluation import read_labels, score_detections
from cascade.kernel import backends

FACE = np.array([30, 28, 91, 108])
LANDMARKS = np.array([(54, 66), (97, 69), (74, 90), (54, 105), (92, 108)])
"""The portrait's landmarks, in pixel-corner coordinates."""
XML = "haarcascade_frontalface_alt2"
parametrize_scaling = pytest.mark.parametrize("scaling", ["image", "mipmap", "feature"])


def assert_portrait_face(faces, scale=1, origin=(0, 0)):
    """Assert that the first detection is the portrait's face, and return it."""
    assert compute_iou(faces.boxes[:1], [FACE * scale + (*origin, 0, 0)]).item() > 0.6
    np.testing.assert_allclose(faces[0].landmarks, LANDMARKS * scale + origin, atol=10 * scale)
    return faces[0]


def rotate_portrait(angle, scale=1):
    """Return the portrait, padded to a square and rotated counter-clockwise, and its landmarks."""
    square = Image.fromarray(np.pad(GREY, [(40, 40), (20, 20)], mode="edge")).resize((240 * scale,) * 2)
    x, y = (LANDMARKS - (100, 80)).T
    points = (x + 1j * y) * np.exp(-1j * np.radians(angle))
    return np.asarray(square.rotate(angle, Image.BILINEAR)), scale * (np.column_stack([points.real, points.imag]) + 120)


def test_default_model_detects_portrait_with_landmarks():
    faces = cascade.detect(RGB)
    face = assert_portrait_face(faces)
    assert (face.model, face.object, face.angle) == ("face_multiview", "face", 0) and face.height > face.width
    assert (faces.landmarks.dtype, faces.landmarks.shape) == (np.float32, (1, 5, 2))
    assert cascade.detect(GREY[:20]).landmarks.shape == (0, 5, 2)
    assert cascade.detect(RGB, "face").landmarks is None


@parametrize_scaling
@pytest.mark.parametrize(
    "settings", [{}, {"scale_factor": 1.1}, {"scale_factor": 1.4}, {"step": 1}, {"step": 3}, {"pixel_step": 8}], ids=str
)
def test_scan_density_detects_face_and_window_count_matches_levels(scaling, settings):
    detector = Detector(scaling=scaling, **settings)
    hits = detector.scan(GREY)
    assert_portrait_face(group(hits))
    assert hits.probes == sum(level.probes for level in detector.levels(200, 160))


def test_model_list_uses_each_models_default_levels():
    detector = Detector(["face_multiview", XML])
    assert detector.scaling is detector.scale_factor is None
    multiview, boosted = ([level for level in detector.levels(640, 480) if level.model == index] for index in (0, 1))
    assert np.diff(np.log2([level.scale for level in multiview])) == pytest.approx(1 / 3)
    assert {level.step for level in multiview} == {2} and multiview[-1].octave > 0
    assert [level._replace(model=0) for level in boosted] == Detector(XML).levels(640, 480)


@pytest.mark.parametrize(
    "settings", [{}, {"min_score": 0}, {"min_neighbors": 2}, {"mirror": True, "angles": [0, 20]}], ids=str
)
def test_group_of_scan_equals_detect(settings):
    detector = Detector(**settings)
    grouped, detected = group(detector.scan(GREY)), detector.detect(GREY)
    assert grouped == detected and detected
    np.testing.assert_array_equal(grouped.landmarks, detected.landmarks)


def test_min_neighbors_4_keeps_default_detections_of_sparse_scan():
    hits = Detector(step=4, scale_factor=1.5).scan(np.tile(GREY[:157, :197], (3, 3)))
    assert set(group(hits)) <= set(group(hits, min_neighbors=4)) and len(group(hits)) >= 3


def test_operating_logit_maps_to_score_3_and_thresholds_are_inclusive():
    model = cascade.load_model("face_multiview")
    hits = Detector(model).scan(GREY)
    face = assert_portrait_face(group(hits, min_neighbors=4))
    assert group(hits, face.neighbors, face.score)[0] == face
    assert face not in group(hits, face.neighbors + 1) and face not in group(hits, min_score=face.score + 1e-9)
    logit = model.operating_logit + round(256 * np.log((2**face.score - 1) / 7))
    assert assert_portrait_face(cascade.detect(GREY, replace(model, operating_logit=logit - 1))).score == pytest.approx(
        3, abs=0.01
    )
    assert not cascade.detect(GREY, replace(model, operating_logit=logit + 1))


@parametrize_scaling
def test_boxes_stay_within_image_and_size_limits(scaling):
    rng, model, seen = np.random.default_rng(0), make_random_model(0), 0
    for _ in range(25):
        minimum = rng.integers(10, 50, 2)
        maximum, (width, height) = minimum + rng.integers(0, 60, 2), rng.integers(20, 160, 2)
        angles = rng.choice([0, 30, 60, 90, 200], 2)
        detector = Detector(model, scaling=scaling, min_size=minimum, max_size=maximum, angles=angles, min_score=0)
        hits = detector.scan(GREY[:height, :width])
        for (x, y, *size), view in zip(hits.boxes, hits.view_indices, strict=True):
            assert 0 <= x <= width - size[0] and 0 <= y <= height - size[1]
            upright = size[::-1] if hits.views[view].angle in (60, 90) else size
            assert (minimum <= upright).all() and (upright <= maximum).all()
        seen += len(hits)
    assert seen > 50


def test_size_limits_exclude_faces_far_outside_them():
    assert not cascade.detect(GREY, max_size=55) and not cascade.detect(GREY, min_size=140)
    assert [face.width for face in cascade.detect(GREY, min_size=85, max_size=85, step=1)] == [85]


def test_percentage_size_is_relative_to_shorter_image_side():
    percentages, pixels = Detector(min_size="40%", max_size=" 75.0 %"), Detector(min_size=64, max_size=120)
    assert percentages.levels(200, 160) == pixels.levels(200, 160)
    assert percentages.levels(160, 999) == pixels.levels(160, 999)
    region = 10, 10, 130, 140
    assert percentages.scan(GREY, region=region).probes == pixels.scan(GREY, region=region).probes
    assert_portrait_face(percentages.detect(encode_image(load_portrait_image(), "JPEG")))


def test_percentage_min_size_above_pixel_max_size_detects_nothing():
    assert not cascade.detect(GREY, min_size="58%", max_size=88)


@pytest.mark.parametrize(
    "sizes", [{"min_size": "0%"}, {"max_size": "101%"}, {"min_size": "ten"}, {"min_size": "20%", "max_size": "10%"}]
)
def test_invalid_percentage_size_error_names_value(sizes):
    with pytest.raises((TypeError, ValueError), match=next(iter(sizes.values()))):
        Detector(**sizes)


@pytest.mark.parametrize("scaling", ["image", "mipmap"])
def test_min_size_below_window_upscales_image(scaling):
    model = cascade.load_model("face_multiview")
    assert Detector(scaling=scaling, min_size=model.window[0] // 2).levels(50, 40)[0].size[0] >= 100
    small = np.asarray(Image.fromarray(GREY).reduce(5))
    assert_portrait_face(cascade.detect(small, scaling=scaling, min_size=8, step=1), scale=1 / 5)


@pytest.mark.parametrize("angles", [[0], [-15, 15]])
def test_region_scan_equals_scan_of_crop(angles):
    detector = Detector(angles=angles)
    faces, cropped = detector.detect(GREY, region=(11, 7, 999, 150)), detector.detect(GREY[7:157, 11:])
    assert_portrait_face(faces)
    np.testing.assert_array_equal(faces.boxes - (11, 7, 0, 0), cropped.boxes)
    np.testing.assert_allclose(faces.landmarks - (11, 7), cropped.landmarks, atol=1e-3)


@pytest.mark.parametrize("settings", [{}, {"mirror": True}, {"angles": 15, "min_size": 60}, {"scaling": "feature"}])
def test_mask_keeps_only_faces_centred_on_it(settings):
    pair, mask, detector = np.hstack([GREY, GREY]), np.ones((160, 400), bool), Detector(**settings)
    mask[55:110, 50:100] = False
    faces = detector.detect(pair, mask=mask)
    assert_portrait_face(faces, origin=(200, 0))
    assert len(faces) == 1 and len(detector.detect(pair)) == 2
    assert detector.scan(pair, mask=mask).probes < detector.scan(pair).probes
    assert detector.scan(pair, mask=np.zeros_like(mask)).probes == 0


@pytest.mark.parametrize(("angle", "scale"), [(0, 1), (30, 1), (-60, 1), (90, 1), (180, 1), (120, 3)])
def test_rotated_face_is_detected_once_with_angle_and_landmarks(angle, scale):
    image, landmarks = rotate_portrait(angle + 4, scale)  # The astronaut has a roll of -4°.
    faces = cascade.detect(image, angles=range(-180, 180, 30), min_size=60 * scale)
    assert (compute_iou(faces.boxes, faces.boxes[:1]) > 0).sum() == 1
    face = faces[0]
    assert face.angle % 360 == angle % 360 and (face.width > face.height) == (angle in (-60, 90, 120))
    np.testing.assert_allclose(face.landmarks, landmarks, atol=12 * scale)


def test_box_is_transposed_by_reported_angle():
    hits = Detector(angles=[30, 50], min_size=60).scan(rotate_portrait(34)[0])
    confident = hits.boxes[hits.scores > 3]
    assert len(confident) >= 2 and {hits.views[view].angle for view in hits.view_indices[hits.scores > 3]} == {30}
    assert (confident[:, 3] > confident[:, 2]).all()


def test_mirrored_model_detects_mirror_image():
    face = cascade.detect(GREY[:, ::-1])[0]
    mirrored = assert_portrait_face(cascade.detect(GREY, cascade.load_model("face_multiview").mirrored()))
    np.testing.assert_allclose(mirrored[:5], (200 - face.x - face.width, *face[1:5]), atol=1)
    np.testing.assert_allclose(mirrored.landmarks, face.landmarks[[1, 0, 2, 4, 3]] * (-1, 1) + (200, 0), atol=1e-3)
    (either,) = cascade.detect(GREY, mirror=True)
    assert either.model == "face_multiview" and either.score == max(mirrored.score, cascade.detect(GREY)[0].score)


def test_rotated_canvas_may_exceed_max_pixels(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PIXELS", GREY.size)
    assert_portrait_face(cascade.detect(GREY, angles=[0, 45], mirror=True))


def test_upscaling_error_names_default_min_size():
    with pytest.raises(ValueError, match="the default min_size=1 would enlarge"):
        Detector(replace(make_random_model(0), sizes=(1, 0))).levels(4000, 3000)


@pytest.mark.parametrize("order", [1, -1])
def test_mixed_model_list_merges_faces_and_keeps_eyes(order):
    names = ["face_multiview", XML, "haarcascade_eye"][::order]
    detector = Detector(names, angles=[0, 10])
    hits, faces = detector.scan(GREY, timed=True), detector.detect(GREY)
    assert sorted(hits.boxes.tolist()) == sorted(
        box for name in names for box in detector.replace(model=name).scan(GREY).boxes.tolist()
    )
    assert faces.objects.count("face") == 1 and faces.objects.count("eye") >= 2
    assert all((face.landmarks is None) == (face.model != "face_multiview") for face in faces)
    assert hits.seconds.keys() == {"resample", "integral", "classify"} and min(hits.seconds.values()) > 0


def test_detector_and_results_survive_pickling():
    detector = Detector(["face_multiview", XML], min_size="30%", mirror=True)
    copy = pickle.loads(pickle.dumps(detector))
    assert copy == detector and copy.detect(GREY) == detector.detect(GREY)
    faces = cascade.detect(GREY)
    assert_portrait_face(pickle.loads(pickle.dumps(faces)))
    assert_portrait_face(group(pickle.loads(pickle.dumps(Detector().scan(GREY)))))
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(faces[0])).landmarks, faces.landmarks[0])


@pytest.mark.parametrize("settings", [{}, {"scaling": "image"}, {"mirror": True}, {"angles": 10}], ids=str)
@pytest.mark.parametrize("min_size", [20, 80, 170])
def test_jpeg_reduction_keeps_smallest_face_20_pixels_wide(monkeypatch, min_size, settings):
    decoded, read_grey = [], images.read_grey
    monkeypatch.setattr(images, "read_grey", lambda *given: decoded.append(read_grey(*given)) or decoded[-1])
    content = encode_image(load_portrait_image().resize((803, 643)), "JPEG", quality=95)
    assert_portrait_face(cascade.detect(content, min_size=min_size, **settings), scale=4)
    reduction = decoded[0].reduction
    # The smallest face is still as wide as the smallest that the model finds by default.
    assert (reduction > 1) == (min_size > 20) and min_size / reduction >= 20


@pytest.mark.parametrize("part", [np.s_[:, 44:], np.s_[:, :107], np.s_[44:, :], np.s_[:126, :]], ids=str)
def test_face_cut_by_border_is_detected_and_clipped(part):
    rows, columns = np.nonzero(np.pad(np.ones(FACE[:1:-1]), [(28, 24), (30, 79)])[part])
    face = cascade.detect(GREY[part], step=1)[0]
    assert compute_iou([face[:4]], [[columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1]]).item() > 0.65
    assert min(face[:2]) >= 0 and face.x + face.width <= len(GREY[part].T) and face.y + face.height <= len(GREY[part])


@parametrize_scaling
@pytest.mark.parametrize("shape", [(1, 1), (2, 3), (9, 9), (1, 30000), (30000, 1), (19, 3000), (3000, 15)], ids=str)
def test_tiny_and_thin_images_scan_planned_windows(scaling, shape):
    for settings in {}, {"min_size": 5, "mirror": True, "angles": [0, 90]}, {"min_size": "100%", "step": 7}:
        detector = Detector(scaling=scaling, **settings)
        hits = detector.scan(np.full(shape, 99, np.uint8))
        assert not group(hits) and hits.probes == sum(level.probes for level in detector.levels(*shape[::-1]))


@pytest.mark.parametrize("settings", [{}, {"mirror": True, "angles": [0, 25]}, {"scaling": "feature"}], ids=str)
def test_array_strides_do_not_change_detections(settings):
    detector = Detector(min_score=0, **settings)
    expected = detector.detect(GREY)
    views = np.asfortranarray(GREY), GREY[::-1].copy()[::-1], GREY[:, ::-1].copy()[:, ::-1], GREY.repeat(2, 0)[::2]
    for view in *views, GREY.repeat(3, axis=1)[:, ::3], np.broadcast_to(GREY[..., None], (160, 200, 3)):
        assert detector.detect(view) == expected


def test_thread_count_and_backend_do_not_change_detections(backend):
    tiled, detector = np.tile(GREY, (3, 4)), Detector(min_score=0, threads=1)
    with backends.use_backend("portable"):
        expected = detector.detect(tiled)
    assert (expected.scores >= 3).sum() == 12
    for threads in 2, 5:
        faces = detector.replace(threads=threads).detect(tiled)
        assert faces == expected and np.array_equal(faces.landmarks, expected.landmarks)


def test_boosted_cascade_thresholds_give_comparable_results(shared_data):
    labelled_images = read_labels(shared_data / "labelled" / "wider" / "labels.csv", unlisted_as_negatives=True)[::2]
    multiview, boosted = (
        [Detector(model).scan(labelled_image.path) for labelled_image in labelled_images]
        for model in ("face_multiview", "face")
    )

    def score_scans(scans, **minimum):
        return score_detections(labelled_images, [group(hits, **minimum) for hits in scans])

    assert len(score_scans(multiview, min_score=2.8).false_scores) <= len(
        score_scans(boosted, min_score=2.8).false_scores
    )
    assert score_scans(multiview, min_neighbors=4).recall_at(None) >= score_scans(multiview).recall_at(None) - 0.02
