"""Starting Python so that it, and each Python that it starts, installs the drop-in when it imports cv2."""

import os
import re
import signal
import sys
from typing import NoReturn

_SWITCHES = "[bBdiOPqRstuvx]*"
"""The options of `python` that take no value and keep sitecustomize.py enabled, as a pattern."""


def is_runnable(arguments: list[str]) -> bool:
    """Return whether the Python `arguments` name a program and have no option that disables sitecustomize.py."""
    remaining = iter(arguments)
    for argument in remaining:
        if re.match(f"-{_SWITCHES}[EISh]|--help", argument):
            return False
        if re.fullmatch(f"-{_SWITCHES}[WX]|--check-hash-based-pycs", argument):
            next(remaining, None)  # Skip the option's value.
        elif re.match(f"-{_SWITCHES}[cm]|--?$|[^-]", argument):
            break  # The remaining arguments belong to the program.
    return bool(arguments)


def run_program(arguments: list[str], replace_yunet: bool = False) -> NoReturn:
    """Replace this process with `python ARGUMENTS`, which keeps the program's streams, signals and exit status."""
    command = [sys.executable, *arguments]
    search_path = filter(None, [os.path.dirname(__file__), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(search_path)
    os.environ["CASCADE_REPLACE_YUNET"] = "1" if replace_yunet else ""  # Read by sitecustomize.py.
    if sys.platform == "win32":
        # There, exec returns to the shell at once. Ctrl-C reaches the program through the console.
        import subprocess

        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)
