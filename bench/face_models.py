"""The face models beside YuNet: recall on clear faces, and speed on typical and worst-case images."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from bench import memory
from bench.beside_yunet import time_detectors
from bench.page import format_milliseconds, format_ratio, format_table
from bench.recall import format_default_recall, format_recall
from bench.speed import timing
from bench.speed.images import ImageSample
from bench.wider import YUNET_PATH
from cascade.detection.settings import DEFAULT_MODEL
from cascade.evaluation import Evaluation, score_detections
from cascade.light import relight
from cascade.tuning.configurations import DetectorConfiguration, Outcome, Strategy, list_strategies
from cascade.tuning.images import BenchmarkImage, Pixels, list_benchmark_images, read_benchmark_images
from cascade.tuning.yunet import DEFAULT_SCORE, OnnxYuNet, OpenCVYuNet

MODELS = tuple(dict.fromkeys([DEFAULT_MODEL, "face"]))
DEFAULT_THRESHOLD_COLUMN = "Default threshold (FP)"
DIM = 0.05
FRAMES = {(640, 480): 12, (1920, 1088): 4}
FACE_GRID = (50, 40)
GRID_FACE_SIDE = 48


def _raise_error(error: OSError) -> None:
    raise error


def _load_images(data: Path, name: str) -> list[BenchmarkImage]:
    directory = data / "labelled" / name
    return list(
        read_benchmark_images(
            list_benchmark_images(directory, directory / "labels.csv", unlisted_as_negatives=True),
            _raise_error,
            colour=True,
        )
    )


def _score_outcomes(images: Sequence[BenchmarkImage], outcomes: Sequence[Outcome], min_iou: float = 0.3) -> Evaluation:
    return score_detections([image.labels for image in images], [item.ranked for item in outcomes], min_iou)


def _measure_recalls(
    configuration: DetectorConfiguration, sets: dict[str, list[BenchmarkImage]]
) -> dict[str, Evaluation]:
    recalls = {}
    for name, images in sets.items():
        outcomes = list(map(configuration.measure_image, images))
        recalls[name] = _score_outcomes(images, outcomes)
        if name == "wider":
            recalls["IoU 0.5"] = _score_outcomes(images, outcomes, 0.5)
            recalls[DEFAULT_THRESHOLD_COLUMN] = score_detections(
                [image.labels for image in images], [item.detections for item in outcomes]
            )
    return recalls


def _build_recall_table(data: Path, measured: dict[str, Strategy]) -> str:
    wider = _load_images(data, "wider")
    dim = [BenchmarkImage(relight(image.grey, DIM, seed=seed), image.labels) for seed, image in enumerate(wider)]
    sets = {"wider": wider, f"Brightness {DIM}": dim} | {
        name: _load_images(data, name) for name in ("cmu_mit", "cmu_rotated")
    }
    configurations: dict[str, DetectorConfiguration] = {f"`{model}`": strategy for model, strategy in measured.items()}
    for runtime, kind in ("ONNX Runtime", OnnxYuNet), ("cv2", OpenCVYuNet):
        configurations[f"YuNet, {runtime}"] = kind(data / YUNET_PATH)
        configurations[f"YuNet, {runtime}, half size"] = kind(data / YUNET_PATH, 2)

    recalls = {name: _measure_recalls(configuration, sets) for name, configuration in configurations.items()}
    rows = [
        [
            name,
            *(
                format_default_recall(item) if key == DEFAULT_THRESHOLD_COLUMN else format_recall(item)
                for key, item in found.items()
            ),
        ]
        for name, found in recalls.items()
    ]
    return format_table(["", *next(iter(recalls.values()))], rows)


def _make_worst_case_images() -> dict[str, Pixels]:
    width, height = np.multiply(FACE_GRID, GRID_FACE_SIDE)
    with Image.open(memory.EXAMPLE) as portrait:
        face = np.asarray(portrait.convert("L").crop((150, 35, 300, 185)).resize((GRID_FACE_SIDE, GRID_FACE_SIDE)))
    return {
        "Noise": np.random.default_rng(0).integers(256, size=(height, width), dtype=np.uint8),
        "Checkerboard": ((np.indices((height, width)) // 8).sum(axis=0) % 2 * 255).astype(np.uint8),
        f"Wall of {np.prod(FACE_GRID):,} faces": np.tile(face, FACE_GRID[::-1]),
    }


def _measure_speed_rows(data: Path, measured: dict[str, Strategy]) -> Iterator[list[str]]:
    sample, yunet = ImageSample(data / "labelled" / "wider"), OnnxYuNet(data / YUNET_PATH)
    detectors = [strategy.detector for strategy in measured.values()]
    for size, count in FRAMES.items():
        frames = [bgr[..., ::-1].copy() for bgr in sample.resize_bgr(size, count)]
        *times, network = time_detectors([*detectors, yunet], frames)
        note = f"YuNet: {format_milliseconds(network)}, {format_ratio(network, times[0])} as long"
        yield [f"{size[0]}×{size[1]} colour", *map(format_milliseconds, times), note]

    times = time_detectors(detectors, sample.make_crops(96) * 20)
    yield ["96×96 crop", *(f"{1000 * item:.3f}" for item in times), ""]

    frames = sample.resize_bgr((1920, 1080), 4)
    both = [partial(item.replace(threads=threads).detect, channels="bgr") for threads in (2, 1) for item in detectors]
    times = timing.time_interleaved(both, frames, 3)
    note = f"{format_ratio(times[len(detectors)], times[0])} one thread's speed"
    yield ["1920×1080, two threads", *map(format_milliseconds, times[: len(detectors)]), note]

    for name, grey in _make_worst_case_images().items():
        times = time_detectors(detectors, [grey])
        note = f"{len(detectors[0].scan(grey)):,} hits, {len(detectors[0].detect(grey)):,} faces"
        yield [f"{name}, {grey.size / 1e6:.1f} megapixels", *map(format_milliseconds, times), note]

    with ProcessPoolExecutor(1, max_tasks_per_child=1) as process_pool:
        peaks = [
            process_pool.submit(memory.measure_large_call, model, "image", "RGB", threads=1).result()
            for model in measured
        ]
    yield ["Extra memory, 12 colour megapixels", *(f"{peak:.0f} MB" for peak in peaks), ""]


def _list_model_strategies() -> dict[str, Strategy]:
    return {model: list_strategies({"model": model})[0] for model in MODELS}


def build_recall_section(data: Path) -> str:
    return f"""Recall at 10 FP with default settings, on grey images, beside the neural detector YuNet.
IoU 0.5, the default threshold (for YuNet, {DEFAULT_SCORE}) and [dim light](light.md) are on `wider`.

{_build_recall_table(data, _list_model_strategies())}"""


def build_speed_section(data: Path) -> str:
    header = ["ms", *(f"`{model}`" for model in MODELS), f"Beside `{MODELS[0]}`"]
    return f"""The whole `detect` call, beside YuNet's bare network in ONNX Runtime.

{format_table(header, _measure_speed_rows(data, _list_model_strategies()))}"""
