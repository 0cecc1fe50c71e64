"""Which files --output replaces, and which inputs --resume processes again."""

import csv
import json
import os
import select
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from library import (
    DETECT,
    SETTINGS,
    load_portrait_image,
    make_library,
    make_two_face_image,
    parse_records,
    run_detect,
    wait_for_lines,
)
from PIL import Image

import cascade
from cascade.evaluation import read_detections, read_labels

FORMATS = ["jsonl", "csv", "table", "coco"]
RELEASE_0_1 = Path(__file__).parent / "release_0_1"
"""What release 0.1.0 wrote for this library with --min-size 60: finished, and killed after two files."""


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_library(Path("photos"), 4)


def run_batch(paths="photos", **keywords):
    return list(cascade.detect_many(paths, **SETTINGS | keywords))


@pytest.mark.parametrize(
    "content",
    [
        "file,x,y,w,h\n00000.jpg,26,32,95,95\n",
        "file,frame,x,y,w,h\nclip.mp4,0,26,32,95,95\n",
        '{"file": "a.jpg", "width": 9, "height": 9, "faces": [{"x": 1, "y": 2, "width": 3, "height": 3}]}\n',
        '{"file": "a.jpg", "boxes": []}',
        '{"images": [], "annotations": []}',
        "notes",
    ],
)
def test_output_never_replaces_a_file_from_another_program(content):
    Path("labels.csv").write_text(content)
    with pytest.raises(ValueError, match=r"labels\.csv is not as this command writes it"):
        run_batch(output="labels.csv")
    assert Path("labels.csv").read_text() == content
    assert sorted(os.listdir()) == ["labels.csv", "photos"]


@pytest.mark.parametrize("format", FORMATS)
def test_earlier_output_is_replaced_only_by_a_run_that_has_inputs(format):
    os.mkdir("empty")
    run_batch(output="out", format=format)
    earlier = Path("out").read_text()
    for paths, expected_message in (("phtos", "phtos cannot be found"), ("empty", "no image"), ([], "no image")):
        with pytest.raises(ValueError, match=expected_message):
            run_batch(paths, output="out", format=format)
    assert Path("out").read_text() == earlier
    run_batch(["gone.jpg", "photos/00000.jpg"], output="out")
    assert [json.loads(line)["file"] for line in Path("out").read_text().splitlines()] == [
        "gone.jpg",
        "photos/00000.jpg",
    ]


def test_concurrent_run_on_the_same_output_is_rejected(tmp_path):
    with subprocess.Popen([*DETECT, "-o", "out"], stdin=subprocess.PIPE) as first:
        first.stdin.write(b"photos/00000.jpg\n")
        first.stdin.flush()
        wait_for_lines(tmp_path / "out", 1)
        for resume in (False, True):
            with pytest.raises(OSError, match="another run is writing out"):
                run_batch(output="out", resume=resume)
    assert (first.returncode, len(Path("out").read_text().splitlines())) == (0, 1)


