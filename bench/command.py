"""The whole `cascade detect` command, start-up included, beside decoding alone and other detectors."""

import argparse
import compileall
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image

import cascade
from bench.page import format_ratio, format_table
from bench.speed import timing
from cascade.images import find_images
from cascade.model.catalog import SHIPPED_DIRECTORY

MODEL = "lbpcascade_frontalface"
COMMAND = [sys.executable, "-m", "cascade"]
LARGE_FACE = 200
OPENCV_SCRIPT = """
import json, multiprocessing, sys
import cv2

cv2.setNumThreads(1)
classifier = cv2.CascadeClassifier(sys.argv[1])
min_size = int(sys.argv[2])

def faces(path):
    boxes = classifier.detectMultiScale(cv2.imread(path, cv2.IMREAD_GRAYSCALE), minSize=(min_size, min_size))
    return json.dumps({"file": path, "faces": [box.tolist() for box in boxes]})

if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        for line in pool.imap(faces, sys.stdin.read().splitlines()):
            print(line)
"""
JPEG_DECODING = """
import sys
from concurrent.futures import ThreadPoolExecutor
from PIL import Image

def decode(path):
    with Image.open(path) as image:
        image.draft("L", None)
        image.load()

with ThreadPoolExecutor(2) as pool:
    list(pool.map(decode, sys.stdin.read().splitlines()))
"""
VIDEO_DECODING = """
import sys, av

with av.open(sys.argv[1]) as container:
    container.streams.video[0].thread_type = "AUTO"
    for frame in container.decode(video=0):
        pass
"""
YUNET_SCRIPT = """
import json, multiprocessing, pathlib, sys
import cv2
from cascade.tuning.yunet import OnnxYuNet, OpenCVYuNet

cv2.setNumThreads(1)
model = pathlib.Path(sys.argv[1])
in_onnx = OnnxYuNet(model)

def faces(path):
    return json.dumps(in_onnx._detect(cv2.imread(path)).boxes.tolist())

if len(sys.argv) > 2:
    in_opencv, capture = OpenCVYuNet(model)._detector, cv2.VideoCapture(sys.argv[2])
    cv2.setNumThreads(2)
    while (frame := capture.read()[1]) is not None:
        frame = cv2.resize(frame, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        in_opencv.setInputSize(frame.shape[1::-1])
        print(in_opencv.detect(frame)[1])
else:
    with multiprocessing.get_context("fork").Pool(2) as pool:
        print(*pool.imap(faces, sys.stdin.read().splitlines()), sep="\\n")
"""
VIDEO_FRAME_COUNT = 300
DIRECTORY_REPEATS = 2


def time_command(command: list[str], listing: str = "") -> float:
    start = time.perf_counter()
    subprocess.run(command, input=listing, text=True, capture_output=True, check=True)
    return time.perf_counter() - start


def measure_wall_times(paths: list[Path], min_size: int = 0) -> tuple[float, float]:
    """The OpenCV script's seconds, and the median of three runs of ours."""
    listing = "".join(f"{path}\n" for path in paths)
    model_file = str(SHIPPED_DIRECTORY / f"{MODEL}.xml")
    measured = [*COMMAND, "detect", "--model", model_file, "--threads", "2"]
    measured += ["--min-size", str(min_size)] if min_size else []
    with tempfile.TemporaryDirectory() as temporary_directory:
        script = Path(temporary_directory, "opencv_script.py")
        script.write_text(OPENCV_SCRIPT)
        baseline = time_command([sys.executable, str(script), model_file, str(min_size)], listing)
    return baseline, median(time_command(measured, listing) for _ in range(3))


def write_enlarged_copies(paths: list[Path], directory: Path) -> list[Path]:
    """12-megapixel copies, the size that phones take."""
    copies = [directory / f"{number}.jpg" for number in range(len(paths))]
    for path, copy in zip(paths, copies, strict=True):
        with Image.open(path) as image:
            image.convert("RGB").resize((4000, 3000)).save(copy, quality=90)
    return copies


def write_pan_video(paths: list[Path], video: Path) -> None:
    """1080p H.264 at 8 Mbit/s: a pan over one photograph after another."""
    import av

    with av.open(str(video), "w") as container:
        stream = container.add_stream(
            "libx264", rate=30, width=1920, height=1080, bit_rate=8_000_000, options={"preset": "veryfast"}
        )
        for path in paths[: VIDEO_FRAME_COUNT // 30]:
            with Image.open(path) as image:
                scene = image.convert("RGB").resize((2040, 1140))
            for shift in range(30):
                view = scene.crop((4 * shift, 2 * shift, 4 * shift + 1920, 2 * shift + 1080))
                container.mux(stream.encode(av.VideoFrame.from_image(view)))
        container.mux(stream.encode())


def _time_commands(commands: list[list[str]], listing: str, clock: str, rounds: int) -> list[float]:
    """Each command's median seconds, taken interleaved."""

    def time_once(command: list[str]) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        wall = time_command(command, listing)
        return wall if clock == "wall" else sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return [median(times) for times in zip(*(list(map(time_once, commands)) for _ in range(rounds)), strict=True)]


def build_section(data: Path, clock: str = "wall") -> str:
    compileall.compile_dir(Path(cascade.__file__).parent, quiet=1)  # As pip does, except in an editable install.
    paths = list(find_images([data / "labelled" / "wider"]))
    python, measured = [sys.executable, "-c"], [*COMMAND, "detect", "--threads", "2"]
    yunet = [*python, YUNET_SCRIPT, str(data / "peers" / "face_detection_yunet_2023mar.onnx")]
    listing = "".join(f"{path}\n" for path in paths) * DIRECTORY_REPEATS
    rounds = min(timing.MAX_ROUNDS, 2)
    cases = {
        f"{len(paths) * DIRECTORY_REPEATS} JPEGs": _time_commands(
            [[*python, JPEG_DECODING], yunet, measured], listing, clock, rounds
        )
    }
    with tempfile.TemporaryDirectory() as temporary_directory:
        write_pan_video(paths, video := Path(temporary_directory, "clip.mp4"))
        commands = [[*command, str(video)] for command in ([*python, VIDEO_DECODING], yunet, measured)]
        cases[f"{VIDEO_FRAME_COUNT} frames of 1080p H.264"] = _time_commands(commands, "", clock, rounds)
    rows = [[case, *(f"{item:.2f}" for item in times), format_ratio(*times[1:])] for case, times in cases.items()]
    (one,) = _time_commands([[*measured, str(paths[0])]], "", clock, 5)
    return f"""The default model on two threads, start to exit. The script runs YuNet in ONNX Runtime in two
processes, or for video in OpenCV at half size, which gives about our smallest face.
One photograph takes {one:.2f} s.

{format_table([f"Seconds ({clock})", "Decoding alone", "YuNet script", "`cascade detect`", "Speed-up"], rows)}"""


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.command", description=__doc__)
    parser.add_argument("data", type=Path, help="the directory of test data; see docs/development.md")
    parser.add_argument("--clock", choices=["wall", "CPU"], default="wall", help="CPU time suits a busy machine")
    print(build_section(**vars(parser.parse_args())))
