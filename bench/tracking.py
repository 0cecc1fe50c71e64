"""What tracking adds to detecting, and how much steadier its boxes are."""

import tracemalloc
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from PIL import Image

import cascade
from bench.page import format_milliseconds, format_table
from bench.speed.timing import time_interleaved
from cascade.tracking import observe_frame
from cascade.video.reader import read_frames

_LINKED_FRAME_COUNT = 20_000


def _tile_frames(frames: list[np.ndarray], columns: int, rows: int) -> list[np.ndarray]:
    """Copies of the middle of each frame, 80 pixels square."""
    tiles = (Image.fromarray(frame).resize((80, 80), box=(200, 0, 440, 240)) for frame in frames)
    return [np.tile(tile, (rows, columns, 1)) for tile in tiles]


def _measure_jitter(found: list[cascade.Detections]) -> float:
    """The mean second difference of the box, which is 0 in steady motion."""
    return abs(np.diff([faces.boxes[0] for faces in found if faces], 2, axis=0)).mean()


def _measure_row(detector: cascade.Detector, frames: list[np.ndarray]) -> list[str]:
    tracker = cascade.Tracker(detector)
    detecting, tracking = time_interleaved([detector.detect, tracker.update], frames + frames[::-1], 5)
    faces = detector.detect(frames[0])
    case = "{}×{}, {} in view".format(*faces.image_size, len(faces))
    return [case, format_milliseconds(detecting), format_milliseconds(tracking), f"{tracking / detecting - 1:.0%}"]


def _measure_peak_bytes(detector: cascade.Detector, frames: list[np.ndarray]) -> int:
    observations, tracker = [observe_frame(detector, frame) for frame in frames], cascade.Tracker(detector)
    tracemalloc.start()
    for item in islice(cycle(observations), _LINKED_FRAME_COUNT):
        tracker.link_observation(item)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def build_section(data: Path) -> str:
    frames = [frame.pixels for frame in read_frames(str(data / "video" / "walk.mkv"))]
    detector = cascade.Detector(threads=1)
    rows = [
        _measure_row(detector, video)
        for video in (frames, _tile_frames(frames[:20], 8, 6), _tile_frames(frames[:4], 48, 27))
    ]
    raw, steadied = (
        _measure_jitter(list(map(find, frames))) for find in (detector.detect, cascade.Tracker(detector).update)
    )
    return f"""`walk.mkv` in RGB, and crowds tiled from it. Its box's mean second difference falls from {raw:.1f} to
{steadied:.1f} px. Linking {_LINKED_FRAME_COUNT:,} frames peaks at
{_measure_peak_bytes(detector, frames) / 1000:.0f} kB.

{format_table(["ms", "`detect`", "`Tracker.update`", "Added"], rows)}"""
