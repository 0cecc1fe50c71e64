"""A failure affects one input only, and no file is replaced or deleted without notice."""

import errno
import ntpath
import os
import shutil
import signal
import subprocess
import weakref
from pathlib import Path

import pytest
from library import (
    DETECT,
    SETTINGS,
    load_portrait_image,
    make_library,
    make_two_face_image,
    run_detect,
    wait_for_lines,
    write_face_video,
)
from PIL import Image

import cascade
from cascade.batch import output, output_directory
from cascade.cli import running


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    directory = make_library(Path("photos"), 4)
    (directory / "00003.jpg").unlink()
    return directory


def run_batch(paths="photos", **keywords):
    return list(cascade.detect_many(paths, **SETTINGS | keywords))


def test_sidecar_name_that_is_too_long_fails_only_its_image(photos):
    shutil.copy(photos / "00000.jpg", photos / ("0" * 249 + ".jpg"))
    assert [result.error is None for result in run_batch(xmp=True)] == [True, False, True, True]
    assert (photos / "00001.jpg.xmp").exists()


def test_unwritable_output_subdirectory_fails_only_its_inputs(photos):
    pytest.importorskip("av")
    os.makedirs("photos/0")
    os.mkdir("out")
    Path("out/0").write_text("a file where a directory is needed")
    shutil.copy(photos / "00000.jpg", "photos/0/a.jpg")
    results = run_batch([write_face_video(Path("photos/0/v.mkv")), "photos"], crop="out")
    assert [result.file for result in results if result.error] == ["photos/0/v.mkv", "photos/0/a.jpg"]
    assert all("cannot write" in result.error for result in results if result.error)
    assert [result.frame for result in results[:20]] == list(range(20))
    assert Path("out/00001.jpg-face2.jpg").exists()


def test_full_disk_ends_the_run_and_resume_completes_it(monkeypatch):
    def raise_disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", raise_disk_full)
        with pytest.raises(OSError, match="No space"):
            run_batch(crop="out", output="records")
    assert len(run_batch(crop="out", output="records", resume=True)) == 3
    assert len(os.listdir("out")) == 3


@pytest.mark.parametrize("format", ["jsonl", "csv", "table", "coco"])
@pytest.mark.parametrize("is_interrupted", [False, True])
def test_resume_processes_a_replaced_image_again(photos, format, is_interrupted):
    first_run = cascade.detect_many("photos", output="out", format=format, **SETTINGS)
    assert [len(next(first_run).faces) for _ in range(3)] == [1, 2, 0]
    first_run.close() if is_interrupted else list(first_run)
    shutil.copy2(photos / "00001.jpg", photos / "00000.jpg")
    resumed = cascade.detect_many("photos", output="out", format=format, resume=True, **SETTINGS)
    assert [(result.file, len(result.faces)) for result in resumed] == [("photos/00000.jpg", 2)]
    assert resumed.summary.changed_files == 1
    run_batch(output="expected", format=format)
    assert Path("out").read_text() == Path("expected").read_text()
    assert run_batch(output="out", format=format, resume=True) == []


def test_resume_detects_a_change_that_keeps_the_file_size():
    image = load_portrait_image()
    image.save("a.bmp")
    os.utime("a.bmp", (1, 1))
    run_batch("a.bmp", output="out")
    Image.new("RGB", image.size).save("a.bmp")
    assert [len(result.faces) for result in run_batch("a.bmp", output="out", resume=True)] == [0]


def test_resume_restores_deleted_images_without_duplicating_records():
    keywords = {"output": "records", "crop": "out", "annotate": "out"}
    run_batch(**keywords)
    expected_names, expected_records = sorted(os.listdir("out")), Path("records").read_text()
    os.remove("out/00001.jpg-face2.jpg")
    os.remove("out/00002.jpg")
    assert run_batch(resume=True, **keywords) == []
    assert (sorted(os.listdir("out")), Path("records").read_text()) == (expected_names, expected_records)


