"""A generated object to train on, a sign with a disc and a wedge, and scenes of clutter to hide it in."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

ASPECT = 1.5


def clutter(rng, size=(200, 160)):
    """Discs, boxes and wedges like the sign's own, in no order."""
    image = Image.new("L", size, int(rng.integers(256)))
    draw = ImageDraw.Draw(image)
    for _ in range(size[0] * size[1] // 400):
        x, y = rng.integers(-10, size)
        width, height = rng.integers(4, 40, 2)
        shape, tone = rng.integers(3), int(rng.integers(256))
        if shape == 2:
            draw.polygon([(x, y + height), (x + width, y + height), (x + width // 2, y)], tone)
        else:
            (draw.ellipse, draw.rectangle)[shape]([x, y, x + width, y + height], tone)
    return image


def sign(rng, width):
    dark = int(rng.integers(110))
    image = Image.new("L", (120, 80), dark + int(rng.integers(70, 140)))
    draw = ImageDraw.Draw(image)
    draw.rectangle([0, 0, 119, 79], outline=dark, width=7)
    x, y = rng.integers(-3, 4, 2)
    draw.ellipse([18 + x, 22 + y, 52 + x, 56 + y], dark)
    draw.polygon([(64, 62), (104, 62), (84 + x, 16)], dark)
    return image.resize((width, round(width / ASPECT)), Image.Resampling.BOX)


def add_camera_noise(image, rng):
    soft = np.asarray(image.filter(ImageFilter.GaussianBlur(0.5)))
    return (soft + rng.normal(0, 3, soft.shape)).clip(0, 255).astype(np.uint8)


def crop(rng):
    return add_camera_noise(sign(rng, int(rng.integers(36, 80))), rng)


def background(rng):
    return add_camera_noise(clutter(rng), rng)


def scene(rng):
    """A grey image with one sign in it, and the sign's box."""
    image, found = clutter(rng), sign(rng, int(rng.integers(36, 80)))
    x, y = rng.integers(np.subtract(image.size, found.size)).tolist()
    image.paste(found, (x, y))
    return add_camera_noise(image, rng), (x, y, *found.size)
