"""OpenCV's info.dat: lines of a file name, a count, and that many x y w h."""

import math
import re
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path

from cascade.formats.labels.entries import Entry, check_box
from cascade.formats.spreadsheets import MAX_LINES_ABOVE_HEADER, enumerate_lines, quote_value

_FILE_SUFFIX = re.compile(r'\.[A-Za-z]\w{1,3}"?(\s|$)')
_LINE = re.compile(r'\.[A-Za-z]\w{1,3}"?\s+(0\s*$|\d+(\s+-?[\d.]+){4})')


def matches_format(text: str) -> bool:
    """Whether the text has such a line near its top, and no line with a table's separators above that."""
    for line in text.split("\n", MAX_LINES_ABOVE_HEADER)[:MAX_LINES_ABOVE_HEADER]:
        if _LINE.search(line):
            return True
        if line.count(",") + line.count(";") + line.count("\t") >= 4 and not line.startswith("#"):
            return False
    return False


def read_entries(text: str, path: Path) -> Iterator[Entry]:
    """Lines above the first file name are a title."""
    for location, line in dropwhile(lambda numbered: not _FILE_SUFFIX.search(numbered[1]), enumerate_lines(text, path)):
        # A name may hold spaces and numbers, so it ends with the last word that is no number.
        words = line.split()
        count = next((i for i, word in enumerate(reversed(words[1:])) if not _is_number(word)), len(words) - 1)
        name, *remainder = line.rsplit(maxsplit=count)
        values = [float(word) for word in remainder]
        if not values or len(values) != 1 + 4 * values[0] or values[0] % 1:
            raise ValueError(
                f"{location}: expected a file name, a count and that many x y w h, got {quote_value(line)}"
            )
        name = name.strip('"')
        yield Entry(location, name)
        for start in range(1, len(values), 4):
            yield Entry(location, name, check_box(values[start : start + 4], location))


def _is_number(word: str) -> bool:
    try:
        return math.isfinite(float(word))
    except ValueError:
        return False
