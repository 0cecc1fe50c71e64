"""Making the stock cascades available at the paths that programs written for OpenCV 4's wheels use."""

import os
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from cascade.model import SHIPPED_DIRECTORY
from cascade.opencv.data import haarcascades


def install_stock_files(cv2: ModuleType) -> None:
    """Set cv2.data.haarcascades. If cv2 has no stock files, also redirect its package paths to the shipped ones.

    Programs check that those paths exist before opening them, and cv2's own directory must not be modified.
    """
    if not Path(cv2.__file__ or "").with_name("data").joinpath("haarcascade_frontalface_default.xml").exists():
        _relocate_package(cv2, SHIPPED_DIRECTORY.parent)
        _relocate_package(import_module("cv2.data"), SHIPPED_DIRECTORY)
    vars(cv2).setdefault("data", import_module("cv2.data")).haarcascades = haarcascades


def _relocate_package(package: ModuleType, directory: Path) -> None:
    package.__file__ = os.fspath(directory / "__init__.py")
    # Submodules are still found in the original directory. Debian's cv2 is one file, and has no path.
    package.__path__ = [os.fspath(directory), *getattr(package, "__path__", [])]
    if package.__spec__:
        # importlib.resources reads these attributes.
        package.__spec__.submodule_search_locations = package.__path__
        package.__loader__ = package.__spec__.loader = SourceFileLoader(package.__name__, package.__file__)
