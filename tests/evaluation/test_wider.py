"""WIDER FACE's protocol and annotation files."""

import json

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat
from typer.testing import CliRunner

from cascade.cli import app
from cascade.evaluation import ScoredBoxes, read_labels, score_wider_subsets

SUBSETS = ("easy", "medium", "hard")
# Event, image, and for each box the index of the first subset that contains it; 3 is in none.
EVENTS = {
    "0--Parade": {"p_1": [((10, 10, 40, 40), 0), ((60, 10, 9, 9), 2), ((0, 0, 0, 0), 3)], "p_2": []},
    "1--Game": {"g_1": [((5, 5, 20, 20), 1), ((50, 50, 30, 30), 3)]},
}


def create_cells(convert):
    """Return a MATLAB column of cells, one per event, each a column of `convert(stem, boxes)` per image."""
    events = np.empty((len(EVENTS), 1), object)
    for event_index, images in enumerate(EVENTS.values()):
        events[event_index, 0] = cells = np.empty((len(images), 1), object)
        for image_index, item in enumerate(images.items()):
            cells[image_index, 0] = convert(*item)
    return events


@pytest.fixture
def root(tmp_path):
    """The unpacked archives of the data set, with the same labels in subsets.csv."""
    lines, rows = [], ["file,x,y,w,h,easy,medium,hard"]
    for event, images in EVENTS.items():
        (tmp_path / "images" / event).mkdir(parents=True)
        for stem, boxes in images.items():
            Image.new("L", (100, 100)).save(tmp_path / "images" / (name := f"{event}/{stem}.jpg"))
            lines += [name, len(boxes), *("{} {} {} {} 0 0 0 0 0 0 ".format(*box) for box, _ in boxes)]
            lines += [] if boxes else ["0 " * 10]
            rows += [",".join(map(str, [name, *box, *(int(first <= i) for i in range(3))])) for box, first in boxes]
            rows += [] if boxes else [name]
    (tmp_path / "subsets.csv").write_text("\n".join(rows))
    (tmp_path / "wider_face_split").mkdir()
    (tmp_path / "wider_face_split/wider_face_val_bbx_gt.txt").write_text("\n".join(map(str, lines)))
    (directory := tmp_path / "eval_tools/ground_truth").mkdir(parents=True)
    variables = {
        "event_list": np.array([[event] for event in EVENTS], object),
        "file_list": create_cells(lambda stem, _: stem),
        "face_bbx_list": create_cells(lambda _, boxes: np.array([box for box, _ in boxes], float)),
    }
    savemat(directory / "wider_face_val.mat", variables)
    for index, name in enumerate(SUBSETS):
        cells = create_cells(lambda _, boxes, i=index: np.argwhere([first <= i for _, first in boxes]) + 1)
        savemat(directory / f"wider_{name}_val.mat", {"gt_list": cells})
    return tmp_path


@pytest.mark.parametrize(
    "labels",
    [
        "subsets.csv",
        "wider_face_split/wider_face_val_bbx_gt.txt",
        "eval_tools/ground_truth",
        "eval_tools/ground_truth/wider_face_val.mat",
    ],
)
def test_evaluate_gives_same_subset_precision_for_every_annotation_file(root, labels):
    # In order: outside every subset; easy; a false positive; hard, at IoU 0.5 only with the added pixel.
    rows = ["g_1.jpg,50,50,30,30,9", "p_1.jpg,10,10,40,40,8", "p_2.jpg,5,5,20,20,7", "p_1.jpg,60,10,9,4,6"]
    (root / "found.csv").write_text("\n".join(["file,x,y,w,h,score", *rows]))
    arguments = ["evaluate", root / "images", "--labels", root / labels, "--detections", root / "found.csv"]
    (result,) = json.loads(CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False).stdout)
    assert result["wider"] == pytest.approx({"easy": 1, "medium": 1 / 2, "hard": (1 + 2 / 3) / 3})
    assert (
        "IoU 0.50: easy 100.0%, medium 50.0%, hard 55.6%" in CliRunner().invoke(app, list(map(str, arguments))).stdout
    )


def test_read_labels_reads_text_file_without_mat_files(root):
    (path := root / "images/1--Game/gt.txt").write_text("g_1.jpg\n2\n1 2 3 4 0 0 0 0 0 0\n5 6 7 8 0 0 0 1 0 0\n")
    (image,) = read_labels(path)
    assert (image.boxes.tolist(), image.ignore.tolist()) == ([[1, 2, 3, 4], [5, 6, 7, 8]], [False, True])
    with pytest.raises(ValueError, match="no label belongs to an easy, medium or hard subset"):
        score_wider_subsets([image], [ScoredBoxes([], [])])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1--Game/g_1.jpg\n2\n5 5 20 20\n", "ends before the 2 boxes"),
        ("1--Game/g_1.jpg\n1\n1 2 3 4\n", "do not contain"),
    ],
)
def test_read_labels_rejects_inconsistent_text_file(root, text, message):
    (root / "gt.txt").write_text(text)
    with pytest.raises(ValueError, match=message):
        read_labels(root / "gt.txt", root / "images")


@pytest.mark.parametrize("length", [0, 50, 200])
def test_read_labels_rejects_truncated_mat_file(root, length):
    path = root / "eval_tools/ground_truth/wider_hard_val.mat"
    path.write_bytes(path.read_bytes()[:length])
    with pytest.raises(ValueError, match="cannot read WIDER FACE's"):
        read_labels(path.parent, root / "images")
