"""A multi-view training run from start to end."""

import hashlib
import importlib.util
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cascade.base import checks
from cascade.base.threads import get_default_thread_count
from cascade.model.multiview.model import MultiviewModel
from cascade.training.data import MIN_EXAMPLES, split_dataset
from cascade.training.labelled_images import Photograph
from cascade.training.multiview.checkpoint import Checkpoint
from cascade.training.multiview.mining import map_in_threads
from cascade.training.multiview.recipe import MultiviewRecipe
from cascade.training.multiview.report import MultiviewReport, calibrate_model
from cascade.training.multiview.stages import plan_stages

_DEFAULT_RECIPE = MultiviewRecipe()
_DIGEST_KEYS = (
    "mirror",
    "roll",
    "brightness",
    "relit_share",
    "steps",
    "window",
    "sizes",
    "proposal_rate",
    "leniency",
    "screening_rate",
    "false_alarms",
    "seed",
)
"""The recipe fields that identify a run in checkpoint format 1, in their stored order."""


class MultiviewProgress(NamedTuple):
    stage: str
    """"proposer", "screen" or "refiner"."""
    done: float
    """The completed fraction of the run."""
    seconds_left: float | None


class TrainedMultiview(NamedTuple):
    model: MultiviewModel
    report: MultiviewReport


def require_pytorch() -> None:
    if importlib.util.find_spec("torch") is None:
        raise ValueError(
            "training a multi-view model needs PyTorch: install the extra `train` (pip install '.[train]'),"
            " or train an LBP cascade, with an output that ends in .xml"
        )


def train_multiview(
    photographs: Sequence[Photograph],
    object_name: str,
    recipe: MultiviewRecipe = _DEFAULT_RECIPE,
    *,
    held_out: Sequence[Photograph] | None = None,
    threads: int | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    progress: Callable[[MultiviewProgress], object] | None = None,
    on_unreadable: Callable[[Path, OSError], object] | None = None,
) -> TrainedMultiview:
    """Train a multi-view model. On one kind of CPU, the same images and recipe give the same model.

    Args:
        photographs: The labelled images and backgrounds, as `read_photographs` returns them.
        object_name: What the model detects, such as "dog".
        recipe: The training configuration.
        held_out: The validation images, which set the threshold. By default, 15% of `photographs`.
        threads: The number of threads that decode and mine. By default, every usable CPU.
        checkpoint: A file that is written during the run, and from which an interrupted run resumes. It is not deleted.
        progress: Called with the stage, the completed fraction and the estimated seconds left.
        on_unreadable: Called for each image that cannot be decoded, which is then skipped. By default, that raises.

    Returns:
        The model and its validation report.

    Raises:
        ValueError: PyTorch is missing, there are too few examples, or `checkpoint` belongs to another run.
    """
    require_pytorch()
    import torch

    from cascade.training.multiview.run import TrainingRun

    threads = get_default_thread_count() if threads is None else checks.check_integer("threads", threads, minimum=1)
    photographs = _drop_unreadable_images(photographs, on_unreadable, threads)
    boxes = np.concatenate([np.empty((0, 4)), *(image.boxes for image in photographs)])
    if len(boxes) < MIN_EXAMPLES:
        raise ValueError(
            f"too few positives: got {len(boxes)}, need at least {MIN_EXAMPLES}, and 50 or more work better"
        )
    if all(image.is_crop for image in photographs):
        raise ValueError("no negatives: expected images without the object, or whole labelled images")
    shape = plan_stages(boxes, any(image.is_crop for image in photographs), recipe)
    if held_out is None:
        photographs, held_out = _split_images(photographs, recipe.seed)
    else:
        held_out = _drop_unreadable_images(held_out, on_unreadable, threads)
    saved = Checkpoint(
        None if checkpoint is None else Path(checkpoint), _compute_run_digest(photographs, object_name, recipe)
    )

    threads_before = torch.get_num_threads()
    # Its threads gain little on networks this small, and on a busy machine they wait for each other for minutes.
    torch.set_num_threads(1)
    try:
        model = TrainingRun(
            photographs, object_name, shape, recipe, threads, saved, _add_time_estimate(progress)
        ).train_model()
    finally:
        torch.set_num_threads(threads_before)
    return TrainedMultiview(*calibrate_model(replace(model, name=object_name), held_out, recipe.false_alarms, threads))


def _drop_unreadable_images(
    photographs: Sequence[Photograph], on_unreadable: Callable[[Path, OSError], object] | None, threads: int
) -> list[Photograph]:
    """Decode every image once, so that an error does not interrupt the run minutes later."""

    def is_decodable(image: Photograph) -> bool:
        try:
            image.decoded(max_reduction=8)
        except OSError as error:
            if on_unreadable is None or not isinstance(image.source, Path):
                raise
            on_unreadable(image.source, error)
            return False
        return True

    return list(compress(photographs, map_in_threads(is_decodable, photographs, threads)))


def _split_images(photographs: Sequence[Photograph], seed: int) -> tuple[list[Photograph], list[Photograph]]:
    """Return the training images and the validation images."""
    labelled = [image for image in photographs if len(image.boxes)]
    used, held = split_dataset(labelled, seed)
    backgrounds, held_backgrounds = split_dataset([image for image in photographs if not len(image.boxes)], seed)
    if not held:
        raise ValueError("all the objects are in one image; expected at least two images, one for validation")
    return [*used, *backgrounds], [*held, *held_backgrounds]


def _compute_run_digest(photographs: Sequence[Photograph], object_name: str, recipe: MultiviewRecipe) -> str:
    """Identify a run. Files contribute their name and size only, since hashing their content would take minutes."""
    settings = ", ".join(f"{key}={getattr(recipe, key)!r}" for key in _DIGEST_KEYS)
    digest = hashlib.sha256(f"({object_name!r}, MultiviewRecipe({settings}))".encode())
    for image in photographs:
        source = image.source
        digest.update(
            repr((source.name, source.stat().st_size)).encode() if isinstance(source, Path) else source.tobytes()
        )
        digest.update(image.labels.tobytes() + image.ignore.tobytes())
    return digest.hexdigest()


def _add_time_estimate(progress: Callable[[MultiviewProgress], object] | None) -> Callable[[str, float], None]:
    first: list[float] = []

    def report_progress(stage: str, done: float) -> None:
        first[:] = first or (time.monotonic(), done)
        left = (time.monotonic() - first[0]) * (1 - done) / (done - first[1]) if done > first[1] else None
        if progress:
            progress(MultiviewProgress(stage, done, left))

    return report_progress
