"""The benchmarks page: Markdown tables, and sections that can be replaced one at a time."""

import platform
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import cv2

import cascade

DOCS = Path(__file__).parents[1] / "docs"
PAGE = DOCS / "benchmarks.md"
# By flag of /proc/cpuinfo, best first.
_INSTRUCTION_SETS = {
    "avx512_vnni": "AVX-512 VNNI",
    "avx_vnni": "AVX-VNNI",
    "avx512f": "AVX-512",
    "avx2": "AVX2",
    "asimd": "NEON",
}


class SectionUnavailableError(Exception):
    """A section needs something that is not installed."""


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"|{'|'.join(map(str, cells))}|" for cells in (header, ["-", *["-:"] * (len(header) - 1)], *rows))


def format_milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f}"


def format_ratio(baseline: float, measured: float) -> str:
    return f"{baseline / measured:.{1 if baseline > 2 * measured else 2}f}×"


def describe_machine() -> str:
    cpuinfo = Path("/proc/cpuinfo").read_text()
    fields = dict(re.findall(r"^(model name|cpu family|model)\s*: (.*)", cpuinfo, re.MULTILINE))
    # A virtual machine's name says little, but family and model identify the design.
    cpu = "{model name} (family {cpu family}, model {model})".format_map(fields) if fields else platform.machine()
    flags = set(cpuinfo.split())
    instruction_set = next((name for flag, name in _INSTRUCTION_SETS.items() if flag in flags), platform.machine())
    versions = f"Python {platform.python_version()}, OpenCV {cv2.__version__}"
    return f"Measured on {cpu} with {instruction_set}, back end `{cascade.backend()}`; {versions}."


_INTRODUCTION = """# Benchmarks

`python -m bench DATA [SECTION...]` writes this page from the [test data](development.md#test-data).
Each section is one run, and names its machine.

Detectors are interleaved on one thread, unless a row says otherwise. Ratios vary by 5% between runs. Recall is in per
cent at a total of false positives (FP), by [the scoring rule](evaluation.md#metrics). Scores and thresholds were tuned
on these sets, so expect a point or two less on others.
"""


def read_sections() -> dict[str, str]:
    """Return the present page's sections by title."""
    _, *parts = re.split(r"^## (.*)\n", PAGE.read_text("utf-8") if PAGE.exists() else "", flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def write_page(sections: Mapping[str, str]) -> None:
    parts = (f"## {title}\n\n{text.strip()}\n" for title, text in sections.items())
    PAGE.write_text("\n".join([_INTRODUCTION, *parts]), "utf-8")
