"""Conventions of particular tools: Ultralytics, Roboflow, CVAT, Label Studio, LabelMe and Pascal VOC."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from cascade.cli import app
from cascade.evaluation import read_labels
from cascade.training import read_photographs

BOX_ROW = "0.5 0.4 0.2 0.4"
BOX = [80, 20, 40, 40]


@pytest.fixture(autouse=True)
def enter_dataset_directory(tmp_path, monkeypatch):
    (tmp_path / "parent/set").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "parent/set")


def write_files(files):
    """Write each text; None writes a 200×100 image."""
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (200, 100)).save(name) if text is None else Path(name).write_text(text)


def read_boxes(*arguments):
    return {image.path.stem: image.boxes.tolist() for image in read_labels(*arguments)}


def write_splits(image_pattern="{}/images"):
    for split, stems in ("train", "ab"), ("valid", "cd"):
        directory = image_pattern.format(split)
        write_files({f"{directory}/{stem}.jpg": None for stem in stems})
        write_files({f"{directory.replace('images', 'labels')}/{stems[0]}.txt": f"0 {BOX_ROW}"})


@pytest.mark.parametrize(
    ("image_pattern", "yaml_path", "text"),
    [
        ("{}/images", "data.yaml", "train: ../train/images\nval: ../valid/images\ntest: ../test/images"),
        ("images/{}", "config/dogs.yml", "path: ..\ntrain: images/train\nval: [images/valid]\ntest:"),
        ("images/{}", "dogs.yaml", "path: /content/dogs\ntrain: images\\train\nval: images/valid"),
        ("images/{}", "data.yaml", "train: train.txt\nval: val.txt"),
    ],
)
def test_dataset_yaml_defines_training_and_validation_splits(image_pattern, yaml_path, text):
    write_splits(image_pattern)
    write_files({"train.txt": "./images/train/a.jpg\n./images/train/b.jpg", "val.txt": "images/valid/c.jpg\nd.jpg"})
    write_files({yaml_path: text + "\nnames: [dog]"})
    assert read_boxes(yaml_path) == read_boxes(yaml_path, ".") == {"c": [BOX], "d": []}
    assert read_boxes(yaml_path, image_pattern.format("train")) == {"a": [BOX], "b": []}
    for dataset in read_photographs(yaml_path), read_photographs(".", labels=yaml_path):
        stems = [[image.source.stem for image in images] for images in (dataset.photographs, dataset.held_out)]
        assert (dataset.name, stems) == ("dog", [["a", "b"], ["c", "d"]])


def test_read_photographs_never_trains_on_validation_images():
    write_splits()
    write_files({"data.yaml": "train: [train/images, valid/images]\nval: valid/images"})
    assert [image.source.stem for image in read_photographs("data.yaml").photographs] == ["a", "b"]
    write_files({"data.yaml": "train: train/images\nval: train/images"})
    dataset = read_photographs("data.yaml")
    assert (len(dataset.photographs), dataset.held_out) == (2, None) and "random split" in dataset.notes[-1]


def test_read_labels_uses_the_named_yaml_among_several():
    write_files({"a.jpg": None, "a.txt": f"0 {BOX_ROW}", "data.yaml": "names: [cat]", "other.yaml": "names: [dog]"})
    assert read_labels("other.yaml")[0].objects == ("dog",)


@pytest.mark.parametrize("files", [{}, {"labels/classes.txt": "dog"}])
def test_read_labels_honours_kpt_shape_without_names(files):
    write_files({"images/a.jpg": None, "labels/a.txt": f"0 {BOX_ROW} 0.2 0.3 0.55 0.5", **files})
    write_files({"data.yaml": "nc: 1\nkpt_shape: [2, 2]"})
    assert read_boxes("labels", "images") == read_boxes("data.yaml", "images") == {"a": [BOX]}


@pytest.mark.parametrize(
    "keypoints",
    [".45 .3 .55 .3 .5 .4 .46 .5 .54 .5", "-1 " * 10, ".45 .3 2 .55 .3 1", ".45 .3 1 .5 .3 1 0 0 0"],
)
def test_read_labels_reads_face_and_pose_rows_without_yaml_as_boxes(keypoints):
    write_files({"a.jpg": None, "a.txt": f"0 {BOX_ROW} {keypoints}"})
    assert read_boxes(".") == {"a": [BOX]}


@pytest.mark.parametrize("centre", [0.2, 0.5, 0.7])
@pytest.mark.parametrize("direction", [1, -1])
def test_read_labels_reads_heptagons_as_polygons(centre, direction):
    angles = direction * np.arange(7) * 2 * np.pi / 7
    points = centre + 0.1 * np.column_stack([np.cos(angles), np.sin(angles)])
    write_files({"a.jpg": None, "a.txt": " ".join(map(str, [0, *points.ravel()]))})
    expected = np.r_[points.min(axis=0), np.ptp(points, axis=0)] * [200, 100, 200, 100]
    np.testing.assert_allclose(read_boxes(".")["a"], [expected])


def test_read_labels_rejects_rows_that_could_be_landmarks_or_polygons():
    write_files({"a.jpg": None, "a.txt": f"0 {BOX_ROW} .45 .5 .55 .5 .5 .4 .46 .3 .54 .3"})
    with pytest.raises(ValueError, match=r"landmarks.*kpt_shape"):
        read_labels(".")
    write_files({"data.yaml": "task: segment"})
    assert read_boxes(".") == {"a": [[40, 30, 70, 20]]}


def test_read_labels_drops_duplicate_yolo_rows():
    write_files({"a.jpg": None, "a.txt": f"0 {BOX_ROW}\n0 .1 .1 .1 .1\n0 0.50 0.4 0.2 0.4"})
    assert read_boxes(".") == {"a": [BOX, [10, 5, 20, 10]]}


@pytest.mark.parametrize("offset", [0, 1])
@pytest.mark.parametrize("flags", [(), ("--category", "dog"), ("--category", "eel")])
def test_evaluate_infers_the_class_id_offset_of_predictions(offset, flags):
    write_files({"images/007.jpg": None, "labels/007.txt": f"1 {BOX_ROW}\n2 .1 .1 .1 .1"})
    boxes = {1: BOX, 2: [10, 5, 20, 10]}
    results = [{"image_id": 7, "category_id": index + offset, "bbox": boxes[index], "score": 0.9} for index in boxes]
    write_files({"data.yaml": "val: images\nnames: [cat, dog, eel]", "predictions.json": json.dumps(results)})
    result = CliRunner().invoke(app, ["evaluate", "data.yaml", "--detections", "predictions.json", "--json", *flags])
    assert [json.loads(result.stdout)[0][key] for key in ("average_precision", "map")] == [1, 1]
    assert f"category_id {offset} is read as the labels' class 0" in result.stderr


def format_coco(file_name, **annotation):
    annotations = [{"image_id": 1, "bbox": [40, 45, 120, 20], **annotation}]
    return json.dumps({"images": [{"id": 1, "file_name": file_name}], "annotations": annotations})


@pytest.mark.parametrize("degrees", [0, 30, 90, 215.5])
def test_read_labels_bounds_cvat_rotated_rectangles(degrees):
    voc = (
        "<annotation><object><bndbox><xmin>40</xmin><ymin>45</ymin><xmax>160</xmax><ymax>65</ymax></bndbox><attributes>"
        f"<attribute><name>rotation</name><value>{degrees}</value></attribute></attributes></object></annotation>"
    )
    write_files({"a.jpg": None, "voc/a.xml": voc, "coco.json": format_coco("a.jpg", attributes={"rotation": degrees})})
    corners = cv2.boxPoints(((100, 55), (120, 20), degrees))
    for labels in "voc", "coco.json":
        expected = [*corners.min(axis=0), *np.ptp(corners, axis=0)]
        np.testing.assert_allclose(read_boxes(labels, ".")["a"], [expected], atol=1e-3)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("/data/upload/1/abcd1234-a.jpg", "a"),
        ("http://localhost:8080/data/upload/12/abcd1234-my%20photo.jpg", "my photo"),
        ("images\\abcd1234-a.jpg", "a"),
        ("/data/upload/1/0123abcd-a.jpg", "0123abcd-a"),
        ("/data/local-files/?d=a.jpg", "a"),
        ("/data/local-files/?d=other%5Cmy%20photo.jpg", "my photo"),
        ("/data/local-files/?d=left/twin.jpg", "twin"),
    ],
)
def test_read_labels_resolves_label_studio_paths(name, expected):
    write_files({f"images/{stem}.jpg": None for stem in ("a", "my photo", "0123abcd-a", "left/twin", "right/twin")})
    write_files({"l.json": format_coco(name), "ambiguous.json": format_coco("/data/upload/1/abcd1234-twin.jpg")})
    assert list(read_boxes("l.json", "images")) == [expected]
    with pytest.raises(ValueError, match="could be"):
        read_labels("ambiguous.json", "images")


def test_read_labels_pairs_label_studio_files_with_original_images():
    write_files({"images/a.jpg": None, "labels/abcd1234-a.txt": f"0 {BOX_ROW}"})
    assert read_boxes("labels", "images") == {"a": [BOX]}


def test_read_labels_ignores_labelme_ignore_shapes():
    shapes = [{"label": label, "points": [[1, 2], [30, 40]]} for label in ("dog", "__ignore__")]
    write_files({"a.jpg": None, "a.json": json.dumps({"shapes": shapes})})
    assert read_labels(".")[0].ignore.tolist() == [False, True]


def test_read_labels_reads_first_column_of_voc_class_split():
    write_files({f"JPEGImages/00{index}.jpg": None for index in range(4)})
    write_files({"l.csv": "file,x,y,w,h" + "".join(f"\n00{index},1,2,3,4" for index in range(4))})
    write_files({"ImageSets/Main/dog_test.txt": "000  1\n001 -1\n003  0\n"})
    assert list(read_boxes("l.csv", "ImageSets/Main/dog_test.txt")) == ["000", "001", "003"]
