"""Images made from detections: annotations, crops, redactions and thumbnails."""

from cascade.editing.cropping import check_alignable, crop, iterate_crops
from cascade.editing.drawing import draw_detections, draw_detections_in_place
from cascade.editing.redaction import redact_detections
from cascade.editing.thumbnail import crop_thumbnail

__all__ = [
    "check_alignable",
    "crop",
    "crop_thumbnail",
    "draw_detections",
    "draw_detections_in_place",
    "iterate_crops",
    "redact_detections",
]
