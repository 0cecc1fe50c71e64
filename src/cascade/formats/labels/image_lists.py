"""A set of images: a directory, or a text file that lists them, such as OpenCV's bg.txt or a Pascal VOC split."""

import os
import re
from pathlib import Path

from cascade.formats.names import ImageNames
from cascade.formats.spreadsheets import enumerate_lines, read_text
from cascade.images import find_images


def list_images(source: Path) -> list[Path]:
    """Return images in a directory or list, without duplicates. Listed paths are relative to the list or the cwd."""
    if source.is_dir():
        return list(find_images([source]))
    if not source.exists():
        raise NotADirectoryError(f"{source} is not a directory or a list of images")
    base_directory = source.parent
    if root := find_voc_root(source):
        base_directory = root / "JPEGImages" if (root / "JPEGImages").is_dir() else root
    names: ImageNames | None = None
    images: dict[str, Path] = {}
    for location, line in enumerate_lines(read_text(source), source):
        # A per-class VOC split has a second column: 1, 0 or -1 for present, difficult or absent.
        name = (re.sub(r"\s+-?[01]$", "", line) if root else line).strip('"')
        path = next((path for base in (base_directory, Path()) if os.path.isfile(path := base / name)), None)
        if path is None:
            # Indexed lazily, because the directory may contain very many files.
            names = names or ImageNames(find_images([base_directory]), [base_directory, Path()])
            path = names.find_image(name, location)
        images.setdefault(os.path.realpath(path), path)
    return list(images.values())


def find_voc_root(split: Path) -> Path | None:
    """The data set's directory, if this is a list in its ImageSets/Main."""
    directory = split.absolute().parent.parent
    is_split = directory.name == "ImageSets" and split.suffix == ".txt"
    return Path(os.path.normpath(split / "../../..")) if is_split else None
