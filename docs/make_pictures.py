"""Generate the illustrations of the manual by running each recipe. Needs the extra `dev`."""

import tempfile
from pathlib import Path

import skimage.data
from lxml import etree
from matplotlib.cbook import get_sample_data
from PIL import ExifTags, Image, ImageDraw, ImageOps

import cascade
from cascade.formats.xmp.sidecar import add_faces

DOCS = Path(__file__).parent
COLLINS = Image.open(DOCS.parent / "examples" / "astronaut.jpg")
HOPPER = Image.open(get_sample_data("grace_hopper.jpg", asfileobj=False))
GAP = 6


def save_sheet(name: str, *rows: list[Image.Image], height: int) -> None:
    scaled = [
        [ImageOps.contain(image, (4 * height, height), Image.Resampling.LANCZOS) for image in row] for row in rows
    ]
    width = max(sum(image.width + GAP for image in row) for row in scaled)
    sheet = Image.new("RGB", (width - GAP, len(rows) * (height + GAP) - GAP), "white")
    for index, row in enumerate(scaled):
        left = 0
        for image in row:
            sheet.paste(image, (left, index * (height + GAP)))
            left += image.width + GAP
    sheet.save(DOCS / name, quality=85, optimize=True)


def make_tracks_image() -> None:
    scene = Image.fromarray(skimage.data.rocket()).resize((300, 200))
    collins = COLLINS.resize((90, 90), box=(145, 35, 305, 195))
    hopper = HOPPER.resize((90, 90), box=(110, 65, 420, 375))
    tracker, frames = cascade.Tracker(), []
    for step in range(0, 190, 5):
        frame = scene.copy()
        frame.paste(hopper, (195 - step, 35))
        frame.paste(collins, (10 + step, 75))
        frames.append(cascade.draw_detections(frame, tracker.update(frame)))
    save_sheet("tracks.jpg", [frames[0], frames[19], frames[-1]], height=160)


def make_avatars_image() -> None:
    rotated = [
        COLLINS.rotate(25, Image.Resampling.BICUBIC, center=(225, 130)).crop((115, 50, 335, 270)),
        HOPPER.rotate(-20, Image.Resampling.BICUBIC, center=(262, 260)).crop((62, 60, 462, 460)),
        COLLINS.rotate(-28, Image.Resampling.BICUBIC, center=(225, 130)).crop((125, 45, 335, 255)),
        HOPPER.rotate(15, Image.Resampling.BICUBIC, center=(262, 260)).crop((62, 55, 472, 465)),
    ]
    portraits = [image.resize((200, 200), Image.Resampling.LANCZOS) for image in rotated]
    detections = [cascade.detect(portrait)[:1] for portrait in portraits]
    crops = [
        cascade.crop(*pair, align=True, margin=0.15, size=140)[0] for pair in zip(portraits, detections, strict=True)
    ]
    annotated = list(map(cascade.draw_detections, portraits, detections, strict=True))
    save_sheet("avatars.jpg", annotated, crops, height=140)


def make_redaction_image() -> None:
    portrait = COLLINS.crop((100, 0, 350, 250))
    faces = cascade.detect(portrait)
    redacted = [cascade.redact_detections(portrait, faces, method) for method in ("blur", "pixelate", "fill")]
    save_sheet("redaction.jpg", [portrait, *redacted], height=140)


def make_thumbnails_image() -> None:
    faces = cascade.detect(COLLINS)
    thumbnails = [cascade.crop_thumbnail(COLLINS, faces, size) for size in ((1200, 630), (360, 640))]
    save_sheet("thumbnails.jpg", [COLLINS, *thumbnails], height=160)


def make_regions_image() -> None:
    """The box is drawn from the sidecar's numbers."""
    stored = COLLINS.crop((50, 0, 400, 480)).transpose(Image.Transpose.ROTATE_90)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "a.jpg")
        stored.save(path, exif=exif)
        add_faces(path, cascade.detect(path)[:1])
        area = etree.parse(f"{path}.xmp").find(".//{*}Area")
    x, y, width, height = (float(area.findtext(f"{{*}}{n}")) * s for n, s in zip("xywh", stored.size * 2, strict=True))
    canvas = ImageDraw.Draw(stored)
    canvas.rectangle((x - width / 2, y - height / 2, x + width / 2, y + height / 2), outline="#00ff46", width=5)
    save_sheet("regions.jpg", [stored, stored.transpose(Image.Transpose.ROTATE_270)], height=160)


if __name__ == "__main__":
    make_tracks_image()
    make_avatars_image()
    make_redaction_image()
    make_thumbnails_image()
    make_regions_image()
