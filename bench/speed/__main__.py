"""This engine beside OpenCV on every model, size and interface: python -m bench.speed PHOTOS"""

import argparse
from functools import partial
from pathlib import Path

import cv2

import cascade
import cascade.opencv
from bench.page import format_milliseconds, format_ratio
from bench.speed import rows
from bench.speed.images import ImageSample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a directory of photographs of people")
    parser.add_argument("--cascades", type=Path, help="a directory of more cascade files to time")
    parser.add_argument(
        "--only", nargs="+", help="headline, models, inputs, growth, interfaces, steps, threads or others"
    )
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    cascade.opencv.setNumThreads(1)
    sample = ImageSample(arguments.photos)
    sections = [
        partial(rows.measure_headline, sample),
        partial(rows.measure_models, sample, arguments.cascades),
        partial(rows.measure_inputs, sample),
        partial(rows.measure_growth, sample),
        partial(rows.measure_interfaces, sample),
        partial(rows.measure_steps, sample),
        partial(rows.measure_threads, sample),
        partial(rows.measure_others, arguments.photos),
    ]
    print(f"OpenCV {cv2.__version__}, back end {cascade.backend()}\n")
    print("| Case | Baseline, ms | Ours, ms | Ratio | |\n|---|--:|--:|--:|---|")
    for section in sections:
        if not arguments.only or section.func.__name__.removeprefix("measure_") in arguments.only:
            print(f"| **{section.func.__doc__}** | | | | |")
            for case, baseline, measured, note in section():
                times = f"{format_milliseconds(baseline)} | {format_milliseconds(measured)}"
                print(
                    f"| {case} | {times} | {format_ratio(baseline, measured)} | {note} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
