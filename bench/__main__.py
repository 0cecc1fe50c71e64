"""Measure, and write docs/benchmarks.md. Linux only."""

import argparse
import sys
import time
from functools import partial
from pathlib import Path

import cv2

import cascade.opencv
from bench import (
    batch,
    beside_opencv,
    beside_yunet,
    calibration,
    clients,
    command,
    face_models,
    hard_cases,
    memory,
    page,
    recall,
    strategies,
    tracking,
)
from bench.speed import timing

ROUNDS = 3
"""Fewer than bench.speed takes, to shorten the run."""
SECTIONS = {
    "wider": ("Average precision on WIDER FACE", beside_yunet.build_section),
    "calibration": ("Calibration", calibration.build_section),
    "hard-cases": ("Masked and truncated faces", hard_cases.build_section),
    "faces": ("Finding faces", face_models.build_recall_section),
    "face-speed": ("Speed of the face models", face_models.build_speed_section),
    "batch": ("Batches", batch.build_section),
    "opencv": ("Speed beside OpenCV", beside_opencv.build_section),
    "command": ("The command", command.build_section),
    "clients": ("Unmodified programs", clients.build_section),
    "recall": ("Recall of stock cascades", recall.build_section),
    "scaling": ("Scaling strategies", strategies.build_section),
    "tracking": ("Tracking", tracking.build_section),
    "memory": ("Memory", memory.build_section),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("data", type=Path, help="the directory of test data; see docs/development.md")
    parser.add_argument("sections", nargs="*", metavar="section", help=f"measure only these: {', '.join(SECTIONS)}")
    parser.add_argument("--quick", action="store_true", help="time one round of each case, and say so on the page")
    parser.add_argument("--training-directory", type=Path, help="the face model's training data, for hard-cases")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section is called {', '.join(sorted(unknown))}; choose from {', '.join(SECTIONS)}")
    if not (arguments.data / "labelled").is_dir():
        parser.error(f"{arguments.data} has no directory 'labelled'; see docs/development.md")
    texts = page.read_sections()
    timing.MAX_ROUNDS = 1 if arguments.quick else ROUNDS
    cv2.setNumThreads(1)
    cascade.opencv.setNumThreads(1)

    for name in arguments.sections or SECTIONS:
        title, measure = SECTIONS[name]
        if name == "hard-cases":
            measure = partial(measure, training_directory=arguments.training_directory)
        start = time.perf_counter()
        try:
            texts[title] = f"{measure(arguments.data).strip()}\n\n{page.describe_machine()}"
            texts[title] += " From a quick run: times are rough." * arguments.quick
        except page.SectionUnavailableError as reason:
            print(f"{name}: not measured, {reason}", file=sys.stderr)
            continue
        page.write_page({title: texts[title] for title, _ in SECTIONS.values() if title in texts})
        print(f"{name}: {time.perf_counter() - start:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
