"""Presets, confidence, alignment, thumbnails, and the outputs for other tools."""

import csv
import io
import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from library import COMMAND, SETTINGS, load_portrait_image, make_library, parse_records, run_detect, write_face_video
from PIL import Image

import cascade
from cascade.evaluation import read_labels
from cascade.model.catalog import find_shipped_path


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    directory = make_library(Path("photos"), 4)
    (directory / "00003.jpg").unlink()
    (directory / "sub").mkdir()
    (directory / "00001.jpg").rename(directory / "sub" / "00001.jpg")
    return directory


def run_batch(paths="photos", **keywords):
    return list(cascade.detect_many(paths, **SETTINGS | keywords))


def run_default_model(*arguments):
    return subprocess.run([*COMMAND, "detect", *map(str, arguments)], capture_output=True, timeout=120)


def test_preset_and_min_confidence_flags_match_the_python_keywords():
    expected = cascade.detect("photos/sub/00001.jpg", preset="accurate", min_confidence=0.3)
    (record,) = parse_records(run_default_model("photos/sub", "--preset", "accurate", "--min-confidence", 0.3))
    assert len(expected) >= 2
    assert [face["confidence"] for face in record["faces"]] == pytest.approx(expected.confidence, abs=1e-4)


def test_confidence_is_in_every_format():
    expected = pytest.approx(cascade.detect("photos/00000.jpg", **SETTINGS).confidence[0], abs=0.005)
    streams = {format: io.StringIO() for format in ("csv", "coco", "table")}
    for format, stream in streams.items():
        run_batch("photos/00000.jpg", output=stream, format=format)
    assert float(next(csv.DictReader(streams["csv"].getvalue().splitlines()))["confidence"]) == expected
    assert json.loads(streams["coco"].getvalue())["annotations"][0]["confidence"] == expected
    assert (
        float(dict(zip(*map(str.split, streams["table"].getvalue().splitlines()), strict=True))["confidence"])
        == expected
    )


@pytest.mark.parametrize(("min_score", "expects_hint"), [(0.9, True), (3, False)])
def test_min_score_that_looks_like_a_probability_prints_a_hint(tmp_path, min_score, expects_hint):
    process = run_detect("photos", "--min-score", min_score, cwd=tmp_path)
    assert (process.returncode, b"--min-confidence" in process.stderr) == (0, expects_hint)


def test_explicit_min_score_filters_video_records():
    pytest.importorskip("av")
    scores = [face.score for result in run_batch(write_face_video(Path("v.mkv"))) for face in result.faces]
    threshold = float(np.median(scores))
    assert min(face.score for result in run_batch("v.mkv", min_score=threshold) for face in result.faces) >= threshold


def test_arcface_template_writes_the_crop_of_the_python_function():
    load_portrait_image().save("a.png")
    assert run_default_model("a.png", "--crop", "out", "--align-template", "arcface").returncode == 0
    (expected,) = cascade.crop("a.png", cascade.detect("a.png"), align="arcface")
    assert expected.size == (112, 112)
    assert np.array_equal(Image.open("out/a.png-face1.png"), expected)


def test_thumbnail_is_written_once_per_image_with_or_without_faces(tmp_path):
    load_portrait_image().save("photos/a.png")
    assert run_detect("photos", "--thumbnail", "out", "--size", "40x90", cwd=tmp_path).returncode == 0
    sizes = {path.as_posix(): Image.open(path).size for path in Path("out").rglob("*.*")}
    assert sizes == dict.fromkeys(["out/00000.jpg", "out/00002.jpg", "out/a.png", "out/sub/00001.jpg"], (40, 90))
    expected = cascade.crop_thumbnail("photos/a.png", cascade.detect("photos/a.png", **SETTINGS), size=(40, 90))
    assert np.array_equal(Image.open("out/a.png"), expected)


