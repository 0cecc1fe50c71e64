import json

import pytest

from cascade.evaluation import read_labels
from cascade.formats import spreadsheets as tables
from cascade.formats.labels import entries

CLEAN = "file,x,y,w,h\na.jpg,1,2,30.5,40\na.jpg,-5,60,7,8\ntrip/b 2.JPG,9,10,11,12\n"
EXPECTED = {
    "a.jpg": [[1, 2, 30.5, 40], [-5, 60, 7, 8]],
    "trip/b 2.JPG": [[9, 10, 11, 12]],
}
BACKGROUNDS = {"empty.png": [], "trip/café.jpg": []}
HEADER = "file,x,y,w,h\n"


def format_coco(*annotations, **changes):
    images = [{"id": 7, "file_name": "a.jpg"}, {"id": 8, "file_name": "empty.png"}]
    categories = [{"id": 1, "name": "face"}, {"id": 2, "name": "cat"}]
    base = {"image_id": 7, "category_id": 1, "bbox": [1, 2, 3, 4]}
    annotations = [base | each for each in annotations]
    return json.dumps({"images": images, "annotations": annotations, "categories": categories} | changes)


def write_and_read(directory, text, **options):
    path = directory / "labels.txt"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_labels(path, **options)


def read_boxes(directory, text, **options):
    return {
        each.path.relative_to(directory).as_posix(): each.boxes.tolist()
        for each in write_and_read(directory, text, **options)
    }


