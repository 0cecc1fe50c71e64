"""The definition of each scaling strategy in plain NumPy, independent of the kernels."""

import dataclasses
import math

import cv2
import numpy as np

_LBP_CELLS = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]


def truncate_stages(model, count):
    """Keep the first `count` stages, so that the model accepts enough windows to expose an error."""
    trees = model.stage_starts[count]
    nodes = model.tree_starts[trees]
    return dataclasses.replace(
        model,
        stage_thresholds=model.stage_thresholds[:count],
        stage_starts=model.stage_starts[: count + 1],
        tree_starts=model.tree_starts[: trees + 1],
        children=model.children[:nodes],
        node_features=model.node_features[:nodes],
        node_thresholds=model.node_thresholds[:nodes],
        node_tables=model.node_tables[:nodes],
        leaves=model.leaves[: nodes + trees],
    )


def scan_image(model, grey, scaling, scale_factor, step=None, pixel_step=None, min_size=None):
    """Return the accepted boxes of a well-lit image, their last stage's sums, and the window count."""
    height, width = grey.shape
    first = min_size / model.window[0] if min_size else 1.0
    scale = math.ceil(first) if scaling == "feature" else first
    boxes, sums, window_count, index = [], [], 0, 0
    while (box := np.rint(np.multiply(model.window, float(scale))))[0] <= width and box[1] <= height:
        if scaling == "feature":
            stride = pixel_step or (max(1, round(step * scale)) if step else max(2, scale))
            corners, level_sums, tested = _scan_level(model, grey, stride, scale)
            scale = max(scale + 1, round(scale * scale_factor))
        else:
            stride = max(1, round(pixel_step / scale if pixel_step else step or (2 if scale < 2 else 1)))
            corners, level_sums, tested = _scan_level(
                model, _resample_level(grey, scale, scaling, model.window), stride, 1
            )
            corners = np.minimum(corners * scale, (width, height) - box)
            index += 1
            scale = first * scale_factor**index
        boxes += [(*corner, *box) for corner in corners]
        sums += list(level_sums)
        window_count += tested
    return np.reshape(boxes, (-1, 4)), np.array(sums), window_count


def _resample_level(grey, scale, scaling, window):
    while scaling == "mipmap" and scale >= 2:
        height, width = grey.shape[0] // 2, grey.shape[1] // 2
        quads = grey[: 2 * height, : 2 * width].reshape(height, 2, width, 2)
        grey, scale = ((quads.sum(axis=(1, 3)) + 2) // 4).astype(np.uint8), scale / 2
    size = max(window[0], round(grey.shape[1] / scale)), max(window[1], round(grey.shape[0] / scale))
    return cv2.resize(grey, size, interpolation=cv2.INTER_LINEAR_EXACT)


def _scan_level(model, grey, stride, k):
    rows = np.arange(0, grey.shape[0] - model.window[1] * k + 1, stride)
    columns = np.arange(0, grey.shape[1] - model.window[0] * k + 1, stride)
    windows = _Windows(model, grey, *(grid.ravel() for grid in np.meshgrid(columns, rows)), k)
    passed = windows.has_contrast
    for stage, limit in enumerate(model.stage_limits):
        total = sum(
            windows.evaluate_tree(tree).astype(np.float64) for tree in range(*model.stage_starts[stage : stage + 2])
        )
        passed = passed & (total >= limit)
    return np.column_stack([windows.x, windows.y])[passed], total[passed], len(passed)


class _Windows:
    def __init__(self, model, grey, x, y, k):
        self.model, self.x, self.y, self.k = model, x, y, k
        self.plain, squared, self.tilted = cv2.integral3(grey, sdepth=cv2.CV_64F, sqdepth=cv2.CV_64F)
        self.has_contrast = np.ones(len(x), bool)
        if model.feature_type == "haar":
            inner = 1, 1, model.window[0] - 2, model.window[1] - 2
            area = inner[2] * inner[3]
            variance = area * self.sum_upright(squared, *inner) - self.sum_upright(self.plain, *inner) ** 2
            self.norm = (1 / np.sqrt(np.maximum(variance, 1e-9))).astype(np.float32)
            self.has_contrast = area * self.norm.astype(np.float64) < 0.1

    def sum_corners(self, integral, *points):
        a, b, c, d = (integral[self.y + y * self.k, self.x + x * self.k] for x, y in points)
        return (a - b - c + d) / self.k**2

    def sum_upright(self, integral, x, y, w, h):
        return self.sum_corners(integral, (x, y), (x + w, y), (x, y + h), (x + w, y + h))

    def sum_rectangle(self, tilted, x, y, w, h):
        if tilted:
            return self.sum_corners(self.tilted, (x, y), (x - h, y + h), (x + w, y + w), (x + w - h, y + w + h))
        return self.sum_upright(self.plain, x, y, w, h)

    def is_left_branch(self, node):
        model = self.model
        feature = model.node_features[node]
        if model.feature_type == "lbp":
            x, y, w, h = model.rects[feature, 0]
            centre = self.sum_upright(self.plain, x + w, y + h, w, h)
            code = 0
            for column, row in _LBP_CELLS:
                code = 2 * code + (self.sum_upright(self.plain, x + column * w, y + row * h, w, h) >= centre)
            return model.node_tables[node][code >> 5] >> (code & 31) & 1 == 1
        value = np.float32(0)
        for rect, weight in zip(model.rects[feature], model.weights[feature], strict=True):
            value = value + weight * self.sum_rectangle(model.tilted[feature], *rect).astype(np.float32)
        return value * self.norm < model.node_thresholds[node]

    def evaluate_tree(self, tree, node=0):
        start = self.model.tree_starts[tree]
        left, right = (
            self.evaluate_tree(tree, child) if child > 0 else self.model.leaves[start + tree - child]
            for child in self.model.children[start + node]
        )
        return np.where(self.is_left_branch(start + node), left, right)
