"""What importing and install() do to cv2, each in a process of its own."""

import subprocess
import sys

import pytest
from oracle import PORTRAIT_PATH

AS_OPENCV_5 = """
for name in [name for name in vars(cv2) if "cascade" in name.lower()] + ["groupRectangles"]:
    delattr(cv2, name)
del cv2.data, sys.modules["cv2.data"]
"""


def run_program(program):
    result = subprocess.run([sys.executable, "-c", program, PORTRAIT_PATH], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_import_does_not_modify_cv2():
    run_program("""
import cv2
before, directory = dict(vars(cv2)), cv2.data.haarcascades
import cascade.opencv
assert vars(cv2) == before and cv2.data.haarcascades == directory
""")


@pytest.mark.parametrize("change", ["", AS_OPENCV_5], ids=["with cascades", "without"])
def test_install_adds_cascade_interface_to_cv2(change):
    run_program(f"""
import sys, cv2, cascade.opencv

def program():
    import cv2.data
    classifier = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_alt2.xml")
    boxes = classifier.detectMultiScale(cv2.imread(sys.argv[1]), 1.3, 0, cv2.CASCADE_SCALE_IMAGE, (60, 60))
    constants = {{name: value for name, value in vars(cv2).items() if name.startswith("CASCADE_")}}
    return cv2.groupRectangles(boxes, 3)[0].tolist(), constants, cv2.CascadeClassifier_convert is not None

cv2.setNumThreads(1)
expected = program()
{change}
cascade.opencv.install()
cascade.opencv.install()
assert cv2.CascadeClassifier is cascade.opencv.CascadeClassifier
assert cv2.groupRectangles is cascade.opencv.groupRectangles
assert program() == expected
cv2.setNumThreads(3)
assert cascade.opencv.getNumThreads() == 3
""")


def test_classifier_works_without_cv2():
    run_program("""
import sys
sys.modules["cv2"] = None
import numpy as np
from PIL import Image
from cascade.opencv import CascadeClassifier, data, error

classifier = CascadeClassifier(data.haarcascades + "haarcascade_frontalface_alt2.xml")
assert len(classifier.detectMultiScale(np.asarray(Image.open(sys.argv[1]).convert("L")), minNeighbors=10)) == 1
try:
    classifier.detectMultiScale("photo.jpg")
except error:
    sys.exit()
sys.exit("no error was raised")
""")


FIND_STOCK_FILES = """
import importlib.resources, os, cv2, cascade.opencv
real = cv2.__file__
cascade.opencv.install()
cascade.opencv.install()
import cv2.data
directories = [
    os.path.join(os.path.dirname(os.path.realpath(cv2.__file__)), "data"),
    os.path.join(cv2.__path__[0], "data"),
    importlib.resources.files("cv2") / "data",
    os.path.dirname(cv2.data.__file__),
    cv2.data.__path__[0],
    importlib.resources.files("cv2.data"),
    cv2.data.haarcascades,
]
for directory in directories:
    assert not cv2.CascadeClassifier(os.path.join(directory, "haarcascade_eye.xml")).empty(), directory
assert cv2.__spec__.origin == real
"""


@pytest.mark.parametrize(
    ("files", "extra_statement"),
    [(["cv2/__init__.py", "cv2/data/__init__.py", "cv2/extra.py"], "import cv2.extra"), (["cv2.py"], "")],
    ids=["OpenCV 5's wheel", "Debian's single file"],
)
def test_paths_derived_from_cv2_resolve_to_stock_files(files, extra_statement, tmp_path, monkeypatch):
    for name in files:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("getNumThreads = lambda: 1")
    monkeypatch.chdir(tmp_path)
    run_program(FIND_STOCK_FILES + extra_statement)
    assert not list(tmp_path.rglob("*.xml"))


def test_install_keeps_paths_of_cv2_with_stock_files():
    run_program(FIND_STOCK_FILES + "assert cv2.__file__ == real")
