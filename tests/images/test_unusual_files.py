"""Unusual but complete files decode to the displayed image; files with missing pixels raise ImageError."""

import io
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from library import load_portrait_image
from PIL import Image, ImageCms
from portrait_pixels import GREY, RGB, compute_mean_difference, encode_image

import cascade
from cascade.images import ImageError, count_pages, read_colour, read_grey, read_mask, read_orientation
from cascade.training import read_dataset

FILES = Path(__file__).parent / "files"
JPEGS = {"baseline": {}, "progressive": {"progressive": True}, "restarts": {"restart_marker_rows": 1}}


def encode_tiff(*pages):
    """Each page is an array and tifffile's options."""
    content = io.BytesIO()
    with tifffile.TiffWriter(content) as writer:
        for samples, options in pages:
            writer.write(samples, **options)
    return content.getvalue()


def insert_chunk(png, kind, data, before=b"IDAT", checksum=None):
    offset = png.index(before) - 4
    chunk = struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum or zlib.crc32(kind + data))
    return png[:offset] + chunk + png[offset:]


@pytest.mark.parametrize("kind", JPEGS)
@pytest.mark.parametrize("trailer", [b"", b"\xff", b"\xff\xd8\xff\xe0junk", random.Random(1).randbytes(3000)], ids=len)
def test_complete_jpeg_without_end_marker_decodes(kind, trailer):
    content = encode_image(load_portrait_image(), "JPEG", **JPEGS[kind])
    for reduction in (1, 2):
        assert np.array_equal(read_grey(content[:-2] + trailer, reduction).grey, read_grey(content, reduction).grey)
    assert np.array_equal(read_colour(content[:-2] + trailer), Image.open(io.BytesIO(content)))


