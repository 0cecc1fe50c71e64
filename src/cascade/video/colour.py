"""Conversion of decoded frames to full-range grey and RGB arrays."""

import threading
from functools import lru_cache

import av
import numpy as np
from av.filter import Graph
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from numpy.typing import NDArray
from PIL import Image

from cascade.pixels.grey import Grey, convert_to_grey
from cascade.video.filters import build_filter_graph

# Matrix coefficients, as numbered in ITU-T H.273.
_RGB_MATRIX, _SMPTE170M_MATRIX, _YCGCO_MATRIX = 0, 6, 8
_SUPPORTED_MATRICES = {*Colorspace, _RGB_MATRIX, _SMPTE170M_MATRIX}
_YCGCO_TO_RGB = (1, -1, 1, 0, 1, 1, 0, -128, 1, -1, -1, 256)
_HDR_TRANSFERS = ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67
_RANGE_GAIN = round(256 * 255 / 219)
_LUMA_PLANE_FORMATS = {"nv12", "nv21"} | {
    f"yuv{j}{chroma}p" for j in ("", "j") for chroma in (410, 411, 420, 422, 440, 444)
}
_tone_mapping_lock = threading.Lock()


def resolve_colour_matrix(frame: av.VideoFrame) -> bool:
    """Replace a matrix that is unspecified, or that FFmpeg cannot convert, by the nearest supported one.

    Returns:
        Whether the frame is YCgCo, which the caller must pass on to `convert_frame_to_rgb`.
    """
    matrix = frame.colorspace
    if frame.format.is_rgb or frame.format.has_palette or matrix in _SUPPORTED_MATRICES:
        return False
    if frame.color_primaries == ColorPrimaries.BT2020:
        frame.colorspace = Colorspace.BT2020
    elif frame.width >= 1280 or frame.height > 576 or frame.color_primaries == ColorPrimaries.BT709:
        frame.colorspace = Colorspace.ITU709
    else:
        frame.colorspace = Colorspace.ITU601
    return matrix == _YCGCO_MATRIX


def convert_frame_to_rgb(frame: av.VideoFrame, is_ycgco: bool) -> NDArray[np.uint8]:
    """Return an (H, W, 3) array. HDR frames are converted to sRGB."""
    if is_ycgco:
        planes = _convert_format(frame, "yuv444p")
        return np.array(Image.merge("RGB", [Image.fromarray(plane) for plane in planes]).convert("RGB", _YCGCO_TO_RGB))
    if frame.color_trc in _HDR_TRANSFERS:
        with _tone_mapping_lock:
            graph = _get_tone_mapping_graph(frame.width, frame.height, frame.format.name, frame.colorspace)
            graph.vpush(frame)
            frame = graph.vpull()
    return _convert_format(frame, "rgb24")


def convert_frame_to_grey(frame: av.VideoFrame) -> Grey:
    """Return the luma as an (H, W) array, which may share memory with `frame`."""
    if frame.format.is_rgb or frame.format.has_palette:
        return convert_to_grey(_convert_format(frame, "rgb24"))
    plane = frame.planes[0]
    if frame.format.name not in _LUMA_PLANE_FORMATS or plane.line_size < 0:
        return _convert_format(frame, "gray")
    luma = np.ndarray((plane.height, plane.width), np.uint8, memoryview(plane), strides=(plane.line_size, 1))
    return luma if frame.color_range == ColorRange.JPEG or "yuvj" in frame.format.name else _expand_to_full_range(luma)


@lru_cache(maxsize=4)
def _get_tone_mapping_graph(width: int, height: int, format_name: str, matrix: int) -> Graph:
    """The graph is cached because FFmpeg takes about a second to compute its lookup table."""
    # This intent maps HDR reference white (203 cd/m²) to sRGB white; the perceptual intent darkens mid-tones.
    options = "out_transfer=iec61966-2-1:out_primaries=bt709:intent=relative_colorimetric"
    return build_filter_graph(width, height, format_name, matrix, [("scale", options), ("format", "rgb24")])


def _convert_format(frame: av.VideoFrame, format_name: str) -> NDArray[np.uint8]:
    # Threads must not share the frame's own reformatter, and the callers' threads already occupy the CPU.
    converted = VideoReformatter().reformat(frame, format=format_name, dst_color_range=ColorRange.JPEG, threads=1)
    return np.asarray(converted.to_ndarray(), np.uint8)


def _expand_to_full_range(luma: Grey) -> Grey:
    """Map 16..235 to 0..255, about twice as fast as FFmpeg's conversion."""
    grey = np.empty(luma.shape, np.uint8)
    row_count = 2**18 // luma.shape[1] + 1
    for top in range(0, len(luma), row_count):
        band = np.multiply(luma[top : top + row_count].clip(16, 235), _RANGE_GAIN, dtype=np.uint16)
        band -= 16 * _RANGE_GAIN - 128  # The product may have wrapped, but the difference fits.
        np.right_shift(band, 8, out=grey[top : top + row_count], casting="unsafe")
    return grey
