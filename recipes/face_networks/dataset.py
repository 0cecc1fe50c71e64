"""The training images, their labels and the proposer's candidates, as tensors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image

from cascade import Detector, MultiviewModel
from cascade.inference.multiview.plan import MultiviewPlan
from cascade.pixels.grey import convert_to_grey
from recipes.face_images import MIN_PROBABILITY, FaceImage, compute_pose_weights, is_portrait
from recipes.face_networks.fitting import Labels
from recipes.face_networks.pyramids import ImagePyramids
from recipes.face_networks.sampling import Boxes

_THRESHOLD_OFFSET = -15
"""The proposer passes more windows in training than in detection."""
_MAX_SCENE_CANDIDATES, _MAX_PORTRAIT_CANDIDATES = 1000, 50


def load_training_set(images: Sequence[FaceImage], grey_model: MultiviewModel) -> tuple[ImagePyramids, Labels, Boxes]:
    """Decode `images`, and return them with their labels and the candidates of `grey_model`'s proposer."""
    proposer = grey_model.proposer._replace(threshold=grey_model.proposer.threshold + _THRESHOLD_OFFSET)
    model, rng = replace(grey_model, proposer=proposer, networks=(), stages=()), np.random.default_rng(0)
    reductions = [_choose_reduction(image) for image in images]
    sizes = [
        (image.size[0] // reduction, image.size[1] // reduction)
        for image, reduction in zip(images, reductions, strict=True)
    ]
    candidates = []

    def decode_images() -> Iterator[NDArray[np.uint8]]:
        for image, reduction, (width, height) in zip(images, reductions, sizes, strict=True):
            rgb = np.array(Image.open(image.path).convert("RGB").reduce(reduction))[:height, :width]
            candidates.append(_propose_candidates(model, rgb, is_portrait(image.metadata), rng))
            yield rgb

    pyramids = ImagePyramids(decode_images(), sizes)
    rows = [image.labels / [*[reduction] * 14, 1] for image, reduction in zip(images, reductions, strict=True)]
    return pyramids, _make_labels(rows, [image.weight for image in images]), _make_boxes(candidates)


def _choose_reduction(image: FaceImage) -> int:
    """Halve the images that lose no small face by it, which keeps the set within 5 GB."""
    if is_portrait(image.metadata) or image.metadata["source"] == "coco256":
        return 2 if max(image.size) > 400 else 1
    faces = image.labels[image.labels[:, 14] >= MIN_PROBABILITY]
    return 2 if max(image.size) > 700 and (faces[:, 2] * faces[:, 3] >= 40**2).all() else 1


def _propose_candidates(
    model: MultiviewModel, rgb: NDArray[np.uint8], portrait: bool, rng: np.random.Generator
) -> NDArray[np.float64]:
    """Return (N, 4) boxes: a random subset of the proposer's, which favours the rare large ones."""
    size = rgb.shape[1], rgb.shape[0]
    levels = Detector(model, min_size=20 if portrait else int(rng.integers(12, 19))).levels(*size)
    found = MultiviewPlan(model, levels, size).scan_image(convert_to_grey(rgb)).boxes
    boxes = np.hstack([found.centres - found.sizes / 2, found.sizes])
    order = np.argsort(rng.exponential(size=len(boxes)) / boxes[:, 2])
    return boxes[order[: _MAX_PORTRAIT_CANDIDATES if portrait else _MAX_SCENE_CANDIDATES]]


def _make_boxes(rows: Sequence[NDArray[np.float64]]) -> Boxes:
    """Join each image's rows, which start with x, y, width and height."""
    images = np.repeat(np.arange(len(rows)), [len(image_rows) for image_rows in rows])
    corners, sizes = torch.tensor(np.concatenate(rows)[:, :4], dtype=torch.float).split(2, 1)
    return Boxes(torch.tensor(images), corners + sizes / 2, sizes)


def _make_labels(rows: Sequence[NDArray[np.float64]], image_weights: Sequence[float]) -> Labels:
    boxes, labels = _make_boxes(rows), np.concatenate(rows)
    weights = (
        np.take(image_weights, boxes.images.numpy())
        * compute_pose_weights(labels)
        * np.interp(np.sqrt(labels[:, 2] * labels[:, 3]), [6.5, 10, 24], [0, 0.5, 1])
        * np.interp(labels[:, 14], [0.1, 0.6], [0.25, 1])
    )
    columns = torch.tensor(np.column_stack([labels[:, 4:], weights]), dtype=torch.float)
    return Labels(boxes, columns[:, :10].reshape(-1, 5, 2) - boxes.centres[:, None], columns[:, 10], columns[:, 11])
