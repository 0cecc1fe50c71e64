"""A Model as the kernel reads it, for one step and feature scale."""

from cascade.inference.boosted.packing.haar import MIN_DEVIATION
from cascade.inference.boosted.packing.packer import Packer

__all__ = ["MIN_DEVIATION", "Packer"]
