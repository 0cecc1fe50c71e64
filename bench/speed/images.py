"""The benchmark's inputs."""

import random
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from cascade.images import find_images

Image = NDArray[np.uint8]
Size = tuple[int, int]


class ImageSample:
    """A seeded sample of a directory's photographs."""

    def __init__(self, directory: Path) -> None:
        paths = list(find_images([directory]))
        random.Random(1).shuffle(paths)
        self.colour = [image for path in paths[:24] if (image := cv2.imread(str(path))) is not None]
        if not self.colour:
            raise ValueError(f"{directory} holds no readable image")

    def resize_bgr(self, size: Size, count: int) -> list[Image]:
        return [cv2.resize(image, size) for image in self.colour[:count]]

    def resize_grey(self, size: Size, count: int) -> list[Image]:
        return [cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in self.resize_bgr(size, count)]

    def make_crops(self, side: int) -> list[Image]:
        """Half of them hold a face, as when a program looks again at what it found."""
        finder = cv2.CascadeClassifier(cv2.data.haarcascades + "haarcascade_frontalface_alt2.xml")
        crops = []
        for grey in self.resize_grey((320, 240), 24):
            for x, y, width, _ in finder.detectMultiScale(grey)[:1]:
                left, top = max(0, x - width // 3), max(0, y - width // 3)
                crops.append(cv2.resize(grey[top : top + width * 5 // 3, left : left + width * 5 // 3], (side, side)))
                crops.append(grey[-side:, :side].copy())
        return crops

    def make_mosaic(self, size: Size) -> Image:
        """Photographs side by side, so that the detail is the same at every size."""
        tiles = self.resize_grey((640, 480), 24)
        columns, rows = -(-size[0] // 640), -(-size[1] // 480)
        grid = [[tiles[(row * 5 + column) % len(tiles)] for column in range(columns)] for row in range(rows)]
        return np.block(grid)[: size[1], : size[0]].copy()

    def make_crowd(self) -> Image:
        """About a hundred faces."""
        faces = [cv2.resize(crop, (64, 64)) for crop in self.make_crops(96)[::2]]
        return np.block([[faces[(row * 3 + column) % len(faces)] for column in range(12)] for row in range(8)])
