"""`detect_batch` on every CPU against a loop of `detect` on one thread."""

from pathlib import Path

from bench.page import format_ratio, format_table
from bench.speed import timing
from bench.speed.images import ImageSample
from bench.wider import create_parser
from cascade import Detector
from cascade.base.threads import get_default_thread_count
from cascade.detection.settings import DEFAULT_MODEL

_BUDGET_SECONDS = 10


def build_section(data: Path, model: str = DEFAULT_MODEL) -> str:
    sample = ImageSample(data / "labelled" / "wider")
    frames = [bgr[..., ::-1].copy() for bgr in sample.resize_bgr((640, 480), 16)]
    serial, parallel = Detector(model, threads=1), Detector(model)
    calls = [lambda images: list(map(serial.detect, images)), parallel.detect_batch]
    rows = []
    for name, images in {"96×96 crops": sample.make_crops(96) * 20, "640×480 colour": frames}.items():
        times = timing.time_interleaved(calls, [images], _BUDGET_SECONDS)
        rows.append([name, *(f"{1000 * seconds / len(images):.3f}" for seconds in times), format_ratio(*times)])
    header = ["ms per image", "Loop, one thread", f"`detect_batch`, {get_default_thread_count()} CPUs", "Speed-up"]
    return format_table(header, rows)


def main() -> None:
    arguments = create_parser(__doc__).parse_args()
    print(build_section(arguments.data, arguments.model))


if __name__ == "__main__":
    main()
