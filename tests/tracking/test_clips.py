"""Tracks through clips of pasted faces, with the default model and with a cascade."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from clips import SIZE, load_head, load_scene, make_frame
from PIL import Image

import cascade
from cascade.tracking import observe_frame


@pytest.fixture(params=["face_multiview", "face"])
def tracker(request):
    return cascade.Tracker(cascade.Detector(request.param, min_size=36, threads=1))


def get_centres(faces):
    return faces.boxes[:, :2] + faces.boxes[:, 2:] / 2


def get_track_at(faces, x, y):
    """Return the track ID of the face at (x, y), or None."""
    return next(
        (face.track for face, centre in zip(faces, get_centres(faces), strict=True) if np.hypot(*centre - (x, y)) < 16),
        None,
    )


def collect_tracks(tracker, scenes, every=1, **options):
    """Return each person's set of track IDs, over the frames in which people do not overlap."""
    tracks_by_person = {}
    for frame_index, people in list(enumerate(scenes))[::every]:
        faces = tracker.update(make_frame(*people, **options), time=frame_index / 30)
        if len(people) < 2 or abs(people[0][1] - people[1][1]) > 60:
            for person_index, (_, x, y) in enumerate(people):
                tracks_by_person.setdefault(person_index, set()).add(get_track_at(faces, x, y))
    return [tracks - {None} for tracks in tracks_by_person.values()]


@pytest.mark.parametrize("every", [1, 5])
@pytest.mark.parametrize("second", ["hopper", "collins"])
def test_update_keeps_tracks_when_people_cross(tracker, every, second):
    scenes = [[("collins", 90 + 6 * i, 130), (second, 390 - 6 * i, 136)] for i in range(51)]
    assert sorted(map(list, collect_tracks(tracker, scenes, every))) == [[1], [2]]
    assert tracker.count == 2


def test_update_keeps_tracks_when_people_meet_and_reverse(tracker):
    apart = [5 * abs(i) for i in range(-24, 25)]
    scenes = [[("collins", 240 - step, 130), ("hopper", 240 + step, 130)] for step in apart]
    assert sorted(map(list, collect_tracks(tracker, scenes))) == [[1], [2]]


@pytest.mark.parametrize(("hidden", "tracks"), [(10, {1}), (30, {1}), (45, {1, 2})])
def test_update_keeps_track_through_one_second_of_absence(tracker, hidden, tracks):
    scenes = [[] if 8 <= i < 8 + hidden else [("collins", 80 + 5 * i, 130)] for i in range(hidden + 14)]
    assert collect_tracks(tracker, scenes) == [tracks]


