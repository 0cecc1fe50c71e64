"""Forking after detecting, each time in a process of its own."""

import os
import subprocess
import sys

import pytest
from oracle import PORTRAIT_PATH

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")

START = """
import os, sys, threading, cascade

def detect():
    assert len(cascade.detect(sys.argv[1], threads=3, min_size=16)) == 1

def fork_and_detect():
    if not os.fork():
        detect()
        os._exit(threading.active_count() == 1)
    assert os.wait()[1] == 0
"""


def run_and_get_stderr(program):
    command = [sys.executable, "-W", "always", "-c", START + program, PORTRAIT_PATH]
    # NumPy's own threads are not ours to stop.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stderr


def test_fork_stops_workers_and_both_processes_restart_them():
    assert not run_and_get_stderr("""
for _ in range(10):
    detect()
    assert threading.active_count() > 1
    fork_and_detect()
    assert threading.active_count() == 1
""")


def test_a_fork_does_not_disturb_a_scan_on_another_thread():
    run_and_get_stderr("""
from concurrent.futures import ThreadPoolExecutor

detect()
with ThreadPoolExecutor(1) as pool:
    scans = pool.submit(lambda: [detect() for _ in range(30)])
    while not scans.done():
        os.fork() or os._exit(0)
        os.wait()
    scans.result()
""")
