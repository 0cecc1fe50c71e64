"""Low light: a camera noise model, estimation of a site's brightness range, and an exposure model.

`cascade.light.exam` evaluates a detector at several brightness levels.
"""

from cascade.light.camera import Camera, relight
from cascade.light.cross_validation import cross_validate, select_degree
from cascade.light.export import export_source
from cascade.light.exposure_model import Advisor, NotEnoughPairs, Pair
from cascade.light.feedback import refine
from cascade.light.metering import LuminanceStatistics, meter
from cascade.light.site import SiteRange, estimate_site_range, measure_patch

__all__ = [
    "Advisor",
    "Camera",
    "LuminanceStatistics",
    "NotEnoughPairs",
    "Pair",
    "SiteRange",
    "cross_validate",
    "estimate_site_range",
    "export_source",
    "measure_patch",
    "meter",
    "refine",
    "relight",
    "select_degree",
]
