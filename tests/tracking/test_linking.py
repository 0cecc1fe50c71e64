"""Track association on synthetic boxes."""

import tracemalloc

import numpy as np
import pytest

import cascade
from cascade.tracking import Observation
from cascade.tracking._thumbnails import make_face_thumbnails, make_scene_thumbnail

SIZE = 4000, 3000
TEXTURE = np.random.default_rng(0).integers(0, 256, (8, 8), np.uint8)
FACE_THUMBNAIL = make_face_thumbnails(TEXTURE, np.array([[0, 0, 8, 8]], np.int32))
SCENE_THUMBNAIL = make_scene_thumbnail(TEXTURE, np.empty((0, 4), np.int32), 0)


def make_observation(*corners, weak=0, side=100, objects=None):
    """Return faces of identical appearance, so that only their motion distinguishes them."""
    count = len(corners)
    boxes = np.array([(round(x), round(y), side, side) for x, y in corners], np.int32).reshape(-1, 4)
    fields = np.ones(count), np.ones(count, np.int64), ("face",) * count, np.zeros(count), SIZE
    faces = cascade.Detections(boxes, *fields, objects=objects or ("face",) * count)
    return Observation(faces, count - weak, FACE_THUMBNAIL * count, SCENE_THUMBNAIL)


def link_observations(frames, times=None, **settings):
    tracker = cascade.Tracker(**settings)
    return [
        tracker.link_observation(observation, times and times[i]).tracks.tolist()
        for i, observation in enumerate(frames)
    ]


PATHS = {
    "swaying": lambda t: 1000 + 200 * np.sin(np.pi * t),
    "bouncing": lambda t: 1000 + abs(400 * t % 600 - 300),
    "stopping dead": lambda t: 1000 + 900 * np.minimum(t, 1),
}


@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
def test_link_follows_speed_changes_without_lag(path):
    expected = path(np.arange(150) / 30)
    noisy = expected + np.random.default_rng(0).normal(0, 2, 150)
    tracker = cascade.Tracker()
    error = np.array([tracker.link_observation(make_observation((x, 500))).boxes[0, 0] for x in noisy]) - expected
    assert tracker.count == 1
    assert error.std() < 2.1
    assert abs(error).max() < 7


def test_link_keeps_track_ids_for_permuted_crowd():
    random = np.random.default_rng(0)
    start = 100 + 150 * np.mgrid[:24, :18].reshape(2, -1).T
    speeds = random.uniform(-2, 2, start.shape) + 10
    tracker = cascade.Tracker()
    tracker.link_observation(make_observation(*start))
    for step in range(1, 8):
        present = random.permutation(len(start))[:400]
        assert (
            tracker.link_observation(make_observation(*(start + step * speeds)[present])).tracks.tolist()
            == (present + 1).tolist()
        )


def test_link_keeps_track_of_face_that_stops_while_occluded():
    frames = (
        [make_observation((500 + 10 * i, 500)) for i in range(10)]
        + [make_observation()] * 28
        + [make_observation((600, 500))]
    )
    assert link_observations(frames)[-1] == [1]


@pytest.mark.parametrize(
    "other",
    [
        make_observation((800, 500)),
        make_observation((450, 450), side=200),
        make_observation((500, 500), objects=("eye",)),
    ],
)
def test_link_starts_track_for_different_position_size_or_object(other):
    assert link_observations([make_observation((500, 500))] * 5 + [other])[-1] == [2]


def test_link_prefers_confident_detection_to_nearer_weak_detection():
    tracker = cascade.Tracker()
    tracker.link_observation(make_observation((500, 500)))
    faces = tracker.link_observation(make_observation((550, 500), (495, 500), weak=1))
    assert (faces.tracks.tolist(), faces[0].x) == ([1], 550)


def test_link_ends_track_continued_only_by_weak_detections():
    found = link_observations([make_observation((500, 500))] + [make_observation((500, 500), weak=1)] * 60)
    assert found[30] == [1]
    assert found[45:] == [[]] * 16


def test_link_measures_absence_in_seconds():
    frames = [make_observation((500, 500)), *[make_observation()] * 20, make_observation((500, 500))]
    assert link_observations(frames)[-1] == [1]
    assert link_observations(frames, fps=10)[-1] == [2]
    assert link_observations(frames, [i / 10 for i in range(22)])[-1] == [2]


@pytest.mark.parametrize("times", [[0, 5, 10, 20], [7, 7, 7, 7], [9, 8, 0, 1], [1.7e9, 1.7e9 + 0.03, None, 2e9]])
def test_link_keeps_track_for_sparse_repeated_or_restarting_times(times):
    tracker = cascade.Tracker()
    for i, time in enumerate(times):
        (face,) = tracker.link_observation(make_observation((500 + i, 500)), time)
        assert face.track == 1
        assert abs(face.x - 500 - i) <= 2


def test_link_clips_boxes_to_image():
    tracker = cascade.Tracker()
    assert (
        min(tracker.link_observation(make_observation((max(0, 300 - 20 * i), 0))).boxes.min() for i in range(30)) == 0
    )


def test_link_frees_ended_tracks():
    frames = [make_observation((400 * (i % 9), 500 * (i // 9))) for i in range(54)]
    tracker, traced_bytes = cascade.Tracker(), []
    tracemalloc.start()
    try:
        for _ in range(2):
            for observation in frames * 20:
                tracker.link_observation(observation)
                tracker.link_observation(observation)
            traced_bytes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert tracker.count == 2160
    assert tracker.open_tracks == set(range(2142, 2161))
    assert traced_bytes[1] - traced_bytes[0] < 10_000


def test_tracker_errors_name_invalid_argument():
    with pytest.raises(TypeError, match=r"Tracker\(Detector\(model\)\)"):
        cascade.Tracker("face")
    with pytest.raises(ValueError, match="fps must be above 0"):
        cascade.Tracker(fps=0)
    with pytest.raises(ValueError, match="time must be finite"):
        cascade.Tracker().link_observation(make_observation(), float("nan"))


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ([0, 28_800, 28_800.04], [1, 2, 2]),
        ([0, 0.04, 0.08, 3, 3.04, 60], [1, 1, 1, 2, 2, 3]),
        ([0, 0.04, 1], [1, 1, 1]),
        ([0, 10, 20, 3600], [1, 1, 1, 2]),
        ([0, 600, 1200, 1800], [1, 2, 2, 2]),
    ],
)
def test_link_ends_tracks_at_gap_far_above_usual_interval(times, expected):
    assert link_observations([make_observation((500, 500))] * len(times), times) == [[item] for item in expected]
