import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from PIL import Image

PORTRAIT = Path(__file__).resolve().parents[2] / "examples" / "astronaut.jpg"
GOALS = ["fastest", "balanced", "most found"]
SIDES = (80, 100, 130)
NO_EXTRAS = "import sys; sys.modules.update(cv2=None, matplotlib=None, skimage=None, onnxruntime=None)"
OPENCV_5 = "import cv2; del cv2.CascadeClassifier, cv2.groupRectangles"


@pytest.fixture
def run_command(tmp_path):
    """Return a runner whose working directory has `photos`, with one face in each image, and `labels.csv`."""
    (tmp_path / "photos").mkdir()
    with Image.open(PORTRAIT) as portrait:
        for side in SIDES:
            portrait.crop((125, 15, 325, 215)).resize((side, side)).save(tmp_path / "photos" / f"{side}.png")
    rows = [f"{side}.png,{side / 4},{side / 4},{side / 2},{side / 2}" for side in SIDES]
    (tmp_path / "labels.csv").write_text("\n".join(["file,x,y,w,h", *rows]))

    def run_subprocess(*arguments, preamble=""):
        command = [sys.executable, "-c", f"{preamble}\nfrom cascade.cli import main; main()", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run_subprocess


def test_bench_prints_three_recommendations_and_writes_plot(run_command, tmp_path):
    (tmp_path / "photos" / "broken.jpg").touch()
    result = run_command("bench", "photos")
    assert result.returncode == 0, result.stderr
    assert [line.partition("(")[0].strip() for line in result.stdout.splitlines()[-3:]] == GOALS
    assert "3 of 4" in result.stdout
    assert "OpenCV 4" in result.stdout
    assert "broken.jpg" in result.stderr
    assert Image.open(tmp_path / "cascade-bench.png").format == "PNG"


def test_recommended_flags_reproduce_measured_detections(run_command):
    fixed = (
        "--model",
        "face",
        "--model",
        "lbpcascade_frontalface",
        "--min-size",
        "30x30",
        "--angles",
        "-10,0",
        "--mirror",
    )
    report = json.loads(
        run_command("bench", "photos", "--labels", "labels.csv", "--json", *fixed, preamble=NO_EXTRAS).stdout
    )
    assert (report["pictures"], report["objects"], list(report["advice"])) == (3, 3, GOALS)
    flags = shlex.split(report["advice"]["most found"])
    assert set(fixed) <= set(flags)
    records = run_command("detect", "photos", "--format", "jsonl", *flags).stdout.splitlines()
    assert [len(json.loads(record)["faces"]) for record in records] == [1, 1, 1]


@pytest.mark.parametrize("environment", [NO_EXTRAS, OPENCV_5], ids=["no extras", "OpenCV 5"])
def test_bench_recommends_without_opencv_cascades(run_command, environment):
    result = run_command("bench", "photos", preamble=environment)
    assert result.stdout.splitlines()[-1].startswith("most found"), result.stderr
    assert "OpenCV" not in result.stdout


def test_images_without_faces_give_times_and_no_recommendation(run_command, tmp_path):
    (tmp_path / "walls").mkdir()
    Image.new("L", (60, 60)).save(tmp_path / "walls" / "wall.png")
    result = run_command("bench", "walls", preamble=NO_EXTRAS)
    assert "image scaling" in result.stdout
    assert "no recommendation" in result.stdout.splitlines()[-1]


def test_plot_does_not_overwrite_input_image(run_command, tmp_path):
    before = (tmp_path / "photos" / "80.png").read_bytes()
    result = run_command("bench", "photos", "--plot", "photos/80.png")
    assert (result.returncode, (tmp_path / "photos" / "80.png").read_bytes()) == (2, before)
    assert "not an earlier plot" in result.stderr


@pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
def test_plot_replaces_own_plot_but_not_other_matplotlib_figure(run_command, tmp_path, suffix):
    arguments = "bench", "photos", "--scaling", "image", "--step", "2", "--scale-factor", "1.2", "--plot"
    Figure().savefig(figure_path := tmp_path / f"thesis.{suffix}")
    content = figure_path.read_bytes()
    assert (run_command(*arguments, figure_path).returncode, figure_path.read_bytes()) == (2, content)
    assert [run_command(*arguments, f"plot.{suffix}").returncode for _ in range(2)] == [0, 0]
