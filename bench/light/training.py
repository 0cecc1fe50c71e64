"""Small models trained in one light or across a range, graded in each: python -m bench.light.training PACK"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade import Detector
from cascade.evaluation import LabelledImage, score_detections
from cascade.evaluation.plot import create_figure
from cascade.light import relight
from cascade.training import Dataset, Recipe, train
from recipes.face_pack import read_pack

EVALUATION_BRIGHTNESSES = (None, 1, 0.3, 0.15, 0.05)
HEADINGS = ["untouched" if light is None else f"{light:g}" for light in EVALUATION_BRIGHTNESSES]
LOW_ENDS = (1, 0.3, 0.15, 0.05, 0.02)
MIXTURES = (((0.05, 1), 0.5), ((0.04, 0.3), 0.4), ((0.04, 0.3), 0.25))
SMALL = Recipe(window=(24, 24), stumps=100, samples=10_000, mirror=True, roll=10, relit_share=1)
FALSE_POSITIVES = 20
FACE_WIDTHS = (24, 64)


class Evaluator:
    """Validation backgrounds, each above a row of validation faces of random sizes, in every light."""

    def __init__(self, validation: Dataset) -> None:
        rng = np.random.default_rng(0)
        faces = [validation.examples[i] for i in rng.permutation(len(validation.examples))]
        scenes, self.labels = [], []
        for background in validation.backgrounds:
            height, width = background.grey.shape
            scene = Image.fromarray(
                np.pad(background.grey, ((0, 3 * FACE_WIDTHS[1] // 2), (0, 0)), constant_values=128)
            )
            boxes, left = [], 0
            while faces:
                face = faces.pop()
                scale = np.exp(rng.uniform(*np.log(FACE_WIDTHS))) / face.bounds[2]
                side = round(scale * len(face.grey))
                if left + side > width:
                    break
                scene.paste(Image.fromarray(face.grey).resize((side, side), Image.Resampling.BILINEAR), (left, height))
                boxes.append(scale * np.array(face.bounds) + (left, height, 0, 0))
                left += side
            ignore = np.arange(len(boxes) + len(background.boxes)) >= len(boxes)
            self.labels.append(LabelledImage(Path(), np.vstack([*boxes, background.boxes]), ignore))
            scenes.append(np.asarray(scene))
        self.scenes = [
            [scene if light is None else relight(scene, light, seed=rng) for scene in scenes]
            for light in EVALUATION_BRIGHTNESSES
        ]

    def measure_recalls(self, detector: Detector) -> list[float]:
        evaluations = (score_detections(self.labels, map(detector.detect, scenes)) for scenes in self.scenes)
        return [evaluation.recall_at(FALSE_POSITIVES) for evaluation in evaluations]


def plot_recalls(matrix: NDArray[np.float64], sweep: NDArray[np.float64], path: Path) -> None:
    figure, (left, right) = create_figure(2)
    legend = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "ncols": 5, "fontsize": "small", "columnspacing": 0.8}
    for heading, recalls in zip(HEADINGS, matrix, strict=True):
        left.plot(HEADINGS, recalls, "o-", label=heading)
    left.legend(title="trained at", **legend)
    left.set(xlabel="graded at brightness", ylabel=f"recall at {FALSE_POSITIVES} false positives")
    for heading, recalls in zip(HEADINGS, sweep.T, strict=True):
        right.plot([f"{low:g}" for low in LOW_ENDS], recalls, "o-", label=heading)
    right.legend(title="graded at", **legend)
    right.set(xlabel="trained from brightness 1 down to")
    right.sharey(left)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path, help="the directory of the face training pack")
    parser.add_argument("--plot", type=Path, help="where to save the curves")
    parser.add_argument("--seeds", type=int, default=2, help="models averaged in each row")
    arguments = parser.parse_args()
    training, evaluator = read_pack(arguments.pack, "train", every=4), Evaluator(read_pack(arguments.pack, "val"))
    print(f"{sum((~image.ignore).sum() for image in evaluator.labels)} faces in {len(evaluator.labels)} scenes\n")
    print("| Trained at | " + " | ".join(HEADINGS) + " | Mean |\n" + "|---" * (len(HEADINGS) + 2) + "|")

    def measure_row(name: str, recipe: Recipe) -> NDArray[np.float64]:
        models = (train(*training, replace(recipe, seed=seed)).model for seed in range(arguments.seeds))
        recalls = np.mean(
            [evaluator.measure_recalls(Detector(model, min_neighbors=0, min_score=0)) for model in models], axis=0
        )
        print(
            f"| {name} | " + " | ".join(f"{100 * item:.1f}" for item in (*recalls, recalls.mean())) + " |", flush=True
        )
        return recalls

    matrix = [
        measure_row(heading, replace(SMALL, brightness=light and (light, light)))
        for heading, light in zip(HEADINGS, EVALUATION_BRIGHTNESSES, strict=True)
    ]
    sweep = [matrix[1], *(measure_row(f"{low}:1", replace(SMALL, brightness=(low, 1))) for low in LOW_ENDS[1:])]
    for (low, high), share in MIXTURES:
        measure_row(f"{low}:{high}, {share:.0%} relit", replace(SMALL, brightness=(low, high), relit_share=share))
    if arguments.plot:
        plot_recalls(np.array(matrix), np.array(sweep), arguments.plot)


if __name__ == "__main__":
    main()
