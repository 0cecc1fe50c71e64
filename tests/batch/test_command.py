import csv
import importlib.metadata
import io
import json
import os
import pty
import re
import subprocess
import sys

import numpy as np
import pytest
from library import (
    COMMAND,
    DETECT,
    FACE_CENTRE,
    SETTINGS,
    load_portrait_image,
    make_library,
    make_two_face_image,
    parse_records,
    run_detect,
)
from PIL import Image

import cascade


@pytest.fixture
def photos(tmp_path):
    return make_library(tmp_path / "photos", 4)


def read_files(directory):
    return {str(path.relative_to(directory)): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_jsonl_has_one_record_per_file_and_a_failure_exits_1(photos, tmp_path):
    process = run_detect("photos", cwd=tmp_path)
    one, two, none, cut = parse_records(process)
    face = cascade.detect(photos / "00000.jpg", **SETTINGS)[0]
    expected = dict(zip(face._fields, face, strict=True)) | {"score": round(face.score, 4)}
    expected["confidence"] = round(face.confidence, 4)
    assert one == {"file": "photos/00000.jpg", "width": 200, "height": 160, "faces": [expected]}
    assert two["faces"][0]["score"] >= two["faces"][1]["score"]
    assert none["faces"] == []
    assert list(cut) == ["file", "error"]
    assert process.returncode == 1
    assert b"3 faces in 3 images, 1 file failed" in process.stderr


def test_csv_and_coco_hold_the_same_boxes(photos, tmp_path):
    boxes = [
        box for name in ("00000.jpg", "00001.jpg") for box in cascade.detect(photos / name, **SETTINGS).boxes.tolist()
    ]
    run_detect("photos", "-o", "faces.csv", cwd=tmp_path)
    rows = list(csv.DictReader(io.StringIO((tmp_path / "faces.csv").read_text())))
    assert [[int(row[name]) for name in ("x", "y", "width", "height")] for row in rows[:3]] == boxes
    assert [(row["faces"], bool(row["error"])) for row in rows[3:]] == [("0", False), ("", True)]
    coco = json.loads(run_detect("photos", "--format", "coco", cwd=tmp_path).stdout)
    assert [(face["image_id"], face["bbox"]) for face in coco["annotations"]] == list(
        zip([1, 2, 2], boxes, strict=True)
    )
    assert [image["id"] for image in coco["images"]] == [1, 2, 3]
    assert [error["file"] for error in coco["errors"]] == ["photos/00003.jpg"]


def test_path_list_accepts_bom_crlf_and_quotes(photos, tmp_path):
    process = run_detect("-", cwd=tmp_path, input='\ufeffphotos/00002.jpg\r\n\r\n"photos/00000.jpg"\r\n'.encode())
    assert [record["file"] for record in parse_records(process)] == ["photos/00002.jpg", "photos/00000.jpg"]
    assert process.returncode == 0


@pytest.mark.parametrize("format", ["jsonl", "csv", "table", "coco"])
def test_control_characters_and_formulas_in_file_names_are_escaped(tmp_path, format):
    names = ["=1+1.jpg", "a;=b.jpg", "\x1b[2J\n\x9b\u202e.jpg", os.fsdecode(b"\xff.jpg")]
    process = run_detect(*names, "--format", format, cwd=tmp_path)
    assert (process.stdout + process.stderr).decode().replace("\n", "").replace("\t", "").isprintable()
    if format == "csv":
        assert [line.split(",")[0] for line in process.stdout.decode().splitlines()[1:3]] == ["'=1+1.jpg", '"a;=b.jpg"']
    if format == "jsonl":
        assert [record["file"] for record in parse_records(process)] == names


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ("", "no input"),
        ("photos --resume", "--output"),
        ("photos --size 10", "--crop"),
        ("photos --min-size big", "'big'"),
        ("photos --region 1,2,0,4", "--region"),
        ("photos --angles 0:2000000000:1", "more than 720"),
        ("photos --best", "--crop"),
        ("photos --crop out --align", "landmarks"),
        ("photos --min-size 0%", "min_size"),
        ("photos --max-size x%", "'x%'"),
        ("photos --scale-factor 1", "scale_factor"),
        ("photos -o photos/00000.jpg", "named like an image"),
        ("scan -o scan", "overwrite an input"),
    ],
)
def test_usage_error_exits_2_and_changes_no_file(photos, tmp_path, arguments, expected_message):
    load_portrait_image().save(tmp_path / "scan", "PNG")
    before = read_files(tmp_path)
    process = run_detect(*arguments.split(), cwd=tmp_path)
    assert (process.returncode, process.stdout) == (2, b"")
    assert expected_message in process.stderr.decode()
    assert read_files(tmp_path) == before


def test_largest_region_and_mask_each_select_one_face(tmp_path):
    make_two_face_image().save(tmp_path / "two.png")
    mask = Image.new("L", (500, 240))
    mask.paste(255, (200, 0, 500, 240))
    mask.save(tmp_path / "mask.png")
    for flags, on_right in (("--largest", True), ("--region 0,0,200,240", False), ("--mask mask.png", True)):
        (face,) = parse_records(run_detect("two.png", *flags.split(), cwd=tmp_path))[0]["faces"]
        assert (face["x"] > 200) == on_right


@pytest.mark.parametrize("directory", ["photos", "photos/out"])
def test_generated_images_overwrite_no_input_and_are_skipped_as_inputs(tmp_path, directory):
    for name in ("a.jpg", "a.png", "a.webp", "a.webp.jpg", "sub/a.jpg", "out/a.jpg"):
        (tmp_path / "photos" / name).parent.mkdir(exist_ok=True, parents=True)
        load_portrait_image().save(tmp_path / "photos" / name)
    inputs = read_files(tmp_path)
    first = run_detect("photos", "--annotate", directory, "--crop", directory, cwd=tmp_path)
    after = read_files(tmp_path)
    assert len(parse_records(first)) == 6
    assert len(after) == 18
    assert inputs.items() <= after.items()
    assert run_detect("photos", "--annotate", directory, "--crop", directory, cwd=tmp_path).stdout == first.stdout
    assert read_files(tmp_path) == after


