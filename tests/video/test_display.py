"""Frames as a player displays them."""

import io
import pickle
import struct
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from av.stream import Disposition
from PIL import Image
from portrait_pixels import GREY, RGB, compute_mean_difference
from video_files import draw_moving_frame, write_video

import cascade
from cascade.video.reader import Pipe, is_video

LUMA_WEIGHTS = {601: (0.299, 0.587, 0.114), 709: (0.2126, 0.7152, 0.0722), 2020: (0.2627, 0.678, 0.0593)}
BT709_TO_BT2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])


def convert_to_ycbcr(rgb, standard):
    luma = rgb @ (weights := LUMA_WEIGHTS[standard])
    return luma, (rgb[..., 2] - luma) / (2 - 2 * weights[2]), (rgb[..., 0] - luma) / (2 - 2 * weights[0])


def write_planes(path, luma, first_chroma, second_chroma, **tags):
    """Write one lossless 10-bit limited-range frame from luma in 0..1 and chroma in -0.5..0.5."""
    planes = np.stack([64 + 876 * luma, 512 + 896 * first_chroma, 512 + 896 * second_chroma]).round().astype("<u2")
    frame = av.VideoFrame(*luma.shape[::-1], "yuv444p10le")
    for plane, samples in zip(frame.planes, planes, strict=True):
        plane.update(np.pad(samples, [(0, 0), (0, plane.line_size // 2 - plane.width)]))
    with av.open(path, "w") as container:
        stream = container.add_stream("ffv1", 25, width=frame.width, height=frame.height, pix_fmt="yuv444p10le")
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
        container.mux(stream.encode(frame) + stream.encode(None))
    return path


def test_read_frames_yields_writable_rgb_pixels_until_duration(tmp_path):
    frames = list(cascade.read_frames(Path(write_video(tmp_path / "a.mp4")), duration=0.1))
    assert [(frame.index, frame.time) for frame in frames] == [(0, 0), (1, 0.04), (2, 0.08)]
    pixels = frames[2].pixels
    assert (pixels.dtype, pixels.flags.writeable, pixels.flags.c_contiguous) == (np.uint8, True, True)
    assert compute_mean_difference(pixels, draw_moving_frame(2)) < 6


@pytest.mark.parametrize("arguments", [{"every": 0}, {"duration": 0}, {"duration": float("nan")}])
def test_read_frames_rejects_invalid_argument_before_iteration(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        cascade.read_frames("a.mp4", **arguments)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_read_frames_decodes_animation_from_file_and_pipe(tmp_path, suffix):
    first, *others = (Image.fromarray(draw_moving_frame(5 * index)) for index in range(3))
    first.save(path := tmp_path / f"a.{suffix}")
    assert not is_video(str(path))
    first.save(path, save_all=True, append_images=others, duration=[100, 200, 100], lossless=True, loop=0)
    for source in str(path), Pipe(io.BytesIO(path.read_bytes())):
        assert is_video(source)
        frames = list(cascade.read_frames(source))
        assert [frame.time for frame in frames] == [0, 0.1, 0.3]
        assert compute_mean_difference(pickle.loads(pickle.dumps(frames[2])).pixels, draw_moving_frame(10)) < 4


@pytest.mark.parametrize(
    ("size", "standard", "tags"),
    [
        ((1280, 16), 709, {}),
        ((16, 600), 709, {}),
        ((720, 576), 601, {}),
        ((1280, 16), 601, {"colorspace": 6}),
        ((64, 16), 2020, {"colorspace": 12, "color_primaries": 9}),
    ],
)
def test_pixels_use_tagged_matrix_or_select_it_by_size(tmp_path, size, standard, tags):
    rgb = np.broadcast_to([200, 40, 60], (*size[::-1], 3))
    (frame,) = cascade.read_frames(write_planes(tmp_path / "a.mkv", *convert_to_ycbcr(rgb / 255, standard), **tags))
    assert np.abs(frame.pixels - rgb).max() <= 2


def test_pixels_convert_ycgco(tmp_path):
    red, green, blue = RGB.transpose(2, 0, 1) / 255
    planes = (red + 2 * green + blue) / 4, (2 * green - red - blue) / 4, (red - blue) / 2
    (frame,) = cascade.read_frames(write_planes(tmp_path / "a.mkv", *planes, colorspace=8))
    assert compute_mean_difference(frame.pixels, RGB) < 1.5


@pytest.mark.parametrize("matrix", [10, 11, 13, 14])
def test_pixels_keep_luma_for_matrix_that_ffmpeg_rejects(tmp_path, matrix):
    (frame,) = cascade.read_frames(
        write_planes(tmp_path / "a.mkv", GREY / 255, 0.0 * GREY, 0.0 * GREY, colorspace=matrix)
    )
    assert compute_mean_difference(frame.to_grey(), GREY) < 1.5
    assert compute_mean_difference(frame.pixels[..., 1], GREY) < 1.5


@pytest.mark.parametrize("transfer", [16, 18], ids=["PQ", "HLG"])
def test_pixels_convert_hdr_to_srgb(tmp_path, transfer):
    """The frame is encoded by the formulas of ITU-R BT.2100, with sRGB white at 203 cd/m²."""
    srgb = RGB / 255
    nits = 203 * np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92) @ BT709_TO_BT2020.T
    if transfer == 16:
        power = (nits / 10_000) ** 0.1593017578125
        signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    else:
        scene = nits / 1000 * (nits @ LUMA_WEIGHTS[2020] / 1000 + 1e-9)[..., None] ** (-1 / 6)
        logarithmic = 0.17883277 * np.log(np.maximum(12 * scene, 1) - 0.28466892) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), logarithmic)
    tags = {"colorspace": 9, "color_primaries": 9, "color_trc": transfer}
    (frame,) = cascade.read_frames(write_planes(tmp_path / "a.mkv", *convert_to_ycbcr(signal, 2020), **tags))
    assert compute_mean_difference(frame.pixels, RGB) < 4


def test_read_frames_applies_container_crop_before_rotation(tmp_path):
    stored = np.pad(np.rot90(RGB), [(8, 24), (30, 2), (0, 0)])
    options = {"draw": lambda _: stored, "prepare": lambda stream: stream.set_display_rotation(-90), "crf": "10"}
    path = Path(write_video(tmp_path / "a.mov", frame_indices=[0], **options))
    content = bytearray(path.read_bytes())
    # Insert a `clap` box (width, height and centre offsets, as fractions), and enlarge the boxes that contain it.
    position = content.rindex(b"avcC") - 4
    for name in b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"avc1":
        offset = content.rindex(name, 0, position) - 4
        struct.pack_into(">I", content, offset, struct.unpack_from(">I", content, offset)[0] + 40)
    content[position:position] = struct.pack(">I4s8i", 40, b"clap", 160, 1, 200, 1, 14, 1, -8, 1)
    path.write_bytes(content)
    (frame,) = cascade.read_frames(path)
    assert compute_mean_difference(frame.pixels, RGB) < 4
    assert compute_mean_difference(frame.to_grey(), GREY) < 4


@pytest.mark.parametrize("codec", ["mpeg2video", "libx264"])
def test_read_frames_follows_aspect_ratio_changes(tmp_path, codec):
    def encode_part(ratio):
        def set_ratio(stream):
            stream.codec_context.sample_aspect_ratio = ratio

        return Path(write_video(tmp_path / "part.ts", codec, range(12), prepare=set_ratio, bf="2")).read_bytes()

    (path := tmp_path / "a.ts").write_bytes(b"".join(map(encode_part, [Fraction(1), Fraction(64, 45), Fraction(1)])))
    assert [frame.pixels.shape[1] for frame in cascade.read_frames(path)] == [200] * 12 + [284] * 12 + [200] * 12


@pytest.mark.parametrize("suffix", ["mkv", "mp4"])
def test_read_frames_selects_default_video_track(tmp_path, suffix):
    with av.open(path := tmp_path / f"a.{suffix}", "w") as container:
        streams = [container.add_stream("libx264", 25, width=200, height=160) for _ in range(2)]
        streams[1].disposition = Disposition.default
        for stream, pixels in zip(streams, (0 * RGB, RGB), strict=True):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")) + stream.encode(None))
    (frame,) = cascade.read_frames(path)
    assert compute_mean_difference(frame.pixels, RGB) < 6


@pytest.mark.parametrize("every", [1, 2])
def test_read_frames_deinterlaces_without_changing_times(tmp_path, every):
    def draw_fields(index):
        pixels = draw_moving_frame(12 * index)
        pixels[::2] = draw_moving_frame(12 * index + 6)[::2]  # The encoder's default is bottom field first.
        return pixels

    path = write_video(tmp_path / "a.mpg", "mpeg2video", draw=draw_fields, flags="+ildct+ilme", qmax="2")
    frames = list(cascade.read_frames(path, every))
    assert [frame.time for frame in frames] == [index / 25 for index in range(0, 6, every)]
    for frame in frames:
        assert compute_mean_difference(frame.to_grey(), np.roll(GREY, 24 * frame.index, axis=1)) < 4
