import contextlib
import dataclasses
import gzip
import io
import subprocess
import sys

import pytest
from model_samples import HAAR, LBP, OLD, assert_same_cascade, replace_in_sample

from cascade.limits import MAX_MODEL_BYTES
from cascade.model import ModelError, NotACascadeError, load_model

STUMP = "0 -1 1 -0.02"
TREE = "1 2 2 0.01 0 -1 0 -0.03 -2 -3 1 0.04"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"\n<!DOCTYPE html><html><body>&lt;opencv_storage&gt;", "web page"),
        (b"404: Not Found", "begins with b'404: Not Found'"),
        (b"<svg/>", "root element is 'svg'"),
        (HAAR.encode()[:900], "is truncated"),
        (replace_in_sample(HAAR, "<features>", "<!-- <features>"), "is truncated"),
        (replace_in_sample(HAAR, "</stages>", "</stage>"), "not well-formed XML .*line 22"),
        (gzip.compress(HAAR.encode())[:-20], "gzip data is corrupt or truncated"),
        (b'{"cascade": {"stages": [', "truncated or is not well-formed JSON"),
        (b"%YAML:1.0\ncascade: [ 1, ", "truncated or is not well-formed YAML"),
        (b"%YAML:1.0\na: {width: 3, width: 4}", "'width' is given twice"),
        (b'{"a": {"width": 3, "width": 4}}', "'width' is given twice"),
        (b"%YAML:1.0\na: &a [1, 1]\nb: [*a, *a]", "alias"),
        (b"%YAML:1.0\na: " + b"[" * 100 + b"]" * 100, "nested deeper"),
        (b"%YAML:1.0\na: " + b"[" * 100_000, "nest"),
        (b'{"a": ' + b"[" * 100 + b"]" * 100 + b"}", "nested deeper"),
        (b'{"a": ' + b"[" * 100_000, "JSON"),
        (b"<opencv_storage>" + b"<a>" * 1000 + b"</a>" * 1000 + b"</opencv_storage>", "depth"),
        (replace_in_sample(HAAR, "HAAR", "HOG"), "HOG cascades are not supported"),
        (replace_in_sample(LBP, "256", "0"), "maxCatCount is 0"),
        (replace_in_sample(HAAR, "<width>12", "<width>2"), "window is 2x10"),
        (replace_in_sample(HAAR, "<width>12", "<width>1025"), "window is 1025x10"),
        (replace_in_sample(HAAR, "<width>12", "<width>.Nan"), "32-bit integer, found nan"),
        (replace_in_sample(HAAR, "<width>12</width>", ""), "width is missing"),
        (replace_in_sample(HAAR, "<width>12</width>", "<width>12</width><width>13</width>"), "width is given twice"),
        (replace_in_sample(HAAR, "<stages>", "<stages>" + "<_/>" * 999), "1001 stages are more than the limit"),
        (
            replace_in_sample(HAAR, "0.375", "0,375"),
            r"line 14, stages\[0\].weakClassifiers\[1\].leafValues: '0,375' is not a",
        ),
        (replace_in_sample(HAAR, "0.375", "08"), "'08' is not a number"),
        (replace_in_sample(HAAR, "0.375", "1_0"), "'1_0' is not a number"),
        (replace_in_sample(HAAR, "0.375", "-"), "'-' is not a number"),
        (replace_in_sample(HAAR, "0.375", "0.3.5"), "'0.3.5' is not a number"),
        (replace_in_sample(HAAR, "0.375", ""), "one leaf more than there are nodes, found 1"),
        (replace_in_sample(HAAR, STUMP, "0 -1 1"), "4 numbers a node, found 3"),
        (replace_in_sample(HAAR, STUMP, "0 -1 3 0."), "stage 0, tree 1 uses feature 3, but the cascade has 3 features"),
        (replace_in_sample(HAAR, STUMP, "0 -1 -1 0."), "uses feature -1"),
        (replace_in_sample(HAAR, TREE, "1 3 2 0. 0 -1 0 0. -2 -3 1 0."), "stage 1, tree 0 points to node 3"),
        (replace_in_sample(HAAR, TREE, "1 2 2 0. 0 -1 0 0. -2 -4 1 0."), "points to leaf 4"),
        (replace_in_sample(HAAR, TREE, "1 2 2 0. 0 -1 0 0. -2 -2147483648 1 0."), "points to leaf 2147483648"),
        (replace_in_sample(HAAR, TREE, "1 2 2 0. 0 2 0 0. -2 1 1 0."), "loop"),
        (replace_in_sample(HAAR, TREE, "1 2 2 0. 0 1 0 0. -2 -3 1 0."), "loop"),
        (
            replace_in_sample(HAAR, "<stages>", "<stages><_><stageThreshold>0</stageThreshold><weakClassifiers/></_>"),
            "no trees",
        ),
        (
            replace_in_sample(HAAR, "0 0 12 8", "1 0 12 8"),
            r"feature 0 has a rectangle \(1, 0, 12, 8\) that does not lie in",
        ),
        (replace_in_sample(HAAR, "0 0 12 8", "0 3 12 8"), "does not lie in the 12x10 window"),
        (replace_in_sample(HAAR, "0 0 12 8", "3 3 -2 2"), "does not lie in"),
        (replace_in_sample(HAAR, "0 0 12 8", "5 0 2147483647 8"), "does not lie in"),
        (replace_in_sample(HAAR, "5 1 4 4", "3 1 4 4"), "tilted rectangle"),
        (replace_in_sample(HAAR, "5 1 4 4", "5 3 4 4"), "tilted rectangle"),
        (replace_in_sample(LBP, "0 1 4 3", "1 1 4 3"), "3x3 grid"),
        (replace_in_sample(LBP, "0 1 4 3", "0 2 4 3"), "3x3 grid"),
        (replace_in_sample(HAAR, "12 8 -1.", "12 8 1e39"), "weight inf"),
        (replace_in_sample(HAAR, "12 8 -1.", "12 8"), "expected 5 numbers, found 4"),
        (replace_in_sample(HAAR, "<_>2 2 4 3 2.</_>", "<_>2 2 4 3 2.</_>" * 2), "1 to 3 rectangles, found 4"),
        (replace_in_sample(OLD, "<left_node>1", "<left_node>0"), "a node after the root"),
        (replace_in_sample(OLD, "<left_node>1", "<left_node>2"), "points to node 2"),
        (replace_in_sample(OLD, "<left_node>1</left_node>", ""), "left_val or left_node is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_error_names_file_and_cause(tmp_path, data, cause):
    (tmp_path / "bad.xml").write_bytes(data)
    with pytest.raises(ModelError, match=f"bad.xml: .*{cause}") as caught:
        load_model(tmp_path / "bad.xml")
    assert not isinstance(caught.value, NotACascadeError)


@pytest.mark.parametrize("entry", ["BOOST", "HAAR", "featureParams", "stages", "features"])
def test_unknown_type_or_missing_entry_raises_not_a_cascade(entry):
    with pytest.raises(NotACascadeError, match=entry):
        load_model(replace_in_sample(HAAR, entry, "other"))


def test_xml_truncated_at_any_offset_is_rejected():
    data = OLD.rstrip().encode()
    for length in range(len(data)):
        with pytest.raises(ModelError):
            load_model(data[:length])


def test_missing_model_error_suggests_shipped_name():
    with pytest.raises(FileNotFoundError, match="did you mean 'haarcascade_eye'"):
        load_model("Haarcascade_eye.xml")


@pytest.mark.parametrize(("source", "cause"), [(None, "got None"), (3, "got 3"), (io.StringIO(HAAR), "'rb'")])
def test_unsupported_source_type_raises_type_error(source, cause):
    with pytest.raises(TypeError, match=cause):
        load_model(source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_doctype_with_entities_is_rejected(tmp_path, encoding):
    (tmp_path / "width").write_text("12")
    external = f'<!ENTITY e9 SYSTEM "{(tmp_path / "width").as_uri()}">'
    bomb = '<!ENTITY e0 "1">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (external, bomb):
        text = HAAR.replace("?>", f"?><!DOCTYPE opencv_storage [{entities}]>").replace(">12<", ">&e9;<")
        with pytest.raises(ModelError, match="DOCTYPE"):
            load_model(text.encode(encoding))


OVERSIZED = {
    "bytes": lambda: bytes(MAX_MODEL_BYTES + 1),
    "gunzipped bytes": lambda: gzip.compress(bytes(2**24), 1) * 128,
    "tags": lambda: b"<opencv_storage>" + b"<_/>" * 8_000_000 + b"</opencv_storage>",
    "comments": lambda: b"<!--" * 8_000_000,
    "JSON items": lambda: b'{"a": [' + b"[]," * 10_000_000 + b"[]]}",
    "JSON NaNs": lambda: b'{"a": ' + b".nan" * 8_000_000,
    "YAML items": lambda: b"%YAML:1.0\na:\n" + (b"- " * 28 + b"1\n") * 500_000,
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
@pytest.mark.parametrize("kind", OVERSIZED)
def test_oversized_model_is_rejected_within_memory_limit(tmp_path, kind):
    (tmp_path / "big").write_bytes(OVERSIZED[kind]())
    program = """
import resource, sys
from cascade.model import load_model
mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (mapped + 2**29,) * 2)
load_model(sys.argv[1])
"""
    run = subprocess.run([sys.executable, "-c", program, tmp_path / "big"], capture_output=True, text=True)
    last_line = run.stderr.splitlines()[-1]
    assert "ModelError" in last_line and "than the limit" in last_line


@pytest.mark.parametrize("upright", ["tilted: 0", ""])
def test_yaml_truncated_in_features_is_rejected_or_loads_equal(tmp_path, upright):
    quarters = [[0, 0, 4, 4], [0, 0, 2, 2], [2, 2, 2, 2]]
    model = load_model(HAAR.encode())
    count = len(model.rects)
    model = dataclasses.replace(model, rects=[quarters] * count, weights=[[-1, 2, 2]] * count, tilted=[False] * count)
    model.save(tmp_path / "complete.yml")
    data = (tmp_path / "complete.yml").read_text().replace("tilted: 0", upright).encode()
    assert_same_cascade(load_model(data), model)
    for length in range(data.index(b"features:"), len(data)):
        with contextlib.suppress(ModelError):
            assert_same_cascade(load_model(data[:length]), model)


def test_yaml_truncated_before_last_tilted_is_rejected(tmp_path):
    load_model(HAAR.encode()).save(tmp_path / "complete.yml")
    with pytest.raises(ModelError, match="truncated: its last feature lacks the `tilted`"):
        load_model((tmp_path / "complete.yml").read_bytes().rpartition(b"tilted")[0])


def test_old_layout_yaml_truncated_in_last_stage_is_rejected():
    stages = b"  stages:\n  - stage_threshold: 0.25\n    next: -1\n  - stage_threshold: 0.2"
    with pytest.raises(ModelError, match="truncated: its last stage"):
        load_model(b"%YAML:1.0\nold:\n  size: [ 12, 10 ]\n" + stages)


@pytest.mark.parametrize("start", [b"%YAML:1.0\nmatrix: [", b'{"matrix": ['])
def test_large_non_cascade_file_is_rejected_before_parsing(start):
    with pytest.raises(NotACascadeError, match="no stages"):
        load_model(start + b"1, " * 200_000 + b"}")
