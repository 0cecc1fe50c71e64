"""Training one network on faces and on the false candidates that the networks before it pass."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from cascade.training.multiview.layers import LayerShape, build_network
from cascade.training.multiview.optimiser import Optimiser
from recipes.face_networks.pyramids import ImagePyramids
from recipes.face_networks.sampling import INPUT_CHANNELS, Boxes, PatchLayout, draw_samples, extract_inputs

MAX_BACKGROUND_IOU = 0.25
_FACE_FRACTION, _WARM_UP_FRACTION = 3 / 8, 0.02
_BOX_WEIGHT, _LANDMARK_WEIGHT = 5, 3
_MIN_FACE_ERROR, _MIN_BACKGROUND_ERROR, _MAX_ERROR = 0.4, 0.02, 0.5
"""A box is drawn in proportion to its recent error plus the minimum. The maximum limits the harm of wrong labels."""
_PIXELS_PER_DRAW = 2**19
USUAL_BOX = 0.877, 1.14
"""The width and height of the proposer's window, in sides."""


class Labels(NamedTuple):
    boxes: Boxes
    landmarks: Tensor
    """(N, 5, 2), relative to the boxes' centres."""
    probabilities: Tensor
    weights: Tensor
    """The relative frequency with which each is drawn."""


class NetworkRecipe(NamedTuple):
    layout: PatchLayout
    layer_shapes: tuple[LayerShape, ...]
    step_count: int
    batch_size: int = 256
    scores_overlap: bool = False
    """Whether the logit also predicts that the regressed box overlaps the label by IoU 0.5."""
    pass_fraction: float = 1
    """The fraction of the false candidates that go on to train the next network."""