def test_resume_restores_a_deleted_annotated_video():
    pytest.importorskip("av")
    keywords = {"paths": write_face_video(Path("v.mkv")), "output": "records", "annotate": "marked.mp4"}
    run_batch(**keywords)
    expected_records = Path("records").read_text()
    os.remove("marked.mp4")
    run_batch(resume=True, **keywords)
    assert len(run_batch("marked.mp4")) == 20
    assert Path("records").read_text() == expected_records


def test_summary_reports_deleted_crops_and_inputs_without_a_sidecar(tmp_path):
    pytest.importorskip("av")
    run_batch(crop="out")
    process = run_detect("photos", write_face_video(Path("v.mkv")), "--largest", "--every", 20, "--xmp", cwd=tmp_path)
    assert b"1 input without --xmp (it applies to image files only)" in process.stderr
    assert b"1 stale crop deleted from out" in run_detect("photos", "--crop", "out", "--largest", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("keywords", "expected_message"),
    [
        ({"output": "x.parquet"}, "suffix .parquet"),
        ({"output": "x.XLSX"}, "suffix .xlsx"),
        ({"annotate": "x.jpg"}, "one image"),
        ({"annotate": "x.heic"}, "must end in"),
        ({"annotate": "x.avi"}, "one video"),
        ({"crop": "x.png"}, "takes a directory"),
    ],
)
def test_misleading_output_name_is_rejected(keywords, expected_message):
    with pytest.raises(ValueError, match=expected_message):
        run_batch(**keywords)
    assert os.listdir() == ["photos"]


@pytest.mark.parametrize(("name", "expected_format"), [("o.jpg", "JPEG"), ("o.PNG", "PNG"), ("d/o.webp", "WEBP")])
def test_annotate_with_an_image_name_writes_that_file(name, expected_format):
    run_batch("photos/00000.jpg", annotate=name)
    with Image.open(name) as image:
        assert (image.format, image.size) == (expected_format, (200, 160))


def test_annotated_image_replaces_only_a_copy_of_the_same_input():
    for _ in range(2):
        assert run_batch("photos/00000.jpg", annotate="o.jpg")[0].error is None
    for target in ("o.jpg", "photos/00001.jpg"):
        content = Path(target).read_bytes()
        with pytest.raises(FileExistsError):
            run_batch("photos/00001.jpg", annotate=target)
        assert Path(target).read_bytes() == content


def test_crops_are_released_one_at_a_time(monkeypatch):
    references, live_counts = [], []

    def count_live_crops(self, image, source, tag):
        references.append(weakref.ref(image))
        live_counts.append(sum(reference() is not None for reference in references))

    monkeypatch.setattr(output_directory.OutputDirectory, "write_image", count_live_crops)
    make_two_face_image().save("two.png")
    run_batch("two.png", crop="out", size=256)
    assert live_counts == [1, 1]


def test_sigterm_exits_143_and_leaves_only_resumable_files(tmp_path):
    with subprocess.Popen([*DETECT, "-o", "out"], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"photos/00000.jpg\n")
        process.stdin.flush()
        wait_for_lines(tmp_path / "out", 1)
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 143
        assert b"Add --resume" in process.stderr.read()
    assert sorted(os.listdir()) == ["out", "out.unfinished", "photos"]


def test_paths_on_two_windows_drives_are_accepted(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "path", ntpath)
        relative_path = output._make_relative("C:\\work", "D:\\out")
        base_directory = output_directory.find_base_directory(["C:\\a\\1.jpg", "D:\\b\\2.jpg"])
    assert (relative_path, base_directory) == ("C:\\work", Path.cwd())


@pytest.mark.parametrize(("platform", "expected"), [("win32", True), ("linux", False)])
def test_einval_is_a_closed_pipe_only_on_windows(monkeypatch, platform, expected):
    monkeypatch.setattr(running.sys, "platform", platform)
    assert running.is_closed_pipe_error(OSError(errno.EINVAL, "Invalid argument")) == expected
