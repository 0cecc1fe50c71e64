"""WIDER FACE's average precision and the time of both presets, beside YuNet. Also writes docs/faces.png."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

import numpy as np

from bench.page import DOCS, describe_machine, format_milliseconds, format_table
from bench.speed import timing
from bench.wider import PRESETS, YUNET_PATH, create_parser, decode_images, read_wider_labels
from cascade import Detector
from cascade.detection.settings import DEFAULT_MODEL
from cascade.evaluation import score_wider_subsets
from cascade.evaluation.plot import create_figure
from cascade.tuning.images import Pixels
from cascade.tuning.plot import configure_time_axis
from cascade.tuning.yunet import OnnxYuNet, YuNet

TIMED_IMAGE_COUNT = 24
# The settings of YuNet's own evaluation: class score times object score from 0.02, and suppression at IoU 0.45.
YUNET_SETTINGS = {"min_score": 0.02**0.5, "max_iou": 0.45}


class Measurement(NamedTuple):
    name: str
    seconds_per_megapixel: float
    average_precisions: dict[str, float]
    """In per cent, by subset."""


def time_detectors(detectors: Sequence[Detector | YuNet], sample: Sequence[Pixels]) -> list[float]:
    """Return each detector's CPU seconds per image of `sample`: the median of interleaved rounds."""

    def time_detector(detector: Detector | YuNet) -> float:
        if isinstance(detector, YuNet):
            return sum(detector.detect(rgb).seconds for rgb in sample)
        start = process_time()
        for rgb in sample:
            detector.detect(rgb)
        return process_time() - start

    list(map(time_detector, detectors))  # ONNX Runtime grows its buffers on the first calls of each size.
    rounds = [list(map(time_detector, detectors)) for _ in range(timing.MAX_ROUNDS)]
    return [median(times) / len(sample) for times in zip(*rounds, strict=True)]


def measure_detectors(data: Path, model: str) -> list[Measurement]:
    images = read_wider_labels(data)
    presets = [Detector(model, preset=preset, threads=1) for preset in PRESETS]
    baselines = [OnnxYuNet(data / YUNET_PATH, reduction, **YUNET_SETTINGS) for reduction in (2, 1)]
    names = [*(f"`{preset}`" for preset in PRESETS), "YuNet, half size", "YuNet"]

    sample = list(decode_images(image.path for image in images[:: len(images) // TIMED_IMAGE_COUNT]))
    megapixels = np.mean([rgb.size / 3e6 for rgb in sample])
    times = time_detectors([*presets, *baselines], sample)

    detectors = [*(detector.replace(min_score=0) for detector in presets), *baselines]
    results = [[detector.detect(rgb) for detector in detectors] for rgb in decode_images(item.path for item in images)]
    measurements = []
    for name, seconds, detections in zip(names, times, zip(*results, strict=True), strict=True):
        evaluations = score_wider_subsets(images, detections)
        precisions = {subset: 100 * evaluation.average_precision for subset, evaluation in evaluations.items()}
        measurements.append(Measurement(name, seconds / megapixels, precisions))
    return measurements


def plot_measurements(measurements: Sequence[Measurement], path: Path) -> None:
    figure, panels = create_figure(3)
    figure.set_size_inches(9, 3.8)
    for axes, subset in zip(panels, measurements[0].average_precisions, strict=True):
        for item, colour, marker in zip(measurements, ("C0", "C0", "C1", "C1"), "osvD", strict=True):
            point = 1000 * item.seconds_per_megapixel, item.average_precisions[subset] / 100
            axes.scatter(*point, 60, colour, marker=marker, label=item.name.replace("`", ""))
        configure_time_axis(axes, "ms per megapixel, one thread")
        axes.margins(0.2)
        axes.set(title=subset, ylim=(0.3, 1))
    panels[0].set_ylabel("average precision on WIDER FACE")
    panels[0].legend(loc="lower left", fontsize="small")
    figure.suptitle(describe_machine().replace("`", ""), fontsize="small")
    figure.savefig(path)


def build_section(data: Path, model: str = DEFAULT_MODEL, plot_path: Path = DOCS / "faces.png") -> str:
    measurements = measure_detectors(data, model)
    plot_measurements(measurements, plot_path)
    header = ["", *map(str.capitalize, measurements[0].average_precisions), "ms per megapixel"]
    rows = [
        [name, *(f"{value:.1f}" for value in precisions.values()), format_milliseconds(seconds)]
        for name, seconds, precisions in measurements
    ]
    return f"""Average precision by WIDER FACE's protocol, with `min_score=0`, on 293 of its 3,226 validation images.
YuNet was trained on WIDER FACE, unlike our model. Times are of the whole `detect` call, and of YuNet's bare network
in ONNX Runtime {version("onnxruntime")}, on one thread.

{format_table(header, rows)}

![Average precision against time](faces.png)"""


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("--plot", type=Path, default=DOCS / "faces.png", help="the plot's file")
    arguments = parser.parse_args()
    print(build_section(arguments.data, arguments.model, arguments.plot))


if __name__ == "__main__":
    main()