@pytest.mark.parametrize(
    ("keywords", "expected_message"),
    [
        ({"thumbnail": "out"}, "needs --size"),
        ({"thumbnail": "out", "annotate": "out", "size": 9}, "different directories"),
        ({"crop": "out", "align_template": "other"}, "must be arcface"),
        ({"crop": "out", "align_template": "arcface", "margin": 0.2}, "--margin must be 0"),
        ({"format": "yolo"}, "needs --output DIR"),
    ],
)
def test_inconsistent_options_are_rejected(keywords, expected_message):
    with pytest.raises(ValueError, match=expected_message):
        cascade.detect_many("photos", **keywords)


def test_coco_file_names_are_relative_to_the_image_directory(tmp_path):
    for paths, resume in ((tmp_path / "photos", False), ("photos/sub", True)):
        run_batch(paths, output="out.json", resume=resume)
        names = [image["file_name"] for image in json.loads(Path("out.json").read_text())["images"]]
        assert names == ["00000.jpg", "00002.jpg", "sub/00001.jpg"]


def test_yolo_labels_have_normalised_centres_and_an_empty_file_for_no_face(tmp_path):
    for _ in range(2):
        assert run_detect("photos", "--format", "yolo", "--output", "labels", cwd=tmp_path).returncode == 0
    boxes = cascade.detect("photos/sub/00001.jpg", **SETTINGS).boxes
    expected = np.c_[[0, 0], (boxes[:, :2] + boxes[:, 2:] / 2) / (500, 240), boxes[:, 2:] / (500, 240)]
    assert np.loadtxt("labels/sub/00001.txt") == pytest.approx(expected, abs=1e-6)
    assert (Path("labels/00002.txt").read_text(), Path("labels/classes.txt").read_text()) == ("", "face\n")
    assert sorted(len(image.boxes) for image in read_labels("labels", "photos")) == [0, 1, 2]


def test_yolo_replaces_its_own_labels_but_not_edited_or_shared_ones():
    run_batch(format="yolo", output="labels")
    Path("labels/00000.txt").write_text("0 0.5 0.5 0.1 0.1\n")
    load_portrait_image().save("photos/00002.png")
    errors = [result.error for result in run_batch(format="yolo", output="labels", largest=True)]
    assert "was edited" in errors[0] and "same stem" in errors[2]
    assert Path("labels/00000.txt").read_text() == "0 0.5 0.5 0.1 0.1\n"
    assert Path("labels/00002.txt").read_text() == ""
    assert len(Path("labels/sub/00001.txt").read_text().splitlines()) == 1


def test_yolo_resume_restores_a_deleted_label():
    run_batch(format="yolo", output="labels")
    expected = Path("labels/00000.txt").read_text()
    os.remove("labels/00000.txt")
    assert run_batch(format="yolo", output="labels", resume=True) == []
    assert Path("labels/00000.txt").read_text() == expected


def test_xmp_accepts_a_renamed_shipped_cascade_and_a_stated_object_name():
    shutil.copy(find_shipped_path(SETTINGS["model"]), "renamed.xml")
    run_batch("photos/00000.jpg", model="renamed.xml", xmp=True)
    assert os.path.exists("photos/00000.jpg.xmp")
    arguments = ["photos/sub", "--model", "renamed.xml", "--min-size", 60, "--object-name"]
    assert b"2 detections of cells in 1 image" in run_default_model(*arguments, "cells").stderr
    assert b"--object-name face" in run_default_model(*arguments, "cells", "--xmp").stderr


@pytest.mark.parametrize("suffix", ["gif", "webp", "png"])
def test_animation_is_a_video_when_named_and_is_counted_in_a_directory(suffix):
    pytest.importorskip("av")
    path = f"photos/animation.{suffix}"
    Image.new("RGB", (200, 160)).save(path, save_all=True, append_images=[load_portrait_image()], duration=100)
    assert [(result.frame, len(result.faces)) for result in run_batch(path)] == [(0, 0), (1, 1)]
    run = cascade.detect_many("photos", **SETTINGS)
    assert ([result.frame for result in run], run.summary.skipped_animations) == ([None] * 4, 1)