def test_each_piped_path_yields_its_record_before_the_next_is_sent():
    with subprocess.Popen(DETECT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        for number in range(3):
            process.stdin.write(b"photos/0000%d.jpg\n" % number)
            assert select.select([process.stdout], [], [], 60)[0]
            assert json.loads(process.stdout.readline())["file"] == f"photos/0000{number}.jpg"
        process.stdin.close()


def test_resuming_from_another_directory_is_refused_unless_names_are_absolute(tmp_path, monkeypatch):
    run_batch(output="relative")
    run_batch(tmp_path / "photos", output="absolute")
    os.mkdir("other")
    make_library(Path("other/photos"), 4)
    monkeypatch.chdir("other")
    with pytest.raises(ValueError, match=f"working directory of its first run, {tmp_path}$"):
        run_batch(output="../relative", resume=True)
    assert [result.file for result in run_batch("../photos", output="../absolute", resume=True)] == [
        "../photos/00003.jpg"
    ]


def test_output_that_was_moved_with_its_library_is_resumed(tmp_path, monkeypatch):
    make_library(Path("photos/inner"), 4)
    monkeypatch.chdir("photos")
    run_batch("inner", output="out")
    monkeypatch.chdir((tmp_path / "photos").rename(tmp_path / "moved"))
    assert [result.file for result in run_batch("inner", output="out", resume=True)] == ["inner/00003.jpg"]


@pytest.mark.parametrize(
    ("change", "flag"),
    [
        ({"min_size": 61}, "--min-size 60"),
        ({"largest": True}, "no --largest"),
        ({"model": "face"}, "--model lbpcascade_frontalface"),
        ({"mask": np.ones((160, 200))}, "no --mask"),
    ],
)
def test_finished_output_is_not_resumed_with_other_settings(change, flag):
    run_batch(output="out.csv")
    earlier = Path("out.csv").read_text()
    with pytest.raises(ValueError, match=f"begun with .*{flag}"):
        run_batch(output="out.csv", resume=True, **change)
    assert Path("out.csv").read_text() == earlier


@pytest.mark.parametrize("format", FORMATS)
def test_resuming_retries_errors_and_gives_the_output_of_a_new_run(photos, format):
    paths = ["photos/00003.jpg", "photos/late.jpg", "photos/00001.jpg", "photos/00000.jpg", "photos/00001.jpg"]
    run_batch(paths, output="out", format=format)
    for name in ("00003.jpg", "late.jpg"):
        shutil.copy(photos / "00000.jpg", photos / name)
    resumed = cascade.detect_many(paths, output="out", format=format, resume=True, **SETTINGS)
    assert [(result.file, len(result.faces)) for result in resumed] == [(name, 1) for name in paths[:2]]
    assert (resumed.summary.objects, resumed.summary.kept, resumed.summary.failures) == ({"face": 7}, 3, 0)
    run_batch(paths, output="expected", format=format)
    assert Path("out").read_text() == Path("expected").read_text()


def test_resume_keeps_the_error_record_of_an_unlisted_file():
    run_batch(output="out")
    earlier = Path("out").read_text()
    run_batch("photos/00000.jpg", output="out", resume=True)
    assert Path("out").read_text() == earlier


@pytest.mark.parametrize("stage", ["finished", "stopped"])
@pytest.mark.parametrize("format", FORMATS)
def test_output_of_the_first_release_is_resumed_with_its_model_only(stage, format):
    for file in RELEASE_0_1.glob(f"{stage}.{format}*"):
        shutil.copy(file, ".")
    before = {path: path.read_bytes() for path in Path().glob(f"{stage}*")}
    keywords = {"output": f"{stage}.{format}", "format": format, "min_size": 60, "resume": True}
    with pytest.raises(ValueError, match="--model face"):
        list(cascade.detect_many("photos", **keywords))
    assert {path: path.read_bytes() for path in Path().glob(f"{stage}*")} == before
    assert len(list(cascade.detect_many("photos", model="face", **keywords))) == (1 if stage == "finished" else 2)
    list(cascade.detect_many("photos", model="face", min_size=60, output="expected", format=format))
    assert Path(keywords["output"]).read_text() == Path("expected").read_text()


def test_first_release_output_without_its_settings_is_refused_in_another_directory(monkeypatch):
    shutil.copy(RELEASE_0_1 / "finished.jsonl", "out.json")
    monkeypatch.chdir("photos")
    with pytest.raises(ValueError, match="working directory"):
        list(cascade.detect_many(".", model="face", output="../out.json", resume=True))


@pytest.mark.parametrize("format", FORMATS)
def test_output_of_the_first_release_is_scored(format):
    Path("photos/00003.jpg").unlink()
    lines = (RELEASE_0_1 / f"finished.{format}").read_text().splitlines(keepends=True)
    Path("out").write_text("".join(line for line in lines if "00003" not in line).rstrip())
    Path("labels.csv").write_text("file,x,y,w,h\n00000.jpg,26,32,95,95\n")
    one, two, none = read_detections("out", read_labels("labels.csv", "photos", unlisted_as_negatives=True), "photos")
    assert one.boxes.tolist() == [[26, 32, 95, 95]]
    assert two.scores.tolist() == pytest.approx([7.9317, 7.2345], abs=0.005)
    assert len(none.boxes) == 0


@pytest.mark.parametrize("format", FORMATS)
def test_read_detections_resolves_escaped_file_names(format):
    names = [
        "a\tb.jpg",
        "c\nd.jpg",
        "=e;.jpg",
        "back\\tslash.jpg",
        " g.jpg",
        "'h.jpg",
        os.fsdecode(b"\xff.jpg"),
        "z.jpg",
    ]
    os.mkdir("odd")
    for name in names:
        load_portrait_image().save(Path("odd", name))
    Path("labels.csv").write_text("file,x,y,w,h\nz.jpg,26,32,95,95\n")
    os.chdir("odd")
    run_batch(names, output="../out", format=format)
    Path("../out").write_text(Path("../out").read_text().rstrip())  # As some editors save it.
    results = read_detections("../out", read_labels("../labels.csv", ".", unlisted_as_negatives=True))
    assert [len(image.boxes) for image in results] == [1] * len(names)


def test_json_output_is_coco_with_a_category_per_object(tmp_path):
    Image.open("photos/00000.jpg").resize((600, 480)).save("big.png")
    process = run_detect("big.png", "-m", "haarcascade_eye", "--min-size", 30, "-o", "r.json", cwd=tmp_path)
    coco = json.loads(Path("r.json").read_text())
    names = {category["id"]: category["name"] for category in coco["categories"]}
    object_models = {(names[annotation["category_id"]], annotation["model"]) for annotation in coco["annotations"]}
    assert object_models == {("face", "lbpcascade_frontalface"), ("eye", "haarcascade_eye")}
    Path("eyes.csv").write_text("file,x,y,w,h,class\nbig.png,1,1,9,9,eye\n")
    for format in FORMATS:
        run_batch("big.png", model=[SETTINGS["model"], "haarcascade_eye"], min_size=30, output="out", format=format)
        results = read_detections("out", read_labels("eyes.csv", "."))
        assert len(results[0].boxes) == len(coco["annotations"]) - 1
    assert f"1 face, {len(coco['annotations']) - 1} eyes in 1 image" in process.stderr.decode()


def test_landmarks_are_in_every_format():
    expected = cascade.detect("photos/00000.jpg").landmarks[0]
    texts = {}
    for format in FORMATS:
        for resume in (False, True):
            list(cascade.detect_many("photos/00000.jpg", output=format, format=format, resume=resume))
            assert texts.setdefault(format, Path(format).read_text()) == Path(format).read_text()
    assert np.allclose(json.loads(texts["jsonl"])["faces"][0]["landmarks"], expected, atol=0.006)
    row = next(csv.DictReader(texts["csv"].splitlines()))
    assert np.allclose([[float(row[f"landmark_{a}{n}"]) for a in "xy"] for n in range(1, 6)], expected, atol=0.006)
    coco = json.loads(texts["coco"])
    assert np.allclose(np.reshape(coco["annotations"][0]["keypoints"], (5, 3)), np.c_[expected, [2] * 5], atol=0.006)
    assert len(coco["categories"][0]["keypoints"]) == coco["annotations"][0]["num_keypoints"] == 5
    points = texts["table"].splitlines()[1].split()[7].split(";")
    assert np.allclose([list(map(int, point.split(","))) for point in points], expected, atol=0.51)


def test_stricter_run_removes_its_stale_crops_and_nothing_else():
    os.mkdir("in")
    for name in ("a.jpg", "b.jpg"):
        make_two_face_image().save(Path("in", name))
    run_batch("in", crop="out")
    load_portrait_image().save("out/a.jpg-face3.jpg")
    run_batch("in/a.jpg", crop="out", largest=True)
    assert sorted(os.listdir("out")) == ["a.jpg-face1.jpg", "a.jpg-face3.jpg", "b.jpg-face1.jpg", "b.jpg-face2.jpg"]
    os.remove("out/b.jpg-face1.jpg")
    run_batch("in", crop="out", min_score=1000)
    assert os.listdir("out") == ["a.jpg-face3.jpg"]


@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_piped_image_is_cropped(tmp_path, name):
    process = run_detect(name, "--crop", "out", cwd=tmp_path, input=Path("photos/00000.jpg").read_bytes())
    (face,) = parse_records(process)[0]["faces"]
    assert Image.open("out/stdin-face1.jpg").size == (face["width"], face["height"])


def test_summary_counts_skipped_outputs_videos_and_pages(photos, tmp_path):
    run_batch("photos/00000.jpg", annotate="photos/marked", crop="photos/faces")
    (photos / "clip.mp4").touch()
    load_portrait_image().save(photos / "scan.tif", save_all=True, append_images=[load_portrait_image()] * 2)
    process = run_detect("photos", cwd=tmp_path)
    assert len(parse_records(process)) == 5
    for note in ("2 outputs of this command skipped", "1 video in directories skipped", "2 later TIFF pages skipped"):
        assert note in process.stderr.decode()
    assert len(run_batch("photos/marked/00000.jpg")) == 1


def test_malformed_sidecar_gives_an_error_record_and_is_unchanged(photos):
    (photos / "00001.jpg.xmp").write_text("<unclosed")
    assert [result.error is None for result in run_batch(xmp=True)] == [True, False, True, False]
    assert sorted(path.name for path in photos.glob("*.xmp")) == ["00000.jpg.xmp", "00001.jpg.xmp"]
    assert "mwg-rs:Regions" in (photos / "00000.jpg.xmp").read_text()
    assert (photos / "00001.jpg.xmp").read_text() == "<unclosed"


def test_aligned_crop_equals_the_result_of_crop():
    load_portrait_image().rotate(20, Image.Resampling.BICUBIC, fillcolor="grey").save("a.png")
    (result,) = cascade.detect_many("a.png", crop="out", align=True, size=64, margin=0.2)
    (expected,) = cascade.crop("a.png", result.faces, align=True, size=64, margin=0.2)
    assert np.array_equal(Image.open("out/a.png-face1.png"), expected)
    assert not np.array_equal(expected, cascade.crop("a.png", result.faces, size=64, margin=0.2)[0])


def test_size_limits_accept_percentages_of_the_shorter_side(tmp_path):
    for flags, on_right in ((["--min-size", "55%"], True), (["--min-size", "20 %", "--max-size", "42%"], False)):
        (face,) = parse_records(run_detect("photos/00001.jpg", *flags, cwd=tmp_path))[0]["faces"]
        assert (face["x"] > 200) == on_right
