"""A fast face and object detector, with multi-view models and Haar and LBP cascades."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cascade.batch import detect_many
    from cascade.detection.detections import Detection, Detections
    from cascade.detection.detector import Detector, detect
    from cascade.detection.grouping import group
    from cascade.detection.hits import Hits
    from cascade.editing import crop, crop_thumbnail, draw_detections, redact_detections
    from cascade.kernel.backends import backend
    from cascade.model import Model, ModelError, MultiviewModel, load_model, shipped_models
    from cascade.pixels.level import Level
    from cascade.tracking import Tracker
    from cascade.video.reader import read_frames

__all__ = [
    "Detection",
    "Detections",
    "Detector",
    "Hits",
    "Level",
    "Model",
    "ModelError",
    "MultiviewModel",
    "Tracker",
    "backend",
    "crop",
    "crop_thumbnail",
    "detect",
    "detect_many",
    "draw_detections",
    "group",
    "load_model",
    "read_frames",
    "redact_detections",
    "shipped_models",
]

# Imported on first use, so that `cascade --help` does not wait for NumPy.
_MODULES = {
    "Detection": "detection.detections",
    "Detections": "detection.detections",
    "Detector": "detection.detector",
    "Hits": "detection.hits",
    "Level": "pixels.level",
    "Model": "model",
    "ModelError": "model",
    "MultiviewModel": "model",
    "Tracker": "tracking",
    "backend": "kernel.backends",
    "crop": "editing",
    "crop_thumbnail": "editing",
    "detect": "detection.detector",
    "detect_many": "batch",
    "draw_detections": "editing",
    "group": "detection.grouping",
    "load_model": "model",
    "read_frames": "video.reader",
    "redact_detections": "editing",
    "shipped_models": "model",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'cascade' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"cascade.{_MODULES[name]}"), name)
        return globals()[name]


def __dir__() -> list[str]:
    return __all__
