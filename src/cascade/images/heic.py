"""HEIC, through whichever of the two Pillow plugins is installed."""

import importlib
import sys
from functools import cache

from cascade.images.errors import ImageError


@cache
def register_plugin() -> None:
    for name in ("pillow_heif", "pi_heif"):
        try:
            plugin = importlib.import_module(name)
        except ImportError:
            continue
        plugin.register_heif_opener()
        return
    raise ImageError(f"reading HEIC needs a plugin; install it with: {sys.executable} -m pip install pillow-heif")
