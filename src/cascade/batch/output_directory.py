"""Writing generated images without replacing any other file.

Each image carries a comment with a digest of its source's path. A directory walk can therefore skip it, and it is only
replaced by a newer image of the same source.
"""

import contextlib
import errno
import functools
import io
import itertools
import os
import re
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, PngImagePlugin

from cascade.base.atomic import write_file_atomically
from cascade.batch.inputs import Source
from cascade.images.discovery import has_image_suffix
from cascade.video.sources import is_live_source

_MARK = "made by cascade detect, format 1, source "
_HEADER_BYTES = 512
_MAX_STEM_BYTES = 200
_MAX_JPEG_SIDE = 65500
_EQUIVALENT_SUFFIXES = {".jpg": (".jpg", ".jpeg"), ".png": (".png",)}
_CROP_NAME = re.compile(r"(?s)(?P<stem>.*?)(?P<tag>(-frame\d+)?-face\d+|-track\d+)(~\d+)?\.(jpg|png)")
_CACHED_DIRECTORY_COUNT = 64
_WRITE_LOCK = threading.Lock()


def find_base_directory(sources: Iterable[Source]) -> Path:
    """Return the deepest common directory of `sources`; or the working directory, for an iterator or several drives."""
    if isinstance(sources, Sequence):
        with contextlib.suppress(ValueError):
            return Path(os.path.commonpath(list(map(_get_source_directory, sources))))
    return Path.cwd()


def _get_source_directory(source: Source) -> str:
    if not isinstance(source, str | os.PathLike) or is_live_source(source):
        return os.getcwd()
    return os.path.abspath(source if os.path.isdir(source) else os.path.dirname(source))


def format_frame_tag(frame_index: int | None) -> str:
    return "" if frame_index is None else f"-frame{frame_index:06}"


@dataclass(frozen=True)
class OutputDirectory:
    """Mirrors, under `directory`, the tree of the sources under `base`. Sources are absolute paths."""

    directory: Path
    base: Path

    def get_mirrored_path(self, source: str) -> Path:
        path = Path(os.path.normpath(source))
        mirrored = self.directory / path.relative_to(self.base if path.is_relative_to(self.base) else path.anchor)
        return mirrored.with_name("stdin") if path.name == "-" else mirrored

    def get_output_prefix(self, source: str) -> tuple[Path, str]:
        """Return the directory of a source's images, and the common prefix of their names."""
        mirrored = self.get_mirrored_path(source)
        stem = mirrored.name
        while len(os.fsencode(stem)) > _MAX_STEM_BYTES:
            stem = stem[:-1]
        return mirrored.parent, stem

    def write_image(self, image: Image.Image, source: str, tag: str = "") -> None:
        """Write a.jpg as a.jpg, a.png as a.png and a.heic as a.heic.jpg; with a tag, as a.jpg-TAG.jpg and so on."""
        suffix = ".png" if source.lower().endswith(".png") or max(image.size) > _MAX_JPEG_SIDE else ".jpg"
        digest = _compute_digest(source, tag)
        content = _encode_image(image, suffix, _MARK + digest)
        directory, _ = self.get_output_prefix(source)
        directory.mkdir(parents=True, exist_ok=True)
        # The name is deterministic, so a resumed run reuses the temporary file of a killed one.
        temporary_path = directory / f".{digest}.draft"
        with _WRITE_LOCK:
            temporary_path.write_bytes(content)
            with contextlib.suppress(FileNotFoundError):  # The source was listed twice, and another worker renamed it.
                temporary_path.replace(self._find_target(source, tag, suffix))

    def has_image(self, source: str, tag: str = "") -> bool:
        return any(self._find_target(source, tag, suffix).exists() for suffix in _EQUIVALENT_SUFFIXES)

    def _find_target(self, source: str, tag: str, suffix: str) -> Path:
        """Return the first of NAME, NAME~2, NAME~3 and so on that is unused or holds this source's image."""
        path, digest = Path(source), _compute_digest(source, tag)
        directory, stem = self.get_output_prefix(source)
        if not tag and path.suffix.lower() in _EQUIVALENT_SUFFIXES[suffix] and not has_image_suffix(path.stem):
            stem, suffix = stem.removesuffix(path.suffix), path.suffix
        targets = (directory / f"{stem}{tag}{f'~{copy}' if copy > 1 else ''}{suffix}" for copy in itertools.count(1))
        return next(target for target in targets if _is_replaceable(target, digest))


def check_image_file(path: Path, source: str) -> None:
    """Raise FileExistsError if `path` exists and is not a generated image of `source`."""
    if not _is_replaceable(path, _compute_digest(source, "")):
        reason = "exists, and is not an annotated copy of this input; choose another name"
        raise FileExistsError(errno.EEXIST, reason, os.fspath(path))


def write_image_file(image: Image.Image, path: Path, source: str) -> None:
    """Write a generated image of `source` to exactly `path`, in the format that its suffix names."""
    check_image_file(path, source)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file_atomically(path, _encode_image(image, path.suffix, _MARK + _compute_digest(source, "")))


class StaleCropRemover:
    """Deletes the crops that an earlier run wrote for a source and the current run does not."""

    def __init__(self, crops: OutputDirectory) -> None:
        self._crops = crops
        self._list_crops = functools.lru_cache(_CACHED_DIRECTORY_COUNT)(_list_crops)

    def remove_crops(self, source: str, retained_tags: Collection[str]) -> Iterator[Path]:
        """Yield each deleted path."""
        directory, stem = self._crops.get_output_prefix(source)
        for tag, name in self._list_crops(directory).get(stem, ()):
            if tag not in retained_tags and _has_mark(directory / name, _compute_digest(source, tag)):
                (directory / name).unlink()
                yield directory / name


def _list_crops(directory: Path) -> dict[str, list[tuple[str, str]]]:
    """Return the (tag, file name) of each crop in `directory`, by name prefix."""
    crops: dict[str, list[tuple[str, str]]] = {}
    for match in filter(None, map(_CROP_NAME.fullmatch, os.listdir(directory) if directory.is_dir() else ())):
        crops.setdefault(match["stem"], []).append((match["tag"], match[0]))
    return crops


def is_generated_image(path: str) -> bool:
    return _has_mark(path, digest="")


def _compute_digest(source: str, tag: str) -> str:
    import hashlib  # The import takes as long as a detection, and most runs write no images.

    return hashlib.sha256(os.fsencode(os.path.normpath(source) + "\0" + tag)).hexdigest()[:16]


def _is_replaceable(target: Path, digest: str) -> bool:
    return not os.path.lexists(target) or _has_mark(target, digest)


def _has_mark(path: str | Path, digest: str) -> bool:
    if os.path.isfile(path):
        with contextlib.suppress(OSError), open(path, "rb", buffering=0) as file:
            return (_MARK + digest).encode() in file.read(_HEADER_BYTES)
    return False


def _encode_image(image: Image.Image, suffix: str, comment: str) -> bytes:
    """Only JPEG and PNG store `comment`."""
    content = io.BytesIO()
    if suffix.lower() == ".png":
        text = PngImagePlugin.PngInfo()
        text.add_text("Comment", comment)
        image.save(content, "PNG", pnginfo=text, compress_level=1)
    elif suffix.lower() in _EQUIVALENT_SUFFIXES[".jpg"]:
        image.save(content, "JPEG", quality=92, comment=comment)
    else:
        image.save(content, Image.registered_extensions()[suffix.lower()])
    return content.getvalue()
