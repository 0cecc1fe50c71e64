"""Cascade files and images made for tests. Nothing here uses the package, so it is an independent reference."""

import re
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import cv2
import numpy as np

f32 = np.float32
STAGE_MARGIN = f32(1e-5)


class Haar(NamedTuple):
    """A node that goes left if the feature's value is below the threshold. Rectangles are (x, y, w, h, weight)."""

    rects: tuple
    threshold: float
    tilted: bool = False


class Lbp(NamedTuple):
    """A node that goes left if its code's bit is set in the table of eight signed words."""

    cell: tuple
    table: tuple


class Tree(NamedTuple):
    nodes: tuple
    leaves: tuple
    children: tuple = ((0, -1),)


class Stage(NamedTuple):
    threshold: float
    trees: tuple


@dataclass
class Cascade:
    window: tuple
    stages: list

    def to_xml(self):
        features = {}
        stages = "".join(
            f"<_><stageThreshold>{_format_real(stage.threshold)}</stageThreshold><weakClassifiers>\n"
            f"{''.join(_serialise_tree(tree, features) for tree in stage.trees)}</weakClassifiers></_>\n"
            for stage in self.stages
        )
        kind, categories = ("LBP", 256) if isinstance(self.stages[0].trees[0].nodes[0], Lbp) else ("HAAR", 0)
        return (
            f'<?xml version="1.0"?>\n<opencv_storage><cascade><stageType>BOOST</stageType>\n'
            f"<featureType>{kind}</featureType><width>{self.window[0]}</width><height>{self.window[1]}</height>\n"
            f"<featureParams><maxCatCount>{categories}</maxCatCount></featureParams>\n"
            f"<stages>{stages}</stages>\n<features>{''.join(features)}</features></cascade></opencv_storage>\n"
        )

    def save(self, path):
        Path(path).write_text(self.to_xml())
        return path


def _format_real(value):
    return ".Nan" if np.isnan(value) else f"{float(f32(value)):.9e}"


def _join_numbers(numbers):
    return " ".join(map(str, numbers))


def _serialise_tree(tree, features):
    nodes = []
    for node, children in zip(tree.nodes, tree.children, strict=True):
        if isinstance(node, Lbp):
            feature, test = f"<rect>{_join_numbers(node.cell)}</rect>", _join_numbers(node.table)
        else:
            rects = "".join(f"<_>{_join_numbers(rect[:4])} {_format_real(rect[4])}</_>" for rect in node.rects)
            feature, test = f"<rects>{rects}</rects><tilted>{int(node.tilted)}</tilted>", _format_real(node.threshold)
        nodes.append(f"{_join_numbers(children)} {features.setdefault(f'<_>{feature}</_>', len(features))} {test}")
    leaves = _join_numbers(map(_format_real, tree.leaves))
    return f"<_><internalNodes>{_join_numbers(nodes)}</internalNodes><leafValues>{leaves}</leafValues></_>\n"


def write_stage_subset(source, indices, target):
    """Write a copy of a cascade file, of either layout, that has these of its stages."""
    root = ElementTree.fromstring(re.sub(rb"<!--.*?-->", b"", Path(source).read_bytes(), flags=re.DOTALL))
    stages = root[0].find("stages")
    stages[:] = [deepcopy(stages[index]) for index in indices]
    Path(target).write_text('<?xml version="1.0"?>\n' + ElementTree.tostring(root, encoding="unicode"))
    return target


def make_accept_all_cascade(window=(24, 24)):
    """An LBP cascade that passes every window, and so shows which ones are visited."""
    return Cascade(window, [Stage(0, (Tree((Lbp((0, 0, 1, 1), (-1,) * 8),), (1, 1)),))])


