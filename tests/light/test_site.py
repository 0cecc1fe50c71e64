import json

import numpy as np
import pytest
from PIL import ExifTags, Image
from typer.testing import CliRunner

from cascade.cli import app
from cascade.light import estimate_site_range, relight
from cascade.light.brightness_measurement import measure_brightness
from cascade.light.exposures import read_exposures

SKY = (200 / 255) ** 2.2


def write_frames(directory, brightness, exif=False):
    """A sky over changing ground, from a camera whose automatic gain hides the light."""
    rng, rows = np.random.default_rng(0), ["file,gain"]
    for index, light in enumerate(brightness):
        scene = np.full((60, 80), rng.integers(256), np.uint8)
        scene[:12] = 200
        gain, tags = min(1 / light, 8), Image.Exif()
        if exif:
            iso, f_number = [(100, 2.0), (400, 2.0), (200, 4.0)][index % 3]
            tags.get_ifd(ExifTags.IFD.Exif).update(
                {
                    ExifTags.Base.ExposureTime: gain * 100 / iso * f_number**2,
                    ExifTags.Base.ISOSpeedRatings: iso,
                    ExifTags.Base.FNumber: f_number,
                }
            )
        Image.fromarray(relight(scene, light, seed=rng)).save(directory / f"{index:03}.jpg", quality=95, exif=tags)
        rows.append(f"{index:03}.jpg,{gain}")
    (directory / "log.csv").write_text("\n".join(rows))


def run_command(*arguments):
    return CliRunner().invoke(app, ["light", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("reference", [[], ["--reference", SKY]])
@pytest.mark.parametrize("exif", [True, False])
def test_light_command_recovers_uniform_range_from_100_frames(tmp_path, exif, reference):
    brightness = np.random.default_rng(1).uniform(0.12, 1, 100)
    write_frames(tmp_path, brightness, exif)
    site = json.loads(
        run_command(tmp_path, "--json", *reference, *([] if exif else ["--exposures", tmp_path / "log.csv"])).stdout
    )
    assert (site["low"], site["high"]) == pytest.approx((0.12, 1), abs=0.08)
    assert list(site["frames"].values()) == pytest.approx(brightness, abs=0.08)


def test_site_range_extrapolates_quantiles_and_ignores_outlier():
    light = np.linspace(0.2, 0.6, 101)
    light[-1] = 50
    site = estimate_site_range(np.full(101, 200), 1 / light, reference=SKY)
    assert (site.low, site.high) == pytest.approx((0.2, 0.6))


def test_site_range_lower_bound_is_positive_for_skewed_light():
    site = estimate_site_range(np.full(50, 200), 1 / np.geomspace(0.01, 1, 50), reference=SKY)
    assert site.low == pytest.approx(0.005)


@pytest.mark.parametrize(
    ("medians", "expected_message"), [([9] * 4, "at least 5"), ([255, 9] * 9, "saturated"), ([0] * 9, "black")]
)
def test_site_range_raises_for_few_black_or_saturated_frames(medians, expected_message):
    with pytest.raises(ValueError, match=expected_message):
        estimate_site_range(medians, 1)


def test_measure_brightness_uses_only_region(tmp_path):
    Image.fromarray(np.arange(200, dtype=np.uint8).reshape(20, 10)).save(tmp_path / "a.png")
    assert measure_brightness(tmp_path, 1).medians == [9.5]
    assert measure_brightness(tmp_path, 1, (2, 5, 3, 1)).medians == [53]
    assert "holds no pixel" in measure_brightness(tmp_path, 1, (10, 0, 5, 5)).failures[tmp_path / "a.png"]


def test_light_command_reports_and_skips_invalid_frames(tmp_path):
    write_frames(tmp_path, np.linspace(0.3, 1, 10), exif=True)
    (tmp_path / "empty.jpg").touch()
    Image.new("L", (9, 9)).save(tmp_path / "plain.png")
    result = run_command(tmp_path)
    assert result.exit_code == 1
    assert "in 10 frames" in result.stdout
    assert "empty.jpg: the file is empty" in result.stderr
    assert "plain.png: no exposure time" in result.stderr


def test_light_command_raises_without_exposure_data(tmp_path):
    write_frames(tmp_path, np.linspace(0.3, 1, 10))
    with pytest.raises(ValueError, match="--exposures CSV or --fixed-exposure"):
        run_command(tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "file,shutter,iso\na.jpg,0.02,400\n",
        "Camera 2\r\n\r\nFile name;Exposure time;ISO\r\n;;\r\nA.JPG;0,02;400\r\n",
        "file\tshutter\tgain\tf-number\na.jpg\t1/50\t16\t2\n",
        "file,exposure\na.jpg,0.08\n",
    ],
)
def test_read_exposures_accepts_spreadsheet_dialects(tmp_path, text):
    (frame := tmp_path / "a.jpg").touch()
    (tmp_path / "log.csv").write_text(text)
    assert read_exposures(tmp_path / "log.csv", [frame], tmp_path) == {frame: pytest.approx(0.08)}


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ("file,note\na.jpg,1", "at least one of shutter"),
        ("file,shutter_us,iso\na.jpg,500,100", "'shutter_us' may be an exposure setting"),
        ("file,iso,gain\na.jpg,200,2", "remove one"),
        ("file,gain\na.jpg,0", "line 2: gain must be above 0"),
        ("file,gain\na.jpg,1\na.jpg,2", "line 3: .* another exposure"),
    ],
)
def test_read_exposures_raises_for_ambiguous_table(tmp_path, text, expected_message):
    (frame := tmp_path / "a.jpg").touch()
    (tmp_path / "log.csv").write_text(text)
    with pytest.raises(ValueError, match=expected_message):
        read_exposures(tmp_path / "log.csv", [frame], tmp_path)
