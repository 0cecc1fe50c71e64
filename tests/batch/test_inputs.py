import io
import itertools
import os

import pytest
from library import SETTINGS, load_portrait_image, make_library

import cascade
from cascade.batch.inputs import read_list
from cascade.images import find_images


def test_find_images_is_sorted_case_insensitive_and_skips_symlink_cycles(tmp_path):
    for name in ("b/2.JPG", "b/1.heic", "a.png", "c.jpg/x.Tiff", "notes.txt", "clip.mp4"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "b" / "up").symlink_to(tmp_path)
    (tmp_path / "self.jpg").symlink_to("self.jpg")
    os.mkfifo(tmp_path / "pipe.jpg")
    results = [str(path.relative_to(tmp_path)) for path in find_images([tmp_path, tmp_path / "notes.txt"])]
    assert results == ["a.png", "b/1.heic", "b/2.JPG", "c.jpg/x.Tiff", "self.jpg", "notes.txt"]


def test_read_list_strips_whitespace_unless_the_file_name_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / " real.jpg").touch()
    assert list(read_list(io.BytesIO(b'a b.jpg \n\n \n"c.jpg"\n real.jpg'))) == ["a b.jpg", "c.jpg", " real.jpg"]
    with pytest.raises(ValueError, match="line 1 of the list contains a NUL"):
        list(read_list(io.BytesIO(b"a.jpg\0b.jpg\0")))


def test_detect_many_matches_detect_in_input_order(tmp_path):
    paths = sorted(make_library(tmp_path / "photos", 40).iterdir())
    results = list(cascade.detect_many([tmp_path / "photos", tmp_path / "gone.jpg"], threads=3, **SETTINGS))
    assert [result.file for result in results] == [*map(str, paths), str(tmp_path / "gone.jpg")]
    assert [len(result.faces) for result in results[:4]] == [1, 2, 0, 0]
    assert (results[0].width, results[0].height) == (200, 160)
    for number, (path, result) in enumerate(zip(paths, results, strict=False)):
        if number % 4 == 3:
            assert "truncated" in result.error
        else:
            assert result.faces == cascade.detect(path, **SETTINGS)
    assert results[-1].error == "No such file or directory"


def test_detect_many_prefetches_a_bounded_number_of_paths(tmp_path):
    load_portrait_image().save(tmp_path / "a.jpg")
    counter = itertools.count()
    results = cascade.detect_many((tmp_path / "a.jpg" for _ in counter), threads=2, **SETTINGS)
    assert next(counter) == 0
    assert len(next(results).faces) == 1
    assert next(counter) < 20


@pytest.mark.parametrize(
    ("keywords", "expected_message"),
    [
        ({"scale_factor": 1}, "scale_factor"),
        ({"region": (1, 2)}, "region"),
        ({"every": 1.5}, "every"),
        ({"angles": "30"}, "got '30'"),
        ({"detector": "face"}, "model="),
    ],
)
def test_detect_many_rejects_invalid_settings_before_iteration(keywords, expected_message):
    with pytest.raises((ValueError, TypeError), match=expected_message):
        cascade.detect_many([], **keywords)


def test_read_list_strips_a_byte_order_mark():
    assert list(read_list(io.BytesIO("\ufeffa.jpg\n".encode()))) == ["a.jpg"]
