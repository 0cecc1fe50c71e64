"""A program written for OpenCV 4's wheels, independent of this package: old_program.py DATA_DIRECTORY IMAGE...

It finds its cascades in each of the usual ways, works in a spawned pool, and prints its boxes as JSON.
"""

import json
import multiprocessing
import os
import sys

import cv2
from cv2 import CascadeClassifier

DATA_DIRECTORY, *IMAGE_PATHS = sys.argv[1:]
CASCADES = {
    "cv2.__file__": os.path.dirname(cv2.__file__) + "/data/haarcascade_frontalface_default.xml",
    "cv2.__path__": cv2.__path__[0] + "/data/haarcascade_frontalface_alt.xml",
    "cv2.data.__file__": os.path.dirname(cv2.data.__file__) + "/haarcascade_eye.xml",
    "cv2.data.haarcascades": cv2.data.haarcascades + "haarcascade_frontalface_alt2.xml",
    "a data directory": DATA_DIRECTORY + "/lbpcascades/lbpcascade_frontalface.xml",
}


def detect_boxes(path):
    assert os.path.isfile(path), path
    images = (cv2.imread(image_path, cv2.IMREAD_GRAYSCALE) for image_path in IMAGE_PATHS)
    return [sorted(box.tolist() for box in CascadeClassifier(path).detectMultiScale(image)) for image in images]


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(json.dumps(dict(zip(CASCADES, pool.map(detect_boxes, CASCADES.values()), strict=True))))
