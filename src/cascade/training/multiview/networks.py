"""Training one network in PyTorch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from cascade.model.multiview.model import INPUT_GAIN, ONE, Network
from cascade.pixels.grey import Grey
from cascade.training.multiview.layers import build_network
from cascade.training.multiview.optimiser import Optimiser
from cascade.training.multiview.quantisation import quantise_layers
from cascade.training.multiview.sampling import Sampler, Samples
from cascade.training.multiview.stages import Stage
from cascade.training.multiview.tiles import Tiles

_WARM_UP = 0.03
_POSITIVE_FRACTION = 3 / 8
_BOX_WEIGHT, _LANDMARK_WEIGHT = 4.0, 4.0
_BATCHES_PER_DRAW = 4
"""Batches are sampled together, because each call of the sampler has a fixed cost."""
_MIN_ERROR = {"positive": 0.4, "negative": 0.03}
"""A tile is drawn in proportion to its recent error plus this."""
_MAX_ERROR = 0.5
"""The cap on that error, which keeps wrong labels from dominating the batches."""


def normalise_patches(pixels: Grey) -> torch.Tensor:
    """Normalise (N, P, P) patches as the kernel does, in units of the mean absolute deviation."""
    values = torch.from_numpy(pixels)[:, None].float()
    values -= values.mean((2, 3), keepdim=True)
    values /= values.abs().mean((2, 3), keepdim=True) + 1.5
    return values.clamp_(-64 / INPUT_GAIN, 63 / INPUT_GAIN)


class NetworkTrainer:
    """Trains one network for `steps` batches, and can be saved and restored between them."""

    def __init__(self, stage: Stage, median_box: NDArray[np.float64], steps: int, batch: int, seed: int) -> None:
        self._stage, self._steps, self._batch, self._seed = stage, steps, batch, seed
        self.step = 0
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            self._net = build_network(stage.layers, 1, stage.size[0], median_box.tolist())
        self._errors = {name: np.empty(0, np.float32) for name in _MIN_ERROR}
        features = torch.cpu.get_capabilities()
        self._has_bfloat16 = bool(features.get("avx512_bf16") or features.get("amx_bf16"))
        dtype = torch.bfloat16 if self._has_bfloat16 else torch.float
        self._optimiser = Optimiser(list(self._net.parameters()), dtype, stage.regularisation)

    def train_until(
        self, until: int, sampler: Sampler, positives: Tiles, negatives: Tiles, has_landmarks: bool
    ) -> None:
        rng, count = np.random.default_rng([self._seed, self.step]), round(self._batch * _POSITIVE_FRACTION)
        sources = {"positive": (positives, count), "negative": (negatives, self._batch - count)}
        chosen = {name: self._sample_indices(name, *source, until - self.step, rng) for name, source in sources.items()}
        self._net.train()
        for first in range(0, until - self.step, _BATCHES_PER_DRAW):
            selected = {name: indices[first : first + _BATCHES_PER_DRAW] for name, indices in chosen.items()}
            context = sampler.draw_context(positives, negatives, rng)
            drawn = [
                sampler.draw_samples(sources[name][0], indices.ravel(), rng, context=context)
                for name, indices in selected.items()
            ]
            for index, (objects, others) in enumerate(zip(*selected.values(), strict=True)):
                slices = [slice(index * len(part), (index + 1) * len(part)) for part in (objects, others)]
                pixels = np.concatenate([draw.pixels[part] for draw, part in zip(drawn, slices, strict=True)])
                samples = Samples(pixels, drawn[0].targets.select(slices[0]))
                errors = self._train_batch(samples, positives.boxes[objects], has_landmarks)
                for recent, part, new in zip(
                    self._errors.values(), (objects, others), np.split(errors, [count]), strict=True
                ):
                    recent[part] = (recent[part] + new) / 2

    def _sample_indices(
        self, name: str, tiles: Tiles, count: int, steps: int, rng: np.random.Generator
    ) -> NDArray[np.intp]:
        known = self._errors[name]
        self._errors[name] = errors = np.pad(known, (0, len(tiles.boxes) - len(known)), constant_values=0.25)
        weights = tiles.boxes["weight"] * (np.minimum(errors, _MAX_ERROR, dtype=np.float64) + _MIN_ERROR[name])
        return rng.choice(len(weights), (steps, count), p=weights / weights.sum())

    def _train_batch(self, samples: Samples, boxes: NDArray[np.void], has_landmarks: bool) -> NDArray[np.float32]:
        """Train on a batch whose positives come first, and return each probability's absolute error."""
        done, count = self.step / self._steps, len(boxes)
        with torch.autocast("cpu", torch.bfloat16, enabled=self._has_bfloat16):
            hidden = self._net[:-1](normalise_patches(samples.pixels))
        outputs = self._net[-1](hidden.float()).flatten(1)
        labels = torch.from_numpy(np.pad(boxes["confidence"], (0, len(outputs) - count)))
        offsets, sizes, landmarks = samples.targets
        residuals = (
            outputs[:count, 1:15] - torch.from_numpy(np.column_stack([offsets, sizes, landmarks.reshape(count, -1)]))
        ).abs()
        # Models that label landmarks understate roll, so roll is learnt from level faces that are rotated here.
        x_extent, y_extent = np.abs(boxes["landmarks"][:, 1] - boxes["landmarks"][:, 0]).T
        landmark_weights = torch.from_numpy(
            has_landmarks * np.where(y_extent < 0.07 * x_extent, 1, 0.3).astype(np.float32)
        )
        regression_loss = _BOX_WEIGHT * residuals[:, :4].mean(1) + landmark_weights * _LANDMARK_WEIGHT * residuals[
            :, 4:
        ].mean(1)
        loss = functional.binary_cross_entropy_with_logits(outputs[:, 0], labels)
        loss = loss + (regression_loss * labels[:count]).sum() / len(outputs)
        loss.backward()
        self.step += 1
        self._optimiser.apply_gradients(self.step, min(self.step / self._steps / _WARM_UP, 1 - done))
        errors: NDArray[np.float32] = (outputs[:, 0].detach().sigmoid() - labels).abs().numpy()
        return errors

    def _get_tensors(self) -> dict[str, torch.Tensor]:
        return {
            **self._net.state_dict(),
            **{f"moment {index}": moment for index, moment in enumerate(self._optimiser.moments)},
        }

    def get_state(self) -> dict[str, Any]:
        return {"step": self.step, **self._errors} | {
            name: tensor.numpy().copy() for name, tensor in self._get_tensors().items()
        }

    def restore_state(self, state: Mapping[str, Any]) -> None:
        self.step, self._errors = int(state["step"]), {name: state[name].copy() for name in _MIN_ERROR}
        for name, tensor in self._get_tensors().items():
            tensor.copy_(torch.tensor(state[name]))

    def quantise_network(self, pixels: Grey) -> Network:
        """Quantise for the activation ranges of the patches `pixels`."""
        span_x, span_y = (round(span * ONE) for span in self._stage.span)
        layers = quantise_layers(self._net, normalise_patches(pixels))
        return Network(self._stage.size[0], (span_x, span_y), layers)
