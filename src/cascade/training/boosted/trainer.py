"""Entry point of LBP cascade training."""

import math
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cascade.base import checks
from cascade.base.threads import get_default_thread_count
from cascade.model import Model
from cascade.training.augmentation.tone_curves import ToneCurves
from cascade.training.augmentation.windows import Augmenter, Crops
from cascade.training.boosted.mining import Miner
from cascade.training.boosted.pruning import prune_cascade
from cascade.training.boosted.recipe import Recipe, compute_default_window
from cascade.training.boosted.report import Report, evaluate_model
from cascade.training.boosted.rounds import BoostingState, compute_round_ends, create_initial_state, run_round
from cascade.training.boosted.splitting import Split, split_by_item, split_by_source
from cascade.training.checkpoint import Checkpoint
from cascade.training.data import MIN_EXAMPLES, Background, Dataset, Example

MAX_SAMPLE_PIXELS = 2**30
DEFAULT_RECIPE = Recipe()


class Progress(NamedTuple):
    """The state of a run after a round."""

    stumps: int
    rate: float
    """The fraction of background windows that pass."""
    seconds_left: float


class Trained(NamedTuple):
    model: Model
    report: Report


def train(
    examples: Sequence[Example],
    backgrounds: Sequence[Background],
    recipe: Recipe = DEFAULT_RECIPE,
    *,
    held_out: Dataset | None = None,
    threads: int | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    progress: Callable[[Progress], object] | None = None,
    min_size: int = 0,
) -> Trained:
    """Train an LBP cascade. The same images and recipe give the same model on any number of threads.

    Args:
        examples: The positives; at least 10, including those of `held_out`.
        backgrounds: The images from which negatives are mined.
        recipe: The training configuration.
        held_out: The validation set, for the thresholds and the report. None: 15% of the source images.
        threads: The number of threads. None: every usable CPU.
        checkpoint: A file that is written after each round, and from which a run resumes. It is not deleted.
        progress: Called after each round.
        min_size: The minimum width in pixels that detection will search, for which the report recommends a score.

    Returns:
        The model and its validation report.

    Raises:
        ValueError: If there are too few examples or negatives, or `checkpoint` belongs to another run.
    """
    threads = get_default_thread_count() if threads is None else checks.check_integer("threads", threads, minimum=1)
    count = len(examples) + (len(held_out.examples) if held_out else 0)
    if count < MIN_EXAMPLES or not examples:
        raise ValueError(f"too few positives: got {count}, need at least {MIN_EXAMPLES}, and 50 or more work better")
    window = _choose_window(examples, recipe)
    backgrounds = _filter_by_size(backgrounds, window)
    if not backgrounds:
        raise ValueError(f"no negatives: need images without the object, each at least {window[0]}×{window[1]}")
    data = Dataset(examples, backgrounds)
    split = split_by_source(data, recipe.seed) if held_out is None else Split(data, held_out)
    saved = None if checkpoint is None else Checkpoint(Path(checkpoint), split.training, recipe)
    if saved and held_out is None and saved.path.exists():
        # Release 0.1 split by item, and its checkpoints resume with that split.
        item_split = split_by_item(data, recipe.seed)
        if not saved.is_resumable() and (older := Checkpoint(saved.path, item_split.training, recipe)).is_resumable():
            split, saved = item_split, older
    (examples, backgrounds), held_out = split

    tone_curves = ToneCurves(recipe)
    with ThreadPoolExecutor(threads) as executor:
        augmenter = Augmenter(Crops.from_examples(examples, window), window, recipe, tone_curves, executor)
        miner = Miner(backgrounds, window, recipe.mirror, tone_curves, executor)
        state = _run_rounds(augmenter, miner, saved, progress)
        validation_backgrounds = _filter_by_size(held_out.backgrounds, window)
        miner = replace(miner, backgrounds=validation_backgrounds or backgrounds)
        model = state.stumps.build_model(
            window, prune_cascade(state, augmenter, miner, np.random.default_rng([recipe.seed, 0]))
        )
        report = evaluate_model(model, len(state.stumps) < recipe.stumps, held_out, min_size, executor)
    return Trained(
        model,
        replace(
            report, has_shared_sources=split.has_shared_sources, has_validation_backgrounds=bool(validation_backgrounds)
        ),
    )


def _run_rounds(
    augmenter: Augmenter, miner: Miner, saved: Checkpoint | None, progress: Callable[[Progress], object] | None
) -> BoostingState:
    recipe = augmenter.recipe
    state = (saved and saved.load()) or create_initial_state(augmenter.window)
    ends = [end for end in compute_round_ends(recipe.stumps) if end > len(state.stumps)]
    # Roughly what each round costs: later ones add more stumps, and look longer for negatives.
    work = np.cumsum(np.minimum(ends, 100) + 15)
    started = time.monotonic()
    for end, done in zip(ends, work, strict=True):
        updated_state = run_round(state, end, augmenter, miner, np.random.default_rng([recipe.seed, end]))
        if updated_state is None:
            break
        state = updated_state
        if saved:
            saved.save(state)
        if progress:
            progress(Progress(end, state.rate, float((time.monotonic() - started) * (work[-1] / done - 1))))
    if not len(state.stumps):
        raise ValueError("too few negatives: the backgrounds have almost no window that is clear of the objects")
    return state


def _choose_window(examples: Sequence[Example], recipe: Recipe) -> tuple[int, int]:
    aspect = float(np.median([example.bounds[2] / example.bounds[3] for example in examples]))
    width, height = recipe.window or compute_default_window(aspect)
    if abs(math.log(width / height / aspect)) > math.log(2):
        raise ValueError(
            f"window={width}x{height} does not fit the examples: its aspect ratio is {width / height:.2f}; "
            f"expected {aspect / 2:.2f} to {aspect * 2:.2f}, within a factor of 2 of their median"
        )
    if recipe.samples * width * height > MAX_SAMPLE_PIXELS:
        raise ValueError(f"at most {MAX_SAMPLE_PIXELS // (width * height):,} samples of {width}×{height} fit in memory")
    return width, height


def _filter_by_size(backgrounds: Sequence[Background], window: tuple[int, int]) -> list[Background]:
    return [item for item in backgrounds if item.grey.shape[1] >= window[0] and item.grey.shape[0] >= window[1]]
