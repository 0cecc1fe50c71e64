"""The dim-light exam of our face models and two stock ones: python -m bench.light.exam LABELS --plot FILE"""

import argparse
from pathlib import Path

from cascade import Detector
from cascade.evaluation import read_labels
from cascade.light.exam import examine
from cascade.light.plot import plot_light_evaluations

BRIGHTNESSES = (1, 0.3, 0.15, 0.05)
MODELS = ("face_multiview", "face", "haarcascade_frontalface_alt2", "lbpcascade_frontalface")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="a label file beside its images")
    parser.add_argument("--plot", type=Path, help="where to save the curves")
    parser.add_argument("--models", nargs="+", default=MODELS)
    arguments = parser.parse_args()
    images = read_labels(arguments.labels, unlisted_as_negatives=True)
    exams = {}
    print("| Model | " + " | ".join(map(str, BRIGHTNESSES)) + " | Half found at CNR (95% interval) |")
    print("|---" * (len(BRIGHTNESSES) + 2) + "|")
    for model in arguments.models:
        exam = exams[model] = examine(Detector(model, min_neighbors=0, min_score=0), images, BRIGHTNESSES)
        half = exam.threshold_fit
        ratio = f"{half.cnr:.0f} ({half.low:.0f} to {half.high:.0f})" if half else "never"
        print(f"| `{model}` | " + " | ".join(f"{100 * level.recall:.1f}" for level in exam.levels) + f" | {ratio} |")
    print("| Median CNR of the faces | " + " | ".join(f"{level.median_cnr:.0f}" for level in exam.levels) + " | |")
    if arguments.plot:
        plot_light_evaluations(exams, arguments.plot)


if __name__ == "__main__":
    main()
