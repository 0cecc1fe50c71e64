import codecs
import gzip
import io

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from model_samples import HAAR, LBP, OLD, assert_same_cascade, replace_in_sample, scan_with_opencv

from cascade.model import SHIPPED_DIRECTORY, has_old_layout, load_model, load_model_from_mapping, shipped_models


def test_new_layout_arrays_equal_file_values():
    model = load_model(HAAR.encode())
    assert (model.feature_type, model.window) == ("haar", (12, 10))
    assert model.stage_starts.tolist() == [0, 2, 3]
    assert model.tree_starts.tolist() == [0, 1, 2, 5]
    assert model.children.tolist() == [[0, -1], [0, -1], [1, 2], [0, -1], [-2, -3]]
    assert model.node_features.tolist() == [0, 1, 2, 0, 1]
    assert model.rects[1].tolist() == [[5, 1, 4, 4], [5, 1, 2, 4], [0, 0, 0, 0]]
    assert model.weights.tolist() == [[-1, 2, 0], [-1, 2, 0], [-1, 2, 2]]
    assert model.tilted.tolist() == [False, True, False]
    np.testing.assert_array_equal(model.stage_thresholds, np.float32([-0.25, 0.1]))
    np.testing.assert_array_equal(model.node_thresholds, np.float32([0.015, -0.02, 0.01, -0.03, 0.04]))
    np.testing.assert_array_equal(model.leaves, np.float32([0.5, -0.75, -0.125, 0.375, 0.9, 0.3, 0.7, -0.6]))


def test_old_layout_numbers_leaves_in_node_order():
    model = load_model(OLD.encode())
    assert model.children.tolist() == [[1, 0], [-1, -2], [0, -1]]
    np.testing.assert_array_equal(model.leaves, np.float32([-0.75, 0.5, 0.375, 0.9, -0.6]))


@pytest.mark.parametrize("suffix", [".xml", ".yml", ".json", ".xml.gz"])
@pytest.mark.parametrize("leaf", ["0.375", ".Nan"])
def test_old_layout_equals_opencv_conversion_in_each_container(tmp_path, suffix, leaf):
    old, new = tmp_path / "old.xml", tmp_path / f"new{suffix}"
    old.write_bytes(replace_in_sample(OLD, "0.375", leaf))
    assert cv2.CascadeClassifier.convert(str(old), str(new))
    assert_same_cascade(load_model(new), load_model(old))
    assert (has_old_layout(old), has_old_layout(new)) == (True, False)


def test_load_model_reads_old_layout_in_yaml():
    model = load_model(b"""# a title

%YAML:1.0
thing: !!opencv-haar-classifier
  size: [ 12, 10 ]
  stages:
    - # stage 0
      trees:
        - - feature: { rects: [ [ 0, 0, 12, 8, -1. ], [ 0, 4, 010, 4, 2. ] ], tilted: 0 }
            threshold: 1e-3
            left_val: .5
            right_val: -1
      stage_threshold: 0.
""")
    assert (model.window, model.rects[0, 1].tolist(), model.leaves.tolist()) == ((12, 10), [0, 4, 8, 4], [0.5, -1])


def test_load_model_ignores_json_comments(tmp_path):
    model = load_model(LBP.encode())
    model.save(tmp_path / "m.json")
    commented = replace_in_sample(
        (tmp_path / "m.json").read_text(), '"stages"', '// a\n"note": "a//b", /* " */ "stages"'
    )
    assert_same_cascade(load_model(commented), model)


def test_only_old_layout_drops_negligible_third_rectangle():
    old, new = (load_model(replace_in_sample(text, "6 5 4 3 2.", "6 5 4 3 1e-8")) for text in (OLD, HAAR))
    assert (old.weights[2, 2], new.weights[2, 2]) == (0, np.float32(1e-8))