class Window:
    """One window of a grey image, evaluated in OpenCV's arithmetic."""

    def __init__(self, pixels):
        self._sums, _, self._tilted_sums = (table.item for table in cv2.integral3(np.ascontiguousarray(pixels)))
        inner = pixels[1:-1, 1:-1].astype(np.int64)
        scaled_variance = inner.size * (int((inner * inner).sum()) % 2**32) - int(inner.sum()) ** 2
        self._normaliser = f32(1 / np.sqrt(float(scaled_variance))) if scaled_variance > 0 else f32(0)

    def _sum_rectangle(self, x, y, w, h, tilted=False):
        if tilted:
            get_entry = self._tilted_sums
            return get_entry(y, x) - get_entry(y + h, x - h) - get_entry(y + w, x + w) + get_entry(y + w + h, x + w - h)
        get_entry = self._sums
        return get_entry(y, x) - get_entry(y, x + w) - get_entry(y + h, x) + get_entry(y + h, x + w)

    def compute_haar_value(self, rects, tilted=False):
        return (
            sum((f32(rect[4]) * f32(self._sum_rectangle(*rect[:4], tilted)) for rect in rects), f32(0))
            * self._normaliser
        )

    def compute_lbp_code(self, x, y, w, h):
        centre = self._sum_rectangle(x + w, y + h, w, h)
        ring = (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)
        return sum(
            (self._sum_rectangle(x + i * w, y + j * h, w, h) >= centre) << bit for bit, (i, j) in enumerate(ring)
        )

    def is_left_branch(self, node):
        if isinstance(node, Haar):
            return self.compute_haar_value(node.rects, node.tilted) < f32(node.threshold)
        code = self.compute_lbp_code(*node.cell)
        return node.table[code >> 5] >> (code & 31) & 1

    def compute_stage_sum(self, trees):
        total = 0.0
        for tree in trees:
            child = 0
            while (child := tree.children[child][0 if self.is_left_branch(tree.nodes[child]) else 1]) > 0:
                pass
            total += float(f32(tree.leaves[-child]))
        return total


def add_ulp(value):
    return np.nextafter(f32(value), f32(np.inf))


def compute_stage_threshold(limit):
    """The stage threshold from which OpenCV's margin leads back to `limit`, or as near as any does."""
    return f32(limit) + STAGE_MARGIN


class Style(NamedTuple):
    """The parameters of a random cascade."""

    lbp: bool = False
    window: tuple = (12, 12)
    stages: int = 3
    trees: int = 4
    """At most this many in a stage, besides those that a soft cascade repeats."""
    nodes: int = 1
    """At most this many in a tree."""
    tilted: bool = False
    weights: str = "stock"
    """"stock" (a rectangle against one or two of its parts), "integer" or "fractional"."""
    leaves: str = "real"
    """"real", "eighths" (sums often tie), "wide" (the order of addition matters) or "nan"."""
    soft: bool = False
    """Each stage starts with all the trees of the one before."""


def make_random_style(rng):
    side = _choose_item(rng, (8, 16, 16, 26, 26, 70))
    soft = rng.random() < 0.2
    return Style(
        lbp=rng.random() < 0.4,
        window=(_choose_integer(rng, 3, side), _choose_integer(rng, 3, side)),
        stages=_choose_integer(rng, 1, _choose_item(rng, (2, 4, 8))),
        trees=3 if soft else _choose_item(rng, (1, 3, 6, 12)),
        nodes=_choose_item(rng, (1, 1, 1, 2, 3, 6)),
        tilted=rng.random() < 0.4,
        weights=_choose_item(rng, ("stock", "stock", "integer", "fractional")),
        leaves=_choose_item(rng, ("real", "real", "real", "eighths", "eighths", "wide", "nan")),
        soft=soft,
    )


def make_random_cascade(rng, grey, style):
    """A cascade whose thresholds lie on, or one unit in the last place above, the values of some windows of `grey`.

    So each stage passes a sizeable fraction of the image, and any error in the arithmetic changes the hits.
    """
    width, height = style.window
    sample_windows = []
    for _ in range(3):
        x, y = (
            _choose_integer(rng, 0, max_offset) & ~1 for max_offset in (grey.shape[1] - width, grey.shape[0] - height)
        )
        sample_windows.append(Window(grey[y : y + height, x : x + width]))
    stages, trees = [], ()
    for _ in range(style.stages):
        new = tuple(_make_random_tree(rng, style, sample_windows) for _ in range(_choose_integer(rng, 1, style.trees)))
        trees = trees + new if style.soft else new
        sums = sorted(np.nan_to_num([sample_window.compute_stage_sum(trees) for sample_window in sample_windows]))
        limit = sums[1] if rng.random() < 0.3 else sums[0]
        stages.append(Stage(compute_stage_threshold(add_ulp(limit) if rng.random() < 0.2 else limit), trees))
    return Cascade(style.window, stages)


def _choose_integer(rng, low, high):
    return low + int(rng.random() * (high - low + 1))


def _choose_item(rng, choices):
    return choices[int(rng.random() * len(choices))]


