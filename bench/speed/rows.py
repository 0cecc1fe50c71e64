"""The benchmark cases. Each section yields rows as it measures them."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import cv2
import numpy as np

import cascade
import cascade.opencv
from bench import command, grouping, loading
from bench.speed.images import Image, ImageSample
from bench.speed.timing import time_interleaved
from cascade.images import find_images
from cascade.inference.boosted.plan import BoostedPlan
from cascade.kernel import backends
from cascade.model import SHIPPED_DIRECTORY, ModelError, shipped_models
from cascade.opencv.scales import plan_opencv_levels
from cascade.pixels.grey import convert_to_grey

LBP, HAAR, TREES = "lbpcascade_frontalface", "haarcascade_frontalface_default", "haarcascade_frontalface_alt2"
VGA, FULL_HD = (640, 480), (1920, 1080)
WEBCAM = {"scaleFactor": 1.3, "minSize": (80, 80)}
Call = Callable[[Any], object]


class Row(NamedTuple):
    case: str
    baseline: float
    """Seconds; OpenCV's unless the case says otherwise."""
    seconds: float
    note: str = ""


def _get_model_path(name: str) -> str:
    return str(SHIPPED_DIRECTORY / f"{name}.xml")


def _get_short_name(name: str) -> str:
    return {LBP: "LBP", HAAR: "Haar", TREES: "alt2"}[name]


def _create_classifiers(path: str, **settings: Any) -> tuple[Call, Call]:
    baseline, measured = (
        kind(path).detectMultiScale for kind in (cv2.CascadeClassifier, cascade.opencv.CascadeClassifier)
    )
    measured(np.zeros((400, 400), np.uint8), **settings)
    return partial(baseline, **settings), partial(measured, **settings)


def _measure_drop_in(case: str, path: str, images: Sequence[Image], budget: float = 1.0, **settings: Any) -> Row:
    return Row(case, *time_interleaved(_create_classifiers(path, **settings), images, budget))


def _call_on_backend(backend: str, call: Call, image: Image) -> None:
    with backends.use_backend(backend):
        call(image)


def _format_phases(name: str, image: Image) -> str:
    model, size = cascade.load_model(name), image.shape[::-1]
    plan = BoostedPlan([model], plan_opencv_levels(model.window, size, 1.1, (0, 0), (0, 0)), size, opencv=True)
    seconds = plan.scan(image, timed=True).seconds
    return ", ".join(f"{phase} {spent / sum(seconds.values()):.0%}" for phase, spent in seconds.items())


def measure_headline(sample: ImageSample) -> Iterator[Row]:
    """Three models on each back end"""
    for name in LBP, HAAR, TREES:
        for size, number in (VGA, 12), (FULL_HD, 3):
            images = sample.resize_grey(size, number)
            opencv_call, measured = _create_classifiers(_get_model_path(name))
            calls = [partial(_call_on_backend, backend, measured) for backend in backends.list_available_backends()]
            for call in calls:
                call(images[0])
            baseline, *times = time_interleaved([opencv_call, *calls], images, 9)
            for backend, seconds in zip(backends.list_available_backends(), times, strict=True):
                note = _format_phases(name, images[0]) if backend == backends.backend() else ""
                yield Row(f"{name}, {size[0]}×{size[1]}, {backend}", baseline, seconds, note)


def measure_models(sample: ImageSample, more: Path | None) -> Iterator[Row]:
    """Every model, 640×480"""
    images = sample.resize_grey(VGA, 3)
    paths = [path for path in sorted(SHIPPED_DIRECTORY.glob("*.xml")) if path.stem in shipped_models()]
    paths += sorted(more.rglob("*.xml")) if more else []
    for path in paths:
        try:
            cascade.load_model(path)
        except ModelError:
            continue
        yield _measure_drop_in(
            path.stem if path.parent == SHIPPED_DIRECTORY else path.parent.name, str(path), images, 0.8
        )


def measure_inputs(sample: ImageSample) -> Iterator[Row]:
    """Sizes, layouts and contents"""
    rng = np.random.default_rng(0)
    colour = sample.resize_bgr(VGA, 4)
    cases = {
        "96×96 crops, half with a face": sample.make_crops(96),
        "320×240": sample.resize_grey((320, 240), 8),
        "640×480 BGR": colour,
        "640×480 strided (one channel, mirrored)": [image[:, ::-1, 1] for image in colour],
        "640×480 noise": [rng.integers(0, 256, VGA[::-1], np.uint8)],
        "640×480 flat": [np.full(VGA[::-1], 128, np.uint8)],
        "768×512 crowd": [sample.make_crowd()],
        "3840×2160": sample.resize_grey((3840, 2160), 1),
    }
    for name in LBP, HAAR:
        for case, images in cases.items():
            yield _measure_drop_in(f"{_get_short_name(name)}, {case}", _get_model_path(name), images)
        for case, images in ("grey", sample.resize_grey(VGA, 12)), ("BGR", sample.resize_bgr(VGA, 12)):
            yield _measure_drop_in(
                f"{_get_short_name(name)}, 640×480 {case}, factor 1.3 from 80 px",
                _get_model_path(name),
                images,
                **WEBCAM,
            )
        # More sizes than the plan cache holds.
        sizes = [
            grey[: 200 + step, : 320 - step].copy()
            for step, grey in zip(range(40), sample.resize_grey((320, 240), 20) * 2, strict=False)
        ]
        yield _measure_drop_in(
            f"{_get_short_name(name)}, a new size near 300×220 on every call", _get_model_path(name), sizes
        )


