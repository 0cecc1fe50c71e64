import io
import struct
import zlib

import numpy as np
import pytest
from library import load_portrait_image, parse_records, run_detect
from PIL import Image, ImageOps
from portrait_pixels import GREY, compute_mean_difference, encode_image

from cascade import limits
from cascade.images import ImageError, find_images, read_colour, read_exif, read_grey, read_orientation


@pytest.mark.parametrize("format", ["PNG", "TIFF", "BMP", "PPM", "JPEG2000"])
def test_read_grey_equals_opencv_for_lossless_formats(format):
    assert np.array_equal(read_grey(encode_image(load_portrait_image(), format)).grey, GREY)


@pytest.mark.parametrize(
    ("mode", "format"),
    [
        ("RGB", "JPEG"),
        ("CMYK", "JPEG"),
        ("CMYK", "TIFF"),
        ("P", "GIF"),
        ("P", "PNG"),
        ("RGBA", "WEBP"),
        ("LA", "PNG"),
        ("RGB", "AVIF"),
    ],
)
def test_signature_selects_decoder_regardless_of_suffix(tmp_path, mode, format):
    path = tmp_path / "père.TXT"
    path.write_bytes(encode_image(load_portrait_image().convert(mode, palette=Image.Palette.ADAPTIVE), format))
    assert compute_mean_difference(read_grey(path).grey, GREY) < 4
    assert (
        compute_mean_difference(
            read_colour(path), load_portrait_image().convert(mode, palette=Image.Palette.ADAPTIVE).convert("RGB")
        )
        < 5
    )


@pytest.mark.parametrize(
    ("dtype", "factor", "format"),
    [
        ("u2", 257, "PNG"),
        (">u2", 257, "TIFF"),
        ("u2", 16, "PNG"),
        ("u2", 64, "TIFF"),
        ("u2", 4, "PPM"),
        ("u2", 257, "PPM"),
        ("i4", 1, "TIFF"),
        ("f4", 1 / 255, "TIFF"),
    ],
)
def test_high_bit_depth_grey_is_scaled_to_8_bits(dtype, factor, format):
    content = encode_image(Image.fromarray((GREY.astype(float) * factor).astype(dtype)), format)
    assert np.array_equal(read_grey(content).grey, GREY)
    assert np.array_equal(np.asarray(read_colour(content))[..., 1], GREY)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied_once(format, orientation):
    stored = {2: GREY[:, ::-1], 3: GREY[::-1, ::-1], 4: GREY[::-1], 5: GREY.T, 6: np.rot90(GREY)}
    stored |= {1: GREY, 7: GREY[::-1, ::-1].T, 8: np.rot90(GREY, -1)}
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = encode_image(Image.fromarray(stored[orientation].copy()), format, exif=exif)
    for source in (content, Image.open(io.BytesIO(content)), read_colour(content)):
        pixels = read_grey(source)
        assert pixels.size == (200, 160)
        assert compute_mean_difference(pixels.grey, GREY) < 4
    assert read_grey(content, 4).size == (200, 160)
    assert read_orientation(content) == (orientation, stored[orientation].shape[::-1])


def test_image_with_corrupt_exif_decodes():
    content = encode_image(load_portrait_image(), "PNG", exif=b"Exif\0\0nonsense")
    assert np.array_equal(read_grey(content).grey, GREY)
    assert read_exif(content) == {}


@pytest.mark.parametrize(("allowed", "reduction"), [(1, 1), (1.9, 1), (3, 2), (4, 4), (100, 8)])
def test_read_grey_reduces_jpeg_up_to_max_reduction(allowed, reduction):
    pixels = read_grey(encode_image(load_portrait_image(), "JPEG", quality=95), allowed)
    assert (pixels.size, pixels.reduction) == ((200, 160), reduction)
    assert compute_mean_difference(pixels.grey, Image.fromarray(GREY).reduce(reduction)) < 2


def test_read_grey_does_not_modify_pil_image():
    image = Image.open(io.BytesIO(encode_image(load_portrait_image(), "JPEG")))
    read_grey(image, 8)
    assert (image.mode, image.size) == ("RGB", (200, 160))


def test_read_colour_composites_transparent_pixels():
    image = load_portrait_image()
    image.putalpha(0)
    assert np.all(np.asarray(read_colour(encode_image(image, "PNG"))) == 255)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "GIF", "BMP", "PPM", "JPEG2000"])
@pytest.mark.parametrize("fraction", [0, 0.001, 0.5, 0.95])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_truncated_file_raises_image_error_with_path(tmp_path, format, fraction):
    content = encode_image(load_portrait_image(), format)
    (tmp_path / "cut").write_bytes(content[: int(len(content) * fraction)])
    with pytest.raises(ImageError, match="cut: "):
        read_grey(tmp_path / "cut")


@pytest.mark.parametrize("rows", [2**14 + 1, 2**16])
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_oversized_image_is_refused_from_its_header(monkeypatch, rows):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", limits.MAX_PIXELS)
    content = bytearray(encode_image(Image.new("L", (1, 1)), "PNG"))
    content[16:24] = struct.pack(">II", 2**14, rows)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    with pytest.raises(ImageError, match="over the limit of 268,435,456 pixels"):
        read_grey(content)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "BMP", "AVIF"])
def test_pillow_pixel_limit_is_unchanged_and_named_in_error(monkeypatch, format):
    content = encode_image(load_portrait_image(), format)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    with pytest.raises(ImageError, match=r"Pillow's limit of 200 pixels.*set PIL\.Image\.MAX_IMAGE_PIXELS"):
        read_grey(content)
    assert Image.MAX_IMAGE_PIXELS == 100


def test_command_reads_a_200_megapixel_jpeg(tmp_path):
    Image.new("L", (16320, 12240), 128).save(tmp_path / "phone.jpg")
    process = run_detect("phone.jpg", "--min-size=2000", cwd=tmp_path)
    assert [(record["width"], record["height"]) for record in parse_records(process)] == [(16320, 12240)]
    assert process.returncode == 0


def test_read_grey_matches_pillow_on_sample_images(shared_data):
    failed_names = []
    for path in find_images([shared_data / "images"]):
        if path.parent.name == "heic" or (path.suffix == ".avif" and b"clap" in path.read_bytes()[:1000]):
            continue  # Pillow has no HEIC decoder, and ignores AVIF's crop.
        try:
            grey = read_grey(path).grey
        except ImageError:
            failed_names.append(path.name)
            continue
        with Image.open(path) as image:
            if image.mode == "I;16":
                expected = np.where(np.asarray(image) == image.info.get("transparency"), 255, np.asarray(image) / 257)
            else:
                upright = ImageOps.exif_transpose(image).convert("RGBA")
                expected = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("L")
            assert compute_mean_difference(grey, expected) < 1, path
    assert failed_names == ["hpredict_cmyk.tiff", "testorig12.jpg"]


def test_heic_sample_decodes_and_raises_if_truncated(shared_data):
    path = shared_data / "images" / "heic" / "samplefilehub.heif"
    assert read_grey(path).size == (640, 426)
    with pytest.raises(ImageError):
        read_grey(path.read_bytes()[:20000])
