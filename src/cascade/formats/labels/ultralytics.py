"""The data set YAML of Ultralytics and Roboflow: class names, key points and splits."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from cascade.formats.labels.image_lists import list_images
from cascade.formats.spreadsheets import quote_value, read_text

_SPLIT_KEYS = {"train": "train", "val": "val", "valid": "val", "validation": "val", "test": "test"}


class DatasetConfig(NamedTuple):
    """The content of a data set YAML, or of a plain list of class names."""

    path: Path
    names: dict[int, str]
    """Class names by index; empty if the file has none."""
    has_keypoints: bool | None = None
    """None if the file states neither `kpt_shape` nor `task`."""
    root: str = ""
    splits: dict[str, list[str]] | None = None
    """The image directories or image lists of "train", "val" and "test", as the file spells them."""

    def list_split_images(self, split: str) -> list[Path]:
        """Return the images of `split`, or none if it is not defined; raise ValueError if its path does not exist."""
        images = (
            image for name in (self.splits or {}).get(split, []) for image in list_images(self._resolve_path(name))
        )
        return list(dict.fromkeys(images))

    def list_existing_images(self, split: str) -> set[Path]:
        """Return the resolved image paths of `split`, or none if it is missing, as `test` often is."""
        try:
            return {image.resolve() for image in self.list_split_images(split)}
        except ValueError:
            return set()

    def _resolve_path(self, name: str) -> Path:
        """Roboflow writes "../train/images" for a directory beside the YAML, and `path` may be another machine's."""
        directory, root = self.path.parent, self.root.replace("\\", "/")
        name = name.replace("\\", "/")
        roots = (directory / root, Path(root), directory / ".." / root, directory) if root else (directory,)
        for path in (base / spelling for base in roots for spelling in (name, name.removeprefix("../"))):
            if os.path.exists(path):
                return Path(os.path.normpath(path)) if os.path.exists(os.path.normpath(path)) else path
        raise ValueError(f"{self.path}: the split {quote_value(name)} does not exist in {roots[0]}")


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def read_dataset_config(path: Path) -> DatasetConfig:
    """Read a data set YAML; raise ValueError if it is malformed."""
    import yaml

    try:
        # BaseLoader keeps a class named "no" or "on" a string.
        document: Any = yaml.load(read_text(path), yaml.BaseLoader)
        names = document.get("names") or []
        numbered = {int(key): name for key, name in (enumerate(names) if isinstance(names, list) else names.items())}
    except (yaml.YAMLError, AttributeError, ValueError, RecursionError) as error:
        raise ValueError(f"{path}: expected YAML with a list of `names`: {' '.join(str(error).split())}") from None
    splits = {split: paths for key, split in _SPLIT_KEYS.items() if (paths := list(_list_values(document.get(key))))}
    root = next(_list_values(document.get("path")), "")
    if not all(isinstance(value, str) for values in (numbered.values(), [root], *splits.values()) for value in values):
        raise ValueError(f"{path}: each of `names`, `path`, `train`, `val` and `test` should be a string")
    has_keypoints = "kpt_shape" in document or (document["task"] == "pose" if "task" in document else None)
    return DatasetConfig(path, numbered, has_keypoints, root, splits)


def get_label_path(image: Path) -> Path:
    """Return the label file that Ultralytics reads for `image`: the last "images" directory becomes "labels"."""
    parts = list(image.absolute().parent.parts)
    if "images" in parts:
        parts[-1 - parts[::-1].index("images")] = "labels"
    return Path(*parts, f"{image.stem}.txt")


def _list_values(value: Any) -> Iterator[Any]:
    return (item for item in (value if isinstance(value, list) else [value]) if item not in (None, "", "null", "~"))
