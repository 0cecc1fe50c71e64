"""Small image libraries, and helpers that run the command in a subprocess."""

import json
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

COMMAND = [sys.executable, "-m", "cascade"]
SETTINGS = {"model": "lbpcascade_frontalface", "min_size": 60, "min_neighbors": 3}
DETECT = [*COMMAND, "detect", *(f"--{name.replace('_', '-')}={value}" for name, value in SETTINGS.items())]
FACE_CENTRE = (75, 80)
TIMEOUT_SECONDS = 120


def load_portrait_image():
    """Return a 200×160 crop of the example image, with one face centred near FACE_CENTRE."""
    with Image.open(Path(__file__).parents[2] / "examples" / "astronaut.jpg") as image:
        return image.resize((512, 512)).crop((150, 35, 350, 195))


def make_two_face_image():
    image = Image.new("RGB", (500, 240), "grey")
    image.paste(load_portrait_image(), (0, 0))
    image.paste(load_portrait_image().resize((300, 240)), (200, 0))
    return image


def make_library(directory, count):
    """Write `count` JPEG files that cycle through one face, two faces, no face and a truncated file."""
    directory.mkdir()
    originals = [directory / f"{index:05}.jpg" for index in range(4)]
    load_portrait_image().save(originals[0])
    make_two_face_image().save(originals[1])
    Image.new("RGB", (64, 48), "blue").save(originals[2])
    originals[3].write_bytes(originals[0].read_bytes()[:2000])
    for index in range(4, count):
        (directory / f"{index:05}.jpg").hardlink_to(originals[index % 4])
    return directory


def write_face_video(path, codec="mjpeg"):
    """Write 20 frames at 10 frames per second. One face moves right; a second appears below it at frame 10."""
    import av

    portrait = load_portrait_image()
    with av.open(str(path), "w") as container:
        pixel_format = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        stream = container.add_stream(codec, rate=10, width=320, height=320, pix_fmt=pixel_format, bit_rate=4_000_000)
        for index in range(20):
            image = Image.new("RGB", (320, 320), "grey")
            image.paste(portrait, (3 * index, 0))
            if index >= 10:
                image.paste(portrait, (120, 160))
            container.mux(stream.encode(av.VideoFrame.from_image(image)))
        container.mux(stream.encode())
    return path


def run_detect(*arguments, cwd, input=b""):
    command = [*DETECT, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, input=input, capture_output=True, timeout=TIMEOUT_SECONDS)


def parse_records(process):
    return [json.loads(line) for line in process.stdout.splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"condition is still false after {TIMEOUT_SECONDS} seconds"
        time.sleep(0.005)


def wait_for_lines(path, count):
    wait_until(lambda: path.exists() and path.read_bytes().count(b"\n") >= count)
