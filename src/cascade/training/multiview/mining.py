"""Scanning the training images with a partly trained model, to set thresholds and to mine hard negatives."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from cascade.boxes.overlap import compute_fraction_inside, compute_iou
from cascade.detection.detector import Detector
from cascade.inference.multiview.plan import MultiviewPlan, RefinedBoxes
from cascade.model.multiview.model import ONE, MultiviewModel, Network, make_default_stages
from cascade.pixels.grey import Grey
from cascade.training.labelled_images import Photograph
from cascade.training.multiview.stages import Stage
from cascade.training.multiview.tiles import Octaves, Tiles, make_boxes

MAX_NEGATIVE_IOU = 0.25
"""A candidate whose IoU with every label is lower is a negative: a part of the object, or background."""
_IMAGES_PER_RATE_ESTIMATE = 150
_VERTICAL_FLIP_PROBABILITY = 0.25
_MAX_WINDOWS = 400_000
"""An image with more windows is scanned in a random region, which bounds the time for each image."""


def map_in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Iterator[Result]:
    """Map `function` over `items` in order, on `threads` threads, with a bounded buffer."""
    with ThreadPoolExecutor(threads) as executor:
        yield from executor.map(function, items, buffersize=8 * threads)


def compute_max_reduction(window: tuple[int, int], sizes: tuple[int, int]) -> float:
    """Return the factor by which the detector would reduce a JPEG when it searches for the smallest objects."""
    return sizes[0] / window[0] / 2


def replace_last_threshold(model: MultiviewModel, threshold: float) -> MultiviewModel:
    """Return `model` with `threshold` for its last stage."""
    if not model.networks:
        return replace(model, proposer=model.proposer._replace(threshold=int(threshold)))
    thresholds = [*_list_thresholds(model)[:-1], int(threshold)]
    return replace(model, stages=make_default_stages(model.networks, thresholds))


def append_network(model: MultiviewModel, network: Network) -> MultiviewModel:
    """Return `model` with `network` as its last network, at a threshold that accepts every candidate."""
    networks = *model.networks, network
    return replace(model, networks=networks, stages=make_default_stages(networks, [*_list_thresholds(model), -(2**20)]))


def _list_thresholds(model: MultiviewModel) -> list[int]:
    """Return the threshold of each network of a model with the default stages."""
    return [stage.threshold for stage in model.stages[: len(model.networks)] if stage.threshold is not None]


class Miner:
    def __init__(self, images: Sequence[Photograph], mirror: bool, threads: int) -> None:
        self._images, self._mirror, self._threads = images, mirror, threads

    def set_pass_rate(self, model: MultiviewModel, rate: float, rng: np.random.Generator) -> MultiviewModel:
        """Return `model` with its last threshold set so that the fraction `rate` of background windows passes."""
        searches = self._iterate_searches(rng, _IMAGES_PER_RATE_ESTIMATE)
        found = list(
            map_in_threads(lambda search: self._find_false_candidates(model, *search)[1:], searches, self._threads)
        )
        scores = np.sort(np.concatenate([boxes.logits for boxes, _ in found]))[::-1] * ONE
        passing = round(rate * sum(probes for _, probes in found))
        return replace_last_threshold(model, scores[passing]) if passing < len(scores) else model

    def mine_negatives(
        self, model: MultiviewModel, stage: Stage, count: int, max_searches: int, rng: np.random.Generator
    ) -> Iterator[Tiles]:
        """Yield tiles of up to `count` of the model's false candidates, taken evenly from the images."""
        quota = -(-3 * count // min(max_searches, 2 * len(self._images)))
        median_box = np.divide(model.window, np.sqrt(np.prod(model.window)))

        def cut_negatives(search: tuple[Photograph, np.random.Generator]) -> Tiles:
            grey, boxes, _ = self._find_false_candidates(model, *search)
            # Half are the most confident, and half any of the others.
            order = np.lexsort((*boxes.centres.T, boxes.logits))[::-1].copy()
            search[1].shuffle(order[quota // 2 :])
            boxes = boxes.select_boxes(order[:quota])
            sides = np.sqrt(boxes.sizes.prod(axis=1, keepdims=True))
            return Octaves(grey).cut_tiles(make_boxes(boxes.centres, sides * median_box), stage)

        for tiles in map_in_threads(cut_negatives, self._iterate_searches(rng, max_searches), self._threads):
            yield Tiles(tiles.pixels[:count], tiles.boxes[:count])
            count -= len(tiles.boxes)
            if count <= 0:
                return

    def _iterate_searches(
        self, rng: np.random.Generator, count: int
    ) -> Iterator[tuple[Photograph, np.random.Generator]]:
        rounds = (rng.permutation(len(self._images)) for _ in itertools.count())
        for index in itertools.islice(itertools.chain.from_iterable(rounds), count):
            yield self._images[int(index)], rng.spawn(1)[0]

    def _find_false_candidates(
        self, model: MultiviewModel, image: Photograph, rng: np.random.Generator
    ) -> tuple[Grey, RefinedBoxes, int]:
        """Return the scanned pixels, the candidates that overlap no label, and the number of windows.

        Each search starts at another size, and may be flipped, so that repeated scans of an image give new candidates.
        """
        image, reduction = image.decoded(compute_max_reduction(model.window, model.sizes))
        minimum = max(model.window[0], round(model.sizes[0] * 2 ** rng.uniform(-0.25, 0.25) / reduction))
        grey, labels = image.grey(), image.labels
        extent = round(1.2 * minimum / model.window[0] * _MAX_WINDOWS**0.5)
        left, top = (rng.integers(max(length - extent, 0) + 1) for length in grey.shape[::-1])
        grey, labels = grey[top : top + extent, left : left + extent], labels - np.array([left, top, 0, 0])
        for axis, probability in (0, 0.5 * self._mirror), (1, _VERTICAL_FLIP_PROBABILITY):
            if rng.random() < probability:
                labels[:, axis] = grey.shape[1 - axis] - labels[:, axis] - labels[:, axis + 2]
                grey = np.ascontiguousarray(np.flip(grey, 1 - axis))
        found = MultiviewPlan(
            model, Detector(model, min_size=minimum).levels(*grey.shape[::-1]), grey.shape[::-1], reduction
        ).scan_image(grey)
        # The order of a proposer's candidates depends on the size of its tiles, and so on the back end.
        refined = found.boxes.select_boxes(np.lexsort((*found.boxes.centres.T, found.boxes.sizes[:, 0])))
        boxes = np.hstack([refined.centres - refined.sizes / 2, refined.sizes])
        is_false = (compute_iou(boxes, labels) < MAX_NEGATIVE_IOU).all(axis=1)
        if image.crowd.any():
            is_false &= (compute_fraction_inside(boxes, labels[image.crowd]) < MAX_NEGATIVE_IOU).all(axis=1)
        return grey, refined.select_boxes(is_false), found.window_count
