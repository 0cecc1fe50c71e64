"""Print the face models' card: recall by pose, framing and group at default settings, on faces of the val splits.

python -m recipes.face_card IMAGES PACK [MODEL...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade import Detection, Detector
from cascade.evaluation import compute_iou
from recipes.face_images import is_portrait, read_face_images
from recipes.face_pack import NEAR_FRONTAL, read_pack, read_rows

BORDER = 16
MIN_PROBABILITY = 0.9
"""Many labels below this are backs of heads."""


class Face(NamedTuple):
    rows: list[str]
    """The table rows in which the face counts."""
    pixels: NDArray[np.uint8]
    box: NDArray[np.float64]
    landmarks: NDArray[np.float64] | None = None


def compute_yaw(landmarks: NDArray[np.float64]) -> float:
    """Return the nose's offset along the eye line from the middle of the face, in eye distances."""
    eyes = landmarks[1] - landmarks[0]
    return float((landmarks[2] - landmarks[[0, 1, 3, 4]].mean(axis=0)) @ eyes / (eyes @ eyes))


def iterate_scene_faces(directory: Path) -> Iterator[Face]:
    for number, image in enumerate(read_face_images(directory, "val")):
        boxes, row = image.labels[:, :4], image.metadata
        clear = np.flatnonzero((image.labels[:, 14] >= MIN_PROBABILITY) & (boxes[:, 2] >= 24))
        if not len(clear):
            continue
        pixels = np.asarray(Image.open(image.path).convert("RGB"))
        # A portrait's labels of race and gender are those of the face in its middle.
        middle = np.linalg.norm(boxes[:, :2] + boxes[:, 2:] / 2 - np.divide(image.size, 2), axis=1).argmin()
        for index in clear:
            box, landmarks = boxes[index], image.labels[index, 4:14].reshape(5, 2)
            poses = [f"Yaw up to {NEAR_FRONTAL}", f"Yaw {NEAR_FRONTAL} to 0.6", "Yaw above 0.6"]
            rows = [poses[np.digitize(abs(compute_yaw(landmarks)), [NEAR_FRONTAL, 0.6])]]
            if is_portrait(row) and index == middle:
                rows += ["Portraits, all", f"Portraits, {row['race']}", f"Portraits, {row['gender'].lower()}"]
            yield Face(rows, pixels, box, landmarks)
            yield cut_face(pixels, box, side=int(number + index) % 4)


def cut_face(pixels: NDArray[np.uint8], box: NDArray[np.float64], side: int) -> Face:
    axis, corner, size = side % 2, box[:2].copy(), box[2:].copy()
    edge = max(round(corner[axis] + size[axis] * (0.2 if side < 2 else 0.8)), 1)
    kept = np.split(pixels, [min(edge, pixels.shape[1 - axis] - 1)], axis=1 - axis)[side < 2]
    corner[axis], size[axis] = 0 if side < 2 else corner[axis], 0.8 * size[axis]
    return Face(["A fifth cut off"], kept, np.concatenate([corner, size]))


def iterate_crop_faces(pack: Path) -> Iterator[Face]:
    for face, row in zip(read_pack(pack, "val").examples, read_rows(pack, "faces", "val"), strict=True):
        if row["source"] == "fairface" and abs(float(row["yaw"])) <= NEAR_FRONTAL:
            box = np.array([float(row[name]) for name in "xywh"])
            yield Face(["Tight frontal crop"], face.grey, box)
            bordered = np.pad(face.grey, BORDER, constant_values=128)
            yield Face(["Tight frontal crop, in a grey border"], bordered, box + np.array([BORDER, BORDER, 0, 0]))


def match_face(detector: Detector, face: Face) -> Detection | None:
    found = detector.detect(face.pixels)
    ratios = compute_iou(found.boxes, face.box)
    return found[int(ratios.argmax())] if (ratios >= 0.3).any() else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("images", type=Path, help="laid out as recipes/face_images.py says")
    parser.add_argument("pack", type=Path, help="laid out as recipes/face_pack.py says")
    parser.add_argument("models", nargs="*", default=["face_multiview", "face"])
    options = parser.parse_args()
    detectors = [Detector(model, threads=1) for model in options.models]
    table: dict[str, list[list[bool]]] = {}
    errors = []
    for faces in iterate_scene_faces(options.images), iterate_crop_faces(options.pack):
        for face in faces:
            matches = [match_face(detector, face) for detector in detectors]
            for row in face.rows:
                table.setdefault(row, []).append([match is not None for match in matches])
            if matches[0] and matches[0].landmarks is not None and face.landmarks is not None:
                errors.append(
                    np.linalg.norm(matches[0].landmarks - face.landmarks, axis=1) / face.box[2:].prod() ** 0.5
                )
    print(f"|Faces|Number|{'|'.join(f'`{model}`' for model in options.models)}|\n|-|-:|{'-:|' * len(detectors)}")
    for row, found in sorted(table.items()):
        print(f"|{row}|{len(found):,}|{'|'.join(f'{100 * recall:.1f}' for recall in np.mean(found, axis=0))}|")
    if errors:
        print(f"\nThe median landmark is {np.median(errors):.1%} of a face's side from its label.")


if __name__ == "__main__":
    main()
