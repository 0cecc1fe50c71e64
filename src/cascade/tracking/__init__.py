"""Tracking across frames: `observe_frame` analyses one frame, and a `Tracker` links the observations."""

from cascade.tracking.observation import Observation, observe_frame
from cascade.tracking.tracker import Tracker

__all__ = ["Observation", "Tracker", "observe_frame"]
