"""Video decoding and encoding."""

from cascade.video.reader import Frame, read_frames

__all__ = ["Frame", "read_frames"]
