"""Memory of one large call, of many small ones, and of the command on a large library.

Each measurement has a process of its own, and reads its resident memory from /proc.
"""

import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import cascade
from bench.page import format_table
from cascade import opencv

EXAMPLE = Path(__file__).parents[1] / "examples" / "astronaut.jpg"
MODELS = ("lbpcascade_frontalface", "haarcascade_frontalface_alt2")
SCALINGS = ("image", "mipmap", "feature")
RESET_PEAK = Path("/proc/self/clear_refs")
LARGE = (4000, 3000)
THREADS = 4
CALLS = (5_000, 25_000)
FILES = (1_000, 30_000)
LINKS_PER_FILE = 1_000  # File systems limit them.
# A process starts with its parent's peak, so the parent must be smaller than the command.
PRINT_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stderr=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _read_megabytes(field: str) -> float:
    (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) * 1024 / 1e6


def measure_peak_growth(call: Callable[[], object]) -> float:
    RESET_PEAK.write_text("5")
    before = _read_megabytes("VmRSS")
    call()
    return _read_megabytes("VmHWM") - before


def measure_large_call(model: str, scaling: str, mode: str, threads: int = 2) -> float:
    """The peak above what the process held with the image and the model loaded."""
    portrait = np.asarray(Image.open(EXAMPLE).convert(mode))
    image = portrait[np.arange(LARGE[1])[:, None] % len(portrait), np.arange(LARGE[0]) % len(portrait)]
    detector = cascade.Detector(model, scaling=scaling, threads=threads)
    return measure_peak_growth(lambda: detector.detect(image))


def measure_small_calls() -> list[float]:
    """Resident memory after each number of calls, which take turns among models, strategies and interfaces."""
    face = np.asarray(Image.open(EXAMPLE).convert("L").crop((140, 30, 460, 350)).resize((100, 100)))
    searches: list[Callable[[NDArray[np.uint8]], object]] = []
    for model in MODELS:
        searches += [cascade.Detector(model, scaling=scaling, threads=2).detect for scaling in SCALINGS]
        searches.append(opencv.CascadeClassifier(f"{opencv.data.haarcascades}{model}.xml").detectMultiScale)
    sizes = np.random.default_rng(0).integers(24, len(face), (CALLS[-1], 2))

    def run_calls(calls: NDArray[np.intp]) -> None:
        for call in calls:
            searches[call % len(searches)](face[: sizes[call, 0], : sizes[call, 1]])

    readings = []
    with ThreadPoolExecutor(THREADS) as pool:
        for calls in np.split(np.arange(CALLS[-1]), CALLS[:-1]):
            list(pool.map(run_calls, np.array_split(calls, THREADS)))
            readings.append(_read_megabytes("VmRSS"))
    return readings


def _make_library(directory: Path, count: int) -> None:
    """Thumbnails, all in one directory: the worst case for a sorted walk."""
    directory.mkdir()
    with Image.open(EXAMPLE) as image:
        thumbnail = image.crop((155, 45, 295, 185)).resize((36, 36))
    for number in range(count):
        path = directory / f"IMG_{number:06}.jpg"
        if number % LINKS_PER_FILE == 0:
            original = path
            thumbnail.save(original)
        else:
            path.hardlink_to(original)


def _measure_command_peak(*arguments: str | Path) -> float:
    command = [sys.executable, "-m", "cascade", "detect", "--model", MODELS[0], "--threads", "2"]
    return int(subprocess.check_output([sys.executable, "-c", PRINT_PEAK, *command, *arguments])) * 1024 / 1e6


def measure_library_peaks(count: int) -> tuple[float, float]:
    """The command's peak on a new library, and on resuming its finished output."""
    with TemporaryDirectory() as temporary_directory:
        _make_library(directory := Path(temporary_directory, "library"), count)
        arguments = directory, "--output", Path(temporary_directory, "faces.jsonl")
        return _measure_command_peak(*arguments), _measure_command_peak(*arguments, "--resume")


def build_section(data: Path) -> str:
    cases = [(scaling, "L") for scaling in SCALINGS] + [("image", "RGB")]
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as process_pool:
        rows = [
            [model, *(f"{process_pool.submit(measure_large_call, model, *case).result():.1f}" for case in cases)]
            for model in MODELS
        ]
        early, late = process_pool.submit(measure_small_calls).result()
    (few, _), (many, resumed) = map(measure_library_peaks, FILES)
    return f"""Peak MB beyond the image, for 12 megapixels on two threads:

{format_table(["Scaling", *SCALINGS, "image, in colour"], rows)}

A process whose {THREADS} threads search ever-changing sizes holds {early:.0f} MB after {CALLS[0]:,} calls
and {late:.0f} MB after {CALLS[1]:,}. `cascade detect` peaks at {few:.0f} MB on {FILES[0]:,} thumbnails,
{many:.0f} MB on {FILES[1]:,}, and {resumed:.0f} MB resuming those."""
