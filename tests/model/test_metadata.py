"""The header comment and the object name of a cascade."""

import json
import pickle
import shutil
from dataclasses import replace

import numpy as np
import pytest
from model_samples import HAAR, LBP, replace_in_sample, scan_with_opencv

from cascade.model import SHIPPED_DIRECTORY, Model, ModelError, load_model, shipped_models

SUFFIXES = [".xml", ".yml", ".json", ".xml.gz"]
LICENCE = '  Copyright Castrillón -- "all" <rights> & \\ more\n\n// second\tline # 2'


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_save_keeps_header_comment_and_opencv_loads_file(tmp_path, suffix):
    source, saved = tmp_path / "source.xml", tmp_path / f"saved{suffix}"
    source.write_text(HAAR.replace("?>", f"?>\n<!--\n{LICENCE}\n-->"), "utf-8", newline="\r\n")
    load_model(source).save(saved)
    assert load_model(saved).header_comment == load_model(source).mirrored().header_comment == LICENCE
    assert load_model(saved).digest == load_model(HAAR.encode()).digest
    np.testing.assert_array_equal(scan_with_opencv(saved), scan_with_opencv(source))
    if suffix == ".json":
        assert json.loads(saved.read_bytes())["comment"] == LICENCE.split("\n")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_comment_terminators_do_not_corrupt_saved_file(tmp_path, suffix):
    model = replace(load_model(LBP.encode()), header_comment="a --> b\rstages: 1\0\x85c: d")
    model.save(path := tmp_path / f"model{suffix}")
    assert load_model(path).digest == model.digest
    assert len(scan_with_opencv(path))


def test_comments_inside_cascade_are_not_header():
    assert load_model(replace_in_sample(LBP, "<stages>", "<!-- stage 0 --><stages>")).header_comment == ""


def test_renamed_shipped_cascades_keep_object_name(tmp_path):
    object_names = {}
    for name in shipped_models():
        if isinstance(model := load_model(name), Model):
            object_names[name] = replace(model, name="renamed").object_name
            assert object_names[name] == replace(load_model(LBP.encode()), name=name).object_name != "renamed"
    assert object_names["haarcascade_frontalcatface"] == "cat face"
    path = shutil.copy(SHIPPED_DIRECTORY / "lbpcascade_profileface.xml", tmp_path / "haarcascade_eye.xml")
    assert load_model(path).object_name == load_model(path).mirrored().object_name == "face"


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("object_name", ["cell", ' żubr "1" & <50%>: #2', "007"])
def test_stated_object_name_is_saved_and_opencv_loads_file(tmp_path, suffix, object_name):
    model = load_model(LBP.encode(), object_name=object_name)
    assert model != load_model(LBP.encode())
    pickle.loads(pickle.dumps(model)).save(path := tmp_path / f"face{suffix}")
    assert load_model(path).object_name == object_name
    assert len(scan_with_opencv(path))


@pytest.mark.parametrize("name", ["face", "face_multiview"])
def test_load_model_overrides_and_validates_object_name(name):
    assert load_model(name, object_name="head").object_name == "head"
    assert load_model(name).object_name == "face"
    with pytest.raises(ModelError, match=r"object_name must .*1 to 200"):
        load_model(name, object_name="")
