"""Sidecars, read back by XPath, and by ExifTool where it is installed."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from lxml import etree
from PIL import Image, ImageOps

import cascade
from cascade import limits
from cascade.formats.xmp.sidecar import SidecarError, add_faces

needs_exiftool = pytest.mark.skipif(not shutil.which("exiftool"), reason="needs ExifTool")

NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "mwg-rs": "http://www.metadataworkinggroup.com/schemas/regions/",
    "stArea": "http://ns.adobe.com/xmp/sType/Area#",
    "stDim": "http://ns.adobe.com/xap/1.0/sType/Dimensions#",
    "MP": "http://ns.microsoft.com/photo/1.2/",
    "MPRI": "http://ns.microsoft.com/photo/1.2/t/RegionInfo#",
    "MPReg": "http://ns.microsoft.com/photo/1.2/t/Region#",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "darktable": "http://darktable.sf.net/",
}
DECLARED = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
NAMED, UNNAMED = (40, 20, 80, 60), (280, 100, 40, 80)
"""In an image of 400×200. The first has its centre at 0.2, 0.25."""


def build_packet(*descriptions, about=""):
    body = "\n".join(
        f'<rdf:Description rdf:about="{about}" {DECLARED} xmp:Rating="4">{entry}</rdf:Description>'
        if i == 0
        else f'<rdf:Description rdf:about="{about}" {DECLARED}>{entry}</rdf:Description>'
        for i, entry in enumerate(descriptions)
    )
    return (
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/">\n<rdf:RDF xmlns:rdf="{NAMESPACES["rdf"]}">{body}</rdf:RDF></x:xmpmeta>'
    )


def wrap_packet(text):
    return f'<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n{text}\n{" " * 200}\n<?xpacket end="w"?>'


def build_regions(item, size=(400, 200)):
    return f"""<mwg-rs:Regions rdf:parseType="Resource">
      <mwg-rs:AppliedToDimensions stDim:w="{size[0]}" stDim:h="{size[1]}" stDim:unit="pixel"/>
      <mwg-rs:RegionList><rdf:Bag>{item}</rdf:Bag></mwg-rs:RegionList></mwg-rs:Regions>"""


def build_region(area='stArea:x="0.2" stArea:y="0.25" stArea:w="0.2" stArea:h="0.3"', kind="Face"):
    return f"""<rdf:li><rdf:Description mwg-rs:Rotation="0.00000" mwg-rs:Name="Zoë &amp; co" mwg-rs:Type="{kind}">
      <mwg-rs:Area {area}/></rdf:Description></rdf:li>"""


IN_ELEMENTS = """<rdf:li rdf:parseType="Resource"><mwg-rs:Area rdf:parseType="Resource">
  <stArea:h>0.4</stArea:h><stArea:w>0.25</stArea:w><stArea:x> 0.21 </stArea:x><stArea:y>0.24</stArea:y></mwg-rs:Area>
  <mwg-rs:Name>Zoë &amp; co</mwg-rs:Name><mwg-rs:Type>Face</mwg-rs:Type></rdf:li>"""
MICROSOFT = """<MP:RegionInfo rdf:parseType="Resource"><MPRI:Regions><rdf:Bag>
  <rdf:li MPReg:PersonDisplayName="Zoë &amp; co" MPReg:Rectangle="0.1, 0.1, 0.2, 0.3"/>
  <rdf:li MPReg:PersonDisplayName="behind the camera"/></rdf:Bag></MPRI:Regions></MP:RegionInfo>"""
HISTORY = '<darktable:history><rdf:Seq><rdf:li darktable:operation="exposure"/></rdf:Seq></darktable:history>'
LIGHTROOM = build_packet(build_regions(build_region()))

WITH_THE_NAMED_FACE = {
    "Lightroom": LIGHTROOM.encode(),
    "digiKam": wrap_packet(build_packet(MICROSOFT + build_regions(build_region()))).encode(),
    "ExifTool": wrap_packet(build_packet(HISTORY, build_regions(IN_ELEMENTS))).encode(),
    "Windows": build_packet(MICROSOFT, about="uuid:faf5bdd5").encode(),
    "other prefixes": LIGHTROOM.replace("mwg-rs", "ns1").replace("stArea", "a").encode(),
    "a sequence": LIGHTROOM.replace("rdf:Bag", "rdf:Seq").encode(),
    "pixels": build_packet(
        build_regions(
            build_region('stArea:x="160" stArea:y="100" stArea:w="160" stArea:h="120" stArea:unit="pixel"'), (800, 400)
        )
    ).encode(),
    "a circle": build_packet(build_regions(build_region('stArea:x="0.2" stArea:y="0.25" stArea:d="0.3"'))).encode(),
    "UTF-16": wrap_packet(LIGHTROOM).encode("utf-16"),
    "Latin-1": f'<?xml version="1.0" encoding="ISO-8859-1"?><!-- mine -->{LIGHTROOM}'.encode("latin-1"),
}
WITHOUT_FACES = {
    "darktable": f'<?xml version="1.0" encoding="UTF-8"?>\n{build_packet(HISTORY)}',
    "no descriptions": build_packet(),
    "bare RDF": f'<rdf:RDF xmlns:rdf="{NAMESPACES["rdf"]}"><rdf:Description/></rdf:RDF>',
    "an empty list": build_packet(build_regions("")),
    "empty structures": build_packet('<mwg-rs:Regions/><MP:RegionInfo MPRI:DateRegionsValid="2020"/>'),
    "a focus area": build_packet(build_regions(build_region(kind="Focus"))),
    "the entire image": build_packet(
        build_regions(build_region('stArea:x="0.5" stArea:y="0.5" stArea:w="1" stArea:h="1"'))
    ),
}


def make_faces(*boxes, size=(400, 200), kind="face"):
    count = len(boxes)
    fields = np.ones(count), np.ones(count, np.int64), ("face",) * count, np.zeros(count), size
    return cascade.Detections(np.array(boxes, np.int32).reshape(-1, 4), *fields, objects=(kind,) * count)


@pytest.fixture
def image_path(tmp_path):
    Image.new("RGB", (400, 200)).save(tmp_path / "a.jpg")
    return tmp_path / "a.jpg"


@pytest.fixture
def sidecar(image_path):
    return image_path.with_name("a.jpg.xmp")


def select_xpath(sidecar, path):
    return etree.parse(sidecar).xpath(path, namespaces=NAMESPACES)


def collect_values(sidecar):
    """Return every value with its element path."""
    return {
        (tuple(entry.tag for entry in (element, *element.iterancestors()) if "Description" not in entry.tag), *value)
        for element in select_xpath(sidecar, "//*")
        for value in [*element.attrib.items(), ("text", (element.text or "").strip())]
    } | {comment.text for comment in select_xpath(sidecar, "//comment()")}


def run_exiftool(sidecar):
    command = ["exiftool", "-json", "-struct", "-n", "-validate", "-warning", "-XMP:all", sidecar]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)[0]


def read_with_xpath(sidecar):
    size = [int(select_xpath(sidecar, f"string(//stDim:{name})")) for name in "wh"]
    return (
        size,
        [float(select_xpath(sidecar, f"string(//stArea:{name})")) for name in "xywh"],
        select_xpath(sidecar, "string(//MPReg:Rectangle)"),
    )


def read_with_exiftool(sidecar):
    tags = run_exiftool(sidecar)
    assert "Warning" not in tags
    (region,), size = tags["RegionInfo"]["RegionList"], tags["RegionInfo"]["AppliedToDimensions"]
    assert (region["Type"], region["Area"]["Unit"], size["Unit"]) == ("Face", "normalized", "pixel")
    return (
        [size["W"], size["H"]],
        [float(region["Area"][name]) for name in "XYWH"],
        tags["RegionInfoMP"]["Regions"][0]["Rectangle"],
    )


@pytest.mark.parametrize(
    ("suffix", "read"),
    [
        *((suffix, read_with_xpath) for suffix in ("jpg", "png", "tif", "webp")),
        pytest.param("jpg", read_with_exiftool, marks=needs_exiftool),
    ],
)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_add_faces_writes_regions_in_stored_coordinates(tmp_path, orientation, suffix, read):
    stored = Image.new("L", (400, 200))
    stored.paste(255, (40, 20, 120, 80))
    stored.getexif()[274] = orientation
    image_path = tmp_path / f"a.{suffix}"
    stored.save(image_path, exif=stored.getexif())
    before = image_path.read_bytes(), image_path.stat().st_mtime_ns
    upright = ImageOps.exif_transpose(stored)
    left, top, right, bottom = upright.getbbox()
    assert add_faces(image_path, make_faces((left, top, right - left, bottom - top), size=upright.size)) == 1
    size, area, rectangle = read(f"{image_path}.xmp")
    assert (size, area) == ([400, 200], [0.2, 0.25, 0.2, 0.3])
    assert list(map(float, rectangle.split(","))) == [0.1, 0.1, 0.2, 0.3]
    assert (image_path.read_bytes(), image_path.stat().st_mtime_ns) == before


@pytest.mark.parametrize("content", WITH_THE_NAMED_FACE.values(), ids=WITH_THE_NAMED_FACE)
def test_add_faces_preserves_sidecar_and_adds_only_missing_faces(image_path, sidecar, content):
    sidecar.write_bytes(content)
    before = collect_values(sidecar)
    assert add_faces(image_path, make_faces(NAMED)) == 0
    assert sidecar.read_bytes() == content
    assert add_faces(image_path, make_faces(NAMED, UNNAMED)) == 1
    assert collect_values(sidecar) > before
    assert len(select_xpath(sidecar, "//mwg-rs:Regions | //MP:RegionInfo | //mwg-rs:AppliedToDimensions")) == 3
    assert len(set(select_xpath(sidecar, "//rdf:RDF/*/@rdf:about"))) == 1
    assert float(select_xpath(sidecar, "//mwg-rs:RegionList/*/rdf:li[last()]//stArea:x")[0].text) == 0.75
    written = sidecar.stat()
    assert add_faces(image_path, make_faces(NAMED, UNNAMED)) == 0
    assert (sidecar.stat().st_ino, sidecar.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


@pytest.mark.parametrize("content", WITHOUT_FACES.values(), ids=WITHOUT_FACES)
def test_add_faces_adds_all_faces_to_sidecar_without_regions(image_path, sidecar, content):
    sidecar.write_text(content, encoding="utf-8")
    before = collect_values(sidecar)
    assert [add_faces(image_path, make_faces(NAMED, UNNAMED)) for _ in range(2)] == [2, 0]
    assert collect_values(sidecar) > before


@needs_exiftool
@pytest.mark.parametrize("writer", ["Lightroom", "digiKam", "ExifTool", "UTF-16"])
def test_exiftool_reads_existing_and_added_regions(image_path, sidecar, writer):
    sidecar.write_bytes(WITH_THE_NAMED_FACE[writer])
    add_faces(image_path, make_faces(NAMED, UNNAMED))
    tags = run_exiftool(sidecar)
    old, new = tags["RegionInfo"]["RegionList"]
    assert (tags["Rating"], old["Name"], float(new["Area"]["X"]), "Name" in new) == (4, "Zoë & co", 0.75, False)


@pytest.mark.parametrize("existing", [None, build_packet(HISTORY)])
def test_add_faces_copies_embedded_named_regions(image_path, sidecar, existing):
    Image.new("RGB", (400, 200)).save(image_path, xmp=wrap_packet(LIGHTROOM).encode() + b"\0")
    if existing:
        sidecar.write_text(existing, encoding="utf-8")
    assert [add_faces(image_path, make_faces(NAMED, UNNAMED)) for _ in range(2)] == [1, 0]
    assert select_xpath(sidecar, "//@mwg-rs:Name") == ["Zoë & co"]
    assert select_xpath(sidecar, "//@xmp:Rating") == ["4"]


@pytest.mark.parametrize(
    "content", [LIGHTROOM[:-30], LIGHTROOM.replace('"0.25"', '"0,25"')], ids=["truncated", "comma"]
)
def test_add_faces_raises_and_writes_nothing_for_invalid_embedded_xmp(image_path, sidecar, content):
    Image.new("RGB", (400, 200)).save(image_path, xmp=content.encode())
    with pytest.raises(SidecarError, match="was not created"):
        add_faces(image_path, make_faces(UNNAMED))
    assert not sidecar.exists()


def test_add_faces_matches_region_in_upright_coordinates(image_path, sidecar):
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (200, 400)).save(image_path, exif=exif)
    sidecar.write_text(LIGHTROOM, encoding="utf-8")
    assert add_faces(image_path, make_faces(NAMED, UNNAMED)) == 1


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("", "not well-formed"),
        (LIGHTROOM[:-30], "not well-formed"),
        ("<html/>", "not XMP"),
        (f'<!DOCTYPE x [<!ENTITY a "b">]>{LIGHTROOM}', "DOCTYPE"),
        (LIGHTROOM.replace('"0.25"', '"0,25"'), "'0,25' where a number"),
        (build_packet(MICROSOFT.replace(", 0.3", "")), "not four numbers"),
        (build_packet("<mwg-rs:Regions>Zoë</mwg-rs:Regions>"), "Regions is not a structure"),
        (LIGHTROOM.replace("rdf:Bag", "rdf:Alt"), "RegionList is not a list"),
    ],
    ids=lambda value: value[:20],
)
def test_add_faces_raises_and_preserves_invalid_sidecar(image_path, sidecar, content, expected_message):
    sidecar.write_text(content, encoding="utf-8")
    with pytest.raises(SidecarError, match=f"a.jpg.xmp.*{expected_message}"):
        add_faces(image_path, make_faces(UNNAMED))
    assert sidecar.read_text(encoding="utf-8") == content


def test_add_faces_raises_for_sidecar_over_size_limit(image_path, sidecar):
    with sidecar.open("wb") as file:
        file.truncate(limits.MAX_SIDECAR_BYTES + 1)
    with pytest.raises(SidecarError, match="over the limit"):
        add_faces(image_path, make_faces(NAMED))


def test_add_faces_preserves_sidecar_when_disk_is_full(image_path, sidecar, monkeypatch):
    def raise_disk_full(_):
        raise OSError(28, "No space left on device")

    sidecar.write_text(LIGHTROOM, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", raise_disk_full)
    with pytest.raises(OSError, match="No space"):
        add_faces(image_path, make_faces(UNNAMED))
    assert sidecar.read_text(encoding="utf-8") == LIGHTROOM
    assert sorted(image_path.parent.iterdir()) == [image_path, sidecar]


def test_add_faces_extends_sidecar_with_uppercase_suffix(image_path):
    image_path.with_name("a.jpg.XMP").write_text(LIGHTROOM, encoding="utf-8")
    assert add_faces(image_path, make_faces(NAMED, UNNAMED)) == 1
    assert sorted(entry.name for entry in image_path.parent.iterdir()) == ["a.jpg", "a.jpg.XMP"]


def test_detect_many_xmp_raises_for_non_face_model(image_path):
    with pytest.raises(ValueError, match="tags faces, but the model's object is eye"):
        cascade.detect_many([image_path], model="haarcascade_eye", xmp=True)


def test_add_faces_writes_nothing_without_faces(image_path, sidecar):
    assert add_faces(image_path, make_faces()) == add_faces(image_path, make_faces(NAMED, kind="eye")) == 0
    assert not sidecar.exists()


def test_add_faces_reads_and_extends_stored_unversioned_sidecar(image_path, sidecar):
    shutil.copy(Path(__file__).parent / "files" / "unversioned.xmp", sidecar)
    before = collect_values(sidecar)
    assert [add_faces(image_path, make_faces(NAMED)), add_faces(image_path, make_faces(NAMED, UNNAMED))] == [0, 1]
    assert collect_values(sidecar) > before