def test_crop_is_the_box_and_annotation_outlines_it(tmp_path):
    load_portrait_image().save(tmp_path / "a.png")
    (face,) = parse_records(run_detect("a.png", "--crop", "out", "--annotate", "out", cwd=tmp_path))[0]["faces"]
    x, y, width, height = (face[name] for name in ("x", "y", "width", "height"))
    assert np.array_equal(
        Image.open(tmp_path / "out/a.png-face1.png"), load_portrait_image().crop((x, y, x + width, y + height))
    )
    annotated = Image.open(tmp_path / "out/a.png")
    assert annotated.getpixel((x, y + height // 2)) == (0, 255, 70)
    assert annotated.getpixel(FACE_CENTRE) == load_portrait_image().getpixel(FACE_CENTRE)


def test_rotated_face_is_cropped_upright_at_the_given_size(tmp_path):
    image = Image.new("RGB", (300, 300), "grey")
    image.paste(load_portrait_image(), (70, 70))
    image.rotate(60, Image.Resampling.BICUBIC).save(tmp_path / "a.png")
    flags = ["--angles", "0:360:60", "--crop", "out", "--margin", "0.3", "--size", "120x150"]
    assert parse_records(run_detect("a.png", *flags, cwd=tmp_path))[0]["faces"][0]["angle"] == 60
    upright = cascade.detect(tmp_path / "out/a.png-face1.png", **SETTINGS)
    assert upright.image_size == (120, 150)
    assert upright[0].width == pytest.approx(120 / 1.6, rel=0.25)


def test_closed_pipe_exits_141_without_a_message(tmp_path):
    make_library(tmp_path / "photos", 4)
    with subprocess.Popen(
        [*DETECT, *["photos/00002.jpg"] * 5000], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_terminal_gets_a_table_and_a_progress_bar(photos, tmp_path):
    controller, terminal = pty.openpty()
    os.mkfifo(tmp_path / "slow")
    arguments = [*DETECT, *["photos/00000.jpg"] * 20, "slow"]
    with subprocess.Popen(
        arguments, cwd=tmp_path, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(terminal)
        screen_bytes = b""
        while b"20/21 files" not in re.sub(rb"\x1b\[[0-9;]*m", b"", screen_bytes):
            screen_bytes += os.read(controller, 4096)
        (tmp_path / "slow").write_bytes((photos / "00000.jpg").read_bytes())
        while b"21 faces in 21 images" not in screen_bytes:
            screen_bytes += os.read(controller, 4096)
    os.close(controller)
    assert re.search(rb"face +x +y +width +height +score +confidence\tfile", screen_bytes)
    assert b"images/s" in screen_bytes
    assert b" remaining" in screen_bytes


def test_help_does_not_import_the_heavy_libraries():
    script = "import sys, cascade.cli; print({'numpy', 'PIL', 'lxml', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_output_to_redirected_stdout_does_not_truncate_the_file(tmp_path, photos, name):
    with open(tmp_path / "log", "wb", buffering=0) as log:
        log.write(b"before\n")
        subprocess.run([*DETECT, photos / "00000.jpg", "-o", name], stdout=log, check=True)
        log.write(b"after\n")
    before, record, after = (tmp_path / "log").read_text().splitlines()
    assert (before, len(json.loads(record)["faces"]), after) == ("before", 1, "after")


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [(["-o", "/dev/stdout", "--resume"], b"--resume needs"), ([""], b"PATH is empty")],
)
def test_resuming_a_stream_or_an_empty_path_is_a_usage_error(tmp_path, photos, arguments, expected_message):
    process = run_detect(photos, *arguments, cwd=tmp_path)
    assert (process.returncode, process.stdout) == (2, b"")
    assert expected_message in process.stderr


def test_format_flag_is_case_insensitive(tmp_path, photos):
    assert run_detect(photos, "--format", "CSV", cwd=tmp_path).stdout.startswith(b"file,frame,")


def test_version_flag_prints_release_and_backend():
    screen_bytes = subprocess.check_output([*COMMAND, "--version"], text=True)
    assert screen_bytes == f"cascade {importlib.metadata.version('cascade-detect')} ({cascade.backend()})\n"


def test_file_name_is_unchanged_in_an_ascii_locale(tmp_path):
    load_portrait_image().save(tmp_path / "é.jpg")
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert json.loads(subprocess.check_output([*DETECT, "é.jpg"], cwd=tmp_path, env=ascii_locale))["file"] == "é.jpg"


def test_closed_standard_output_is_a_usage_error(photos):
    process = subprocess.run(["sh", "-c", '"$@" >&-', "sh", *DETECT, photos], capture_output=True)
    assert process.returncode == 2 and b"is closed" in process.stderr


def test_detect_many_writes_what_the_command_writes(photos, tmp_path):
    run_detect(photos, "-o", "a/out.csv", "--crop", "a", "--annotate", "a", "--size", 40, "--largest", cwd=tmp_path)
    directory = tmp_path / "b"
    options = {"output": directory / "out.csv", "crop": directory, "annotate": directory, "size": 40, "largest": True}
    assert [len(result.faces) for result in cascade.detect_many(photos, **options, **SETTINGS)] == [1, 1, 0, 0]
    written = [{name: data for name, data in read_files(tmp_path / side).items() if name[0] != "."} for side in "ab"]
    assert len(written[0]) == 6
    assert written[0] == written[1]