@pytest.mark.parametrize(
    "data",
    [
        replace_in_sample(HAAR, "\n", "\r\n"),
        replace_in_sample(HAAR, "<stages>", "<!-- ---- a -- b ---><stages>"),
        HAAR.replace("<stages>", "<!-- Castrillón --><stages>").encode("latin-1"),
        replace_in_sample(HAAR, "0.5 -0.75", "0.5<!-- left -->-0.75"),
        replace_in_sample(HAAR, '<?xml version="1.0"?>\n', ""),
        b"\n<!-- licence -->\n" + HAAR.encode(),
        codecs.BOM_UTF8 + HAAR.encode(),
        HAAR.encode("utf-16"),
        gzip.compress(HAAR.encode()),
        replace_in_sample(HAAR, "cascade", "anything"),
        replace_in_sample(HAAR, "BOOST", '\n "BOOST" '),
        replace_in_sample(HAAR, "<maxCatCount>0</maxCatCount>", "<featSize>1</featSize>"),
        replace_in_sample(HAAR, "<stages>", "<stageNum>7</stageNum><stages>"),
        replace_in_sample(HAAR, "</cascade>", "</cascade><second>1</second>"),
        replace_in_sample(HAAR, "0.5 -0.75", "<_>0.5</_><_>-0.75</_>"),
        replace_in_sample(HAAR, "0 0 12 8 -1.", "-0\t+0 0xC 010 -1"),
        replace_in_sample(HAAR, "0 0 12 8 -1.", "0.5 0.4 11.5 8.5 -.1e+001"),
    ],
    ids=range(17),
)
def test_equivalent_syntax_gives_same_cascade(data):
    assert_same_cascade(load_model(data), load_model(HAAR.encode()))


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (HAAR, "0.375", ".Nan"),
        (HAAR, "0.375", "-.Inf"),
        (HAAR, "0.375", "1e300"),
        (HAAR, "0.375", "010"),
        (HAAR, "0.375", "-0x10"),
        (HAAR, "0.375", "010.5"),
        (HAAR, "-0.25", ".Nan"),
        (HAAR, "0 4 12 4 2.", "0 4.5 11.5 4 2.07"),
        (HAAR, "<tilted>1", "<tilted>7"),
        (HAAR, "0 -1 1 -0.02", "-1 0 1 -0.02"),
        (HAAR, "1 2 2 0.01 0 -1 0 -0.03 -2 -3 1", "2 0 2 0.01 -1 -2 0 -0.03 -3 1 1"),
        (LBP, "0 -1 0 -67130709", "-1 0 0 -67130709"),
        (LBP, "0 -1 0 -67130709", "7 7 0 -67130709"),
        (LBP, "-67130709", str(2**32 - 67130709)),
        (OLD, "<parent>0</parent><next>-1", "<parent>-1</parent><next>0"),
    ],
    ids=lambda value: value if len(value) < 99 else "",
)
def test_unusual_values_give_same_hits_as_opencv(tmp_path, text, old, new):
    odd, saved = tmp_path / "odd.xml", tmp_path / "saved.xml"
    odd.write_bytes(replace_in_sample(text, old, new))
    load_model(odd).save(saved)
    np.testing.assert_array_equal(scan_with_opencv(saved), scan_with_opencv(odd))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.floats(-1e38, 1e38), st.sampled_from(["{!r}", "{:.16e}", "{:.3f}", "{:.0f}", "{:.0f}.", "{:+g}"]))
def test_reals_are_parsed_to_float64_then_rounded_to_float32(value, spelling):
    numeral = spelling.format(value)
    assert load_model(replace_in_sample(LBP, "0.375", numeral)).leaves[3] == np.float32(float(numeral))


def test_every_source_type_gives_same_cascade(tmp_path):
    data = LBP.encode()
    path = tmp_path / "лицо é.xml.gz"
    path.write_bytes(gzip.compress(data))
    (tmp_path / "plain.gz").write_bytes(data)
    model = load_model(data)
    with path.open("rb") as file, gzip.open(path) as unzipped:
        for source in (path, str(path), tmp_path / "plain.gz", file, unzipped, io.BytesIO(data), bytearray(data)):
            assert_same_cascade(load_model(source), model)
    assert load_model(model) is model
    assert load_model(path).name == "лицо é"


def test_load_model_from_mapping_reads_nested_values():
    tree = {"internalNodes": [0, -1, 0, 0.5], "leafValues": [float("nan"), 1]}
    cascade = {"stageType": "BOOST", "featureType": "HAAR", "width": 5, "height": 4, "featureParams": {"mode": "ALL"}}
    cascade["stages"] = [{"stageThreshold": float("-inf"), "weakClassifiers": [tree]}]
    cascade["features"] = [{"rects": [[1, 2, 3, 1, -1.5]], "tilted": False}]
    model = load_model_from_mapping(cascade)
    assert (model.window, model.rects[0, 0].tolist(), model.weights[0, 0]) == ((5, 4), [1, 2, 3, 1], -1.5)
    np.testing.assert_array_equal([*model.leaves, *model.stage_thresholds], [np.nan, 1, -np.inf])


def test_shipped_models_match_opencv_window_and_feature_type():
    stock = [name for name in shipped_models() if "cascade_" in name]
    assert len(stock) == 22
    for name in [*stock, "face", "haarcascade_license_plate_rus_16stages"]:
        model, reference = load_model(name), cv2.CascadeClassifier(str(SHIPPED_DIRECTORY / f"{name}.xml"))
        assert (model.name, model.window) == (name, reference.getOriginalWindowSize())
        assert model.feature_type == ("haar", "lbp")[reference.getFeatureType()]


def test_notice_credits_every_shipped_file():
    notice = (SHIPPED_DIRECTORY / "NOTICE").read_text(encoding="utf-8").replace(",", " ").split()
    assert {path.name for path in SHIPPED_DIRECTORY.glob("*.xml")} <= set(notice)


def test_third_party_old_cascades_equal_opencv_conversion(shared_data, tmp_path):
    paths = [path for path in shared_data.glob("cascades/*/*.xml") if has_old_layout(path)]
    assert len(paths) == 10
    for path in paths:
        assert cv2.CascadeClassifier.convert(str(path), str(tmp_path / "new.xml"))
        assert_same_cascade(load_model(path), load_model(tmp_path / "new.xml"))
