from pathlib import Path

import numpy as np
import pytest
from light_scenes import compute_grey_level, make_base_statistics, make_random_pairs
from PIL import Image
from typer.testing import CliRunner

from cascade import detect
from cascade.cli import app
from cascade.light import LuminanceStatistics, Pair
from cascade.light.exposures import read_pairs

ASTRONAUT = Path(__file__).parents[2] / "examples" / "astronaut.jpg"
HEADER = "median,variance,p05,p95,brightness,shutter,iso\n"
MODEL = "haarcascade_frontalface_alt2"


def run_command(*arguments):
    return CliRunner().invoke(app, ["exposure", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def pairs_file(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text(HEADER + "\n".join(",".join(map(str, pair.values)) for pair in make_random_pairs(80)))
    return path


@pytest.fixture
def advisor_file(pairs_file):
    assert "80 pairs" in run_command("fit", pairs_file, "--degree", 1, "--shutter-limits", "1/1000:2.5").stdout
    return pairs_file.with_suffix(".json")


def test_suggest_meters_face_unless_whole_frame_is_set(advisor_file):
    grey = np.asarray(Image.open(ASTRONAUT).convert("L"))
    ((x, y, width, height),) = detect(grey, MODEL).boxes
    for flags, pixels in ((["--model", MODEL], grey[y : y + height, x : x + width]), (["--whole-frame"], grey)):
        name, value = run_command(
            "suggest", advisor_file, ASTRONAUT, "--brightness", 118, "--iso", 200, *flags
        ).stdout.split()
        assert (name, float(value)) == ("shutter", pytest.approx((118 / np.median(pixels)) ** 2.2, rel=1e-4))


def test_suggest_reports_limit_for_unreachable_brightness(advisor_file, tmp_path):
    Image.new("L", (50, 50), 20).save(tmp_path / "dark.png")
    result = run_command(
        "suggest", advisor_file, tmp_path / "dark.png", "--brightness", 118, "--iso", 200, "--model", MODEL
    )
    assert result.stdout == "shutter 2.5\n"
    assert f"expect a brightness of {20 * 2.5 ** (1 / 2.2):.0f}" in result.stderr


def test_export_source_predicts_reference_brightness(advisor_file):
    namespace, base = {}, make_base_statistics(0.01)
    exec(run_command("export", advisor_file).stdout, namespace)
    brightness = namespace["suggest"](base.median, base.variance, base.p05, base.p95, shutter=1, iso=400)
    assert brightness == pytest.approx(compute_grey_level(0.01, 1, 400))


def test_fit_and_export_do_not_overwrite_input_or_default_output(pairs_file, advisor_file):
    before = pairs_file.read_bytes(), advisor_file.read_bytes()
    for arguments in (
        ["fit", pairs_file],
        ["fit", pairs_file, "-o", pairs_file],
        ["export", advisor_file, "-o", advisor_file],
    ):
        with pytest.raises(ValueError, match="--output"):
            run_command(*arguments)
    assert (pairs_file.read_bytes(), advisor_file.read_bytes()) == before


def test_read_pairs_accepts_spreadsheet_dialect(tmp_path):
    text = (
        "Porch\r\n\r\nISO;Shutter (s);Brightness;Median;Variance;5%;95%\r\n400;1/50;118;40,5;210,25;12;90\r\n;;;;;;\r\n"
    )
    (tmp_path / "pairs.csv").write_text(text, encoding="utf-8-sig")
    assert list(read_pairs(tmp_path / "pairs.csv")) == [Pair(LuminanceStatistics(40.5, 210.25, 12, 90), 118, 0.02, 400)]


@pytest.mark.parametrize(
    ("row", "expected_message"),
    [("40,9,90,12,118,1,100", "p05 <= median"), ("40,9,12,90,118,0,100", "shutter"), ("40,9,12,90,118,1,auto", "iso")],
)
def test_read_pairs_reports_line_of_invalid_pair(tmp_path, row, expected_message):
    (tmp_path / "pairs.csv").write_text(HEADER + row)
    with pytest.raises(ValueError, match=f"line 2: .*{expected_message}"):
        list(read_pairs(tmp_path / "pairs.csv"))
