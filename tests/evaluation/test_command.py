import json
import shutil
from pathlib import Path

import cv2
import pytest
from PIL import Image
from typer.testing import CliRunner

from cascade.cli import app
from cascade.images import read_grey

ROOT = Path(__file__).resolve().parents[2]
MODEL = ("--model", "lbpcascade_frontalface")


def run_command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def label_arguments(tmp_path):
    """The arguments for a portrait with one true label and one on the flag, and a blank image."""
    directory = tmp_path / "photos"
    directory.mkdir()
    shutil.copy(ROOT / "examples" / "astronaut.jpg", directory / "=1+1.jpg")
    Image.new("L", (64, 64)).save(directory / "blank.png")
    (directory / "labels.csv").write_text("file,x,y,w,h\n=1+1.jpg,176,65,98,98\n=1+1.jpg,10,10,30,30\nblank.png,,,,\n")
    return directory, "--labels", directory / "labels.csv"


def test_evaluate_matches_only_the_true_label(label_arguments):
    (result,) = json.loads(run_command("evaluate", *label_arguments, *MODEL, "--json", "--false-positives", "0"))
    assert (result["images"], result["recall_at"], result["average_precision"]) == (2, {"0": 0.5}, 0.5)
    assert [(band["width"], band["recall"]) for band in result["recall_by_size"]["0"]] == [("24–32", 0), ("96–192", 1)]


@pytest.mark.parametrize("form", ["jsonl", "csv", "coco"])
def test_evaluate_scores_saved_detections_like_a_direct_run(label_arguments, tmp_path, form):
    saved = tmp_path / "saved"
    run_command(
        "detect", label_arguments[0], *MODEL, "--threads", 1, "--min-score", 0, "--format", form, "--output", saved
    )
    (direct,) = json.loads(run_command("evaluate", *label_arguments, *MODEL, "--json"))
    (scored,) = json.loads(run_command("evaluate", *label_arguments, "--detections", saved, "--json"))
    assert scored | {"name": ""} == direct | {"name": ""}


def test_evaluate_skips_and_counts_unlisted_images_unless_negatives(label_arguments, tmp_path):
    directory = label_arguments[0]
    (directory / "=1+1.txt").write_text("0 0.44 0.22 0.19 0.19")
    (tmp_path / "empty.txt").write_text("photos/blank.png")
    arguments = ["evaluate", str(directory), "--labels", str(directory), *MODEL]
    alone = CliRunner().invoke(app, arguments).output
    assert "Left out 1 images" in alone and "1 images, 0 of them without labels" in alone
    both = CliRunner().invoke(app, [*arguments, "--negatives", str(tmp_path / "empty.txt")]).output
    assert "Left out" not in both and "2 images, 1 of them" in both and "average precision: 100.0% at IoU 0.3" in both


def test_evaluate_raises_for_unreadable_image(label_arguments):
    (label_arguments[0] / "blank.png").write_bytes(b"")
    with pytest.raises(ValueError, match=r"blank\.png: the file is empty"):
        run_command("evaluate", *label_arguments, *MODEL)


def test_evaluate_ignores_its_own_plot_in_the_image_directory(label_arguments):
    plot = label_arguments[0] / "curves.png"
    first, second = (run_command("evaluate", *label_arguments, *MODEL, "--plot", plot) for _ in range(2))
    assert first == second
    assert "2 images, 1 of them without labels" in first
    assert "average precision: 50.0%" in first
    with Image.open(plot) as drawn:
        assert drawn.width > 1000


def test_evaluate_refuses_to_overwrite_an_image_with_the_plot(label_arguments):
    before = (image := label_arguments[0] / "blank.png").read_bytes()
    with pytest.raises(ValueError, match="would overwrite"):
        run_command("evaluate", *label_arguments, "--plot", image)
    assert image.read_bytes() == before


def test_evaluate_brightness_misses_the_face_in_low_light(label_arguments):
    exam = json.loads(run_command("evaluate", *label_arguments, *MODEL, "--brightness", "1,0.0001", "--json"))
    assert [level["miss_rate"] for level in exam["levels"]] == [0.5, 1]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--detections", "x", "--brightness", "1"), "cannot apply"),
        (("--detections", "x", "--step", "2"), "cannot apply"),
        (("--false-positives", "-1"), "takes a list"),
        (("--brightness", "dim"), "takes a list"),
        (("--plot", "curves.csv"), "takes a .png"),
        (("--iou", "50"), "at most 1"),
    ],
)
def test_evaluate_rejects_invalid_flags(label_arguments, flags, message):
    with pytest.raises(ValueError, match=message):
        run_command("evaluate", *label_arguments, *flags)


def test_evaluate_gives_reference_recall_for_opencv_on_cmu_mit(shared_data, tmp_path):
    directory = shared_data / "labelled" / "cmu_mit"
    classifier = cv2.CascadeClassifier(str(ROOT / "data" / "cascades" / "lbpcascade_frontalface.xml"))
    lines = ["file,x,y,w,h,score"]
    for path in (directory / "images").iterdir():
        boxes, counts = classifier.detectMultiScale2(read_grey(path).grey, 1.1, 1)
        lines += [",".join(map(str, (path, *box, count))) for box, count in zip(boxes, counts, strict=True)]
    (saved := tmp_path / "opencv.csv").write_text("\n".join(lines))
    (result,) = json.loads(
        run_command(
            "evaluate",
            directory,
            "--labels",
            directory / "labels.csv",
            "--detections",
            saved,
            "--json",
            "--unlisted-as-negatives",
        )
    )
    assert list(result["recall_at"].values()) == pytest.approx([0.693, 0.773, 0.795], abs=0.005)
