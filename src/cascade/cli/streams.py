"""The streams that `cascade detect` reads names from and writes records to."""

import io
import re
import sys
from pathlib import Path
from typing import BinaryIO, TextIO


def open_sources(arguments: list[str]) -> list[str | BinaryIO]:
    """Replace "-", or an empty argument list, with standard input."""
    if "" in arguments:
        raise ValueError("a PATH is empty; is a shell variable unset?")
    if arguments and "-" not in arguments:
        return list(arguments)
    # Python acquires the lock of sys.stdin at exit, when a thread may still be blocked reading it.
    standard_input = open(0, "rb", closefd=False)  # noqa: SIM115
    if not arguments and (standard_input.isatty() or not standard_input.peek(1)):
        raise ValueError(
            "no input: name an image, a directory or a video, or pipe in a list of paths; see cascade detect --help"
        )
    return [standard_input if argument == "-" else argument for argument in arguments or ["-"]]


def open_destination(output: Path | None) -> Path | TextIO:
    """Return the path of a regular file, or a stream for standard output, a device, a pipe or a descriptor."""
    if output is None or output == Path("-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
        return sys.stdout
    # Reopening /dev/stdout would truncate the file that the shell has redirected it to.
    name = {"/dev/stdout": "/dev/fd/1", "/dev/stderr": "/dev/fd/2"}.get(str(output), str(output))
    if descriptor := re.fullmatch(r"/(?:dev|proc/self)/fd/([0-9]+)", name):
        return open(int(descriptor[1]), "w", encoding="utf-8", closefd=False)
    return (
        open(output, "w", encoding="utf-8") if output.exists() and not (output.is_file() or output.is_dir()) else output
    )
