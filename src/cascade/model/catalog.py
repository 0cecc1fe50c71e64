"""The models that are installed with the package."""

import difflib
import os
import re
from importlib import import_module
from pathlib import Path

SHIPPED_DIRECTORY = Path(import_module("cascade.shipped.data").__path__[0])

_PATHS = {path.stem: os.fspath(path) for path in sorted(SHIPPED_DIRECTORY.iterdir()) if path.suffix in (".xml", ".npz")}
# Distributions of OpenCV disagree on this file's name, and programs open it by either, so it is shipped twice.
_ALTERNATIVE_SPELLING = "haarcascade_license_plate_rus_16stages"
_CONVENTIONAL_NAME = re.compile(
    "(?:haar|lbp)cascade.*?(catface|face|eye|smile|fullbody|upperbody|lowerbody|plate|silverware)|face(?:_mirrored)?$"
)
# Keyed by Model.checksum.
_OBJECT_NAMES = {
    0xBD011D11: "face",  # face
    0xCF0C2D29: "eye",  # haarcascade_eye
    0x74FD1082: "eye",  # haarcascade_eye_tree_eyeglasses
    0xBBA24BA1: "cat face",  # haarcascade_frontalcatface
    0x712BB4F3: "cat face",  # haarcascade_frontalcatface_extended
    0x939B17BD: "face",  # haarcascade_frontalface_alt
    0x8AF67AE3: "face",  # haarcascade_frontalface_alt2
    0x2EAEFC4A: "face",  # haarcascade_frontalface_alt_tree
    0xDB6D313A: "face",  # haarcascade_frontalface_default
    0x4BD492FD: "full body",  # haarcascade_fullbody
    0x18E39D5C: "eye",  # haarcascade_lefteye_2splits
    0x7E90D062: "plate",  # haarcascade_licence_plate_rus_16stages
    0xF47EC054: "lower body",  # haarcascade_lowerbody
    0x3F65EFBB: "face",  # haarcascade_profileface
    0x049F8AA4: "eye",  # haarcascade_righteye_2splits
    0xF64B026B: "plate",  # haarcascade_russian_plate_number
    0x33BE3757: "smile",  # haarcascade_smile
    0xD71ABB31: "upper body",  # haarcascade_upperbody
    0x93093915: "cat face",  # lbpcascade_frontalcatface
    0x5A84AA92: "face",  # lbpcascade_frontalface
    0x6D95CA90: "face",  # lbpcascade_frontalface_improved
    0xE967677D: "face",  # lbpcascade_profileface
    0x9E9AA605: "silverware",  # lbpcascade_silverware
}


def shipped_models() -> list[str]:
    """Return the model names that `load_model` accepts, in alphabetical order."""
    return [name for name in _PATHS if name != _ALTERNATIVE_SPELLING]


def find_shipped_path(name: str) -> str | None:
    """Return the path of the shipped model `name`, or None if there is no such model."""
    return _PATHS.get(name)


def suggest_model_name(name: str) -> str:
    """Return a hint for the error message about the unknown model `name`."""
    matches = difflib.get_close_matches(Path(name).stem.lower(), _PATHS, n=1)
    return f"did you mean {matches[0]!r}?" if matches else "`cascade models` lists the shipped ones"


def get_object_name(model_name: str, checksum: int) -> str:
    """Return the object that a cascade detects, for a file that does not store it.

    A shipped cascade is identified by `checksum`, under any name. Otherwise the object is taken from a `model_name`
    that follows OpenCV's naming convention, or is `model_name` itself.
    """
    if checksum in _OBJECT_NAMES:
        return _OBJECT_NAMES[checksum]
    match = _CONVENTIONAL_NAME.match(model_name.lower())
    return re.sub("(?<=.)(face|body)", r" \1", match[1] or "face") if match else model_name
