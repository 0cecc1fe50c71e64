"""Frames made by pasting two public-domain portraits onto scenes, so that each face's position is known."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
from matplotlib.cbook import get_sample_data
from PIL import Image, ImageDraw

SIZE = 480, 270
_PORTRAIT_PATH = Path(__file__).parents[2] / "examples" / "astronaut.jpg"


@cache
def load_head(person, side=90):
    """Return a square image with the face at its centre, about 60% as wide."""
    if person == "collins":
        image, box = Image.open(_PORTRAIT_PATH), (145, 35, 305, 195)
    else:
        image, box = Image.open(get_sample_data("grace_hopper.jpg", asfileobj=False)), (110, 65, 420, 375)
    return image.resize((side, side), Image.Resampling.LANCZOS, box)


@cache
def load_scene(name, size=SIZE):
    """Return a smooth background with random rectangles. `name` seeds the generator."""
    random = np.random.default_rng(zlib.crc32(name.encode()))
    image = Image.fromarray(random.integers(40, 216, (6, 10, 3), np.uint8)).resize(size, Image.Resampling.BICUBIC)
    for x, y, width, height in random.random((25, 4)) * [*size, size[0] / 4, size[1] / 4]:
        ImageDraw.Draw(image).rectangle((x, y, x + width, y + height), tuple(random.integers(30, 226, 3).tolist()))
    return image


def make_frame(*people, background="a", size=SIZE, noise=None):
    """Each of `people` is a name and the x and y of its centre. Later ones are in front. `noise` is a generator."""
    image = load_scene(background, size).copy()
    for person, x, y, *side in people:
        patch = load_head(person, *side)
        image.paste(patch, (round(x - patch.width / 2), round(y - patch.height / 2)))
    pixels = np.asarray(image)
    if noise:
        pixels = (pixels + noise.integers(-8, 9, (*pixels.shape[:2], 1), np.int16)).clip(0, 255).astype(np.uint8)
    return pixels
