"""Decoded pixels follow the crop, orientation, bit depth and colour space that the file declares."""

import io
import struct
import zlib

import cv2
import numpy as np
import pillow_heif
import pytest
import tifffile
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from portrait_pixels import GREY, RGB, compute_mean_difference, encode_image

from cascade.images import is_animated, read_colour, read_grey, read_orientation, read_size

XMP_ORIENTATION = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><a tiff:Orientation="6"/></x:xmpmeta>'


def make_exif(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def encode_heic(pixels, **options):
    stream = io.BytesIO()
    pillow_heif.from_pillow(Image.fromarray(pixels)).save(stream, quality=90, **options)
    return stream.getvalue()


def encode_png(samples, chunk_type, data):
    content = cv2.imencode(".png", samples[..., ::-1] if samples.ndim == 3 else samples)[1].tobytes()
    chunk = struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))
    return content[:33] + chunk + content[33:]


def insert_avif_property(content, box):
    """Add an essential property to the only item of a file written by Pillow, after its descriptive properties."""
    result = bytearray(content)

    def add_to_field(offset, amount, length=4):
        result[offset : offset + length] = (int.from_bytes(result[offset : offset + length]) + amount).to_bytes(length)

    ipma = content.index(b"ipma") - 4
    property_count = content[ipma + 18]
    for box_type, amount in ((b"meta", len(box) + 1), (b"iprp", len(box) + 1), (b"ipco", len(box)), (b"ipma", 1)):
        add_to_field(content.index(box_type) - 4, amount)
    add_to_field(content.index((content.index(b"mdat") + 4).to_bytes(4), content.index(b"iloc")), len(box) + 1)
    add_to_field(ipma + 18, 1, 1)
    result.insert(ipma + 19 + 4, 0x80 | property_count + 1)
    result[ipma:ipma] = box
    return bytes(result)


@pytest.mark.parametrize(("orientation", "quarter_turns"), [(1, 0), (6, -1)])
def test_avif_is_cropped_before_orientation(orientation, quarter_turns):
    clap = struct.pack(">I4sIIIIiIiI", 40, b"clap", 120, 1, 100, 1, -20, 1, 20, 2)
    content = encode_image(Image.fromarray(RGB), "AVIF", quality=95, exif=make_exif(orientation))
    content = insert_avif_property(content, clap)
    expected = np.rot90(RGB[40:140, 20:140], quarter_turns)
    assert compute_mean_difference(read_colour(content), expected) < 3
    assert read_size(content) == read_grey(content).size == expected.shape[1::-1]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_heic_orientation_comes_from_its_boxes(orientation):
    stored = Image.fromarray(RGB)
    stored.getexif()[0x0112] = orientation
    # Renaming the EXIF item's type leaves only irot and imir.
    content = encode_heic(RGB, exif=stored.getexif().tobytes()).replace(b"Exif", b"none", 1)
    assert read_orientation(content) == (orientation, (200, 160))
    assert compute_mean_difference(read_colour(content), ImageOps.exif_transpose(stored)) < 4


def test_heic_exif_orientation_without_irot_is_ignored():
    content = bytearray(encode_heic(RGB, exif=make_exif(6).tobytes()))
    content[content.index(b"irot") + 4] = 0
    assert read_orientation(content) == (1, (200, 160))
    assert compute_mean_difference(read_colour(content), RGB) < 4


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
def test_xmp_orientation_is_ignored(format):
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", XMP_ORIENTATION.decode())
    options = {"xmp": XMP_ORIENTATION, "pnginfo": text, "tiffinfo": {700: XMP_ORIENTATION}}
    content = encode_image(Image.fromarray(RGB), format, **options)
    assert XMP_ORIENTATION in content
    assert read_size(content) == read_grey(content).size == read_colour(content).size == (200, 160)


def test_linear_profile_with_srgb_name_prefix_is_converted():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    curve = profile.index(b"para")
    profile[curve + 8 : curve + 16] = struct.pack(">HHI", 0, 0, 0x10000)  # Gamma 1.
    name = "sRGB IEC61966-2.1 (Linear RGB Profile)".encode("utf-16-be")
    description = b"mluc" + struct.pack(">III4sII", 0, 1, 12, b"enUS", len(name), 28) + name
    entry = profile.index(b"desc")
    profile[entry + 4 : entry + 12] = struct.pack(">II", len(profile), len(description))
    profile += description
    profile[:4] = len(profile).to_bytes(4)
    content = encode_image(Image.new("RGB", (8, 8), (55, 55, 55)), "PNG", icc_profile=bytes(profile))
    assert read_colour(content).getpixel((0, 0)) == (128, 128, 128)