@pytest.mark.parametrize("kind", JPEGS)
def test_truncated_jpeg_raises_image_error(kind):
    content = encode_image(load_portrait_image(), "JPEG", **JPEGS[kind])
    at_restart = [content.rindex(b"\xff\xd0") + offset for offset in (0, 2)] if kind == "restarts" else []
    for length in [len(content) // 3, len(content) - 200, len(content) - 12, *at_restart]:
        with pytest.raises(ImageError, match="truncated"):
            read_grey(content[:length])


def test_lossless_jpeg_is_not_reduced():
    pixels = read_grey(FILES / "lossless.jpg", 2)
    assert pixels.reduction == 1
    assert compute_mean_difference(pixels.grey, Image.open(FILES / "lossless.jpg").convert("L")) < 0.1


def test_arithmetic_jpeg_longer_than_read_block_decodes(shared_data):
    short = (shared_data / "images" / "mozjpeg" / "testimgari.jpg").read_bytes()
    long = short[:2] + b"\xff\xfe" + struct.pack(">H", 63002) + bytes(63000) + short[2:]
    assert np.array_equal(read_grey(long).grey, read_grey(short).grey)


@pytest.mark.parametrize("before", [b"IDAT", b"IEND"])
@pytest.mark.parametrize(
    ("kind", "prefix", "checksum"),
    [(b"zTXt", b"a\0\0", None), (b"iTXt", b"a\0\1\0\0\0", None), (b"iCCP", b"a\0\0", None), (b"tEXt", b"a\0", 1)],
)
def test_png_with_invalid_ancillary_chunk_decodes(kind, prefix, checksum, before):
    exif = Image.Exif()
    exif[0x0112] = 3
    png = encode_image(load_portrait_image().rotate(180), "PNG", exif=exif)
    png = insert_chunk(png, kind, prefix + zlib.compress(b" " * 2**21), before, checksum)
    assert np.array_equal(read_grey(png).grey, GREY)
    assert read_orientation(png) == (3, (200, 160))


@pytest.mark.parametrize("in_subifd", [False, True])
def test_tiff_with_leading_thumbnail_decodes_main_page(in_subifd):
    thumbnail = {"subfiletype": 1, "subifds": 1 if in_subifd else None, "extratags": [(274, "H", 1, 6)]}
    content = encode_tiff((RGB[::8, ::8], thumbnail), (np.rot90(RGB), {}))
    assert np.array_equal(read_grey(content).grey, GREY)
    assert count_pages(content) == 1


def test_tiff_with_only_preview_raises_image_error():
    with pytest.raises(ImageError, match="only a preview"):
        read_grey(encode_tiff((RGB, {"subfiletype": 1})))
    with pytest.raises(ImageError, match="camera's raw file"):
        read_grey(encode_tiff((RGB, {"subfiletype": 1, "subifds": 1}), (GREY.astype("u2"), {"photometric": "cfa"})))


def test_count_pages_counts_tiff_pages_and_defaults_to_1(tmp_path):
    assert count_pages(encode_tiff(*[(GREY, {})] * 3)) == 3
    assert (
        count_pages(encode_image(load_portrait_image(), "PNG"))
        == count_pages(b"II*\0")
        == count_pages(tmp_path / "gone.tif")
        == 1
    )


OPAQUE = np.full(GREY.shape, 255, np.uint8)
LAYOUTS = {
    "white is zero": (65535 - GREY.astype("u2") * 257, {"photometric": "miniswhite"}),
    "white is zero, big-endian": ((65535 - GREY.astype("u2") * 257).astype(">u2"), {"photometric": "miniswhite"}),
    "white is zero, float": (1 - GREY / np.float32(255), {"photometric": "miniswhite"}),
    "10 bits of colour": (RGB.astype("u2") * 4, {"compression": "zlib", "predictor": True, "tile": (64, 64)}),
    "planes": (np.moveaxis(RGB.astype("u2") * 16, 2, 0), {"photometric": "rgb", "planarconfig": "separate"}),
    "float colour": (RGB / np.float32(255), {"photometric": "rgb"}),
    "float64": (GREY / 255, {}),
    "float16": ((GREY / 255).astype("f2"), {}),
    "signed": (GREY.astype("i2") * 128, {}),
    "32 bits": (GREY.astype("u4") * 0x01010101, {}),
    "associated alpha": (np.dstack([GREY, OPAQUE]), {"extrasamples": ["assocalpha"]}),
    "16-bit alpha": (np.dstack([GREY, OPAQUE]).astype("u2") * 257, {"extrasamples": ["unassalpha"]}),
    "infrared": (np.dstack([RGB, 0 * OPAQUE]).astype("u2"), {"photometric": "rgb", "extrasamples": ["unspecified"]}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tiff_sample_layouts_decode_to_expected_pixels(layout):
    content = encode_tiff(LAYOUTS[layout])
    assert np.array_equal(read_grey(content).grey, GREY)
    assert compute_mean_difference(read_colour(content).convert("L"), GREY) < 0.1
    with pytest.raises(ImageError):
        read_grey(content[:-999])


def test_unsupported_tiff_error_names_compression():
    content = cv2.imencode(".tif", RGB / np.float32(255), [cv2.IMWRITE_TIFF_COMPRESSION, 34676])[1].tobytes()
    with pytest.raises(ImageError, match=r"a TIFF of 3 × .*SGILOG"):
        read_grey(content)


@pytest.mark.parametrize("bits", [8, 10, 14, 16])
@pytest.mark.parametrize("suffix", [".png", ".tif", ".pnm"])
@pytest.mark.parametrize("pixels", [GREY, RGB], ids=["grey", "colour"])
def test_16_bit_file_with_hot_pixels_equals_its_array(pixels, suffix, bits):
    samples = pixels.astype(np.uint16) << (bits - 8)
    samples[:2, :2] = samples[:, -1] = 65535
    content = cv2.imencode(suffix, samples[..., ::-1] if samples.ndim == 3 else samples)[1].tobytes()
    assert np.array_equal(read_grey(content).grey[2:, :-1], GREY[2:, :-1])
    if suffix == ".png":
        faces = cascade.detect(samples)
        assert len(faces) == 1
        assert faces == cascade.detect(content)


def test_ppm_is_scaled_by_maxval():
    content = b"P6\n# 10 bits\n200 160\n1023\n" + (RGB.astype("u2") * 4).astype(">u2").tobytes()
    assert np.array_equal(read_colour(content), RGB)


@pytest.mark.parametrize("outlier", [2.5, 1e9, np.inf, np.nan, -3])
def test_float_outlier_changes_only_its_pixel(outlier):
    samples = GREY / np.float32(255)
    samples[0, 0] = outlier
    grey = read_grey(encode_tiff((samples, {}))).grey
    assert np.array_equal(grey.ravel()[1:], GREY.ravel()[1:])
    assert cascade.detect(samples) == cascade.detect(grey)


@pytest.mark.parametrize("form", ["PNG", "WEBP", "TIFF", "array", "16-bit array", "PIL"])
def test_detect_ignores_fully_transparent_face(form):
    rgba = np.dstack([np.hstack([RGB, RGB]), np.hstack([OPAQUE, 0 * OPAQUE])])
    image = Image.fromarray(rgba)
    arguments = {"array": rgba, "16-bit array": rgba.astype("u2") * 257, "PIL": image}
    faces = cascade.detect(
        arguments[form] if form in arguments else encode_image(image, form, lossless=True, exact=True)
    )
    assert [face.x < 200 for face in faces] == [True]


def test_partial_alpha_compositing_matches_pillow():
    image = load_portrait_image()
    image.putalpha(Image.linear_gradient("L").resize(image.size))
    expected = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    assert compute_mean_difference(read_grey(image).grey, expected.convert("L")) < 0.5
    premultiplied = np.asarray(image.convert("RGBa")).astype("u2") * 257
    content = encode_tiff((premultiplied, {"photometric": "rgb", "extrasamples": ["assocalpha"]}))
    assert compute_mean_difference(read_colour(content), expected.convert("RGB")) < 0.5


@pytest.mark.parametrize("foreground", [0, 255])
def test_read_dataset_keeps_shape_of_transparent_logo(tmp_path, foreground):
    shape = np.zeros((24, 24), np.uint8)
    shape[4:20, 10:14] = 255
    for directory in ("logos", "others"):
        (tmp_path / directory).mkdir()
        Image.fromarray(np.dstack([np.full_like(shape, foreground), shape])).save(tmp_path / directory / "a.png")
    (example,) = read_dataset(tmp_path / "logos", tmp_path / "others").examples
    assert np.array_equal(example.grey, np.where(shape, foreground, 255 - foreground))


@pytest.mark.parametrize(("dtype", "inside"), [("u1", 1), ("u1", 255), ("u2", 1), ("f4", 1), ("?", 1)])
def test_read_mask_equals_source_array(dtype, inside):
    mask = GREY > 100
    assert np.array_equal(read_mask(encode_image(Image.fromarray((mask * inside).astype(dtype)), "TIFF")), mask)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_colour_profile_is_converted_to_srgb(format):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # The first channel is the blue primary, and the third the red one.
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    colour = read_colour(encode_image(Image.fromarray(RGB[..., ::-1]), format, icc_profile=swapped))
    assert compute_mean_difference(colour, RGB) < 4
    assert colour.info == {}
    assert (
        compute_mean_difference(read_colour(encode_image(load_portrait_image(), format, icc_profile=b"broken")), RGB)
        < 4
    )


def test_tiled_heic_decodes_upright_and_raises_if_truncated():
    content = (FILES / "tiled.heic").read_bytes()
    grey = read_grey(content).grey
    assert compute_mean_difference(grey, GREY) < 6
    assert read_orientation(content) == (6, (160, 200))
    with pytest.raises(ImageError, match="truncated"):
        read_grey(content[:-300])


def test_missing_decoder_error_names_install_command(tmp_path):
    (tmp_path / "clip.mp4").write_bytes(b"\0\0\0\x18ftypisom")
    program = (
        "import sys; sys.modules.update(av=None, pi_heif=None, pillow_heif=None); import cascade;"
        "print(*(result.error for result in cascade.detect_many(sys.argv[1:])))"
    )
    command = [sys.executable, "-c", program, FILES / "tiled.heic", tmp_path / "clip.mp4"]
    errors = subprocess.check_output(command, text=True)
    assert "pip install pillow-heif" in errors
    assert "pip install" in errors.partition("pillow-heif")[2]
