"""Train the shipped face model.

python -m recipes.face PACK_DIRECTORY data/cascades/face.xml
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cascade.training import Background, Recipe, train
from recipes.face_balance import rebalance_examples
from recipes.face_pack import read_pack

RECIPE = Recipe(
    window=(24, 24),
    stumps=1150,
    samples=200_000,
    mirror=True,
    roll=10,
    brightness=(0.04, 0.15),
    relit_share=0.04,
    pruning=3.7,
    false_alarms=3e-6,
)


def add_rotated_copies(backgrounds: Sequence[Background]) -> list[Background]:
    """Add every second image upside down and the rest on their side, which shows the trainer new patterns."""
    rotated = []
    for index, background in enumerate(backgrounds):
        x, y, width, height = background.boxes.T
        if index % 2:
            grey, boxes = background.grey[::-1], [x, len(background.grey) - y - height, width, height]
        else:
            grey, boxes = background.grey.T.copy(), [y, x, height, width]
        rotated.append(Background(grey, np.column_stack(boxes)))
    return [*backgrounds, *rotated]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pack", type=Path, help="the directory of the face training pack")
    parser.add_argument("output", type=Path)
    parser.add_argument("--checkpoint", type=Path, help="a file from which an interrupted run resumes")
    options = parser.parse_args()
    examples, backgrounds = read_pack(options.pack, "train")
    held_out = read_pack(options.pack, "val")
    model, report = train(
        rebalance_examples(options.pack, examples, held_out.examples),
        add_rotated_copies(backgrounds),
        RECIPE,
        held_out=held_out,
        checkpoint=options.checkpoint,
        progress=print,
    )
    model.save(options.output)
    print(report)


if __name__ == "__main__":
    main()
