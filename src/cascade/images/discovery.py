"""Finding image files in directories."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

_IMAGES = "jpg jpeg jpe jfif mpo png webp tif tiff heic heif hif avif gif bmp pbm pgm ppm pnm jp2 j2k"
IMAGE_SUFFIXES = tuple(f".{suffix}" for suffix in _IMAGES.split())
_VIDEOS = "mp4 m4v mov 3gp 3g2 mkv webm avi mts m2ts ts mpg mpeg vob mod m2v wmv asf flv ogv dv mxf ivf y4m nut"
_RAW_VIDEOS = "h264 264 h265 265 hevc mjpg mjpeg"
VIDEO_SUFFIXES = tuple(f".{suffix}" for suffix in f"{_VIDEOS} {_RAW_VIDEOS}".split())
# Trash directories, thumbnails and snapshots of macOS, Windows, Linux desktops and network drives.
_SYSTEM_FILES = re.compile(
    r"\._.*|__MACOSX|\.AppleDouble|\.Trash(es|-\d+)?|\.Spotlight-V100|\.fseventsd|\.TemporaryItems"
    r"|\.DocumentRevisions-V100|\$RECYCLE\.BIN|System Volume Information|lost\+found|\.thumbnails|\.trashed-\d+-.*"
    r"|@eaDir|\.@__thumb|[#@]recycle|#snapshot|@Recently-Snapshot",
    re.IGNORECASE | re.DOTALL,
)


def find_images(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Path]:
    """Yield each of `paths` in order, replacing each directory by the images under it."""
    for path in paths:
        yield from map(Path, walk_directory(os.fspath(path))) if os.path.isdir(path) else [Path(path)]


def has_image_suffix(name: str) -> bool:
    return name.lower().endswith(IMAGE_SUFFIXES)


def has_video_suffix(name: str) -> bool:
    return name.lower().endswith(VIDEO_SUFFIXES)


def walk_directory(
    directory: str, suffixes: tuple[str, ...] = IMAGE_SUFFIXES, on_video: Callable[[str], object] | None = None
) -> Iterator[str]:
    """Yield the files under `directory` that have one of `suffixes`, depth first and sorted by name.

    Symbolic links are followed, and each directory is visited once. System files are skipped. Videos are skipped and
    passed to `on_video`. A directory that cannot be listed is yielded itself, so that reading it reports the error.
    """
    included_suffixes = suffixes + VIDEO_SUFFIXES if on_video else suffixes
    visited = set()
    pending = [directory]
    while pending:
        path = pending.pop()
        if os.path.isdir(path):
            try:
                if (directory_id := _get_directory_id(path)) not in visited:
                    visited.add(directory_id)
                    with os.scandir(path) as entries:
                        pending += sorted(
                            (entry.path for entry in entries if _is_included(entry, included_suffixes)), reverse=True
                        )
            except OSError:
                yield path
        elif on_video and has_video_suffix(path):
            on_video(path)
        else:
            yield path


def _get_directory_id(directory: str) -> object:
    status = os.stat(directory)
    # Some network and cloud drives report inode number 0 for every file.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(directory)


def _is_included(entry: os.DirEntry[str], suffixes: tuple[str, ...]) -> bool:
    if _SYSTEM_FILES.fullmatch(entry.name):
        return False
    if entry.is_symlink() and not os.path.exists(entry):
        return entry.name.lower().endswith(suffixes)  # A broken link is reported as an error.
    # Pipes and devices are excluded, since reading them could block indefinitely.
    return entry.is_dir() or (entry.name.lower().endswith(suffixes) and entry.is_file())