def measure_growth(sample: ImageSample) -> Iterator[Row]:
    """Growth with pixels and hits"""
    for size in (1225, 816), (4243, 2828), (8660, 5774):
        image = sample.make_mosaic(size)
        row = _measure_drop_in(f"LBP, {image.size / 1e6:.0f} MP", _get_model_path(LBP), [image])
        yield row._replace(note=f"{row.seconds / image.size * 1e9:.1f} ns a pixel")
    with TemporaryDirectory() as directory:
        path = Path(directory, "accepts_all.xml")
        text = Path(_get_model_path(LBP)).read_text()
        first_stage = text[: text.index("<!-- stage 1 -->")].split("stageThreshold>")
        first_stage[1] = "-100</"
        path.write_text("stageThreshold>".join(first_stage) + text[text.index("</stages>") :])
        for size in (320, 240), VGA, FULL_HD:
            images = sample.resize_grey(size, 1)
            hits = len(_create_classifiers(str(path), minNeighbors=0)[1](images[0]))
            row = _measure_drop_in(
                f"a cascade that accepts all, {hits:,} hits, ungrouped", str(path), images, minNeighbors=0
            )
            yield row._replace(note=f"{row.seconds / hits * 1e9:.0f} ns a hit")


def measure_interfaces(sample: ImageSample) -> Iterator[Row]:
    """The native interface, 640×480"""
    images = sample.resize_grey(VGA, 6)
    for name in LBP, HAAR:
        window = cascade.load_model(name).window
        detectors = {kind: cascade.Detector(name, scaling=kind, threads=1) for kind in ("image", "mipmap", "feature")}
        calls = {f'Detector(scaling="{scaling}").detect': item.detect for scaling, item in detectors.items()}
        calls["detect()"] = partial(cascade.detect, model=name, threads=1)
        opencv_call, calls["CascadeClassifier"] = _create_classifiers(_get_model_path(name))
        probes = [item.scan(images[0]).probes for item in detectors.values()]
        probes += [probes[0], sum(level.probes for level in plan_opencv_levels(window, VGA, 1.1, (0, 0), (0, 0)))]
        baseline, *times = time_interleaved([opencv_call, *calls.values()], images, 5)
        for case, seconds, number in zip(calls, times, probes, strict=True):
            yield Row(f"{_get_short_name(name)}, {case}", baseline, seconds, f"{seconds / number * 1e9:.1f} ns a probe")
        by_feature = list(detectors).index("feature")
        per_million = baseline / probes[-1] * 1e6, times[by_feature] / probes[by_feature] * 1e6
        yield Row(f"{_get_short_name(name)}, feature scaling, a million probes", *per_million)
    calls = {"LBP": cascade.Detector(LBP, threads=1).detect, "default": cascade.Detector(threads=1).detect}
    yield Row("the default model; baseline: LBP on this engine", *time_interleaved(list(calls.values()), images, 3))


def measure_steps(sample: ImageSample) -> Iterator[Row]:
    """Single steps"""
    converters = partial(cv2.cvtColor, code=cv2.COLOR_BGR2GRAY), partial(convert_to_grey, channels="bgr")
    for size in VGA, FULL_HD:
        yield Row(f"BGR to grey, {size[0]}×{size[1]}", *time_interleaved(converters, sample.resize_bgr(size, 1), 1))
    group = partial(cascade.opencv.groupRectangles, groupThreshold=3)
    few, many = (time_interleaved([group], [grouping.make_dense_boxes(hits)], 2)[0] for hits in (900_000, 9_000_000))
    yield Row("groupRectangles, 9 million hits; baseline: ten times our time for a tenth", 10 * few, many)


def _call_with_threads(threads: int, call: Call, image: Image) -> None:
    for library in cv2, cascade.opencv:
        library.setNumThreads(threads)
    call(image)
    for library in cv2, cascade.opencv:
        library.setNumThreads(1)


def measure_threads(sample: ImageSample) -> Iterator[Row]:
    """Two threads each, 1920×1080"""
    images = sample.resize_grey(FULL_HD, 2)
    for name in LBP, HAAR, TREES:
        calls = _create_classifiers(_get_model_path(name))
        both = [partial(_call_with_threads, 2, call) for call in calls]
        one, two = time_interleaved([calls[1], both[1]], images, 3)
        yield Row(_get_short_name(name), *time_interleaved(both, images, 3), f"{one / two:.2f}× our one thread")


def _run_python(code: str, _: object) -> None:
    subprocess.run([sys.executable, "-c", code], check=True)


def measure_others(directory: Path) -> Iterator[Row]:
    """Around detection"""
    baseline, first, again = (time_ms / 1000 for time_ms in loading.measure_load_times(HAAR))
    yield Row("Haar, first load", baseline, first)
    yield Row("Haar, loading an unchanged file again", baseline, again)
    groupers = [partial(call, groupThreshold=3) for call in (cv2.groupRectangles, cascade.opencv.groupRectangles)]
    for number in 10, 100, 10_000:
        yield Row(
            f"groupRectangles, {number:,} hits", *time_interleaved(groupers, [grouping.make_face_boxes(number)], 1)
        )
    imports = [partial(_run_python, f"import {module}") for module in ("cv2", "cascade.opencv")]
    yield Row("starting Python and importing", *time_interleaved(imports, [None], 3))
    paths = [path for path, _ in zip(find_images([directory]), range(300), strict=False)]
    yield Row(
        f"`cascade detect`, LBP, {len(paths)} files; baseline: a two-process script", *command.measure_wall_times(paths)
    )
