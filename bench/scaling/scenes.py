"""Labelled scenes made from the example portrait, for when no directory is given."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from cascade.evaluation import LabelledImage
from cascade.images import read_grey
from cascade.tuning.images import BenchmarkImage

_PORTRAIT = Path(__file__).resolve().parents[2] / "examples" / "astronaut.jpg"
_FACE_SIDE = 98
_HEAD = (151, 40, 299, 188)
"""A square around the portrait's face, with the same centre."""
_BACKGROUNDS = ("brick", "coffee", "coins", "grass", "gravel", "hubble_deep_field", "moon", "page", "rocket", "text")
_SCENE = (800, 600)


def generate_scenes() -> list[BenchmarkImage]:
    """The example's one face, at many sizes and slightly turned, on scikit-image's images."""
    import skimage.data

    generator = random.Random(0)
    head = Image.fromarray(read_grey(_PORTRAIT).grey).crop(_HEAD)
    images = []
    for name in _BACKGROUNDS:
        scene = Image.fromarray(getattr(skimage.data, name)()).convert("L").resize(_SCENE)
        boxes = [_paste_head(head, scene, cell, generator) for cell in _list_cells()]
        labels = LabelledImage(Path(name), np.array(boxes), np.zeros(len(boxes), bool))
        images.append(BenchmarkImage(np.asarray(scene), labels))
    return images


def _list_cells() -> Iterator[tuple[int, int, int]]:
    """Squares that tile a scene, as x, y and side."""
    yield 0, 0, 400
    yield from ((x, y, 200) for x in (400, 600) for y in (0, 200))
    yield from ((x, y, 100) for x in range(0, 800, 100) for y in (400, 500))


def _paste_head(
    head: Image.Image, scene: Image.Image, cell: tuple[int, int, int], generator: random.Random
) -> list[float]:
    left, top, cell_side = cell
    side = round(cell_side * 0.36 ** generator.random())
    x, y = left + generator.randint(0, cell_side - side), top + generator.randint(0, cell_side - side)
    rotated = head.rotate(generator.uniform(-15, 15), Image.Resampling.BICUBIC).resize((side, side))
    mask = Image.new("L", rotated.size)
    ImageDraw.Draw(mask).ellipse((side * 0.05, side * 0.05, side * 0.95, side * 0.95), fill=255)
    scene.paste(rotated, (x, y), mask.filter(ImageFilter.GaussianBlur(side * 0.02)))
    face = side * _FACE_SIDE / head.width
    return [x + (side - face) / 2, y + (side - face) / 2, face, face]
