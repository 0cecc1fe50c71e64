"""Fuzz the readers of labels and detections: a file is scored, or refused by a ValueError that names it.

pip install atheris
python fuzz/label_reader.py CORPUS_DIRECTORY -max_total_time=1200
"""

import contextlib
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import atheris
from PIL import Image

with atheris.instrument_imports(include=["cascade"]):
    from cascade.evaluation import ScoredBoxes, read_detections, read_labels, score_detections

COCO = (
    b'{"images": [{"id": 1, "file_name": "a.jpg"}, {"id": "2", "file_name": "sub/b c.png"}], "annotations": '
    b'[{"image_id": 1, "category_id": 1, "bbox": [1, 2.5, 30, 40], "iscrowd": 0, "score": 0.5}], '
    b'"categories": [{"id": 1, "name": "face"}]}'
)
SEEDS = (
    b"file,x,y,w,h,ignore,score\na.jpg,1,2,30,40,0,1e3\nsub/b c.png,1.125,2,30,40,true,-2\n",
    b'Title\r\n\r\nImage;XMin;YMin;XMax;YMax;Conf;Error\r\n"sub\\b c.png";1,5;2,125;30;40;0,5;\r\n\'a.jpg;;;;;;\r\n',
    b"# info\na.jpg 2 1 2 30 40 50 60 7 8\nsub/b c.png 0\n",
    COCO,
    b"file,width,height,class,xmin,ymin,xmax,ymax\na.jpg,90,60,face,1,2,30,40\na.jpg,90,60,2,1,2,30,40\n",
    b"<annotation><size><width>90</width><height>60</height></size><object><name>face</name><bndbox><xmin>1</xmin>"
    b"<ymin>2</ymin><xmax>30</xmax><ymax>40</ymax></bndbox></object></annotation>",
    b"<annotation><imagesize/><object><name>face</name><polygon><pt><x>1</x><y>2</y></pt><pt><x>30</x><y>40</y></pt>"
    b"</polygon></object></annotation>",
    b'{"shapes": [{"label": "face", "points": [[1, 2], [30, 40]], "shape_type": "circle"}], "imagePath": "a.jpg"}',
    b"0 0.5 0.5 0.2 0.3\n0 .1 .1 .5 .1 .3 .6\n",
    b'[{"image_id": 1, "category_id": 1, "bbox": [1, 2, 30, 40], "score": 0.5}]',
    b'{"file": "a.jpg", "faces": [{"x": 1, "y": 2, "width": 3, "height": 4, "score": 1}]}\n{"file": "b", "error": ""}',
)
# The fuzzer cannot see into the JSON and CSV parsers, so it is told their words.
WORDS = (
    "null true [] {} [[1]] NaN -Infinity 1e308 1e999 1e-320 -1 0 1.234 1,234 ignore error width right ../ u0000 ud800"
)


@contextlib.contextmanager
def allow_rejection(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        if str(path) not in str(error):
            raise


def main() -> None:
    warnings.simplefilter("error")
    corpus = Path(sys.argv[1])
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (corpus / f"seed-{number}").write_bytes(seed)

    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        (directory / "sub").mkdir()
        for image in ("a.jpg", "sub/b c.png", "sub/a.jpg"):
            Image.new("L", (90, 60)).save(directory / image)
        (directory / "labels").mkdir()
        path = directory / "boxes"
        path.write_bytes(COCO)
        known = read_labels(path)

        def read(data: bytes) -> None:
            path.write_bytes(data)
            category = "face" if len(data) % 4 == 0 else None
            with allow_rejection(path):
                images = read_labels(path, directory, category)
                if not all(image.ignore.all() for image in images):
                    score_detections(images, [ScoredBoxes(each.boxes, each.boxes[:, 0]) for each in images]).as_json()
            for suffix in ("xml", "json", "txt"):
                (own := directory / "labels" / f"a.{suffix}").write_bytes(data)
                with allow_rejection(own.parent):
                    read_labels(own.parent, directory, category)
                own.unlink()
            with allow_rejection(path):
                result = score_detections(known, read_detections(path, known, directory, category))
                assert 0 <= result.average_precision <= 1

        (directory / "words").write_text("".join(f'"{word}"\n' for word in WORDS.split()))
        atheris.Setup(
            [sys.argv[0], f"-dict={directory}/words", "-timeout=20", "-rss_limit_mb=1024", *sys.argv[1:]], read
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
