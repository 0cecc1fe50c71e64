"""Small videos, written with PyAV."""

from fractions import Fraction

import av
import numpy as np
from portrait_pixels import RGB

FRAME_RATE = 25


def draw_moving_frame(index):
    return np.roll(RGB, 2 * index, axis=1)


def write_video(
    path,
    codec="libx264",
    frame_indices=range(6),
    *,
    draw=draw_moving_frame,
    audio=None,
    prepare=None,
    muxer_options=None,
    **options,
):
    """Write a frame at each of `frame_indices`, at 25 fps. The audio is silent until 0.4 s, then a tone."""
    with av.open(str(path), "w", options.pop("format", None), container_options=muxer_options) as container:
        pixels = options.pop("pix_fmt", "yuvj420p" if codec == "mjpeg" else "yuv420p")
        stream = container.add_stream(codec, FRAME_RATE, options)
        encoder = stream.codec_context
        encoder.height, encoder.width = draw(0).shape[:2]
        encoder.pix_fmt, encoder.thread_count = pixels, 1
        if prepare:
            prepare(stream)
        audio = audio and container.add_stream(audio, 48000, layout="mono")
        for frame_index in range(frame_indices[-1] + 1):
            if frame_index in frame_indices:
                frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(draw(frame_index)), "rgb24")
                frame.pts, frame.time_base = frame_index, Fraction(1, FRAME_RATE)
                container.mux(stream.encode(frame))
            if audio:
                tone = np.sin(np.arange(1920) * np.pi / 24) * 20000 * (frame_index >= 10)
                audio_frame = av.AudioFrame.from_ndarray(tone.astype(np.int16)[None], "s16", "mono")
                audio_frame.sample_rate, audio_frame.pts = 48000, frame_index * 1920
                container.mux(audio.encode(audio_frame))
        for item in container.streams:
            container.mux(item.encode(None))
    return str(path)