SPELLINGS = {
    "clean": CLEAN,
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal comma": "sep=;\n" + CLEAN.replace(",", ";").replace("30.5", "30,5"),
    "title and empty rows": "Faces, counted; by hand\n\n" + CLEAN.replace("\n", ",\n,,,,,\n\n"),
    "title that ends as info.dat does": "Batch 1 2 3 4 5\n" + CLEAN,
    "spaces": CLEAN.replace(",", " , "),
    "other names": CLEAN.replace("file,x,y,w,h", "File Name,LEFT,Top,Width,Height"),
    "backslashes": CLEAN.replace("/", "\\"),
    "bare names in another case": CLEAN.replace("trip/b 2.JPG", "B 2.jpg"),
    "another machine's paths": CLEAN.replace("a.jpg", "C:\\Users\\me\\photos\\a.jpg"),
    "row without a box": CLEAN + "trip/cafe\u0301.jpg,,,,\n",
    "corners, beside the image's size": "filename,width,height,xmin,ymin,xmax,ymax\n"
    "a.jpg,99,99,1,2,31.5,42\na.jpg,99,99,-5,60,2,68\ntrip/b 2.JPG,99,99,9,10,20,22",
    "info.dat": "# faces\n\na.jpg  2  1 2 30.5 40   -5 60 7 8\nempty.png 0\ntrip/b 2.JPG\t1 9 10 11 12\n",
    "info.dat with a title": "Faces of the trip\na.jpg 2 1 2 30.5 40 -5 60 7 8\ntrip/b 2.JPG 1 9 10 11 12\n",
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_read_labels_reads_every_spelling_like_the_clean_file(directory, name):
    assert read_boxes(directory, SPELLINGS[name], unlisted_as_negatives=True) == EXPECTED | BACKGROUNDS


def test_read_labels_parses_ignore_flags(directory):
    text = "file,x,y,w,h,ignore\n" + "".join(f"a.jpg,1,2,3,4,{flag}\n" for flag in ("1", "0", "", "TRUE", "no"))
    assert write_and_read(directory, text)[0].ignore.tolist() == [True, False, False, True, False]


@pytest.mark.parametrize(
    "text",
    [HEADER + "a.jpg,1.125,2,3,4", "file;x;y;w;h\na.jpg;1,125;2,5;3;4", "file\tx\ty\tw\th\na.jpg\t1.125\t2.5\t3\t4"],
)
def test_read_labels_accepts_three_decimals_if_decimal_mark_is_unambiguous(directory, text):
    assert read_boxes(directory, text)["a.jpg"][0][0] == 1.125


def test_read_labels_returns_coco_images_and_ignores_crowds(directory):
    face, empty = write_and_read(directory, format_coco({}, {"iscrowd": 1}))
    assert (face.boxes.tolist(), face.ignore.tolist(), face.coco_id) == ([[1, 2, 3, 4]] * 2, [False, True], 7)
    assert (empty.path.name, empty.boxes.shape) == ("empty.png", (0, 4))


@pytest.mark.parametrize("category", ["Cat", "2"])
def test_read_labels_selects_coco_category_by_name_or_id(directory, category):
    text = format_coco({}, {"category_id": 2, "bbox": [5, 6, 7, 8]})
    assert read_boxes(directory, text, category=category)["a.jpg"] == [[5, 6, 7, 8]]


def test_read_labels_returns_only_images_in_the_given_subdirectory(directory):
    (directory / "labels.csv").write_text(CLEAN)
    images = read_labels(directory / "labels.csv", directory / "trip", unlisted_as_negatives=True)
    assert [(each.path.name, len(each.boxes)) for each in images] == [("b 2.JPG", 1), ("café.jpg", 0)]


def test_read_labels_rejects_ambiguous_file_name(directory):
    (directory / "home").mkdir()
    (directory / "home" / "café.jpg").touch()
    with pytest.raises(ValueError, match=r"could be .*home.* or .*trip"):
        write_and_read(directory, HEADER + "café.jpg,1,2,3,4")


INVALID_CASES = {
    "no header row": "a.jpg,1,2,3,4\n",
    "; y not found": "file,x,w,h\n",
    "needs the columns w and h": "file,x,y,w\n",
    "both give x": "file,x,left,y,w,h\n",
    "has no box": HEADER,
    "not UTF-8": (HEADER + "trip/café.jpg,1,2,3,4").encode("cp1252"),
    "line 2: w should be a number, got 'nan'": HEADER + "a.jpg,1,2,nan,4",
    "line 2: h should be a number, got ''": HEADER + "a.jpg,1,2,3",
    "got '1e999'": HEADER + "a.jpg,1e999,2,3,4",
    "x is 1.234, where": "file;x;y;w;h\na.jpg;1.234;2;3;4",
    "x is 1,234, where": HEADER + 'a.jpg,"1,234",2,3,4',
    "more cells than the header": HEADER + "a.jpg,1,5,2,3,4",
    "line 5: there is no image 'Total'": CLEAN + "Total,5,72,48.5,60",
    "no image 'elsewhere/a.jpg'": HEADER + "elsewhere/a.jpg,1,2,3,4",
    r"no image '\\x1b": HEADER + "\x1b[2J,1,2,3,4",
    "too long for a file name": HEADER + "a" * 5000 + ",1,2,3,4",
    "file name is empty": HEADER + ",1,2,3,4",
    "cannot be -3 wide": HEADER + "a.jpg,1,2,-3,4",
    "past the limit": HEADER + "a.jpg,1,2,1e200,1e200",
    "ignore should be 0 or 1": "file,x,y,w,h,ignore\na.jpg,1,2,3,4,maybe",
    "quote left open": HEADER + '"' + "a\n" * 70_000,
    "line 2: expected a file name, a count": "a.jpg 1 1 2 3 4\na.jpg 2 1 2 3 4\n",
    "not valid JSON": format_coco({})[:-9],
    "JSON: Expecting value: line 1": "// exported\n" + format_coco({}),
    "the file is empty": "\n",
    "nested too deeply": '{"a":' * 100_000,
    "several values": format_coco({}) + format_coco({}),
    "key 'annotations'": "[]",
    "several categories": format_coco({}, {"category_id": 2}),
    "no image has the id 9": format_coco({"image_id": 9}),
    "used twice": format_coco({}, images=[{"id": 7, "file_name": "a.jpg"}] * 2),
    "a box is x, y, width and height": format_coco({"bbox": [1, 2, 3]}),
    "x should be a number, got 1000": format_coco({"bbox": [10**400, 2, 3, 4]}),
    "y should be a number, got True": format_coco({"bbox": [1, True, 3, 4]}),
}


@pytest.mark.parametrize("message", INVALID_CASES)
def test_read_labels_rejects_malformed_file_with_name_and_cause(directory, message):
    with pytest.raises(ValueError, match=f"labels.txt.*{message}"):
        write_and_read(directory, INVALID_CASES[message])


@pytest.mark.parametrize(
    ("module", "limit"), [(tables, "MAX_TEXT_BYTES"), (tables, "MAX_ROWS"), (entries, "MAX_BOXES_PER_IMAGE")]
)
def test_read_labels_rejects_file_past_a_limit(directory, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(ValueError, match="the limit of"):
        write_and_read(directory, CLEAN)


@pytest.mark.parametrize("text", [CLEAN, SPELLINGS["info.dat with a title"]])
def test_read_labels_skips_unlisted_images(directory, text):
    assert read_boxes(directory, text) == EXPECTED


@pytest.mark.parametrize("first_row", ["", "a.jpg,,,,\n"])
def test_read_labels_accepts_exactly_the_box_limit(directory, monkeypatch, first_row):
    monkeypatch.setattr(entries, "MAX_BOXES_PER_IMAGE", 3)
    assert len(read_boxes(directory, HEADER + first_row + "a.jpg,1,2,3,4\n" * 3)["a.jpg"]) == 3
    with pytest.raises(ValueError, match="limit of 3 boxes"):
        read_boxes(directory, HEADER + first_row + "a.jpg,1,2,3,4\n" * 4)
