import struct
from pathlib import Path

import numpy as np
import pytest
import signs
from PIL import Image, ImageFile

from cascade.training import read_dataset, read_photographs
from cascade.training.boosted import reading


@pytest.fixture(autouse=True)
def write_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("photos/a.png", "photos/b.png", "photos/c.png", "photos/more/d.png", "other/e f.png"):
        Path(name).parent.mkdir(exist_ok=True)
        Image.new("L", (100, 80)).save(name)
    Path("labels.csv").write_text("file,x,y,w,h,iscrowd\na.png,10,20,30,40,0\na.png,50,0,50,80,1\nb.png,,,,\n")


def list_names(found):
    return [photograph.source.name for photograph in found.photographs]


def test_read_photographs_skips_and_reports_unlisted_images(monkeypatch):
    assert len(read_dataset("photos", labels="labels.csv").backgrounds) == 2
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("pixels were decoded"))
    found = read_photographs("photos", labels="labels.csv")
    labelled, empty = found.photographs
    assert (labelled.boxes.tolist(), labelled.crowds.tolist()) == ([[10, 20, 30, 40]], [[50, 0, 50, 80]])
    assert (labelled.size, labelled.is_background, empty.is_background) == ((100, 80), False, True)
    assert "Left out 2 images" in found.notes[0]


def test_read_photographs_accepts_nested_negatives_unless_labelled():
    found = read_photographs("photos", "photos/more", labels="labels.csv")
    assert list_names(found) == ["a.png", "b.png", "d.png"]
    assert "Left out 1 images" in found.notes[0]
    with pytest.raises(ValueError, match=r"a\.png is among both"):
        read_photographs("photos", "photos", labels="labels.csv")


def test_read_photographs_finds_labels_beside_images():
    for name, text in {"a": "0 0.25 0.5 0.3 0.5", "b": "", "classes": "dog"}.items():
        Path(f"photos/{name}.txt").write_text(text)
    found = read_photographs("photos", "other")
    assert (found.name, list_names(found), found.min_size) == ("dog", ["a.png", "b.png", "e f.png"], 24)
    assert [each.boxes.tolist() for each in found.photographs] == [[[10, 20, 30, 40]], [], []]


@pytest.mark.parametrize("line", ["../other/e f.png", "other\\e f.png", '"./other/e f.png"'])
def test_read_photographs_reads_opencv_lists(line):
    Path("photos/bg.txt").write_text(f"# backgrounds\r\n{line}\r\n\r\nmore/d.png\r\nmore/d.png\r\n")
    Path("info.dat").write_text("photos/a.png 1 1 2 30 40\n")
    assert list_names(read_photographs("info.dat", "photos/bg.txt")) == ["a.png", "e f.png", "d.png"]


def test_read_photographs_names_missing_list_entry():
    Path("bg.txt").write_text("other/e f.png\nother/lost.png\n")
    with pytest.raises(ValueError, match=r"bg.txt, line 2: there is no image 'other/lost.png'"):
        read_photographs("photos", "bg.txt")


def test_read_photographs_skips_image_with_wrong_stated_size():
    Path("labels.csv").write_text("file,x,y,w,h,width,height\na.png,1,2,30,40,100,80\nb.png,1,2,30,40,80,100")
    skipped = []
    found = read_photographs("photos", labels="labels.csv", on_unreadable=lambda path, _: skipped.append(path.name))
    assert (list_names(found), skipped) == (["a.png"], ["b.png"])


def test_read_dataset_limits_total_background_pixels(monkeypatch):
    monkeypatch.setattr(reading, "MAX_TOTAL_BACKGROUND_PIXELS", 2 * 100 * 80)
    Path("labels.csv").write_text("file,x,y,w,h\n" + "".join(f"{name}.png,1,2,30,40\n" for name in "abcd"))
    assert list(map(len, read_dataset("photos", labels="labels.csv"))) == [4, 2]


def write_vec(size, stated=12):
    rng = np.random.default_rng(0)
    samples = np.array([Image.fromarray(signs.crop(rng)).resize(size) for _ in range(12)])
    header = struct.pack("<iihh", stated, samples[0].size, 0, 0)
    Path("s.vec").write_bytes(header + b"".join(b"\0" + sample.astype("<i2").tobytes() for sample in samples))
    return samples


@pytest.mark.parametrize(("size", "window"), [((24, 24), None), ((24, 24), (20, 20)), ((48, 12), (48, 12))])
def test_read_photographs_reads_vec_samples_as_crops(size, window):
    samples = write_vec(size, stated=1000)  # As opencv_createsamples writes it without -num.
    *crops, background = read_photographs("s.vec", "other", window=window).photographs
    np.testing.assert_array_equal([crop.grey() for crop in crops], samples)
    assert (crops[0].is_crop, crops[0].boxes.tolist(), background.is_crop) == (True, [[0, 0, *size]], False)


@pytest.mark.parametrize("size", [(48, 12), (18, 32), (30, 20)])
def test_read_photographs_requires_window_for_non_square_vec(size):
    write_vec(size)
    with pytest.raises(ValueError, match="--window. They look like {}x{}".format(*size)):
        read_photographs("s.vec", "other")


@pytest.mark.parametrize(("length", "message"), [(5000, "cut off, since it holds 4 of its 12"), (3, "not a .vec")])
def test_read_photographs_rejects_truncated_vec(length, message):
    write_vec((24, 24))
    Path("s.vec").write_bytes(Path("s.vec").read_bytes()[:length])
    with pytest.raises(ValueError, match=message):
        read_photographs("s.vec", "other")
