"""scikit-image's cascade as a peer. It reads only LBP stumps, comes with the stock face model, and gives no scores."""

from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from time import process_time
from typing import Any

import numpy as np

from cascade.evaluation import ScoredBoxes
from cascade.tuning.configurations import Outcome
from cascade.tuning.images import BenchmarkImage

STEP_RATIO = 1.5  # The quick end of the range that its manual advises.


@dataclass(frozen=True)
class ScikitImage:
    @property
    def name(self) -> str:
        return f"scikit-image {version('scikit-image')}"

    @cached_property
    def classifier(self) -> Any:
        import skimage.data
        import skimage.feature

        return skimage.feature.Cascade(skimage.data.lbp_frontal_face_cascade_filename())

    def measure_image(self, image: BenchmarkImage) -> Outcome:
        classifier, grey = self.classifier, image.grey
        start = process_time()
        found = classifier.detect_multi_scale(grey, 1.1, STEP_RATIO, (24, 24), (min(grey.shape),) * 2)
        seconds = process_time() - start
        boxes = [[item[key] for key in ("c", "r", "width", "height")] for item in found]
        return Outcome(seconds, ScoredBoxes(boxes, np.ones(len(found))))
