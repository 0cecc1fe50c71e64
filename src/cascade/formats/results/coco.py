"""COCO JSON: one document, in which the annotations follow all the images."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

from cascade.base.text import decode_text
from cascade.formats.results.record import BOX_KEYS, Record, ResultFormat, pair_coordinates

_IMAGE_KEYS = ("width", "height", "frame", "time")
_DETECTION_KEYS = ("score", "neighbors", "model", "angle", "confidence", "track")
# Left and right are the subject's own, as in COCO's person keypoints.
_KEYPOINT_NAMES = ["right_eye", "left_eye", "nose", "right_mouth_corner", "left_mouth_corner"]
_KEYPOINT_VISIBLE = 2


class CocoFormat(ResultFormat):
    """Holds the annotations in memory until the footer, so an instance serialises only one document.

    An image's `file_name` is relative to `image_directory`, as annotation tools expect.
    Its `path` is the record's `file`.
    """

    name = "coco"
    start = '{"info": {"description": "cascade detect", "version": "1"}'
    header = start + ',\n"images": ['

    def __init__(
        self, object_names: Iterable[str] = (), has_landmarks: bool = False, image_directory: Path | None = None
    ) -> None:
        self.image_directory = image_directory
        self._category_ids = {name: number for number, name in enumerate(object_names, 1)}
        self._keypoints = {"keypoints": _KEYPOINT_NAMES, "skeleton": []} if has_landmarks else {}
        self._image_count = 0
        self._annotations: list[str] = []
        self._errors: list[str] = []

    def format_record(self, record: Record) -> str:
        if "error" in record:
            self._errors.append(json.dumps(record))
            return ""
        self._image_count += 1
        for face in record["faces"]:
            annotation = {
                "id": len(self._annotations) + 1,
                "image_id": self._image_count,
                "category_id": self._category_ids.setdefault(face.get("object", "face"), len(self._category_ids) + 1),
                "iscrowd": 0,
                "bbox": [face["x"], face["y"], face["width"], face["height"]],
                "area": face["width"] * face["height"],
            } | _select_keys(face, _DETECTION_KEYS)
            if points := face.get("landmarks"):
                keypoints = [value for point in points for value in (*point, _KEYPOINT_VISIBLE)]
                annotation |= {"keypoints": keypoints, "num_keypoints": len(points)}
            self._annotations.append(json.dumps(annotation))
        image = {
            "id": self._image_count,
            "file_name": self._get_file_name(record["file"]),
            "path": record["file"],
        } | _select_keys(record, _IMAGE_KEYS)
        return ("\n" if self._image_count == 1 else ",\n") + json.dumps(image)

    def _get_file_name(self, file: str) -> str:
        path = Path(decode_text(os.path.abspath(file)))
        directory = self.image_directory and decode_text(str(self.image_directory))
        return path.relative_to(directory).as_posix() if directory and path.is_relative_to(directory) else file

    def format_footer(self) -> str:
        categories = [
            json.dumps({"id": number, "name": name} | self._keypoints) for name, number in self._category_ids.items()
        ]
        lists = {"annotations": self._annotations, "categories": categories, "errors": self._errors}
        return "".join(f'\n],\n"{name}": [\n' + ",\n".join(elements) for name, elements in lists.items()) + "\n]}\n"

    def parse_records(self, lines: Iterable[str]) -> Iterator[Record]:
        """Yield the result records in order, then the error records."""
        document = json.loads("".join(lines))
        faces: dict[int, list[dict[str, Any]]] = {image["id"]: [] for image in document["images"]}
        object_names = {category["id"]: category["name"] for category in document["categories"]}
        for annotation in document["annotations"]:
            face = dict(zip(BOX_KEYS, annotation["bbox"], strict=True)) | _select_keys(annotation, _DETECTION_KEYS)
            face |= {} if (name := object_names[annotation["category_id"]]) == "face" else {"object": name}
            face |= {"landmarks": pair_coordinates(annotation["keypoints"], 3)} if "keypoints" in annotation else {}
            faces[annotation["image_id"]].append(face)
        for image in document["images"]:
            yield cast(
                "Record",
                {
                    "file": image.get("path", image["file_name"]),
                    **_select_keys(image, _IMAGE_KEYS),
                    "faces": faces[image["id"]],
                },
            )
        yield from document["errors"]


def _select_keys(values: Mapping[str, object], keys: Iterable[str]) -> dict[str, Any]:
    return {key: values[key] for key in keys if key in values}
