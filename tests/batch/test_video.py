import os
import struct
import sys

import cv2
import numpy as np
import pytest
from library import SETTINGS, load_portrait_image, parse_records, run_detect

import cascade

CONTAINERS = {"avi": "MJPG", "mp4": "mp4v", "mkv": "MJPG"}


def write_video(path, codec, frames=20):
    """Ten frames a second. The face moves right by 5 pixels a frame."""
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, cv2.VideoWriter_fourcc(*codec), 10, (320, 160))
    for number in range(frames):
        frame = np.full((160, 320, 3), 128, np.uint8)
        frame[:, 5 * number : 5 * number + 200] = np.asarray(load_portrait_image())[..., ::-1]
        writer.write(frame)
    writer.release()
    return path


@pytest.mark.parametrize("suffix", CONTAINERS)
def test_every_nth_frame_has_its_number_time_and_face(tmp_path, suffix):
    path = write_video(tmp_path / f"clip.{suffix}", CONTAINERS[suffix])
    path = path.rename(tmp_path / "vidéo %d.jpg")
    results = list(cascade.detect_many(path, every=6, **SETTINGS))
    assert [(result.frame, result.time) for result in results] == [(0, 0), (6, 0.6), (12, 1.2), (18, 1.8)]
    centres = [result.faces[0].x + result.faces[0].width / 2 for result in results]
    assert centres == pytest.approx([75, 105, 135, 165], abs=8)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_video_with_a_non_utf8_name_is_decoded(tmp_path):
    path = write_video(tmp_path / "clip.avi", "MJPG", 2).rename(tmp_path / os.fsdecode(b"\xe9.avi"))
    assert [result.frame for result in cascade.detect_many(path, **SETTINGS)] == [0, 1]


@pytest.mark.parametrize("suffix", CONTAINERS)
def test_truncated_video_ends_in_an_error(tmp_path, suffix):
    path = write_video(tmp_path / f"clip.{suffix}", CONTAINERS[suffix])
    os.truncate(path, path.stat().st_size // 2)
    *frames, last = cascade.detect_many(path, **SETTINGS)
    assert all(frame.error is None for frame in frames)
    assert "truncated" in last.error


def test_frames_after_a_corrupt_frame_are_decoded(tmp_path):
    path = write_video(tmp_path / "clip.avi", "MJPG")
    chunks = path.read_bytes().split(b"\xff\xd8\xff")
    chunks[6] = bytes(len(chunks[6]) - 10) + chunks[6][-10:]
    path.write_bytes(b"\xff\xd8\xff".join(chunks))
    *frames, last = cascade.detect_many(path, **SETTINGS)
    assert [frame.frame for frame in frames] == [number for number in range(20) if number != 5]
    assert "1 of its frames" in last.error


def test_video_is_rotated_by_its_display_matrix(tmp_path):
    path = write_video(tmp_path / "clip.mp4", "mp4v", 2)
    content = bytearray(path.read_bytes())
    matrix = content.index(b"tkhd") + 44
    content[matrix : matrix + 20] = struct.pack(">5i", 0, 2**16, 0, -(2**16), 0)
    path.write_bytes(content)
    assert [(result.width, result.height) for result in cascade.detect_many(path, **SETTINGS)] == [(160, 320)] * 2


def test_command_writes_a_record_and_an_image_for_each_frame(tmp_path):
    write_video(tmp_path / "clip.mp4", "mp4v")
    results = parse_records(run_detect("clip.mp4", "--every", 10, "--annotate", "out", cwd=tmp_path))
    assert [(record["frame"], record["time"], len(record["faces"])) for record in results] == [(0, 0, 1), (10, 1, 1)]
    assert sorted(os.listdir(tmp_path / "out")) == ["clip.mp4-frame000000.jpg", "clip.mp4-frame000010.jpg"]
