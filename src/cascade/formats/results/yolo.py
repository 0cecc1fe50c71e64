"""YOLO label text, as Ultralytics reads it: one line per box."""

from collections.abc import Sequence

from cascade.formats.results.record import ResultRecord


def format_labels(record: ResultRecord, object_names: Sequence[str]) -> str:
    """Return `class_index centre_x centre_y width height` lines, clipped to the image and in fractions of its size."""
    lines = []
    for face in record["faces"]:
        left, right = (min(max(x / record["width"], 0), 1) for x in (face["x"], face["x"] + face["width"]))
        top, bottom = (min(max(y / record["height"], 0), 1) for y in (face["y"], face["y"] + face["height"]))
        values = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top
        lines.append(
            f"{object_names.index(face.get('object', 'face'))} {' '.join(f'{value:.6f}' for value in values)}\n"
        )
    return "".join(lines)
