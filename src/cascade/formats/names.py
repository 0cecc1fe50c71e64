"""Resolves the image names in label and result files to paths."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from cascade.base.text import decode_text, unescape_control_characters
from cascade.formats.spreadsheets import quote_value

MAX_NAME_LENGTH = 4096
_UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")
_LABEL_STUDIO_PATH = re.compile(r"(?:^|/)(?:upload/\d+/|local-files/?\?d=)(.+)")


class ImageNames:
    """Resolves a name relative to each of `bases` or, failing that, by matching the path suffixes of `images`.

    A name may lack the file extension, as in a Pascal VOC split.
    """

    def __init__(self, images: Iterable[Path], bases: Sequence[Path]) -> None:
        self._bases = bases
        self._images = {os.path.realpath(path): path for path in images}
        self._found: dict[str, Path] = {}
        self._by_path_suffix: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for path in self._images.values():
            full_parts = _split_path(os.path.abspath(path))
            for parts in {full_parts, (*full_parts[:-1], os.path.splitext(full_parts[-1])[0])}:
                for start in range(len(parts)):
                    self._by_path_suffix[parts[start:]].append(path)

    def find_image(self, name: str, location: str) -> Path:
        """Return the path of image `name`, spelled as in `images` if listed; raise ValueError naming `location`."""
        if name not in self._found:
            self._found[name] = self._resolve_name(name, location)
        return self._found[name]

    def _resolve_name(self, name: str, location: str) -> Path:
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError(f"{location}: {quote_value(name)} is too long for a file name")
        # CSV writers put an apostrophe before a name that a spreadsheet would take for a formula.
        # `cascade detect` also escapes control characters.
        bare = name.removeprefix("'")
        spellings = dict.fromkeys(
            (name, name.replace("\\", "/"), bare, unescape_control_characters(name), unescape_control_characters(bare))
        )
        files = [path for base in self._bases for spelling in spellings if os.path.isfile(path := base / spelling)]
        for path in files:
            if known := self._images.get(os.path.realpath(path)):
                return known
        if files:
            return self._images.setdefault(os.path.realpath(files[0]), files[0])

        # A path from another machine must match in at least its last directory and file name.
        parts = _split_path(bare)
        suffixes = [parts[start:] for start in range(max(1, len(parts) - 1))]
        for suffix in suffixes + _list_label_studio_suffixes(bare):
            match self._by_path_suffix.get(suffix, []):
                case [only]:
                    return only
                case [first, second, *_]:
                    raise ValueError(
                        f"{location}: {quote_value(name)} could be {first} or {second}; give more of its path"
                    )
        raise ValueError(f"{location}: there is no image {quote_value(name)} in {self._bases[0]}")


def remove_upload_prefix(file_name: str) -> str:
    """Remove the eight hexadecimal digits that Label Studio prepends to the name of an uploaded file."""
    return _UPLOAD_PREFIX.sub("", file_name)


def _list_label_studio_suffixes(name: str) -> list[tuple[str, ...]]:
    """Return the path suffixes that `name` can mean if Label Studio wrote it, the most specific first."""
    match = _LABEL_STUDIO_PATH.search(name.replace("\\", "/"))
    suffixes = []
    for parts in filter(None, map(_split_path, (match[1], unquote(match[1])) if match else (name,))):
        original_name = remove_upload_prefix(parts[-1])
        if match or original_name != parts[-1]:
            suffixes += [*(parts[start:] for start in range(len(parts))), (original_name,)]
    return suffixes


def _split_path(name: str) -> tuple[str, ...]:
    folded = unicodedata.normalize("NFC", decode_text(name)).casefold().replace("\\", "/")
    return tuple(part for part in folded.split("/") if part not in ("", "."))