@pytest.mark.parametrize("background", ["b", "c", "d"])
def test_update_ends_track_at_cut_with_face_at_same_position(tracker, background):
    shots = [make_frame(("collins", 200, 130, 130), background=name) for name in ("a", background)]
    assert [get_track_at(tracker.update(shots[i // 3]), 200, 130) for i in range(6)] == [1, 1, 1, 2, 2, 2]


def test_update_ends_track_at_pillarboxed_cut(tracker):
    shots = [
        np.pad(make_frame(("collins", 100, 130), background=name, size=(200, 270)), [(0, 0), (200, 200), (0, 0)])
        for name in ("a", "b")
    ]
    assert [get_track_at(tracker.update(shot), 300, 130) for shot in shots] == [1, 2]


def test_update_keeps_track_through_exposure_change(tracker):
    lit = make_frame(("collins", 200, 130), background="b")
    assert [get_track_at(tracker.update(item), 200, 130) for item in (lit // 2, lit // 2, lit, lit // 2)] == [1] * 4


def test_update_keeps_track_through_fast_pan(tracker):
    wide = make_frame(("collins", 400, 130), background="b", size=(800, 270))
    lefts = [0, 0, 25, 60, 105, 160, 215, 270]
    assert [get_track_at(tracker.update(wide[:, x : x + 480]), 400 - x, 130) for x in lefts] == [1] * 8


@pytest.mark.parametrize("speed", [0, 6])
def test_update_reduces_box_jitter_without_lag(tracker, speed):
    noise, detected, tracked = np.random.default_rng(1), [], []
    for i in range(50):
        image = make_frame(("collins", 80 + speed * i, 130, 120), noise=noise)
        detected.append(tracker.detector.detect(image).boxes[0] - (speed * i, 0, 0, 0))
        tracked.append(tracker.update(image).boxes[0] - (speed * i, 0, 0, 0))
    assert abs(np.diff(tracked[5:], axis=0)).mean() < 0.7 * abs(np.diff(detected[5:], axis=0)).mean()
    assert abs(np.mean(tracked, axis=0) - np.mean(detected, axis=0)).max() < 1


def test_update_returns_no_detection_below_explicit_min_score(tracker):
    clear, lenient = make_frame(("collins", 200, 130)), tracker.detector.replace(min_score=0)
    high_score = lenient.detect(clear).scores[0]
    for top in range(160, 120, -3):  # Occlude more of the face until its score falls by a tenth.
        occluded = clear.copy()
        occluded[top:165, 170:230] = 128
        if (low_score := lenient.detect(occluded).scores[0]) < 0.9 * high_score:
            break
    tracker = cascade.Tracker(lenient.replace(min_score=(high_score + low_score) / 2))
    assert [tracker.update(pixels).tracks.tolist() for pixels in (clear, occluded, clear)] == [[1], [], [1]]


def list_track_ids(tracker, frames):
    """Return the track IDs at (200, 130) in order, without consecutive repetitions."""
    track_ids = filter(None, (get_track_at(tracker.update(pixels), 200, 130) for pixels in frames))
    return [track_id for track_id, _ in itertools.groupby(track_ids)]


@pytest.mark.parametrize(("gain", "offset", "count"), [(0, 0, 1), (0.03, 0, 12), (0, 255, 2), (3, 120, 1)])
@pytest.mark.parametrize(("background", "expected"), [("a", [1]), ("b", [1, 2])])
def test_update_keeps_track_through_blackout_or_flash_in_one_scene(tracker, gain, offset, count, background, expected):
    before, after = (make_frame(("collins", 200, 130), background=name) for name in ("a", background))
    clipped = (before * float(gain) + offset).clip(0, 255).astype(np.uint8)
    assert list_track_ids(tracker, [before] * 3 + [clipped] * count + [after] * 3) == expected


def test_update_starts_track_at_cut_to_another_person_before_same_backdrop(tracker):
    first, second = (make_frame((person, 200, 130)) for person in ("collins", "hopper"))
    assert list_track_ids(tracker, [first] * 5 + [second] * 50) == [1, 2]


@pytest.mark.parametrize("frame_count", [5, 15, 60])
def test_update_starts_track_at_dissolve(tracker, frame_count):
    first, second = make_frame(("collins", 200, 130)), make_frame(("hopper", 200, 130), background="b")
    weights = np.linspace(0, 1, frame_count).tolist()
    frames = [(first * (1 - weight) + second * weight).astype(np.uint8) for weight in [0.0] * 9 + weights + [1.0] * 9]
    assert list_track_ids(tracker, frames) == [1, 2]


def test_update_keeps_track_while_camera_follows_person(tracker):
    panorama = np.hstack([load_scene(name) for name in "abcd"])
    frames = [panorama[:, left : left + 480].copy() for left in range(0, 1000, 20)]
    for pixels in frames:
        pixels[85:175, 155:245] = load_head("collins")
    assert list_track_ids(tracker, frames) == [1]


def test_link_observation_matches_update_for_pickled_observations(tracker):
    frames = [make_frame(("collins", 120 + 12 * i, 130), ("hopper", 360 - 12 * i, 140)) for i in range(20)]
    with ThreadPoolExecutor(3) as pool:
        sent = list(pool.map(lambda item: pickle.dumps(observe_frame(tracker.detector, item)), frames[::-1]))[::-1]
    other = cascade.Tracker()
    for item, observation in zip(frames, sent, strict=True):
        here, there = tracker.update(item), other.link_observation(pickle.loads(observation))
        assert here == there
        assert here.tracks.tolist() == there.tracks.tolist() != []


def test_update_matches_detect_on_first_frame_for_each_input_type(tracker):
    rgb = make_frame(("collins", 120, 130), ("hopper", 360, 140))
    expected = replace(tracker.detector.detect(rgb), tracks=np.array([1, 2]))
    assert len(expected) == 2
    assert cascade.Tracker(tracker.detector).update(rgb[..., ::-1], channels="bgr") == expected
    assert cascade.Tracker(tracker.detector).update(Image.fromarray(rgb)) == expected
    assert len(tracker.update(rgb, region=(0, 0, 240, 270))) == 1


def test_update_accepts_empty_frames_and_ends_tracks_on_size_change(tracker):
    empty = tracker.update(np.asarray(load_scene("a")))
    assert (empty.tracks.shape, empty.boxes.shape, empty.image_size) == ((0,), (0, 4), SIZE)
    assert not tracker.update(np.zeros((1, 1), np.uint8))
    sizes = SIZE, SIZE, (400, 270)
    assert [tracker.update(make_frame(("collins", 120, 130), size=size))[0].track for size in sizes] == [1, 1, 2]


@pytest.mark.parametrize("name", ["walk.mkv", "head-pose-face-detection-female.gif"])
def test_update_gives_one_track_for_recorded_video_of_one_person(shared_data, name):
    tracker = cascade.Tracker()
    found = list(map(tracker.update, cascade.read_frames(shared_data / "video" / name)))
    assert tracker.count == 1
    assert sum(map(len, found)) >= 0.95 * len(found)
