"""Exposing for the face or for the frame in simulated backlight: python -m bench.light.backlit LABELS PHOTOGRAPHS"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageFilter

from bench.light.exposure import PAIRS, read_grey_images
from bench.light.manual_camera import ISO_LIMITS, SENSOR, SHUTTER_LIMITS, ManualCamera, simulate_pairs
from cascade import Detector
from cascade.evaluation import read_labels, score_detections
from cascade.images import read_grey
from cascade.light import Advisor, LuminanceStatistics, meter, refine
from cascade.light.metering import crop_box

SHADE_STOPS = 4
MID_GREY = 118
ISO = 200
FALSE_POSITIVES = 10


def simulate_backlight(grey: NDArray[np.uint8], faces: NDArray[np.float64]) -> NDArray[np.float64]:
    """The photograph's radiance with each head and its shoulders in soft-edged shade."""
    people = np.zeros(grey.shape, np.uint8)
    for x, y, width, height in faces:
        crop_box(people, (x - 0.3 * width, y - 0.3 * height, 1.6 * width, 1.6 * height))[:] = 255
        crop_box(people, (x - 0.6 * width, y + height, 2.2 * width, height))[:] = 255
    shade = np.asarray(Image.fromarray(people).filter(ImageFilter.GaussianBlur(3)))
    return SENSOR.radiance(np.arange(256))[grey] * np.exp2(np.linspace(0, -SHADE_STOPS, 256))[shade]


def capture_metered_frames(
    advisor: Advisor, camera: ManualCamera, scene: NDArray[np.float64], base: NDArray[np.uint8], boxes: ArrayLike
) -> list[NDArray[np.uint8]]:
    """The frames that the feedback loop takes to bring the boxes, or the whole frame, to mid grey."""
    frames = []

    def capture_frame(shutter: float, iso: float) -> LuminanceStatistics:
        frames.append(camera.capture_frame(scene, shutter, iso))
        return meter(frames[-1], boxes)

    refine(advisor, meter(base, boxes), capture_frame, brightness=MID_GREY, iso=ISO)
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="a label file beside its images")
    parser.add_argument("images", type=Path, help="a directory of other photographs, to fit the advisor on")
    parser.add_argument("--model", help="default: the default model")
    arguments = parser.parse_args()
    model = {"model": arguments.model} if arguments.model else {}
    metering, graded = Detector(**model), Detector(**model, min_neighbors=0, min_score=0)
    camera = ManualCamera(np.random.default_rng(0))
    advisor = Advisor(shutter_limits=SHUTTER_LIMITS, iso_limits=ISO_LIMITS)
    advisor.learn(simulate_pairs(read_grey_images(arguments.images), PAIRS, camera))

    images = read_labels(arguments.labels, unlisted_as_negatives=True)
    detections, frames_taken = defaultdict(list), defaultdict(int)
    for image in images:
        scene = simulate_backlight(read_grey(image.path).grey, image.boxes) * 2 ** camera.rng.uniform(0, 2)
        base = camera.capture_frame(scene, *camera.base_settings)
        # The meter knows only the faces that the detector finds in the base frame, never the labels.
        for name, frames in {
            "base frame": [base],
            "for the frame": capture_metered_frames(advisor, camera, scene, base, ()),
            "for the faces": capture_metered_frames(advisor, camera, scene, base, metering.detect(base).boxes),
        }.items():
            detections[name].append(graded.detect(frames[-1]))
            frames_taken[name] += len(frames)

    found = {name: score_detections(images, item).found_at(FALSE_POSITIVES) for name, item in detections.items()}
    print(f"| Exposure | Recall at {FALSE_POSITIVES} false positives | Frames a scene |\n|---|---|---|")
    for name, hits in found.items():
        print(f"| {name} | {hits.mean():.1%} | {frames_taken[name] / len(images):.1f} |")
    face, frame = found["for the faces"], found["for the frame"]
    print(f"\nOf {len(face)} faces, exposing for them gains {(face & ~frame).sum()} and loses {(frame & ~face).sum()}.")


if __name__ == "__main__":
    main()
