"""Assembling face_multiview from its trained networks, and calibrating it on the validation images."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray

from cascade import Detector, MultiviewModel
from cascade.boxes.overlap import compute_iou
from cascade.detection.confidence import get_calibration
from cascade.limits import MIN_IOU
from cascade.model.multiview.model import ONE, Network, Stage
from cascade.training.multiview.quantisation import quantise_layers
from recipes.face_images import MIN_PROBABILITY, FaceImage
from recipes.face_networks.schedule import NETWORKS

_MIN_WIDTH, _ACCURATE_MIN_WIDTH = 23, 13.5
"""The box widths of the first level. The networks also find faces of about 0.6 times that."""
_PROPOSER_OFFSET, _ACCURATE_PROPOSER_OFFSET, _THRESHOLD_DECREMENT = 3, -2, 27
"""The offsets are added to the threshold of the grey model's proposer."""
STAGES = (
    Stage(0, -400, -450, overlap_percent=65),
    Stage(1, -330, -375, logit_weight=128, overlap_percent=60),
    Stage(2, -550, -450, logit_weight=210, overlap_percent=55),
    Stage(2, -500, -380, mirrored=True, logit_weight=140, box_weight=180),
    Stage(2, -600, -600, skip_above=800, logit_weight=90, box_weight=100),
)
_SIZE_PENALTY = 64, 1.15
"""Small faces are over-represented in training, so the networks overrate small candidates."""
_FALSE_DETECTIONS_PER_IMAGE = 1 / 100


def assemble_model(
    grey_model: MultiviewModel, trained: Sequence[tuple[torch.nn.Sequential, torch.Tensor]]
) -> MultiviewModel:
    """Combine the proposer of `grey_model` with the networks and sample inputs that `train_networks` yields."""
    networks = []
    for (network, inputs), recipe in zip(trained, NETWORKS, strict=True):
        span, layers = round(recipe.layout.span * ONE), quantise_layers(network, inputs)
        networks.append(Network(recipe.layout.size, (span, span), layers, symmetric=True, colour=True))
    proposer = grey_model.proposer._replace(
        threshold=grey_model.proposer.threshold + _PROPOSER_OFFSET,
        accurate_threshold=grey_model.proposer.threshold + _ACCURATE_PROPOSER_OFFSET,
        threshold_decrement=_THRESHOLD_DECREMENT,
    )
    return replace(
        grey_model,
        sizes=(_MIN_WIDTH, 0),
        accurate_scale=_ACCURATE_MIN_WIDTH / _MIN_WIDTH,
        proposer=proposer,
        networks=tuple(networks),
        stages=STAGES,
        size_penalty=_SIZE_PENALTY,
    )


def calibrate_on_images(model: MultiviewModel, images: Sequence[FaceImage]) -> MultiviewModel:
    """Set the operating point and the confidence mapping of `model` from labelled `images`."""
    model = replace(model, operating_logit=0, calibration=(1.0, 0.0))
    detector, calibration = Detector(model, min_score=0), get_calibration(model)
    logits, probabilities, false_logits = [], [], []
    for image in images:
        faces = detector.detect(image.path)
        image_logits = calibration.slope * np.log(2**faces.scores - 1) + calibration.intercept
        iou = compute_iou(faces.boxes, image.labels[:, :4])
        if (image.labels[:, 14] >= MIN_PROBABILITY).any():  # Confidence is calibrated for images that show people.
            logits += image_logits.tolist()
            probabilities += ((iou >= 0.5) * image.labels[:, 14]).max(axis=1, initial=0).tolist()
        false_logits += image_logits[(iou < MIN_IOU).all(axis=1)].tolist()
    operating_logit = sorted(false_logits, reverse=True)[int(_FALSE_DETECTIONS_PER_IMAGE * len(images))]
    return replace(
        model,
        operating_logit=math.floor(operating_logit * ONE) + 1,
        calibration=_fit_platt_scaling(np.array(logits), np.array(probabilities)),
    )


def _fit_platt_scaling(logits: NDArray[np.float64], probabilities: NDArray[np.float64]) -> tuple[float, float]:
    """Return the slope and intercept of a logistic regression, by Newton's method."""
    features, coefficients = np.column_stack([logits, np.ones_like(logits)]), np.zeros(2)
    for _ in range(20):
        predicted = 1 / (1 + np.exp(-features @ coefficients))
        hessian = features.T * predicted * (1 - predicted) @ features
        coefficients += np.linalg.solve(hessian, features.T @ (probabilities - predicted))
    return round(float(coefficients[0]), 3), round(float(coefficients[1]), 3)
