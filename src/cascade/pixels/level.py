"""One level of an image pyramid, as a scaling strategy passes it to the kernels."""

from typing import NamedTuple


class Level(NamedTuple):
    """One grid of windows, for one model at one scale."""

    scale: float
    """Image pixels per model pixel. A hit at level pixel x lies at x * scale / feature_scale in the image."""
    step: int
    """Level pixels between windows, which start at the top-left corner."""
    columns: int
    rows: int
    size: tuple[int, int]
    """Width and height that the source is resampled to. With scaled features, the image's own."""
    box: tuple[int, int]
    """Width and height of a hit, in image pixels."""
    octave: int = 0
    """The source is the image halved this many times: a 2×2 mean, an odd last row or column dropped."""
    feature_scale: int = 1
    model: int = 0
    """Index into the plan's models."""

    @property
    def probes(self) -> int:
        """The number of windows in the grid."""
        return self.columns * self.rows


def compute_window_grid(size: tuple[int, int], window: tuple[int, int], step: int) -> tuple[int, int]:
    """Return the number of columns and rows of windows, `step` pixels apart, that fit into `size`."""
    return (size[0] - window[0]) // step + 1, (size[1] - window[1]) // step + 1
