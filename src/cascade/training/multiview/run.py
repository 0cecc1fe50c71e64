"""Training the three stages in order, image on the candidates that the earlier ones pass."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from cascade.model.multiview.model import ONE, VIEWS, MultiviewModel
from cascade.pixels.grey import Grey
from cascade.training.labelled_images import Photograph
from cascade.training.multiview.checkpoint import Checkpoint
from cascade.training.multiview.mining import (
    Miner,
    append_network,
    compute_max_reduction,
    map_in_threads,
    replace_last_threshold,
)
from cascade.training.multiview.networks import NetworkTrainer
from cascade.training.multiview.proposer import FEATURES, Regression
from cascade.training.multiview.recipe import MultiviewRecipe
from cascade.training.multiview.sampling import Sampler
from cascade.training.multiview.stages import StagePlan
from cascade.training.multiview.tiles import Octaves, TileBuffer, Tiles, make_boxes

_MAX_EXAMPLES = 40_000
"""At the default length of training. A longer run takes more, as it does of negatives."""
_MAX_DEFAULT_STEPS = 30_000
_MAX_FILTER_STEPS = 24_000
_STEPS_PER_CHECKPOINT = 200
_MINING_FRACTIONS = 0.0, 0.25, 0.55
"""The fractions of a network's steps after which new negatives are mined."""
_PROPOSER_ROUNDS, _PROPOSER_TIME_FRACTION = 8, 0.12
_PROFILE_NOSE_OFFSET = 0.06
"""How far, in sides, a nose lies from the middle of a face that is seen from the side."""
_HARD_LOGIT = -3


def _compute_default_steps(examples: int) -> int:
    """Choose a step count that takes under three minutes for up to a few thousand examples."""
    root = math.sqrt(examples)
    return round(min(max(2500, min(170 * root, 4000), 60 * root), _MAX_DEFAULT_STEPS))


