"""Input past a limit is refused in little memory, and a long call can be interrupted."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cascade import limits

LIMITS = [name for name in vars(limits) if name.startswith("MAX_") and name != "MAX_SIDECAR_BYTES"]
"""Those that a search can meet."""
CAUSES = {
    "MAX_MODEL_BYTES": "32 MiB",
    "MAX_WINDOW_SIDE": "window is 1025x24",
    "MAX_STAGES": "1001 stages",
    "MAX_TREE_NODES": "1025 nodes",
    "MAX_PIXELS": "268,435,456 pixels",
    "MAX_LEVELS": "5000 levels",
    "MAX_HITS": "10,000,000 windows",
}

# Left alone, the search takes many minutes. The process cannot end before its helper threads have stopped too.
INTERRUPTED = """
import os, signal, sys, threading, time, traceback
import numpy as np
import cascade
from cascade import images, opencv

interface, threads, name = sys.argv[1], int(sys.argv[2]), "haarcascade_frontalface_alt_tree"
opencv.setNumThreads(threads)
signal.signal(signal.SIGINT, signal.default_int_handler)
image = np.tile(np.random.default_rng(0).integers(0, 256, (1000, 1000), np.uint8), (12, 12))

def search(image, factor):
    if interface == "native":
        return cascade.detect(image, name, scale_factor=factor, threads=threads, step=1).boxes.tolist()
    classifier = opencv.CascadeClassifier(opencv.data.haarcascades + name + ".xml")
    return np.array(classifier.detectMultiScale(image, factor)).tolist()

def press_ctrl_c(when):
    while time.process_time() < when:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

portrait = images.read_grey(sys.argv[3]).grey
before = search(portrait, 1.1)
threading.Thread(target=press_ctrl_c, args=[time.process_time() + 0.5], daemon=True).start()
try:
    search(image, 1.0015)
except KeyboardInterrupt as interrupt:
    print(*(frame.name for frame in traceback.extract_tb(interrupt.__traceback__)))
assert before and search(portrait, 1.1) == before
"""


def run_python(*arguments):
    # Each BLAS thread reserves address space, which a large machine would count against the cap.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.check_output([sys.executable, *arguments], env=environment, text=True, timeout=90)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
@pytest.mark.parametrize("limit", LIMITS)
def test_both_interfaces_name_the_limit_within_a_gigabyte(limit):
    errors = json.loads(run_python(Path(__file__).parent / "support" / "past_limits.py", limit))
    assert CAUSES[limit] in errors["run_native"]["message"]
    assert CAUSES[limit] in errors["run_drop_in"]["message"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("threads", ["1", "2"])
@pytest.mark.parametrize("interface", ["native", "drop-in"])
def test_sigint_interrupts_scan_and_next_scan_is_correct(interface, threads):
    portrait = Path(__file__).parents[1] / "examples" / "astronaut.jpg"
    assert "Scan.run_worker" in run_python("-c", INTERRUPTED, interface, threads, portrait)
