"""COCO's mean average precision, against pycocotools."""

import json

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from typer.testing import CliRunner

from cascade.cli import app

NAMES = {1: "cat", 2: "dog", 5: "eel"}


def run_evaluate(*arguments):
    result = CliRunner().invoke(app, ["evaluate", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def write_dataset(directory, seed):
    """Write labels with crowds and overlaps, and results with tied scores and over 100 boxes in one image."""
    rng = np.random.default_rng(seed)
    images, annotations, results = [], [], []
    for index, image_id in enumerate(rng.permutation(5).tolist()):
        Image.new("L", (200, 200)).save(directory / f"{index}.png")
        images.append({"id": image_id, "file_name": f"{index}.png"})
        for _ in range(12 if index else 0):
            box = [*rng.integers(5, 40, 2).tolist(), *rng.integers(20, 60, 2).tolist()]
            ids = {"image_id": image_id, "category_id": int(rng.choice(list(NAMES)))}
            details = {"id": len(annotations) + 1, "area": box[2] * box[3], "iscrowd": int(rng.random() < 0.1)}
            annotations.append(ids | details | {"bbox": box})
            for _ in range(rng.integers(3) if index != 1 else 40):
                results.append(ids | {"bbox": (box + rng.integers(-4, 5, 4)).tolist(), "score": int(rng.integers(20))})
        results.append({"image_id": image_id, "category_id": 1, "bbox": [150, 150, 20, 20], "score": 10})
    categories = [{"id": number, "name": name} for number, name in NAMES.items()]
    labels = {"info": {}, "images": images, "annotations": annotations, "categories": categories}
    (directory / "labels.json").write_text(json.dumps(labels))
    (directory / "results.json").write_text(json.dumps(results))
    return directory, "--labels", directory / "labels.json", "--detections", directory / "results.json"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("flags", [(), ("--category", "all"), ("--category", "cat", "--category", "eel")])
def test_evaluate_map_equals_pycocotools(tmp_path, seed, flags):
    (actual,) = json.loads(run_evaluate(*write_dataset(tmp_path, seed), *flags, "--json").stdout)
    truth = COCO(tmp_path / "labels.json")
    expected = COCOeval(truth, truth.loadRes(str(tmp_path / "results.json")), "bbox")
    expected.params.catIds = [1, 5] if "eel" in flags else list(NAMES)
    expected.evaluate(), expected.accumulate(), expected.summarize()
    assert [actual["map"], actual["map_50"]] == pytest.approx(expected.stats[:2], abs=1e-9)
    for index, number in enumerate(expected.params.catIds):
        precision, result = expected.eval["precision"][:, :, index, 0, -1], actual["classes"][NAMES[number]]
        assert [result["ap"], result["ap_50"]] == pytest.approx([precision.mean(), precision[0].mean()], abs=1e-9)


@pytest.fixture
def swapped_arguments(tmp_path):
    """Arguments for a cat and a dog whose detections have each other's class."""
    Image.new("L", (99, 99)).save(tmp_path / "a.png")
    (tmp_path / "labels.csv").write_text("file,x,y,w,h,class\na.png,0,0,9,9,cat\na.png,50,0,9,9,dog\n")
    (tmp_path / "found.csv").write_text("file,x,y,w,h,class,score\na.png,0,0,9,9,Dog,1\na.png,50,0,9,9,Cat,1\n")
    return tmp_path, "--labels", tmp_path / "labels.csv", "--detections", tmp_path / "found.csv"


@pytest.mark.parametrize(("flags", "expected"), [((), 0), (("--category", "all"), 1)])
def test_evaluate_average_precision_merges_classes_only_on_request(swapped_arguments, flags, expected):
    (result,) = json.loads(run_evaluate(*swapped_arguments, *flags, "--json").stdout)
    assert (result["average_precision"], result["map"], result["images"], result["labels"]) == (expected, 0, 1, 2)


def test_evaluate_requires_category_for_detections_without_classes(swapped_arguments):
    swapped_arguments[-1].write_text("file,x,y,w,h,score\na.png,0,0,9,9,1\n")
    with pytest.raises(ValueError, match=r"several categories.*--category"):
        run_evaluate(*swapped_arguments)
    assert json.loads(run_evaluate(*swapped_arguments, "--category", "cat", "--json").stdout)[0]["map"] == 1


def test_evaluate_prints_the_iou_of_every_metric(swapped_arguments):
    lines = run_evaluate(*swapped_arguments).stdout.splitlines()
    titles = [line for line in lines if any(word in line for word in ("precision", "AP", "recall"))]
    assert len(titles) == 5 and all("IoU 0." in title for title in titles)
