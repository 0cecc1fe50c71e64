"""Label readers: one module per format, listed in `registry`; `reading` joins the labels to their images."""

from cascade.formats.labels.labelled_image import LabelledImage
from cascade.formats.labels.reading import LabelSet, read_label_set, read_labels

__all__ = ["LabelSet", "LabelledImage", "read_label_set", "read_labels"]