def _make_random_tree(rng, style, sample_windows):
    count = _choose_integer(rng, 1, style.nodes)
    children, free = [[0, 0] for _ in range(count)], [(0, 0), (0, 1)]
    for node in range(1, count):
        parent, side = free.pop(_choose_integer(rng, 0, len(free) - 1))
        children[parent][side] = node
        free += [(node, 0), (node, 1)]
    for leaf, (parent, side) in enumerate(free):
        children[parent][side] = -leaf
    leaves = rng.uniform(-1, 1, count + 1)
    if style.leaves == "eighths":
        leaves = np.rint(leaves * 8) / 8
    elif style.leaves == "wide":
        leaves *= 10.0 ** _choose_integer(rng, -12, 12)
    elif style.leaves == "nan" and rng.random() < 0.3:
        leaves[_choose_integer(rng, 0, count)] = np.nan
    nodes = [
        _make_random_lbp(rng, style) if style.lbp else _make_random_haar(rng, style, sample_windows)
        for _ in range(count)
    ]
    return Tree(tuple(nodes), tuple(leaves), tuple(children))


def _make_random_lbp(rng, style):
    width, height = style.window
    w, h = _choose_integer(rng, 1, width // 3), _choose_integer(rng, 1, height // 3)
    cell = _choose_integer(rng, 0, width - 3 * w), _choose_integer(rng, 0, height - 3 * h), w, h
    return Lbp(cell, tuple(rng.integers(-(2**31), 2**31, 8).tolist()))


def _make_random_haar(rng, style, sample_windows):
    tilted = style.tilted and rng.random() < 0.5
    if style.weights == "stock":
        rects = _make_stock_rects(rng, style.window, tilted)
    else:
        weights = rng.uniform(-4, 4, _choose_integer(rng, 1, 3))
        if style.weights == "integer":
            weights = np.copysign(np.ceil(np.abs(weights) ** _choose_item(rng, (1, 1, 5))), weights)
        rects = tuple((*_make_random_rect(rng, style.window, tilted), weight) for weight in weights)
    value = _choose_item(rng, sample_windows).compute_haar_value(rects, tilted)
    return Haar(rects, _choose_item(rng, (value, add_ulp(value))), tilted)


def _make_random_rect(rng, window, tilted):
    width, height = window
    if tilted:
        w = _choose_integer(rng, 1, min(window) - 1)
        h = _choose_integer(rng, 1, min(window) - w)
        return _choose_integer(rng, h, width - w), _choose_integer(rng, 0, height - w - h), w, h
    w, h = _choose_integer(rng, 1, width), _choose_integer(rng, 1, height)
    return _choose_integer(rng, 0, width - w), _choose_integer(rng, 0, height - h), w, h


def _make_stock_rects(rng, window, tilted):
    """The shapes of OpenCV's trainer: a half, a middle third, a centre or two diagonal quarters against the whole."""
    x, y, w, h = _make_random_rect(rng, window, tilted)
    column_count, row_count, cells = _choose_item(
        rng,
        (
            (2, 1, [(0, 0)]),
            (2, 1, [(1, 0)]),
            (1, 2, [(0, 0)]),
            (1, 2, [(0, 1)]),
            (3, 1, [(1, 0)]),
            (1, 3, [(0, 1)]),
            (3, 3, [(1, 1)]),
            (2, 2, [(0, 0), (1, 1)]),
            (2, 2, [(1, 0), (0, 1)]),
        ),
    )
    w, h = w // column_count, h // row_count
    if not w or not h:
        return _make_stock_rects(rng, window, tilted)
    corners = [(x + i * w - j * h, y + i * w + j * h) if tilted else (x + i * w, y + j * h) for i, j in cells]
    weight = column_count * row_count // len(cells)
    return (x, y, w * column_count, h * row_count, -1), *((*corner, w, h, weight) for corner in corners)


def make_random_grey(rng, width, height, kind=None):
    """Noise, smooth shapes, black and white, near-white, flat patches, or contrast near Haar's minimum."""
    kind = kind or _choose_item(rng, ("noise", "smooth", "smooth", "binary", "bright", "patches", "faint"))
    noise = rng.integers(0, 256, (height, width), np.uint8)
    if kind in ("smooth", "patches"):
        shrink = _choose_integer(rng, 2, 12)
        interpolation = cv2.INTER_CUBIC if kind == "smooth" else cv2.INTER_NEAREST
        return cv2.resize(noise[::shrink, ::shrink], (width, height), interpolation=interpolation)
    if kind == "binary":
        return (noise >> 7) * np.uint8(255)
    if kind == "bright":
        return np.where(noise < 4, noise, np.uint8(255))
    return noise % 35 + np.uint8(100) if kind == "faint" else noise
