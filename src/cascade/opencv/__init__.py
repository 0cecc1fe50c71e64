"""OpenCV 4's cascade interface, with bit-identical results. Only install() modifies cv2; importing does not."""

from cascade.opencv import data, stock_files, threads
from cascade.opencv.classifier import CascadeClassifier
from cascade.opencv.errors import error
from cascade.opencv.face_detector import FaceDetectorYN
from cascade.opencv.rectangles import groupRectangles
from cascade.opencv.threads import getNumThreads, setNumThreads

__all__ = [
    "CASCADE_DO_CANNY_PRUNING",
    "CASCADE_DO_ROUGH_SEARCH",
    "CASCADE_FIND_BIGGEST_OBJECT",
    "CASCADE_SCALE_IMAGE",
    "CascadeClassifier",
    "CascadeClassifier_convert",
    "FaceDetectorYN",
    "FaceDetectorYN_create",
    "data",
    "error",
    "getNumThreads",
    "groupRectangles",
    "install",
    "setNumThreads",
]

CASCADE_DO_CANNY_PRUNING = 1
CASCADE_SCALE_IMAGE = 2
CASCADE_FIND_BIGGEST_OBJECT = 4
CASCADE_DO_ROUGH_SEARCH = 8
CascadeClassifier_convert = CascadeClassifier.convert
FaceDetectorYN_create = FaceDetectorYN.create


def install(*, replace_yunet: bool = False) -> None:
    """Add CascadeClassifier, groupRectangles, the constants and the stock files to cv2, in OpenCV 4 or 5.

    Afterwards classifiers follow cv2.setNumThreads, unless this module's setNumThreads has set a thread count.

    Args:
        replace_yunet: Also replace cv2.FaceDetectorYN. Its detections then differ from YuNet's.
    """
    import cv2

    names = vars(cv2)
    names.update({name: globals()[name] for name in __all__ if name.lower().startswith("cascade")})
    names["groupRectangles"] = groupRectangles
    if replace_yunet:
        names.update(FaceDetectorYN=FaceDetectorYN, FaceDetectorYN_create=FaceDetectorYN_create)
    stock_files.install_stock_files(cv2)
    threads.set_default_provider(cv2.getNumThreads)
