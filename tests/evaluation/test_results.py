import json

import pytest

from cascade.evaluation import read_detections, read_labels

IMAGES = [{"id": 7, "file_name": "a.jpg"}, {"id": 8, "file_name": "empty.png"}]
RESULT = {"image_id": 7, "category_id": 1, "bbox": [1, 2, 3, 4], "score": 0.5}
RECORD = {"file": "photos/a.jpg", "faces": [{"x": 1, "y": 2, "width": 3, "height": 4, "score": 0.5}]}
COCO_LABELS = json.dumps({"images": IMAGES, "annotations": [RESULT]})
CSV_LABELS = "file,x,y,w,h\na.jpg,1,2,3,4\n"


def write_and_read(directory, text, labels=COCO_LABELS):
    (directory / "labels").write_text(labels)
    (directory / "found").write_text(text if isinstance(text, str) else json.dumps(text))
    images = read_labels(directory / "labels")
    return [
        (found.boxes.tolist(), found.scores.tolist())
        for found in read_detections(directory / "found", images, directory)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "file,x,y,w,h,score\na.jpg,1,2,3,4,0.5\n",
        "Image;x1;y1;x2;y2;Confidence\n/other/machine/photos/a.jpg;1;2;4;6;0,5\n",
        "file,x,y,w,h,score\na.jpg,1,2,3,4,0.5\ntrip/b 2.JPG,5,5,5,5,9\n",
        json.dumps(RECORD) + "\n\n" + json.dumps({"file": "empty.png", "faces": []}),
        [RECORD],
        [RESULT],
        [RESULT, RESULT | {"category_id": 2}],
        {"images": IMAGES, "annotations": [RESULT]},
    ],
)
def test_read_detections_gives_same_result_for_every_format(directory, text):
    assert write_and_read(directory, text) == [([[1, 2, 3, 4]], [0.5]), ([], [])]


@pytest.mark.parametrize("key", ["a", "a.jpg"])
def test_read_detections_matches_coco_image_ids_to_file_names(directory, key):
    assert write_and_read(directory, [RESULT | {"image_id": key}], CSV_LABELS)[0] == ([[1, 2, 3, 4]], [0.5])


def test_read_detections_returns_empty_arrays_for_empty_results(directory):
    assert write_and_read(directory, []) == [([], [])] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV_LABELS, "score not found"),
        ("file,x,y,w,h,score\nz.jpg,1,2,3,4,1\n", "no image 'z.jpg'"),
        ("file,x,y,w,h,score\ntrip/b 2.JPG,1,2,3,4,1\n", "none of the labelled images"),
        ("file,x,y,w,h,score,error\na.jpg,,,,,,truncated\n", "failed on 'a.jpg'"),
        ({"file": "a.jpg", "error": "truncated"}, "failed on 'a.jpg'"),
        ("file,x,y,w,h,score\na.jpg,0.1,0.2,0.3,0.4,1\n", "fractions"),
        ([RESULT | {"image_id": 9}], "no labelled images have the id 9"),
        ([RESULT | {"category_id": 2}], "no result has the labels' category id 1"),
        ([RESULT | {"score": float("nan")}], "score should be a number"),
    ],
)
def test_read_detections_rejects_malformed_results(directory, text, message):
    with pytest.raises(ValueError, match=message):
        write_and_read(directory, text)


EYE = {"x": 5, "y": 6, "width": 7, "height": 8, "score": 0.9, "object": "eye"}
TWO_CLASSES = [
    "file,x,y,w,h,score,class\na.jpg,1,2,3,4,0.5,Face\na.jpg,5,6,7,8,0.9,eye\n",
    RECORD | {"faces": [RECORD["faces"][0] | {"object": "face"}, EYE]},
    {
        "images": IMAGES,
        "annotations": [RESULT, RESULT | {"category_id": 2}],
        "categories": [{"id": 1, "name": "face"}, {"id": 2, "name": "eye"}],
    },
]


@pytest.mark.parametrize("text", TWO_CLASSES)
def test_read_detections_selects_the_class_of_the_labels(directory, text):
    assert write_and_read(directory, text, "file,x,y,w,h,class\na.jpg,1,2,3,4,face")[0] == ([[1, 2, 3, 4]], [0.5])
    with pytest.raises(ValueError, match=r"found has several categories.*--category"):
        write_and_read(directory, text, CSV_LABELS)
    assert read_detections(directory / "found", read_labels(directory / "labels"), directory, "face")[0].scores == [0.5]