def encode_tiff(samples, **options):
    stream = io.BytesIO()
    tifffile.imwrite(stream, samples, **options)
    return stream.getvalue()


SRGB_PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
DECLARED_DEPTH_ENCODERS = {
    "PGM maxval": lambda grey: b"P5 200 160 4095\n" + (grey * 16).astype(">u2").tobytes(),
    "TIFF MaxSampleValue": lambda grey: encode_tiff(grey * 16, extratags=[(281, "H", 1, 4095)]),
    "PNG sBIT": lambda grey: encode_png(grey * 257, b"sBIT", b"\x0c"),
    "ICC profile": lambda grey: encode_tiff(np.dstack([grey * 257] * 3), photometric="rgb", iccprofile=SRGB_PROFILE),
}


@pytest.mark.parametrize("encode", DECLARED_DEPTH_ENCODERS.values(), ids=DECLARED_DEPTH_ENCODERS)
def test_dark_image_with_declared_depth_is_not_brightened(encode):
    dark = GREY // 5
    content = encode(dark.astype(np.uint16))
    assert np.array_equal(read_grey(content).grey, dark)
    assert compute_mean_difference(read_colour(content).convert("L"), dark) < 0.1


def convert_to_hdr(rgb, transfer):
    """Encode sRGB as BT.2020 signals from 0 to 1, with white at 203 cd/m², by the forward formulas of BT.2100."""
    linear = np.where(rgb <= 10, rgb / 255 / 12.92, ((rgb / 255 + 0.055) / 1.055) ** 2.4)
    luminance = 203 * linear @ np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]).T
    if transfer == 16:
        power = (luminance / 10_000) ** (2610 / 16384)
        return ((3424 + 2413 * 32 * power) / (4096 + 2392 * 32 * power)) ** (2523 / 32)
    display = luminance / 1000 + 1e-12
    scene = display * (display @ [0.2627, 0.678, 0.0593])[..., None] ** (-0.2 / 1.2)
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), 0.17883277 * np.log(abs(12 * scene - 0.28466892)) + 0.55991073)


@pytest.mark.parametrize("transfer", [16, 18], ids=["PQ", "HLG"])
@pytest.mark.parametrize("format", ["PNG", "AVIF", "HEIF"])
def test_hdr_image_is_tone_mapped_to_its_sdr_source(format, transfer):
    signal = convert_to_hdr(RGB, transfer)
    pixels = np.rint(signal * 255).astype(np.uint8)
    if format == "PNG":
        content = encode_png(np.rint(signal * 65535).astype(np.uint16), b"cICP", bytes([9, transfer, 0, 1]))
    elif format == "HEIF":
        content = encode_heic(pixels, chroma=444, color_primaries=9, transfer_characteristics=transfer)
    else:
        content = encode_image(Image.fromarray(pixels), "AVIF", quality=100, subsampling="4:4:4")
        offset = content.index(b"nclx") + 4
        content = content[:offset] + struct.pack(">HH", 9, transfer) + content[offset + 4 :]
    assert compute_mean_difference(pixels, RGB) > 15
    assert compute_mean_difference(read_colour(content), RGB) < 4


@pytest.mark.parametrize("orientation", [1, 2, 6, 7])
def test_jpeg_grey_and_colour_equal_those_of_its_decoded_array(orientation):
    content = encode_image(Image.fromarray(RGB), "JPEG", exif=make_exif(orientation))
    expected = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(content))))
    assert np.array_equal(read_grey(content, keep_colour=True).colour, expected)
    assert np.array_equal(read_grey(content).grey, cv2.cvtColor(expected, cv2.COLOR_RGB2GRAY))
    reduced = read_grey(content, 2, keep_colour=True)
    assert reduced.colour.shape[:2] == reduced.grey.shape
    assert compute_mean_difference(reduced.colour, Image.fromarray(expected).reduce(2)) < 3


def test_colour_is_none_for_grey_file_or_without_keep_colour():
    assert read_grey(encode_image(Image.fromarray(GREY), "JPEG"), keep_colour=True).colour is None
    assert read_grey(encode_image(Image.fromarray(RGB), "JPEG")).colour is None


@pytest.mark.parametrize("suffix", ["gif", "webp", "png", "avif"])
def test_is_animated_only_with_several_frames(tmp_path, suffix):
    first, second = (Image.new("RGB", (32, 32), colour) for colour in ("red", "blue"))
    first.save(tmp_path / f"single.{suffix}")
    first.save(tmp_path / f"animated.{suffix}", save_all=True, append_images=[second])
    results = [is_animated(tmp_path / f"{name}.{suffix}") for name in ("single", "animated", "missing")]
    assert results == [False, True, False]
