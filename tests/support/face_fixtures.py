"""Hand-made detections for the editing tests."""

import math

import numpy as np

import cascade

POINTS = np.array([(-20, -15), (20, -15), (0, 5), (-15, 25), (15, 25)])


def rotate_points(points, degrees):
    """Rotate counter-clockwise as displayed."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return points @ np.array([[cos, -sin], [sin, cos]])


def make_face(x, y, roll=0, *, size=(400, 300), side=100, angle=0, points=POINTS, track=None):
    """Centred on x and y."""
    return cascade.Detections(
        np.array([[x - side // 2, y - side // 2, side, side]], np.int32),
        *(np.ones(1), np.ones(1, np.int64), ("mine",), np.array([float(angle)]), size),
        landmarks=None if points is None else (rotate_points(points, roll) + np.array([x, y]))[None].astype(np.float32),
        tracks=None if track is None else np.array([track]),
        objects=("face",),
    )


def make_faces(boxes, size):
    """Return detections of equal score from rows of x, y, width and height."""
    count = len(boxes)
    boxes = np.array(boxes, np.int32).reshape(-1, 4)
    return cascade.Detections(
        boxes, np.full(count, 5.0), np.ones(count, np.int64), ("mine",) * count, np.zeros(count), size
    )
