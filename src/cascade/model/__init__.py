"""Model files of both families: loading, validation, mirroring, serialization and the catalog of shipped models."""

from cascade.model.boosted.model import Model
from cascade.model.catalog import SHIPPED_DIRECTORY, shipped_models
from cascade.model.errors import ModelError, NotACascadeError
from cascade.model.loading import AnyModel, ModelSource, has_old_layout, load_file, load_model, load_model_from_mapping
from cascade.model.multiview.model import MultiviewModel

__all__ = [
    "SHIPPED_DIRECTORY",
    "AnyModel",
    "Model",
    "ModelError",
    "ModelSource",
    "MultiviewModel",
    "NotACascadeError",
    "has_old_layout",
    "load_file",
    "load_model",
    "load_model_from_mapping",
    "shipped_models",
]
