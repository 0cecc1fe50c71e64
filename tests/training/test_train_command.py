import re
import subprocess
import sys
import time

import numpy as np
import pytest
import signs
from PIL import Image

import cascade
from cascade.cli import main
from cascade.evaluation import compute_iou
from cascade.training import read_dataset

CROPS = ["--positives", "crops", "--negatives", "clutter", "--output", "sign.xml"]
MODEST = ["--stumps", "45", "--samples", "3000"]
QUICK = ["--stumps", "12", "--samples", "1000"]


@pytest.fixture(autouse=True)
def write_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    for name, make, count in (("crops", signs.crop, 20), ("clutter", signs.background, 10)):
        (tmp_path / name).mkdir()
        for i in range(count):
            Image.fromarray(make(rng)).save(tmp_path / name / f"{i}.bmp")


@pytest.fixture
def run_train(monkeypatch, capsys):
    def run_train(*arguments):
        monkeypatch.setattr(sys, "argv", ["cascade", "train", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run_train


def test_train_needs_no_negatives_with_labelled_images(run_train, tmp_path):
    rng = np.random.default_rng(1)
    (tmp_path / "photos").mkdir()
    rows = ["file,x,y,w,h"]
    for i in range(50):
        grey, box = signs.scene(rng)
        Image.fromarray(grey).save(f"photos/{i}.bmp")
        rows.append(",".join(map(str, [f"{i}.bmp", *box])))
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    code, text = run_train("--positives", "photos", "--labels", "labels.csv", "--output", "sign.xml", *MODEST)
    assert code == 0
    assert "left" in text
    assert "Held-out examples found" in text
    assert "too few to measure" not in text
    size, score = re.search(r"--min-size (\d+) --min-score ([\d.]+)\.", text).groups()
    assert 0.7 < int(size) / min(float(row.split(",")[3]) for row in rows[1:]) <= 1
    for grey, box in (signs.scene(rng) for _ in range(5)):
        assert compute_iou(cascade.detect(grey, "sign.xml").boxes[0], box) > 0.6
        (found,) = cascade.detect(grey, "sign.xml", min_size=int(size), min_score=float(score)).boxes
        assert compute_iou(found, box) > 0.6


def test_train_resumes_to_identical_file_after_kill(run_train, tmp_path):
    arguments = [*CROPS, "--stumps", "20", "--samples", "1000", "--brightness", "0.01:0.1"]
    checkpoint = tmp_path / "sign.xml.checkpoint"
    with subprocess.Popen([sys.executable, "-m", "cascade", "train", *arguments]) as process:
        while not checkpoint.exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert "Resuming from" in run_train(*arguments)[1]
    resumed = (tmp_path / "sign.xml").read_bytes()
    assert "Resuming from" not in run_train(*arguments, "--overwrite")[1]
    assert (tmp_path / "sign.xml").read_bytes() == resumed
    assert not checkpoint.exists()


def test_train_skips_and_names_unreadable_image(run_train, tmp_path):
    (tmp_path / "crops" / "broken.jpg").write_bytes(b"not a picture")
    code, text = run_train(*CROPS, *QUICK)
    assert code == 0
    assert "broken.jpg" in text
    assert "Read 20 examples" in text
    assert "The negatives are too few to measure" in text
    with pytest.raises(OSError, match=r"broken\.jpg"):
        read_dataset("crops", "clutter")


def test_train_keeps_existing_output(run_train, tmp_path):
    (tmp_path / "sign.xml").write_text("last week's model")
    code, text = run_train(*CROPS)
    assert (code, (tmp_path / "sign.xml").read_text()) == (2, "last week's model")
    assert "--overwrite" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--positives", "crops", "--output", "sign.xml"], "no negatives"),
        ([*CROPS, "--negatives", "."], "both the positives and the negatives"),
        ([*CROPS, "--negatives", "nowhere"], "nowhere is not a directory"),
        ([*CROPS, "--output", "nowhere/sign.xml"], "nowhere is not a directory"),
        ([*CROPS, "--brightness", "0.5"], "--brightness"),
        ([*CROPS, "--window", "10x60"], "does not fit"),
    ],
)
def test_train_rejects_invalid_arguments_with_cause(run_train, arguments, message):
    code, text = run_train(*arguments)
    assert code == 2
    assert message in text


@pytest.mark.parametrize("flag", ["--positives", "--labels"])
def test_train_uses_the_splits_of_a_dataset_yaml(run_train, tmp_path, flag):
    rng = np.random.default_rng(2)
    for split, count in ("train", 12), ("valid", 3):
        for name in "images", "labels":
            (tmp_path / split / name).mkdir(parents=True)
        for index in range(count):
            grey, (x, y, width, height) = signs.scene(rng)
            Image.fromarray(grey).save(f"{split}/images/{index}.bmp")
            row = f"0 {(x + width / 2) / 200} {(y + height / 2) / 160} {width / 200} {height / 160}"
            (tmp_path / split / "labels" / f"{index}.txt").write_text(row)
    (tmp_path / "data.yaml").write_text("train: ../train/images\nval: ../valid/images\nnames: [plate]")
    code, text = run_train(flag, "data.yaml", "--output", "sign.xml", "--stumps", "3", "--samples", "500")
    assert code == 0
    assert "Read 12 examples of plate" in text and "in 3 held-out backgrounds" in text and "optimistic" not in text
    assert cascade.load_model("sign.xml").object_name == "plate"
