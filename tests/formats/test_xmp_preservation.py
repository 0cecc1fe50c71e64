"""A sidecar hides, changes and exposes nothing. ExifTool writes the inputs and reads the results."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import cascade
from cascade.formats.xmp.sidecar import SidecarError, add_faces

pytestmark = pytest.mark.skipif(not shutil.which("exiftool"), reason="needs ExifTool")

FIRST_FACE, SECOND_FACE = (40, 20, 80, 60), (280, 100, 40, 80)
"""Boxes in an image of 400×200."""
REGIONS = "-RegionInfo={AppliedToDimensions={W=400,H=200,Unit=pixel},RegionList=[%s]}"
UNNAMED_REGION = REGIONS % "{Area={X=0.2,Y=0.25,W=0.2,H=0.3,Unit=normalized},Type=Face}"
NAMED_REGION = UNNAMED_REGION.replace("Type=Face", "Type=Face,Name=Zoë")
CAPTURE_TIME = "2024:07:01 12:30:45"
IPTC_TO_XMP = {
    "ObjectName": "Title",
    "Caption-Abstract": "Description",
    "CopyrightNotice": "Rights",
    "Sub-location": "Location",
    "SpecialInstructions": "Instructions",
    "By-lineTitle": "AuthorsPosition",
    "City": "City",
    "Province-State": "State",
    "Country-PrimaryLocationName": "Country",
    "OriginalTransmissionReference": "TransmissionReference",
    "Headline": "Headline",
    "Credit": "Credit",
    "Source": "Source",
    "Writer-Editor": "CaptionWriter",
}


def write_tags(path, *assignments):
    subprocess.run(["exiftool", "-q", "-m", "-overwrite_original", *assignments, path], check=True)
    return path


def create_image(path, *assignments):
    Image.new("RGB", (400, 200)).save(path)
    return write_tags(path, *assignments) if assignments else path


def read_tags(path, group="XMP"):
    output = subprocess.check_output(["exiftool", "-json", "-struct", "-n", "-warning", f"-{group}:all", path])
    (tags,) = json.loads(output)
    assert "Warning" not in tags
    del tags["SourceFile"]
    return tags


def add_boxes(path, *boxes):
    count = len(boxes)
    fields = np.ones(count), np.ones(count, np.int64), ("face",) * count, np.zeros(count), (400, 200)
    faces = cascade.Detections(np.array(boxes, np.int32).reshape(-1, 4), *fields, objects=("face",) * count)
    return add_faces(path, faces)


def create_sidecar_and_read_tags(path, *assignments):
    assert add_boxes(create_image(path, *assignments), SECOND_FACE) == 1
    return read_tags(f"{path}.xmp")


def list_region_names(tags):
    return [region.get("Name") for region in tags["RegionInfo"]["RegionList"]]


@pytest.fixture
def image_path(tmp_path):
    return create_image(tmp_path / "a.jpg")


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif", "gif", "jp2"])
def test_new_sidecar_has_all_embedded_xmp_including_extended(tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    caption = "-XMP-dc:Description=" + "Zoë, " * 15_000 + "end"
    tags = create_sidecar_and_read_tags(path, caption, "-XMP:Subject=sea", "-XMP:Rating=4", NAMED_REGION)
    expected = read_tags(path)
    assert expected["Description"].endswith("end")
    for name in ("RegionInfo", "HasExtendedXMP"):
        expected.pop(name, None)
    assert tags.items() >= expected.items()
    assert list_region_names(tags) == ["Zoë", None]
    assert "HasExtendedXMP" not in tags


def test_add_faces_raises_for_incomplete_extended_xmp(image_path):
    content = write_tags(image_path, "-XMP-dc:Description=" + "x" * 80_000).read_bytes()
    offset = content.rindex(b"http://ns.adobe.com/xmp/extension/")
    image_path.write_bytes(content[:offset] + b"X" + content[offset + 1 :])
    with pytest.raises(SidecarError, match="extended XMP is incomplete"):
        add_boxes(image_path, FIRST_FACE)
    assert list(image_path.parent.iterdir()) == [image_path]


@pytest.mark.parametrize(
    ("suffix", "charset"), [("jpg", "UTF8"), *((suffix, "") for suffix in ("jpg", "tif", "png", "jp2"))]
)
def test_new_sidecar_has_iptc_fields_and_merged_keywords(tmp_path, suffix, charset):
    assignments = [f"-IPTC:{name}=é <{index}>" for index, name in enumerate(IPTC_TO_XMP)]
    assignments += ["-IPTC:Keywords=sea", "-IPTC:Keywords=été", "-XMP:Subject=sea", "-XMP:Subject=boat"]
    assignments += ["-IPTC:By-line=Ann", "-IPTC:By-line=Bo", f"-IPTC:CodedCharacterSet={charset}"]
    tags = create_sidecar_and_read_tags(tmp_path / f"a.{suffix}", *assignments)
    assert [tags[name] for name in IPTC_TO_XMP.values()] == [f"é <{index}>" for index in range(len(IPTC_TO_XMP))]
    assert (tags["Subject"], tags["Creator"]) == (["sea", "boat", "été"], ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("suffix", "byte_order"),
    [("jpg", "II"), *((suffix, "MM") for suffix in ("jpg", "tif", "png", "webp", "avif", "jp2"))],
)
def test_new_sidecar_has_exif_caption_creator_rights_and_comment(tmp_path, suffix, byte_order):
    values = {"ImageDescription": "Été 東京", "Artist": "Ann; Bo", "Copyright": "© Ann", "UserComment": "東京"}
    assignments = [f"-ExifByteOrder={byte_order}", *(f"-EXIF:{name}={value}" for name, value in values.items())]
    tags = create_sidecar_and_read_tags(tmp_path / f"a.{suffix}", *assignments)
    actual = [tags[name] for name in ("Description", "Creator", "Rights", "UserComment")]
    assert actual == ["Été 東京", ["Ann", "Bo"], "© Ann", "東京"]


def test_new_sidecar_keeps_xmp_caption_and_conflicting_exif_caption(image_path):
    tags = create_sidecar_and_read_tags(image_path, "-XMP-dc:Description=new", "-EXIF:ImageDescription=old")
    assert (tags["Description"], tags["ImageDescription"]) == ("new", "old")


@pytest.mark.parametrize(
    ("assignments", "expected"),
    [
        ([], {}),
        (
            [f"-XMP:CreateDate={CAPTURE_TIME}", "-OffsetTimeOriginal=+09:00"],
            {"CreateDate": "+09:00", "DateTimeOriginal": "+09:00"},
        ),
        (["-SubSecTimeOriginal=25", "-OffsetTimeOriginal=-03:30"], {"DateTimeOriginal": ".25-03:30"}),
        ([f"-XMP:ModifyDate={CAPTURE_TIME}+01:00"], {"ModifyDate": "+01:00", "DateTimeOriginal": ""}),
    ],
)
def test_new_sidecar_has_no_date_or_capture_time_with_exif_offset(image_path, assignments, expected):
    tags = create_sidecar_and_read_tags(image_path, f"-EXIF:DateTimeOriginal={CAPTURE_TIME}", *assignments)
    assert {name: value.removeprefix(CAPTURE_TIME) for name, value in tags.items() if "Date" in name} == expected


def test_unnamed_mwg_region_gains_only_a_microsoft_region(image_path):
    write_tags(image_path, UNNAMED_REGION)
    assert [add_boxes(image_path, FIRST_FACE) for _ in range(2)] == [1, 0]
    tags = read_tags(f"{image_path}.xmp")
    assert (list_region_names(tags), len(tags["RegionInfoMP"]["Regions"])) == ([None], 1)


@pytest.mark.parametrize("assignments", [[], [NAMED_REGION], [UNNAMED_REGION]])
def test_faces_deleted_from_sidecar_are_not_restored(image_path, assignments):
    add_boxes(create_image(image_path, *assignments), FIRST_FACE, SECOND_FACE)
    sidecar = write_tags(f"{image_path}.xmp", "-RegionInfo=", "-RegionInfoMP=")
    assert add_boxes(image_path, (42, 22, 78, 58), SECOND_FACE) == 0
    assert add_boxes(image_path, FIRST_FACE, (180, 100, 40, 40)) == 1
    assert list_region_names(read_tags(sidecar)) == [None]


def test_existing_sidecar_does_not_regain_deleted_caption_or_embedded_face(image_path):
    write_tags(image_path, NAMED_REGION, "-EXIF:ImageDescription=deleted")
    sidecar = write_tags(f"{image_path}.xmp", REGIONS % "{Area={X=0.5,Y=0.9,W=0.1,H=0.1},Name=Bo}")
    assert add_boxes(image_path, FIRST_FACE, SECOND_FACE) == 1
    tags = read_tags(sidecar)
    assert (list_region_names(tags), "Description" in tags) == (["Bo", None], False)


@pytest.mark.parametrize(("sibling", "assignments"), [("a.mov", []), ("a.CR2", ["-SidecarForExtension=JPG"])])
def test_adobe_sidecar_is_extended_in_place(image_path, sibling, assignments):
    image_path.with_name(sibling).touch()
    sidecar = write_tags(image_path.with_suffix(".xmp"), NAMED_REGION, "-Rating=4", *assignments)
    assert [add_boxes(image_path, FIRST_FACE), add_boxes(image_path, FIRST_FACE, SECOND_FACE)] == [0, 1]
    tags = read_tags(sidecar)
    assert (list_region_names(tags), tags["Rating"]) == (["Zoë", None], 4)
    assert not os.path.exists(f"{image_path}.xmp")


@pytest.mark.parametrize(
    ("sibling", "assignments"), [("a.NEF", []), ("a.png", ["-SidecarForExtension=png"]), ("a", [])]
)
def test_adobe_sidecar_of_another_file_is_unchanged(image_path, sibling, assignments):
    image_path.with_name(sibling).touch()
    sidecar = write_tags(image_path.with_suffix(".xmp"), NAMED_REGION, *assignments)
    content = sidecar.read_bytes()
    assert add_boxes(image_path, FIRST_FACE) == 1
    assert (sidecar.read_bytes(), list_region_names(read_tags(f"{image_path}.xmp"))) == (content, [None])


def test_add_faces_raises_if_adobe_sidecar_may_belong_to_another_image(image_path):
    create_image(image_path.with_suffix(".png"))
    write_tags(image_path.with_suffix(".xmp"), "-Rating=4")
    with pytest.raises(SidecarError, match=r"a\.xmp: it may belong to a\.png"):
        add_boxes(image_path, FIRST_FACE)
    assert not os.path.exists(f"{image_path}.xmp")


def test_face_named_in_adobe_sidecar_is_not_repeated_in_other_sidecar(image_path):
    write_tags(image_path.with_suffix(".xmp"), NAMED_REGION)
    write_tags(f"{image_path}.xmp", "-Rating=2")
    assert add_boxes(image_path, FIRST_FACE, SECOND_FACE) == 1


@pytest.mark.parametrize("boxes", [[], [FIRST_FACE]])
def test_add_faces_raises_if_sidecar_rotates_image(image_path, boxes):
    write_tags(f"{image_path}.xmp", "-XMP-tiff:Orientation#=6")
    with pytest.raises(SidecarError, match="tiff:Orientation is 6"):
        add_boxes(image_path, *boxes)


def test_new_sidecar_replaces_stale_xmp_orientation_by_exif_orientation(image_path):
    assert (
        create_sidecar_and_read_tags(image_path, "-XMP-tiff:Orientation#=6", "-EXIF:Orientation#=1")["Orientation"] == 1
    )


def test_sidecar_with_11_megabyte_value_is_extended(image_path):
    sidecar = Path(write_tags(f"{image_path}.xmp", "-XMP-dc:Description=CAPTION"))
    sidecar.write_bytes(sidecar.read_bytes().replace(b"CAPTION", b"x" * 11_000_000))
    assert add_boxes(image_path, FIRST_FACE) == 1
    assert b"x" * 11_000_000 in sidecar.read_bytes()


@pytest.mark.parametrize(("image_mode", "expected_mode"), [(0o600, 0o600), (0o640, 0o640), (0o500, 0o600)])
def test_new_sidecar_has_no_more_readers_than_image(image_path, image_mode, expected_mode):
    image_path.chmod(image_mode)
    add_boxes(image_path, FIRST_FACE)
    assert os.stat(f"{image_path}.xmp").st_mode & 0o777 == expected_mode


def test_add_faces_does_not_copy_private_names_to_public_sidecar(image_path):
    write_tags(image_path, NAMED_REGION).chmod(0o600)
    os.chmod(write_tags(f"{image_path}.xmp", "-Rating=2"), 0o644)
    with pytest.raises(SidecarError, match="more readers"):
        add_boxes(image_path, SECOND_FACE)


def test_sidecar_gets_owner_of_image_and_keeps_it(image_path):
    owner = (1234, 4321) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(image_path, *owner)
    for box in (FIRST_FACE, SECOND_FACE):
        assert add_boxes(image_path, box) == 1
        status = os.stat(f"{image_path}.xmp")
        assert (status.st_uid, status.st_gid) == owner


def test_add_faces_raises_for_hard_linked_or_read_only_sidecar(image_path):
    add_boxes(image_path, FIRST_FACE)
    os.link(f"{image_path}.xmp", image_path.with_name("backup"))
    with pytest.raises(SidecarError, match="hard links"):
        add_boxes(image_path, SECOND_FACE)
    os.chmod(f"{image_path}.xmp", 0o444)
    with pytest.raises(SidecarError, match="read-only"):
        add_boxes(image_path, SECOND_FACE)


def test_add_faces_raises_sidecar_error_if_name_is_too_long(tmp_path):
    path = create_image(tmp_path / ("a" * 249 + ".jpg"))
    with pytest.raises(SidecarError, match="name too long"):
        add_boxes(path, FIRST_FACE)
    assert list(tmp_path.iterdir()) == [path]
