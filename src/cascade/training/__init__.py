"""Train a multi-view model for any object, or an LBP cascade for a rigid one."""

from cascade.training.boosted.reading import load_dataset, read_dataset
from cascade.training.boosted.recipe import Recipe
from cascade.training.boosted.report import Report
from cascade.training.boosted.trainer import Progress, Trained, train
from cascade.training.data import Background, Dataset, Example
from cascade.training.labelled_images import Photograph, PhotographSet, read_photographs
from cascade.training.multiview.recipe import MultiviewRecipe
from cascade.training.multiview.report import MultiviewReport
from cascade.training.multiview.trainer import MultiviewProgress, train_multiview

__all__ = [
    "Background",
    "Dataset",
    "Example",
    "MultiviewProgress",
    "MultiviewRecipe",
    "MultiviewReport",
    "Photograph",
    "PhotographSet",
    "Progress",
    "Recipe",
    "Report",
    "Trained",
    "load_dataset",
    "read_dataset",
    "read_photographs",
    "train",
    "train_multiview",
]
