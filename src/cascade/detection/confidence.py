"""The mapping between scores and confidences."""

import math
from typing import NamedTuple

from cascade.detection.scoring import REFINED_OPERATING_SCORE
from cascade.model import AnyModel, MultiviewModel
from cascade.model.multiview.model import ONE

_LOG_OPERATING_ODDS = math.log(2**REFINED_OPERATING_SCORE - 1)


class Calibration(NamedTuple):
    """confidence = sigmoid(slope · ln(2^score - 1) + intercept). The default gives 0.5 at a score of 3."""

    slope: float = 1.0
    intercept: float = -_LOG_OPERATING_ODDS

    def to_confidence(self, score: float) -> float:
        if score <= 0:
            return 0.0
        log_odds = self.slope * math.log(math.expm1(min(score, 1000) * math.log(2))) + self.intercept
        return 1 / (1 + math.exp(min(-log_odds, 700)))

    def to_score(self, confidence: float) -> float:
        if not 0 < confidence < 1:
            return math.inf if confidence else 0.0
        exponent = (math.log(confidence / (1 - confidence)) - self.intercept) / self.slope
        return math.log1p(math.exp(min(exponent, 700))) / math.log(2)


def get_calibration(model: AnyModel) -> Calibration:
    """Return the mapping for `model`. A multi-view model's own calibration is relative to its logit."""
    if not isinstance(model, MultiviewModel):
        return Calibration()
    slope, intercept = model.calibration
    return Calibration(slope, intercept + slope * (model.operating_logit / ONE - _LOG_OPERATING_ODDS))
