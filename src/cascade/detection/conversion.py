"""Convert detections to the types of other libraries."""

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import supervision

    from cascade.detection.detections import Detections

_LANDMARK_KEYS = [f"landmark_{axis}{number}" for number in range(1, 6) for axis in "xy"]
_TABLE_COLUMNS = "object", "x", "y", "width", "height", "confidence", "score", "angle", "track"
_MAX_TABLE_ROWS = 50


def convert_to_records(detections: Detections) -> list[dict[str, Any]]:
    """Return one dict per detection. All have the same keys; a missing landmark is None."""
    records = [detection._asdict() for detection in detections]
    for record in records:
        points = record.pop("landmarks") or [(None, None)] * (len(_LANDMARK_KEYS) // 2)
        if detections.landmarks is not None:
            record.update(zip(_LANDMARK_KEYS, (value for point in points for value in point), strict=True))
        if detections.tracks is None:
            del record["track"]
    return records


def convert_to_supervision(detections: Detections) -> supervision.Detections:
    import supervision

    names = detections.objects or detections.models
    class_names = list(dict.fromkeys(detections.class_names + names))
    return supervision.Detections(
        xyxy=detections.xyxy.astype(np.float32),
        confidence=detections.confidence.astype(np.float32),
        class_id=np.array([class_names.index(name) for name in names], int),
        tracker_id=None if detections.tracks is None else detections.tracks.copy(),
        data={"class_name": np.array(names, str)},
    )


def render_html_table(detections: Detections) -> str:
    """Return the table that a notebook displays."""
    from html import escape

    columns = _TABLE_COLUMNS if detections.tracks is not None else _TABLE_COLUMNS[:-1]
    rows = ["".join(f"<th>{name}</th>" for name in ("", *columns))]
    for index, detection in enumerate(detections[:_MAX_TABLE_ROWS]):
        values = [getattr(detection, name) for name in columns]
        cells = (f"{value:.2f}" if isinstance(value, float) else escape(str(value)) for value in values)
        rows.append(f"<th>{index}</th>" + "".join(f"<td>{cell}</td>" for cell in cells))
    caption = f"Detections: {len(detections)}"
    if len(detections) > _MAX_TABLE_ROWS:
        caption += f" (the first {_MAX_TABLE_ROWS} are shown)"
    return f"<table><caption>{caption}</caption>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
