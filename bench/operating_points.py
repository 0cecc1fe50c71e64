"""Default detections beside OpenCV's on labelled photographs, and the scores that would do at least as well.

python -m bench.operating_points MODEL DIRECTORY...   (each directory has a labels.csv)
"""

import argparse
from pathlib import Path

import numpy as np

from cascade import Detector, load_model
from cascade.detection.operating_points import compute_model_checksum, get_operating_point
from cascade.evaluation import ScoredBoxes, read_labels, score_detections
from cascade.images import read_grey
from cascade.model import SHIPPED_DIRECTORY
from cascade.opencv import CascadeClassifier

COLUMNS = "Found / false", "Minimum score for OpenCV's false", "Maximum for its found", "Score at 1 false in 10 images"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", help="a shipped model's name")
    parser.add_argument("directories", nargs="+", type=Path)
    parser.add_argument("--scaling", nargs="+", default=["image", "mipmap", "feature"])
    parser.add_argument("--gain", type=float, default=1, help="multiply every pixel by this")
    parser.add_argument("--every", type=int, default=1, help="take every Nth image")
    options = parser.parse_args()

    images = [
        image
        for directory in options.directories
        for image in read_labels(directory / "labels.csv", unlisted_as_negatives=True)
    ][:: options.every]
    greys = [np.rint(read_grey(image.path).grey * options.gain).astype(np.uint8) for image in images]
    classifier = CascadeClassifier(str(Path(SHIPPED_DIRECTORY) / f"{options.model}.xml"))
    baseline = score_detections(images, [ScoredBoxes(*classifier.detectMultiScale2(grey)) for grey in greys])
    baseline_true_count, baseline_false_count = int(baseline.found_at(None).sum()), len(baseline.false_scores)

    model = load_model(options.model)
    checksum = compute_model_checksum(model)
    print(f"{model.name}, checksum 0x{checksum:08X}: {len(baseline.label_scores)} faces in {len(images)} images\n")
    print(f"| Scaling | Operating point | {' | '.join(COLUMNS)} |\n|---|---|---|---|---|---|")
    print(f"| OpenCV's defaults | | {baseline_true_count} / {baseline_false_count} | | | |")
    for scaling in options.scaling:
        detector = Detector(model, scaling=scaling, min_score=0)
        measured = score_detections(images, map(detector.detect, greys))
        point = get_operating_point(model, detector).min_score
        counts = f"{(measured.label_scores >= point).sum()} / {(measured.false_scores >= point).sum()}"
        scores = measured.threshold_at(baseline_false_count), np.sort(measured.label_scores)[-baseline_true_count]
        listed = " | ".join(f"{score:.2f}" for score in (*scores, measured.threshold_at(len(images) // 10)))
        print(f"| {scaling} | {point} | {counts} | {listed} |", flush=True)


if __name__ == "__main__":
    main()
