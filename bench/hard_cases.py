"""Masked faces, truncated faces, and false detections on animals, with the face model's training data."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bench.page import SectionUnavailableError, format_table
from bench.wider import PRESETS, YUNET_PATH, create_parser, decode_images
from cascade import Detector
from cascade.detection.settings import DEFAULT_MODEL
from cascade.evaluation import compute_iou
from cascade.tuning.images import Pixels
from cascade.tuning.yunet import DEFAULT_SCORE, OnnxYuNet

PORTRAIT_COUNT = 60
MASK_COLOURS = ("#78b4dc", "#191919", "#f0f0f0", "#a03c46")
VISIBLE_FRACTION = 0.6
MIN_IOU = 0.3
MIN_LABEL_SCORE = 0.5

type Labels = NDArray[np.float64]
"""(..., 15): x, y, width, height, five landmarks, and the model-labelled probability of being a face."""
type Case = tuple[Pixels, Labels]


def read_validation_labels(directory: Path, source: str) -> dict[Path, Labels]:
    """Map each image of `source` in the validation split to its labels that score at least MIN_LABEL_SCORE."""
    with (directory / "photos.csv").open(encoding="utf-8", newline="") as file:
        labels = {row["file"]: [] for row in csv.DictReader(file) if (row["source"], row["split"]) == (source, "val")}
    with (directory / "labels.csv").open(encoding="utf-8", newline="") as file:
        for name, *values in csv.reader(file):
            if name in labels and float(values[-1]) >= MIN_LABEL_SCORE:
                labels[name].append([float(value or "nan") for value in values])
    return {directory / name: np.reshape(rows, (-1, 15)) for name, rows in labels.items()}


def draw_mask(rgb: Pixels, label: Labels, colour: str) -> Pixels:
    """Cover the face from the bridge of the nose to the chin."""
    x, y, width, height = label[:4]
    eyes, nose = label[4:8].reshape(2, 2).mean(axis=0), label[8:10]
    top, bottom = (eyes[1] + nose[1]) / 2, y + height
    outline = [(0, 0.12), ((nose[0] - x) / width, 0), (1, 0.12), (0.94, 0.65), (0.68, 1), (0.32, 1), (0.06, 0.65)]
    image = Image.fromarray(rgb)
    ImageDraw.Draw(image).polygon([(x + u * width, top + v * (bottom - top)) for u, v in outline], colour)
    return np.asarray(image)


def crop_face_centre(rgb: Pixels, label: Labels) -> Case:
    """Crop to the middle VISIBLE_FRACTION of the face's width and height; the new label is the whole crop."""
    left, top = np.maximum(label[:2] + label[2:4] * (1 - VISIBLE_FRACTION) / 2, 0).astype(int)
    width, height = (label[2:4] * VISIBLE_FRACTION).astype(int)
    return rgb[top : top + height, left : left + width].copy(), np.array([0, 0, width, height], float)


def _match_labels(detect_boxes: Callable[[Pixels], NDArray], cases: Iterable[Case]) -> Iterator[NDArray[np.bool_]]:
    """Yield a (detections, labels) matrix of matches for each case. Detections are first clipped to the image."""
    for rgb, labels in cases:
        boxes = np.asarray(detect_boxes(rgb), float)
        starts, ends = (corner.clip(0, rgb.shape[1::-1]) for corner in (boxes[:, :2], boxes[:, :2] + boxes[:, 2:]))
        yield compute_iou(np.hstack([starts, ends - starts]), labels[..., :4]) >= MIN_IOU


def build_section(data: Path, model: str = DEFAULT_MODEL, training_directory: Path | None = None) -> str:
    if training_directory is None:
        raise SectionUnavailableError("it needs --training-directory")
    single_faces = (
        (path, labels[0])
        for path, labels in read_validation_labels(training_directory, "fairface125").items()
        if len(labels) == 1
    )
    paths, labels = zip(*islice(single_faces, PORTRAIT_COUNT), strict=True)
    portraits = list(zip(decode_images(paths), labels, strict=True))
    masked = [
        (draw_mask(rgb, label, MASK_COLOURS[index % len(MASK_COLOURS)]), label)
        for index, (rgb, label) in enumerate(portraits)
    ]
    portrait_sets = portraits, masked, [crop_face_centre(*portrait) for portrait in portraits]
    pet_labels = read_validation_labels(training_directory, "oi_pets")
    pets = list(zip(decode_images(pet_labels), pet_labels.values(), strict=True))
    yunet = OnnxYuNet(data / YUNET_PATH)

    def detect_with_yunet(rgb: Pixels) -> NDArray[np.floating]:
        faces = yunet.detect(rgb)
        return faces.boxes[faces.scores >= DEFAULT_SCORE]

    detectors = {
        f"`{preset}`": lambda rgb, preset=preset: Detector(model, preset=preset).detect(rgb).boxes for preset in PRESETS
    } | {f"YuNet at {DEFAULT_SCORE}": detect_with_yunet}
    rows = [
        [
            name,
            *(sum(matches.any() for matches in _match_labels(detect_boxes, cases)) for cases in portrait_sets),
            sum((~matches.any(axis=1)).sum() for matches in _match_labels(detect_boxes, pets)),
        ]
        for name, detect_boxes in detectors.items()
    ]
    header = ["", "Unmodified", "Drawn mask", f"Middle {VISIBLE_FRACTION:.0%}", "False detections on pets"]
    return f"""Faces found at the default threshold in {PORTRAIT_COUNT} FairFace portraits, and false detections in
{len(pets)} Open Images photographs of animals. Both are from the validation split and are model-labelled.

{format_table(header, rows)}"""


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("training_directory", type=Path, help="the images, with photos.csv and labels.csv")
    arguments = parser.parse_args()
    print(build_section(arguments.data, arguments.model, arguments.training_directory))


if __name__ == "__main__":
    main()
