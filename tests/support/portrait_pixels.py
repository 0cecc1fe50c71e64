"""The portrait as arrays, and helpers that encode and compare images."""

import io

import cv2
import numpy as np
from library import load_portrait_image

RGB = np.asarray(load_portrait_image())
GREY = cv2.cvtColor(RGB, cv2.COLOR_RGB2GRAY)


def encode_image(image, format, **options):
    content = io.BytesIO()
    image.save(content, format, **options)
    return content.getvalue()


def compute_mean_difference(first, second):
    """Return the mean absolute difference of two images, in grey levels."""
    return np.abs(np.asarray(first, int) - np.asarray(second, int)).mean()