class TrainingRun:
    def __init__(
        self,
        images: Sequence[Photograph],
        object_name: str,
        shape: StagePlan,
        recipe: MultiviewRecipe,
        threads: int,
        checkpoint: Checkpoint,
        progress: Callable[[str, float], object],
    ) -> None:
        """`progress` gets a stage's name, and the fraction of the run that is done."""
        self._images, self._object_name, self._shape, self._recipe = images, object_name, shape, recipe
        self._threads, self._checkpoint, self._progress = threads, checkpoint, progress
        self._miner = Miner([image for image in images if not image.is_crop], recipe.mirror, threads)
        self._examples = sum(len(image.boxes) for image in images)
        self._crop_fraction = sum(image.is_crop for image in images) / self._examples
        self._has_landmarks = all(image.landmarks is not None for image in images if len(image.boxes))
        self._steps = recipe.steps or _compute_default_steps(self._examples)
        self._batch = 256 if self._steps > 10_000 else 128
        self._networks = (shape.filter_stage, min(self._steps, _MAX_FILTER_STEPS)), (shape.refiner, self._steps)

    def train_model(self) -> MultiviewModel:
        model = self._checkpoint.load_or_train_model("proposer", self._train_proposer)
        for stage, _ in self._networks:
            model = self._checkpoint.load_or_train_model(stage.name, partial(self._add_network, model))
        return model

    def _report_progress(self, number: int, step: int) -> None:
        """Report progress, with the cost of a step taken as proportional to its patch's area."""
        costs = [stage.size[0] ** 2 * steps for stage, steps in self._networks]
        stage, steps = self._networks[number]
        done = (sum(costs[:number]) + costs[number] * step / steps) / sum(costs)
        self._progress(stage.name, _PROPOSER_TIME_FRACTION + (1 - _PROPOSER_TIME_FRACTION) * done)

    def _make_rng(self, *key: int) -> np.random.Generator:
        """Seed a generator for one part of the run, so that a resumed run equals an uninterrupted one."""
        return np.random.default_rng([self._recipe.seed, *key])

    @cached_property
    def _positives(self) -> dict[str, Tiles]:
        """The tiles of the labelled objects, by stage name."""
        stages = self._shape.proposer, *(stage for stage, _ in self._networks)
        maximum = _MAX_EXAMPLES * max(1, self._steps // _MAX_DEFAULT_STEPS * 2)
        buffers = [TileBuffer(stage, min(self._examples, maximum)) for stage in stages]

        def cut_positives(image: Photograph) -> list[Tiles]:
            image, _ = image.decoded(compute_max_reduction(self._shape.window, self._shape.sizes))
            boxes = make_boxes(image.boxes[:, :2] + image.boxes[:, 2:] / 2, image.boxes[:, 2:])
            boxes["confidence"] = 1 if image.confidences is None else image.confidences
            boxes["weight"] = 1 if image.weights is None else image.weights
            boxes["lacks_context"] = image.is_crop
            if image.landmarks is not None:
                boxes["landmarks"] = image.landmarks - boxes["centre"][:, None]
            octaves = Octaves(image.grey())
            # Subsample in proportion, so that a crowded image cannot fill the buffer.
            kept = self._make_rng(len(boxes)).permutation(len(boxes))[
                : math.ceil(len(boxes) * maximum / self._examples)
            ]
            return [octaves.cut_tiles(boxes[kept], stage) for stage in stages]

        labelled = [image for image in self._images if len(image.boxes)]
        for found in map_in_threads(
            cut_positives, (labelled[i] for i in self._make_rng(0).permutation(len(labelled))), self._threads
        ):
            for buffer, tiles in zip(buffers, found, strict=True):
                buffer.add_tiles(tiles)
        return {stage.name: buffer.tiles for stage, buffer in zip(stages, buffers, strict=True)}

    def _train_proposer(self) -> MultiviewModel:
        shape, rng, rate = self._shape, self._make_rng(1), self._recipe.proposal_rate
        sampler, tiles = Sampler(shape.proposer, self._recipe, self._crop_fraction), self._positives["proposer"]
        count = min(max(12 * self._steps, 2000), 400_000)
        probabilities = tiles.boxes["weight"].astype(float) * tiles.boxes["confidence"] ** 2
        parts = np.array_split(
            rng.choice(len(probabilities), count, p=probabilities / probabilities.sum()), count // 2000
        )
        drawn = [sampler.draw_samples(tiles, part, rng) for part in parts]
        windows = np.concatenate([samples.pixels for samples in drawn])
        noses = np.concatenate([targets.landmarks[:, 2, 0] - targets.offsets[:, 0] for _, targets in drawn])
        views = (
            np.digitize(noses, [-_PROFILE_NOSE_OFFSET, _PROFILE_NOSE_OFFSET])
            if self._has_landmarks
            else rng.integers(VIEWS, size=count)
        )
        regression = Regression(shape.proposer.size, rng)

        def build_model(features: int = FEATURES) -> MultiviewModel:
            parts = shape.window, shape.sizes, regression.quantise_proposer(features), (), (), self._has_landmarks
            return MultiviewModel("proposer", self._object_name, *parts)

        counts = np.geomspace(len(regression.features), FEATURES, _PROPOSER_ROUNDS).round().astype(int) // 8 * 8
        for index, features in enumerate([*counts[:-1], FEATURES]):
            self._progress("proposer", _PROPOSER_TIME_FRACTION * index / _PROPOSER_ROUNDS)
            if index:
                regression.prune_features(features, windows[rng.integers(len(windows), size=4000)])
            if index == 0 or index % 2:
                # At first the tables are random, and so are the candidates.
                model = build_model(min(features, 512))
                model = self._miner.set_pass_rate(model, 2 * rate, rng) if index else model
                windows = np.concatenate([windows, *self._mine_false_windows(model, sampler, count * 2 // 3, rng)])
                if len(windows) == count:
                    raise ValueError("too few negatives: the images have almost no area away from the labelled objects")
            labels = (np.arange(len(windows)) < count).astype(np.float32)
            own_views = np.pad(views, (0, len(windows) - count), constant_values=-1).astype(np.int8)
            regression.fit_tables(windows, labels, own_views, 4 if features == FEATURES else 2, rng)
        model = self._miner.set_pass_rate(build_model(), rate, rng)
        return replace(model, proposer=model.proposer._replace(threshold_decrement=self._recipe.leniency))

    def _mine_false_windows(
        self, model: MultiviewModel, sampler: Sampler, count: int, rng: np.random.Generator
    ) -> Iterator[Grey]:
        for tiles in self._miner.mine_negatives(model, sampler.stage, count, max(count // 150, 200), rng.spawn(1)[0]):
            if len(tiles.boxes):
                yield sampler.draw_samples(tiles, np.arange(len(tiles.boxes)), rng, strength=0.3).pixels

    def _add_network(self, before: MultiviewModel) -> MultiviewModel:
        recipe, number = self._recipe, len(before.networks)
        stage, steps = self._networks[number]
        positives, sampler = self._positives[stage.name], Sampler(stage, recipe, self._crop_fraction)
        fit = NetworkTrainer(stage, self._shape.box, steps, self._batch, recipe.seed)
        if saved := self._checkpoint.get_arrays(f"fit {number}"):
            fit.restore_state(saved)
        negative_count = max(steps * (10 if number else 20), 2000)
        negatives, searches = TileBuffer(stage, negative_count), max(steps // 2, 50)

        def build_model() -> MultiviewModel:
            rng = self._make_rng(2, number)
            samples = [
                sampler.draw_samples(tiles, rng.integers(len(tiles.boxes), size=500), rng)
                for tiles in (positives, negatives.tiles)
            ]
            network = fit.quantise_network(np.concatenate([pixels for pixels, _ in samples]))
            return append_network(before, network._replace(symmetric=recipe.mirror))

        for index, end in enumerate([*_MINING_FRACTIONS[1:], 1]):
            self._report_progress(number, fit.step)
            model, count = before, negative_count // 2
            if index:
                model = self._checkpoint.load_or_train_model(
                    f"miner {number} {index}", lambda: replace_last_threshold(build_model(), _HARD_LOGIT * ONE)
                )
                count //= 2
            for tiles in self._miner.mine_negatives(model, stage, count, searches, self._make_rng(3, number, index)):
                negatives.add_tiles(tiles)
            if not negatives.count:
                raise ValueError("too few negatives: the earlier stages pass no background window in the images")
            while fit.step < round(end * steps):
                until = min(fit.step + _STEPS_PER_CHECKPOINT, round(end * steps))
                fit.train_until(until, sampler, positives, negatives.tiles, self._has_landmarks)
                self._checkpoint.save_arrays(f"fit {number}", fit.get_state())
                self._report_progress(number, fit.step)
        if number:
            return build_model()
        return self._miner.set_pass_rate(build_model(), recipe.proposal_rate * recipe.screening_rate, self._make_rng(4))
