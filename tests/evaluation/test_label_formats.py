"""Each format, in the layouts that labelImg, CVAT, Roboflow and LabelMe export."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from cascade.evaluation import read_labels
from cascade.formats.labels import read_label_set
from cascade.images import read_grey, read_size

WIDTH, HEIGHT = 150, 70
CLASSES = ["cat", "dog"]
SET = {
    "a": [("dog", 10, 20, 31, 40), ("cat", 50, 5, 20, 21), ("dog", 100, 0, 50, 70)],
    "b.1": [("cat", 1, 2, 3, 4)],
    "c": [],
}
DOGS = {"a": [[10, 20, 31, 40], [100, 0, 50, 70]], "b.1": [], "c": []}


@pytest.fixture(autouse=True)
def enter_dataset_directory(tmp_path, monkeypatch):
    (tmp_path / "set").mkdir()
    monkeypatch.chdir(tmp_path / "set")


def write_file(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def write_images(directory, names=SET):
    Path(directory).mkdir(parents=True, exist_ok=True)
    for name in names:
        Image.new("L", (WIDTH, HEIGHT)).save(f"{directory}/{name}.jpg")


def read_boxes(*arguments):
    return {image.path.stem: image.boxes.tolist() for image in read_labels(*arguments)}


def format_voc(name, objects, size=(WIDTH, HEIGHT), extra=""):
    item = "".join(
        f"<object><name>{label}</name>{extra}<bndbox><xmin>{x}</xmin><xmax>{x + w}.0</xmax>"
        f"<ymin>{y}</ymin><ymax>{y + h}</ymax></bndbox></object>\n"
        for label, x, y, w, h in objects
    )
    sides = "<size><width>{}</width><height>{}</height></size>".format(*size)
    return f'<annotation verified="yes"><filename>{name}.jpg</filename>{sides}\n{item}</annotation>'


def format_yolo(_, objects):
    return "".join(
        f"{CLASSES.index(c)} {(x + w / 2) / WIDTH:.6f} {(y + h / 2) / HEIGHT:.6f} {w / WIDTH:.6f} {h / HEIGHT:.6f}\n"
        for c, x, y, w, h in objects
    )


def format_yolo_polygons(_, objects):
    return "".join(
        f"{CLASSES.index(c)} {x / WIDTH} {y / HEIGHT} {(x + w) / WIDTH} {y / HEIGHT} {x / WIDTH} {(y + h) / HEIGHT}\n"
        for c, x, y, w, h in objects
    )


def format_labelme(name, objects, *more):
    shapes = [{"label": c, "points": [[x + w, y + h], [x, y]], "shape_type": "rectangle"} for c, x, y, w, h in objects]
    sides = {"imageWidth": WIDTH, "imageHeight": HEIGHT}
    return json.dumps({"shapes": [*shapes, *more], "imagePath": f"..\\photos\\{name}.jpg", **sides})


def format_labelme_xml(name, objects):
    item = "".join(
        f"<object><name>{label}</name><deleted>{deleted}</deleted><polygon><pt><x>{x}</x><y>{y}</y></pt>"
        f"<pt><x>{x + w}</x><y>{y + h}</y></pt></polygon></object>"
        for label, x, y, w, h in objects
        for deleted in (0, 1)
    )
    sides = f"<imagesize><nrows>{HEIGHT}</nrows><ncols>{WIDTH}</ncols></imagesize>"
    return f"<annotation><filename>{name}.jpg</filename>{sides}{item}</annotation>"


def format_files(pattern, format_labels):
    return {pattern.format(name): format_labels(name, objects) for name, objects in SET.items()}


ROWS = [(name, *row) for name, objects in SET.items() for row in objects]
COCO = {
    # Roboflow adds a parent of all classes, which may have the name of one.
    "categories": [{"id": 9, "name": "dog"}, {"id": 0, "name": "cat"}, {"id": 1, "name": "dog"}],
    "images": [{"id": name, "file_name": f"{name}.jpg", "width": WIDTH, "height": HEIGHT} for name in SET],
    "annotations": [{"image_id": name, "category_id": CLASSES.index(c), "bbox": box} for name, c, *box in ROWS],
}
CSV = (
    "filename,width,height,class,xmin,ymin,xmax,ymax\n"
    + "".join(f"{name}.jpg,{WIDTH},{HEIGHT},{c},{x},{y},{x + w},{y + h}\n" for name, c, x, y, w, h in ROWS)
    + "c.jpg,,,,,,,\n"
)
# The images' folder, what to give as labels, and the files.
LAYOUTS = {
    "VOC": ("JPEGImages", "Annotations", format_files("Annotations/{}.xml", format_voc)),
    "VOC beside the images": (
        "photos",
        "photos",
        format_files("photos/{}.xml", format_voc) | {"photos/model.xml": "<other/>"},
    ),
    "VOC, renamed": ("photos", "xml", format_files("xml/label of {}.xml", format_voc)),
    "VOC of renamed images": ("photos", "xml", format_files("xml/{}.xml", lambda _, objects: format_voc("c", objects))),
    "VOC without sizes": (
        "photos",
        "xml",
        format_files("xml/{}.XML", lambda *arguments: format_voc(*arguments, size=(0, 0))),
    ),
    "YOLO of labelImg": (
        "photos",
        "photos",
        format_files("photos/{}.txt", format_yolo) | {"photos/classes.txt": "cat\ndog\n"},
    ),
    "YOLO of CVAT": (
        "obj_train_data",
        ".",
        format_files("obj_train_data/{}.txt", format_yolo)
        | {"obj.names": "cat\r\ndog", "train.txt": "data/obj_train_data/a.jpg"},
    ),
    "YOLO of Roboflow": (
        "train/images",
        "data.yaml",
        format_files("train/labels/{}.txt", format_yolo)
        | {"data.yaml": "nc: 2\nnames: ['cat', 'dog']", "README.txt": "1 2 3 4 5"},
    ),
    "YOLO outlines": (
        "images/val",
        "labels/val",
        format_files("labels/val/{}.txt", format_yolo_polygons) | {"data.yaml": "names:\n  0: cat\n  1: dog"},
    ),
    "LabelMe": ("photos", "json", format_files("json/{}.json", format_labelme)),
    "LabelMe of CVAT": ("default", "default", format_files("default/{}.xml", format_labelme_xml)),
    "two formats at once": (
        "photos",
        "photos",
        format_files("photos/{}.xml", format_voc) | format_files("photos/{}.json", format_labelme),
    ),
    "COCO of Roboflow": ("train", "train", {"train/_annotations.coco.json": json.dumps(COCO)}),
    "CSV of Roboflow": ("train", "train/_annotations.csv", {"train/_annotations.csv": CSV}),
}


def write_layout(name):
    directory, labels, files = LAYOUTS[name]
    write_images(directory)
    for path, text in files.items():
        write_file(path, text)
    return labels, directory


@pytest.mark.parametrize("layout", LAYOUTS)
def test_read_labels_gives_same_boxes_for_every_format_by_name_and_number(layout):
    paths = write_layout(layout)
    assert read_boxes(*paths, "Dog") == read_boxes(*paths, "1") == DOGS
    assert read_label_set(*paths, "1").name == "dog"
    assert (
        read_boxes(*paths, "all")
        == read_boxes(*paths, "dog,0")
        == {k: [list(o[1:]) for o in v] for k, v in SET.items()}
    )
    with pytest.raises(ValueError, match=r"several categories.*'cat \(0\)', 'dog \(1\)'.*--category"):
        read_labels(*paths)
    with pytest.raises(ValueError, match="no category 'bird'"):
        read_labels(*paths, "bird")


@pytest.mark.parametrize("labels", ["Annotations", ".", "labels.csv"])
def test_read_labels_selects_the_images_of_a_voc_split(labels):
    write_layout("VOC")
    write_file("labels.csv", CSV)
    write_file(split := "ImageSets/Main/test.txt", "c\r\na\r\n\r\n")
    assert read_boxes(labels, split, "dog") == read_boxes(split, "JPEGImages", "dog") == {"a": DOGS["a"], "c": []}


def test_read_labels_resolves_cvat_list_with_missing_directory_prefix():
    write_layout("YOLO of CVAT")
    assert read_boxes(".", "train.txt", "dog") == {"a": DOGS["a"]}


def test_read_labels_does_not_pair_files_across_splits():
    write_images("images/train", "12")
    write_images("images/val", "12")
    write_file("labels/train/1.txt", format_yolo("", [("cat", 1, 2, 3, 4)]))
    for name in "12":
        write_file(f"labels/val/{name}.txt", format_yolo("", [("cat", 5, 6, 7, 8)]))
    assert read_boxes("labels", "images/train") == read_boxes("labels/train", "images") == {"1": [[1, 2, 3, 4]]}
    assert read_label_set("labels", "images/train").unlisted == [Path("images/train/2.jpg")]
    shutil.copytree("images/val", "copies")
    assert read_boxes("labels/val", "copies") == {"1": [[5, 6, 7, 8]], "2": [[5, 6, 7, 8]]}
    with pytest.raises(ValueError, match="could have the labels"):
        read_labels("labels", "copies")


def test_read_labels_skips_voc_parts_and_ignores_difficult_objects():
    write_images(".", "ab")
    part = "<part><name>head</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>5</xmax><ymax>5</ymax></bndbox></part>"
    write_file("a.xml", format_voc("a", SET["a"][:1], extra=part))
    write_file("b.xml", format_voc("b", SET["a"][:1], extra="<difficult>1</difficult>"))
    assert [(x.boxes.tolist(), x.ignore.tolist()) for x in read_labels(".")] == [
        (DOGS["a"][:1], [ignore]) for ignore in (False, True)
    ]


def test_read_labels_converts_labelme_shapes_to_bounding_boxes():
    write_images(".", "a")
    part = {"label": "dog", "shape_type": "polygon", "group_id": 0}
    shapes = (
        {"label": "dog", "shape_type": "circle", "points": [[20, 30], [23, 34]]},
        {"label": "nose", "shape_type": "point", "points": [[20, 30]]},
        part | {"points": [[50, 5], [60, 5], [50, 15]]},
        part | {"points": [[70, 25], [80, 25], [70, 35]]},
    )
    write_file("a.json", format_labelme("a", [], *shapes))
    assert read_boxes(".") == {"a": [[15, 25, 10, 10], [50, 5, 30, 30]]}


def test_read_labels_reads_yolo_keypoint_rows_as_boxes():
    write_images(".", "a")
    write_file("a.txt", "0 0.5 0.5 0.2 0.2 0.1 0.1 0.9 0.9\n")
    write_file("data.yaml", "kpt_shape: [2, 2]\nnames: [no]")
    assert (read_boxes("."), read_label_set(".").name) == ({"a": [[60, 28, 30, 14]]}, "no")


def test_read_label_set_skips_and_reports_zero_area_boxes():
    write_images(".", "a")
    write_file("a.xml", format_voc("a", [("dog", 1, 2, 3, 4), ("dog", 9, 9, 0, 0)]))
    assert read_boxes(".") == {"a": [[1, 2, 3, 4]]}
    assert read_label_set(".").notes == ["Left out 1 boxes of no area, first a.xml, line 3."]


@pytest.mark.parametrize(
    "text",
    [
        "file,w,h,xmin,ymin,xmax,ymax\na.jpg,150,70,10,20,41,60",
        "file,w,h,xmin,ymin,xmax,ymax\na.jpg,31,40,10,20,41,60",
        "file,width,height,x0,y0,x1,y1\na.jpg,150,70,10,20,41,60",
        "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\ndog,10,20,31,40,a.jpg,150,70",
        'file,x,y,w,h,note\na,10,20,31,40,"two lines,\nwith commas, and 1 number\n"',
    ],
)
def test_read_labels_distinguishes_image_size_columns_from_box_columns(text):
    write_images(".", "a")
    write_file("labels.csv", text)
    assert read_boxes("labels.csv") == {"a": DOGS["a"][:1]}


@pytest.mark.parametrize("column", ["class", "Label", "category_name", "class_id", "name", "object", "type"])
def test_read_labels_recognises_every_class_column(column):
    write_images(".", "a")
    first, second = ("3", "7.0") if column == "class_id" else ("face", "helmet")
    write_file(
        "labels.csv",
        f"file,x,y,w,h,{column}\na.jpg,1,2,3,4,{first}\na.jpg,5,6,7,8,{second}\na.jpg,9,9,9,9,{first.upper()}",
    )
    with pytest.raises(ValueError, match="--category"):
        read_labels("labels.csv")
    assert read_boxes("labels.csv", ".", first) == {"a": [[1, 2, 3, 4], [9, 9, 9, 9]]}


def test_read_label_set_merges_class_spellings_and_reports_other_classes():
    write_images(".", "a")
    spellings = ("café", "Cafe\u0301.", "\uff43afé", "cafe")
    Path("l.csv").write_bytes(("file,x,y,w,h,class" + "".join(f"\na,1,2,3,4,{item}" for item in spellings)).encode())
    found = read_label_set("l.csv", ".", "café")
    assert len(found.images[0].boxes) == 3
    assert found.notes == ["Boxes of the other classes count as background: ['cafe']."]


OTHER_SIZE = r"a.jpg is 150×70 when upright, but .* says 70×150; it seems turned"
INVALID_CASES = [
    ("l.csv", "file,x,y,w,h\na.jpg,0.1,0.2,0.3,0.4", "line 2: .* fractions"),
    ("l.csv", "file,x,y,w,h\na.jpg,150,2,3,4", "line 2: .* wholly outside its 150×70"),
    ("l.csv", "file,x,y,w,h\na.jpg,1,-9,3,4", "wholly outside"),
    ("l.csv", 'file,x,y,w,h,note\na.jpg,1,2,3,4,"5 inch\na.jpg,5,6,7,8,\n', "line 2: a quote is left open"),
    ("l.csv", 'file,x,y,w,h,note\na.jpg,1,2,3,4,"5 inch\na.jpg,5,6,7,8,"x"\na.jpg,1,2,3,4', "line 2: a quote is left"),
    ("l.csv", 'file,x,y,w,h,note\na.jpg,1,2,3,4,"5 inch\nb.jpg,,,,', "line 2: a quote is left open"),
    ("l.csv", "file,x,y,w,h,class\na.jpg,1,2,3,4,a\na.jpg,1,2,3,4,b\na.jpg,1,2,3,4,", "line 4: this box has no class"),
    ("l.csv", "file,width,height,x,y,xend,yend\na.jpg,150,70,5,5,20,20", "the image's own width and height"),
    ("l.csv", "file,width,height,x,y,xmax,ymx\na.jpg,150,70,0,0,20,20", "needs the columns"),
    ("l.csv", "file,width,height,xmin,ymin,xmax,ymax\na.jpg,70,150,1,2,3,4", OTHER_SIZE),
    ("l.xml", "<annotations><image/></annotations>", "XML, but no image's Pascal VOC"),
    ("l.xlsx", "PK\3\4\x14", r"a workbook \(.xlsx"),
    (
        "l.json",
        json.dumps(
            COCO
            | {"images": [COCO["images"][0] | {"width": 70, "height": 150}], "annotations": COCO["annotations"][:1]}
        ),
        OTHER_SIZE,
    ),
    ("a.xml", format_voc("a", SET["b.1"], (70, 150)), OTHER_SIZE),
    ("a.xml", format_voc("a", SET["b.1"], (300, 140)), "says 300×140; it seems resized"),
    ("a.xml", format_voc("a", SET["b.1"])[:-20], "cut off"),
    ("a.xml", format_voc("a", SET["b.1"]).replace("<ymin>2", "<ymin>"), "line 2: ymin should be a number"),
    ("a.json", format_labelme("a", SET["b.1"])[:-20], "not valid JSON"),
    ("a.txt", "0 10 20 30 40", "line 1: YOLO's values are fractions"),
    ("a.txt", "0 .1 .2 .3 .4\n0 .1 .2", "line 2: expected a class's number"),
    ("a.txt", "2 .1 .2 .3 .4", "classes.txt has no class 2"),
]


@pytest.mark.parametrize(("name", "text", "message"), INVALID_CASES, ids=[message for *_, message in INVALID_CASES])
def test_read_labels_rejects_invalid_labels_with_file_and_cause(name, text, message):
    write_images(".", "ab")
    write_file("classes.txt", "cat\ndog")
    write_file(name, text)
    with pytest.raises(ValueError, match=message) as error:
        read_labels(name if name.startswith("l") else ".")
    assert name in str(error.value)


def test_read_labels_raises_for_corrupt_file_among_valid_ones():
    paths = write_layout("YOLO of labelImg")
    write_file("photos/c.txt", "\0\0\0\0")
    with pytest.raises(ValueError, match=r"c\.txt: corrupt"):
        read_labels(*paths, "dog")


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif"])
def test_read_labels_scales_yolo_fractions_by_upright_size(suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (HEIGHT, WIDTH)).save(path := f"a.{suffix}", exif=exif)
    assert read_size(path) == read_grey(path).size == (WIDTH, HEIGHT)
    write_file("a.txt", format_yolo("a", SET["a"][:1]))
    assert read_boxes(".") == {"a": DOGS["a"][:1]}


def test_read_labels_counts_bccd_boxes_like_the_voc_files(shared_data):
    root = shared_data / "objects" / "bccd"
    names = (root / "ImageSets/Main/trainval.txt").read_text().split()
    images = read_labels(root / "Annotations", root / "ImageSets/Main/trainval.txt", "WBC")
    expected = [(root / f"Annotations/{name}.xml").read_text().count(">WBC<") for name in sorted(names)]
    assert [len(image.boxes) for image in images] == expected