def create_network(recipe: NetworkRecipe) -> nn.Sequential:
    return build_network(recipe.layer_shapes, INPUT_CHANNELS, recipe.layout.size // 2, USUAL_BOX)


def fit_network(
    network: nn.Sequential, recipe: NetworkRecipe, pyramids: ImagePyramids, labels: Labels, backgrounds: Boxes
) -> None:
    """Train `network` in place, and print its progress."""
    layout = recipe.layout
    face_count = round(recipe.batch_size * _FACE_FRACTION)
    counts = face_count, recipe.batch_size - face_count
    steps_per_draw = max(1, _PIXELS_PER_DRAW // layout.size**2 // recipe.batch_size)
    run_step = _make_training_step(network, recipe, face_count)
    weights = labels.weights, backgrounds.sizes.prod(1) ** 0.3
    errors = [torch.full_like(weight, initial) for weight, initial in zip(weights, (0.25, 0.1), strict=True)]
    # The labelling models understate roll, so it is learnt mostly from level faces that are rotated here.
    eye_line = (labels.landmarks[:, 1] - labels.landmarks[:, 0]).abs()
    landmark_weights = torch.where(eye_line[:, 1] < 0.07 * eye_line[:, 0], 1, 0.3) * (labels.boxes.sizes[:, 0] >= 16)
    for first_step in range(0, recipe.step_count, steps_per_draw):
        if first_step % (steps_per_draw * max(1, 200 // steps_per_draw)) == 0:
            cumulative_weights = [
                (weight * (error.clamp(max=_MAX_ERROR) + minimum)).double().cumsum(0)
                for weight, error, minimum in zip(
                    weights, errors, (_MIN_FACE_ERROR, _MIN_BACKGROUND_ERROR), strict=True
                )
            ]
        faces, others = (
            torch.searchsorted(total, total[-1] * torch.rand(count * steps_per_draw, dtype=total.dtype))
            for total, count in zip(cumulative_weights, counts, strict=True)
        )
        inputs, targets = draw_samples(
            pyramids, layout, labels.boxes.select(faces), labels.landmarks[faces], backgrounds.select(others)
        )
        inputs = torch.cat([part.unflatten(0, (steps_per_draw, -1)) for part in inputs.tensor_split([len(faces)])], 1)
        targets = torch.column_stack([targets, labels.probabilities[faces], landmark_weights[faces]])
        batches = zip(inputs, targets.split(face_count), itertools.count(first_step + 1), strict=False)
        new_errors = torch.stack([run_step(*batch) for batch in batches])
        for error, indices, new in zip(errors, (faces, others), new_errors.split(counts, 1), strict=True):
            error[indices] = (error[indices] + new.flatten()) / 2
        if first_step // steps_per_draw % max(1, recipe.step_count // steps_per_draw // 10) == 0:
            print(f"step {first_step:,} of {recipe.step_count:,}: mean error {new_errors.mean():.4f}", flush=True)


def filter_backgrounds(
    network: nn.Sequential, recipe: NetworkRecipe, pyramids: ImagePyramids, labels: Labels, backgrounds: Boxes
) -> Boxes:
    """Return the candidates that `network` scores highest, with its boxes, unless those now overlap a label."""
    size = _PIXELS_PER_DRAW // recipe.layout.size**2
    outputs = backgrounds.sizes.new_empty(len(backgrounds.images), 5)
    with torch.no_grad():
        for start in range(0, len(outputs), size):
            batch = slice(start, start + size)
            outputs[batch] = network(extract_inputs(pyramids, recipe.layout, backgrounds.select(batch)))[:, :5, 0, 0]
    sides = backgrounds.sizes.prod(1, keepdim=True).sqrt()
    moved = Boxes(backgrounds.images, backgrounds.centres + outputs[:, 1:3] * sides, outputs[:, 3:5].clamp(0.3) * sides)
    best = outputs[:, 0].topk(round(recipe.pass_fraction * len(outputs))).indices
    return remove_labelled(moved.select(best), labels.boxes)


def remove_labelled(candidates: Boxes, labels: Boxes) -> Boxes:
    """Drop the candidates that overlap a label in their image. `labels` are sorted by image."""
    starts, ends = (torch.searchsorted(labels.images, candidates.images, right=right) for right in (False, True))
    is_background = torch.ones_like(starts, dtype=torch.bool)
    pending = (starts < ends).nonzero()[:, 0]
    while len(pending):
        own, label = candidates.select(pending), labels.select(starts[pending])
        is_background[pending] &= _compute_iou(own.centres - label.centres, own.sizes, label.sizes) < MAX_BACKGROUND_IOU
        starts[pending] += 1
        pending = pending[starts[pending] < ends[pending]]
    return candidates.select(is_background)


def _compute_iou(offsets: Tensor, first_sizes: Tensor, second_sizes: Tensor) -> Tensor:
    lengths = ((first_sizes + second_sizes) / 2 - offsets.abs()).minimum(first_sizes.minimum(second_sizes))
    intersection = lengths.relu().prod(1)
    return intersection / (first_sizes.prod(1) + second_sizes.prod(1) - intersection)


def _make_training_step(network: nn.Sequential, recipe: NetworkRecipe, face_count: int) -> Callable[..., Tensor]:
    """Return a function that learns from one batch, faces first, and returns each probability's error."""
    optimiser = Optimiser(list(network.parameters()), torch.float, 1)

    def run_step(inputs: Tensor, targets: Tensor, step: int) -> Tensor:
        outputs = network(inputs.contiguous(memory_format=torch.channels_last)).flatten(1)
        probabilities, landmark_weights = targets[:, 14], targets[:, 15]
        residuals = outputs[:face_count, 1:15] - targets[:, :14]
        distances = residuals.abs() / (targets[:, 2:3] * targets[:, 3:4]).sqrt()
        regression = _BOX_WEIGHT * distances[:, :4].mean(1) + _LANDMARK_WEIGHT * landmark_weights * distances[
            :, 4:
        ].mean(1)
        regression = (regression * probabilities.square()).sum() / len(outputs)
        if recipe.scores_overlap:
            iou = _compute_iou(residuals[:, :2], outputs[:face_count, 3:5].clamp(min=0.1), targets[:, 2:4]).detach()
            probabilities = probabilities * (18 * (iou - 0.5)).sigmoid()
        expected = functional.pad(probabilities, (0, len(outputs) - face_count))
        (functional.binary_cross_entropy_with_logits(outputs[:, 0], expected) + regression).backward()
        progress = step / recipe.step_count
        optimiser.apply_gradients(step, max(min(progress / _WARM_UP_FRACTION, 1 - progress), 0))
        return (outputs[:, 0].detach().sigmoid() - expected).abs()

    return run_step
