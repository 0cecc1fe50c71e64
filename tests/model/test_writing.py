import os
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from model_samples import HAAR, LBP, OLD, assert_same_cascade, replace_in_sample, scan_with_opencv
from oracle import load_portrait_bgr

from cascade.model import SHIPPED_DIRECTORY, load_model


@pytest.fixture
def model():
    return load_model(LBP.encode())


@pytest.mark.parametrize("suffix", [".xml", ".yml", ".JSON", ".xml.gz", ".yaml.gz"])
@pytest.mark.parametrize("text", [HAAR, LBP, OLD], ids=["haar", "lbp", "old"])
def test_saved_file_gives_same_hits_in_opencv(tmp_path, text, suffix):
    source, saved = tmp_path / "source.xml", tmp_path / f"saved{suffix}"
    source.write_bytes(replace_in_sample(text, "0.375", ".Nan"))
    load_model(source).save(saved)
    np.testing.assert_array_equal(scan_with_opencv(saved), scan_with_opencv(source))
    assert_same_cascade(load_model(saved), load_model(source))


@pytest.mark.parametrize("name", ["haarcascade_lefteye_2splits", "lbpcascade_frontalface"])
def test_saved_stock_model_gives_same_hits_in_opencv(tmp_path, name):
    load_model(name).save(tmp_path / "saved.xml")
    grey = cv2.cvtColor(load_portrait_bgr(400)[:200, 100:300], cv2.COLOR_BGR2GRAY)
    expected = scan_with_opencv(SHIPPED_DIRECTORY / f"{name}.xml", grey)
    np.testing.assert_array_equal(scan_with_opencv(tmp_path / "saved.xml", grey), expected)


def test_save_normalises_stumps_with_swapped_children(tmp_path, model):
    swapped = replace(model, children=model.children[:, ::-1], leaves=model.leaves.reshape(-1, 2)[:, ::-1].ravel())
    swapped.save(tmp_path / "saved.xml")
    assert_same_cascade(load_model(tmp_path / "saved.xml"), model)


def test_failed_save_keeps_existing_file_and_leaves_no_temporary_file(tmp_path, model, monkeypatch):
    def raise_disk_full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "m.xml").write_text("original")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(OSError, match=r"No space left.*m\.xml"):
        model.save(tmp_path / "m.xml")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("m.xml", "original")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX permissions")
def test_save_to_symlink_preserves_link_and_permissions(tmp_path, model):
    target, link = tmp_path / "target.xml", tmp_path / "link.xml"
    target.touch(0o600)
    link.symlink_to(target)
    model.save(link)
    assert link.is_symlink() and target.stat().st_mode & 0o777 == 0o600
    assert_same_cascade(load_model(target), model)
