"""Tracks, annotated videos and the best crops, through the command and detect_many."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from library import DETECT, SETTINGS, parse_records, run_detect, wait_for_lines, write_face_video
from PIL import Image

import cascade

av = pytest.importorskip("av")


@pytest.fixture(autouse=True)
def video_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_face_video(Path("clip.mkv"))


def count_frames(path):
    with av.open(path) as container:
        return sum(1 for _ in container.decode(video=0))


def run_batch(paths="clip.mkv", **keywords):
    return list(cascade.detect_many(paths, **SETTINGS | keywords))


@pytest.mark.parametrize("every", [1, 3])
def test_tracks_are_independent_of_thread_count(every):
    one, four = (run_batch(every=every, threads=threads) for threads in (1, 4))
    assert [result.to_record() for result in one] == [result.to_record() for result in four]
    assert {(face.track, face.y > 160) for result in one for face in result.faces} == {(1, False), (2, True)}


def test_summary_counts_the_tracks_of_each_video(tmp_path, video_path):
    os.link(video_path, "other.mkv")
    process = run_detect("clip.mkv", "other.mkv", cwd=tmp_path)
    assert {face["track"] for record in parse_records(process) for face in record["faces"]} == {1, 2}
    assert b"60 faces in 40 frames, 4 tracks" in process.stderr


@pytest.mark.parametrize("format", ["jsonl", "csv", "table", "coco"])
def test_resumed_video_has_the_tracks_of_an_uninterrupted_run(format):
    run_batch(output="expected", format=format)
    assert "track" in Path("expected").read_text()
    for frames in (5, 8):
        stopped = cascade.detect_many("clip.mkv", output="out", format=format, resume=True, **SETTINGS)
        for _ in range(frames):
            next(stopped)
        stopped.close()
    assert [result.frame for result in run_batch(output="out", format=format, resume=True)] == list(range(13, 20))
    assert Path("out").read_text() == Path("expected").read_text()
    assert run_batch(output="out", format=format, resume=True) == []


def test_resume_completes_video_that_other_records_follow():
    paths = ["late.jpg", "clip.mkv"]
    for count in (4, 1):
        stopped = cascade.detect_many(paths, output="out", resume=True, **SETTINGS)
        for _ in range(count):
            next(stopped)
        stopped.close()
    run_batch(paths, output="out", resume=True)
    run_batch(paths, output="expected")
    assert Path("out").read_text() == Path("expected").read_text()


def test_truncated_video_is_annotated_and_processed_again_once_complete(video_path):
    complete = video_path.read_bytes()
    video_path.write_bytes(complete[: len(complete) * 3 // 4])
    *frames, last = run_batch(output="out", annotate="marked.mp4")
    assert last.error
    assert count_frames("marked.mp4") == len(frames) > 0
    video_path.write_bytes(complete)
    run_batch(output="out", annotate="marked.mp4", resume=True)
    assert [json.loads(line)["frame"] for line in Path("out").read_text().splitlines()] == list(range(20))
    assert count_frames("marked.mp4") == 20


def test_piped_video_yields_records_before_end_of_input(tmp_path, video_path):
    content = write_face_video(Path("clip.y4m"), "rawvideo").read_bytes()
    with subprocess.Popen([*DETECT, "-", "-o", "out", "--annotate", "marked.mp4"], stdin=subprocess.PIPE) as process:
        process.stdin.write(content[: len(content) // 2])
        process.stdin.flush()
        wait_for_lines(tmp_path / "out", 7)
        assert not os.path.exists("marked.mp4")
        process.stdin.write(content[len(content) // 2 :])
    piped = [json.loads(line) for line in Path("out").read_text().splitlines()]
    assert piped == [result.to_record() | {"file": "-"} for result in run_batch("clip.y4m")]
    with av.open("marked.mp4") as marked:
        assert len(list(marked.decode(video=0))) == 20


def test_annotated_video_shows_the_boxes_at_the_source_times():
    results = run_batch(annotate="marked.mp4")
    with av.open("marked.mp4") as marked, av.open("clip.mkv") as source:
        for result, frame, source_frame in zip(results, marked.decode(video=0), source.decode(video=0), strict=True):
            assert frame.time == pytest.approx(result.time, abs=0.002)
            for face in result.faces:
                outline = np.s_[face.y : face.y + face.height, face.x]
                change = frame.to_ndarray(format="rgb24")[outline] - source_frame.to_ndarray(format="rgb24")[
                    outline
                ].astype(int)
                assert np.abs(change).max(axis=1).mean() > 50


@pytest.mark.parametrize(
    ("paths", "target", "expected_message"),
    [
        (["clip.mkv"] * 2, "new.mp4", "one video"),
        ("a.png", "new.mp4", "one video"),
        ("clip.mkv", "own.mkv", r"own\.mkv"),
    ],
)
def test_annotated_video_is_refused_before_anything_is_written(paths, target, expected_message, video_path):
    Image.new("L", (9, 9)).save("a.png")
    Path("own.mkv").write_bytes(video_path.read_bytes())
    with pytest.raises((ValueError, OSError), match=expected_message):
        run_batch(paths, annotate=target, output="out", crop="faces")
    assert sorted(os.listdir()) == ["a.png", "clip.mkv", "own.mkv"]
    assert Path("own.mkv").read_bytes() == video_path.read_bytes()


def test_best_keeps_the_most_confident_crop_of_each_track():
    results = run_batch(crop="out")
    expected = {}
    for track in (1, 2):
        faces = [
            (face.score, -result.frame, n)
            for result in results
            for n, face in enumerate(result.faces, 1)
            if face.track == track
        ]
        _, frame, number = max(faces)
        expected[f"clip.mkv-track{track}.jpg"] = np.asarray(
            Image.open(f"out/clip.mkv-frame{-frame:06}-face{number}.jpg")
        )
    run_batch(crop="out", best=True)
    assert sorted(os.listdir("out")) == list(expected)
    for name, pixels in expected.items():
        assert np.array_equal(Image.open(f"out/{name}"), pixels)


def test_real_video_of_one_person_has_one_track(shared_data):
    results = cascade.detect_many(shared_data / "video" / "walk.mkv")
    assert {face.track for result in results for face in result.faces} == {1}


def test_video_whose_every_frame_fails_is_one_failure(tmp_path):
    Image.new("L", (9, 9), "white").save("mask.png")
    process = run_detect("clip.mkv", "--mask", "mask.png", "--annotate", "marked.mp4", cwd=tmp_path)
    assert b"1 file failed, no annotated video written" in process.stderr
