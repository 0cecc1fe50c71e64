"""`cascade run` against plain `python`."""

import os
import signal
import subprocess
import sys
import venv

import pytest
from oracle import PORTRAIT_PATH

RUN = [sys.executable, "-P", "-m", "cascade", "run"]
PRINT_PROCESS_STATE = """
import os, sys
print(__name__, __spec__ and __spec__.name, sys.argv, sys.path, sys.flags, sorted(sys.modules), sys.stdin.read())
raise SystemExit(int(sys.argv[1]))
"""
PRINT_CLASS_MODULE = "import cv2; print(cv2.CascadeClassifier.__module__)"
DROP_IN_MODULE = "cascade.opencv.classifier\n"


@pytest.fixture
def run_command(tmp_path):
    def run_subprocess(*command, **variables):
        environment = os.environ | variables
        result = subprocess.run(command, cwd=tmp_path, env=environment, input="typed", capture_output=True, text=True)
        return result.returncode, result.stdout, result.stderr

    return run_subprocess


@pytest.mark.parametrize(
    "program", [["old.py"], ["-m", "old"], ["-u", "-c", PRINT_PROCESS_STATE]], ids=["file", "-m", "-c"]
)
def test_run_gives_same_process_state_as_python(run_command, tmp_path, program):
    (tmp_path / "old.py").write_text(PRINT_PROCESS_STATE)
    arguments = [*program, "7", "--help", "--", "-I", "", "two words", "--version"]
    expected = run_command(sys.executable, *arguments)
    assert expected[0] == 7
    assert run_command(sys.executable, "-m", "cascade", "run", *arguments) == expected


@pytest.mark.parametrize("program", [["missing.py"], ["-m", "missing"], ["-c", "1 / 0"], ["-"]])
def test_run_reports_failures_as_python_does(run_command, program):
    expected = run_command(sys.executable, *program)
    assert expected[0] and run_command(*RUN, *program) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_signals_are_delivered_to_program(name):
    program = "import os, time; print(os.getpid(), flush=True); [time.sleep(0.01) for _ in range(6000)]"
    with subprocess.Popen([*RUN, "-c", program], stdout=subprocess.PIPE) as process:
        assert int(process.stdout.readline()) == process.pid
        process.send_signal(signal.Signals[name])
        assert process.wait() == -signal.Signals[name]


def test_child_and_grandchild_processes_get_drop_in(run_command, tmp_path):
    (tmp_path / "pool.py").write_text(f"""
import multiprocessing, subprocess, sys

def work():
    from cv2 import CascadeClassifier
    output = subprocess.check_output([sys.executable, "-c", {PRINT_CLASS_MODULE!r}], text=True)
    return CascadeClassifier.__module__, output

if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(*pool.apply(work), sep="\\n", end="")
""")
    assert run_command(*RUN, "pool.py") == (0, DROP_IN_MODULE * 2, "")


def test_find_spec_before_import_keeps_hook_active(run_command):
    program = (
        f"import importlib.util; assert importlib.util.find_spec('cv2').loader.is_package('cv2'); {PRINT_CLASS_MODULE}"
    )
    assert run_command(*RUN, "-c", program) == (0, DROP_IN_MODULE, "")


def test_existing_sitecustomize_runs_once(run_command, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; NAME = 'theirs'; sys.runs = getattr(sys, 'runs', 0) + 1")
    program = f"import sitecustomize, sys; print(sitecustomize.NAME, sys.runs); {PRINT_CLASS_MODULE}"
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    assert run_command(*RUN, "-c", program, PYTHONPATH=path) == (0, f"theirs 1\n{DROP_IN_MODULE}", "")


@pytest.mark.parametrize("program", ["cascade.py", "main.py"])
def test_run_supports_program_with_own_cascade_module(run_command, tmp_path, program):
    (tmp_path / "cascade.py").write_text("""
import cv2, sys
classifier = cv2.CascadeClassifier(cv2.data.haarcascades + "lbpcascade_frontalface.xml")
print(len(classifier.detectMultiScale(cv2.imread(sys.argv[1]), minNeighbors=10)), type(classifier).__module__)
""")
    (tmp_path / "main.py").write_text("import cascade; import cascade; cascade.classifier")
    assert run_command(*RUN, program, PORTRAIT_PATH) == (0, f"1 {DROP_IN_MODULE}", "")


def test_interpreter_without_package_is_unaffected(run_command, tmp_path):
    venv.create(tmp_path / "other")
    (tmp_path / "cv2.py").write_text("print('their cv2')")
    other = tmp_path / "other" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    program = f"import subprocess; subprocess.run([{str(other)!r}, '-c', 'import cv2'], check=True)"
    assert run_command(*RUN, "-c", program, PYTHONPATH="") == (0, "their cv2\n", "")


@pytest.mark.parametrize(
    "options", ["-uI", "-W ignore -I", "-X dev -E", "-uWignore -S", "-uX dev --check-hash-based-pycs never -I"]
)
def test_run_rejects_option_that_disables_drop_in(run_command, options):
    status, output, errors = run_command(*RUN, *options.split(), "-c", "print('ran')")
    assert (status, output) == (2, "") and "without the drop-in" in errors


def test_run_passes_options_after_attached_command_to_program(run_command):
    assert run_command(*RUN, "-W", "ignore", "-cimport sys; print(sys.argv[1:])", "-I") == (0, "['-I']\n", "")


@pytest.mark.parametrize(("flags", "expected"), [([], "False False"), (["--replace-yunet"], "True True")])
def test_run_replaces_yunet_only_with_flag(run_command, flags, expected):
    program = """
import cv2, cascade.opencv as drop_in
print(cv2.FaceDetectorYN is drop_in.FaceDetectorYN, cv2.FaceDetectorYN_create is drop_in.FaceDetectorYN_create)
"""
    assert run_command(*RUN, *flags, "-c", program, CASCADE_REPLACE_YUNET="1") == (0, f"{expected}\n", "")


def test_run_help_prints_command_usage(run_command):
    assert "Usage: cascade run" in run_command(*RUN, "--help")[1]
    assert run_command(*RUN)[0] == run_command(*RUN, "--replace-yunet")[0] == 2
