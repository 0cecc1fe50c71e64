"""The --plot flag of the commands that write a figure."""

from importlib.util import find_spec
from pathlib import Path


def check_plot(plot: Path) -> None:
    """Raise ValueError if matplotlib is missing or `plot` has an unsupported suffix, before a long run starts."""
    if find_spec("matplotlib") is None:
        raise ValueError("a plot needs matplotlib: pip install 'cascade-detect[plot]'")
    if plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise ValueError(f"--plot takes a .png, .svg or .pdf file, got {plot}")
