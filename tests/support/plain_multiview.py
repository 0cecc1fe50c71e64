"""The multi-view detector in NumPy integer arithmetic, as a reference for the kernel, and random models."""

import math
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cascade.model.multiview.model import Layer, MultiviewModel, Network, Proposer, Stage, make_default_stages

EDGES, CORNERS = [(1, 0), (2, 1), (1, 2), (0, 1)], [(0, 0), (2, 0), (2, 2), (0, 2)]
PAIRS = [
    [(point, (1, 1)) for point in EDGES],
    [(point, (1, 1)) for point in CORNERS],
    [((0, 0), (2, 2)), ((1, 0), (1, 2)), ((2, 0), (0, 2)), ((2, 1), (0, 1))],
]


class Box(NamedTuple):
    """In 256ths of a pixel."""

    y: int
    x: int
    width: int
    height: int
    score: int
    windows: int
    landmarks: tuple = (0,) * 10
    side: int = 0


def compute_block_means(grey, block):
    height, width = grey.shape[0] // block, grey.shape[1] // block
    sums = grey[: height * block, : width * block].reshape(height, block, width, block).sum(axis=(1, 3), dtype=int)
    return ((sums + block**2 // 2) // block**2).astype(np.uint8)


def compute_octaves(grey):
    octaves = [grey]
    while min(octaves[-1].shape) > 1:
        octaves.append(compute_block_means(octaves[-1], 2))
    return octaves


def compute_window_scores(proposer, pixels, step):
    """Score the windows centred on every `step`th pixel corner, including those on the edges."""
    (width, height), (rows, columns) = proposer.frame, pixels.shape
    cells = [None, np.pad(pixels.astype(int), [(height // 2,) * 2, (width // 2,) * 2], mode="edge")]
    for _ in range(2):
        row_means = (cells[-1][:, :-1] + cells[-1][:, 1:] + 1) // 2
        cells.append((row_means[:-1] + row_means[1:] + 1) // 2)
    sums = np.array(proposer.biases)[:, None, None]
    for (cell, pattern, x, y), table in zip(proposer.features, proposer.tables, strict=True):
        code = 0
        for pair in PAIRS[pattern]:
            a, b = (
                cells[cell][y + j * cell :, x + i * cell :][: rows + 1 : step, : columns + 1 : step] for i, j in pair
            )
            code = 2 * code + (a > b)
        sums = sums + table[:, code]
    return sums.max(axis=0)


def propose_boxes(model, octaves, level, mask, accurate):
    block, source = level.feature_scale, octaves[level.octave]
    if block > 1:
        pixels = compute_block_means(source, block)
        covered = np.multiply(pixels.shape, block)
    else:
        pixels = cv2.resize(source, level.size, interpolation=cv2.INTER_LINEAR_EXACT)
        covered = np.multiply(source.shape, 2**level.octave)
    step = level.step // block
    scores = compute_window_scores(model.proposer, pixels, step)
    assert scores.shape == (level.rows, level.columns)
    ys, xs = (np.arange(scores.shape[i]) * step * covered[i] * 256 // pixels.shape[i] for i in (0, 1))
    if mask is not None:
        scores[np.pad(mask, (0, 1), mode="edge")[np.ix_(ys // 256, xs // 256)] == 0] = -(2**15)
    around = sliding_window_view(np.pad(scores, 1, constant_values=-(2**15)), (3, 3)).reshape(*scores.shape, 9)
    octaves_up = np.clip(math.log2(level.scale * model.window[0] / model.sizes[0]), 0, 3)
    threshold = (accurate and model.proposer.accurate_threshold) or model.proposer.threshold
    threshold -= round(model.proposer.threshold_decrement * octaves_up)
    windows = (around > threshold).sum(axis=2)
    width, height = (max(256, round(side * level.scale * 256)) for side in model.window)
    peaks = np.argwhere((around.argmax(axis=2) == 4) & (scores > threshold))
    return [Box(int(ys[j]), int(xs[i]), width, height, int(scores[j, i]), int(windows[j, i])) for j, i in peaks]


def extract_patch(network, octaves, box, side):
    size, spans = network.patch_size, [side * span // 256 for span in network.span]
    octave = next((n for n in range(len(octaves)) if sum(spans) <= 3 * 256 * size * 2**n), len(octaves) - 1)
    values = octaves[octave].astype(int)
    for centre, span in zip((box.x, box.y), spans, strict=True):
        positions = 512 * centre + (2 * np.arange(size) + 1 - size) * (span * 256 // size)
        first, weight = np.divmod(((positions >> (9 + octave)) - 128).clip(0, (values.shape[1] - 1) * 256), 256)
        second = np.minimum(first + 1, values.shape[1] - 1)
        values = (values[:, first] * (256 - weight) + values[:, second] * weight).T
    return (values + 2**15) >> 16


def compute_log2(value):
    """Return about 16 * log2(value / 256)."""
    octaves = int(value).bit_length() - 9
    fraction = (value >> octaves) - 256
    return 16 * octaves + (256 * fraction + 89 * fraction * (256 - fraction) // 256 + 2048) // 4096


def sample_colours(network, rgb, box, side):
    """Return the pixel of `rgb` at the centre of each 2×2 block of the patch."""
    size, indices = network.patch_size, []
    for centre, span, length in zip((box.y, box.x), network.span[::-1], rgb.shape[:2], strict=True):
        offsets = np.arange(1 - size // 2, size // 2, 2) * (side * span // 256 * 256 // size) // 256
        indices.append(((centre + offsets) // 256).clip(0, length - 1))
    return rgb[np.ix_(*indices)].astype(int)


def run_network(network, patch, colours=None, side=None):
    mean = (32 * patch.sum() + patch.size // 2) // patch.size
    deviation = np.abs(32 * patch - mean).sum() + 48 * patch.size
    values = ((((32 * patch - mean) * (20 * 2**16 * patch.size // deviation)) >> 16) + 64)[..., None]
    if network.colour:
        chroma = ((colours[..., [2, 0]] - colours[..., 1:2]) * (20 * 256 * 4 * 32 // (mean + 32 * 32)) >> 8) + 64
        constants = 32 + np.clip(compute_log2(side) - 48, 0, 64), compute_log2(8 * deviation // patch.size)
        luma = [values[row::2, column::2] for row in (0, 1) for column in (0, 1)]
        values = np.dstack([*luma, chroma, np.broadcast_to(constants, chroma.shape)])
    for weights, biases, shifts, stride in network.layers:
        windows = sliding_window_view(values.clip(0, 127), weights.shape[1:3], axis=(0, 1))[::stride, ::stride]
        values = (np.tensordot(windows, weights.astype(int), ((3, 4, 2), (1, 2, 3))) + biases) >> shifts
    return values.ravel().tolist()


def blend_values(old, new, weight):
    return ((weight * np.array(new) + (256 - weight) * np.array(old)) >> 8).tolist()


def classify_box(network, stage, octaves, rgb, box):
    side, direction = math.isqrt(box.width * box.height), -1 if stage.mirrored else 1
    patch, colours = extract_patch(network, octaves, box, side), sample_colours(network, rgb, box, side)
    logit, *rest = run_network(network, patch[:, ::direction], colours[:, ::direction], side)
    if stage.mirrored:
        rest = [-rest[0], *rest[1:4], *(np.reshape(rest[4:14], (5, 2))[[1, 0, 2, 4, 3]] * (-1, 1)).ravel()]
    x, y, width, height, *landmarks = np.clip(rest[:14], -1024, 1024).tolist()
    width, height = (max(max(length, 32) * side >> 8, 256) for length in (width, height))
    predicted = box.y + (y * side >> 8), box.x + (x * side >> 8), width, height
    if box.side:
        previous = (np.array(box.landmarks) * (256 * box.side // side) >> 8).clip(-1024, 1024)
        landmarks = blend_values(previous, landmarks, stage.box_weight)
    logit = blend_values(box.score, logit, stage.logit_weight)
    return Box(*blend_values(box[:4], predicted, stage.box_weight), logit, box.windows, landmarks, side)


def suppress_overlaps(boxes, overlap):
    kept = []
    for box in sorted(boxes, key=lambda box: (-box.score, box)):
        for index, other in enumerate(kept):
            overlap_x = min((box.width + other.width) // 2 - abs(box.x - other.x), box.width, other.width)
            overlap_y = min((box.height + other.height) // 2 - abs(box.y - other.y), box.height, other.height)
            intersection = max(overlap_x, 0) * max(overlap_y, 0)
            if intersection > overlap * (box.width * box.height + other.width * other.height - intersection):
                kept[index] = other._replace(windows=other.windows + box.windows)
                break
        else:
            kept.append(box)
    return kept


def scan_reference(model, grey, levels, mask=None, rgb=None, accurate=False):
    """Return the columns of RefinedBoxes as sorted rows."""
    octaves, rgb = compute_octaves(grey), np.dstack([grey] * 3) if rgb is None else rgb
    boxes = [box for level in levels for box in propose_boxes(model, octaves, level, mask, accurate)]
    thresholds = [stage.accurate_threshold if accurate else stage.threshold for stage in model.stages]
    runs = [(stage, limit) for stage, limit in zip(model.stages, thresholds, strict=True) if limit is not None]
    for index, (stage, threshold) in enumerate(runs):
        limit = stage.skip_above if index and stage.skip_above is not None else math.inf
        network = model.networks[stage.network_index]
        updated = [classify_box(network, stage, octaves, rgb, box) for box in boxes if box.score <= limit]
        boxes = [box for box in boxes if box.score > limit] + [box for box in updated if box.score > threshold]
        if stage.overlap_percent:
            boxes = suppress_overlaps(boxes, stage.overlap_percent / 100)
    return sorted(
        [
            *(value / 256 for value in (box.x, box.y, box.width, box.height, box.score)),
            box.windows,
            *((box.x, box.y)[i % 2] / 256 + value * box.side / 256**2 for i, value in enumerate(box.landmarks)),
        ]
        for box in boxes
    )


def list_rows(result):
    """Return the boxes of a MultiviewResult in the form that scan_reference returns."""
    *columns, landmarks = result.boxes
    return sorted(np.column_stack([*columns, landmarks.reshape(-1, 10)]).tolist())


def make_random_network(rng, patch, shapes, colour=False, max_weight=128):
    layers, (inputs, size) = [], (8, patch // 2) if colour else (1, patch)
    for outputs, kernel, stride in [*shapes, (16, 0, 1)]:
        kernel = kernel or size
        weights = rng.integers(-max_weight, max_weight, (outputs, kernel, kernel, inputs), dtype=np.int8)
        shift = round(math.log2(60 * max_weight / 128 * math.sqrt(weights[0].size)))
        biases = (-40 * weights.sum(axis=(1, 2, 3))).astype(np.int32)
        layers.append(Layer(weights, biases, (shift + rng.integers(2, size=outputs)).astype(np.int32), stride))
        inputs, size = outputs, (size - kernel) // stride + 1
    layers[-1].biases[3:5] += 256 << layers[-1].shifts[3:5]  # Boxes keep about their size.
    return Network(patch, tuple(rng.integers(200, 600, 2).tolist()), tuple(layers), colour=colour)


def make_random_model(seed, networks=2):
    """Return a grey model whose proposer accepts about 5% of a photograph's windows, and whose stages accept all."""
    rng = np.random.default_rng(seed)
    frame, count = [(16, 18), (30, 10), (10, 12)][seed % 3], 8 * int(rng.integers(1, 6))
    cells = rng.integers(1, 4, (count, 1))
    features = np.hstack([cells, rng.integers(3, size=(count, 1)), rng.integers(frame - 3 * cells + 1)])
    tables = rng.integers(32, size=(count, 3, 16), dtype=np.uint8)
    threshold = round(15.5 * count + 20 * math.sqrt(count)) - 300
    proposer = Proposer(frame, features.astype(np.int32), tables, (-300, -297, -303), threshold, threshold_decrement=5)
    filter_network = make_random_network(rng, 12, [(16, 4, 2), (32, 3, 2)])
    refiner = make_random_network(rng, 34, [(16, 4, 3), (48, 3, 2), (80, 3, 1)])._replace(symmetric=seed % 2 == 0)
    window = frame[0] - 6, frame[1] - 5
    model = MultiviewModel("random", "thing", window, (2 * window[0], 0), proposer, (), (), has_landmarks=True)
    return replace_networks(model, (filter_network, refiner)[:networks])


def replace_networks(model, networks):
    return replace(model, networks=networks, stages=make_default_stages(networks, [-(2**20)] * len(networks)))


def make_colour_model(seed):
    """Return a model that uses every feature of format version 2, with weights small enough for grouped taps."""
    rng, model = np.random.default_rng(seed), make_random_model(seed)
    networks = (
        make_random_network(rng, 16, [(16, 2, 1), (32, 3, 2), (32, 3, 1)], colour=True, max_weight=16),
        make_random_network(rng, 38, [(32, 2, 1), (48, 3, 3)], colour=True, max_weight=32),
        make_random_network(rng, 64, [(16, 4, 4)], colour=True),
        model.networks[0],
    )
    stages = (
        Stage(0, -60, -200, skip_above=0, box_weight=200, overlap_percent=0),
        Stage(3, None, -150, overlap_percent=60),
        Stage(1, -100, -150, mirrored=True, skip_above=0, logit_weight=100, box_weight=77, overlap_percent=25),
        Stage(2, -100, None, logit_weight=128, box_weight=128, overlap_percent=0),
    )
    proposer = model.proposer._replace(accurate_threshold=model.proposer.threshold - 10)
    return replace(
        model, proposer=proposer, networks=networks, stages=stages, accurate_scale=0.7, calibration=(0.9, -1)
    )
