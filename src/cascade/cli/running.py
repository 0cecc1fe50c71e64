"""Executing a batch run from a command: standard streams, progress, signals, the summary and the exit status."""

import contextlib
import errno
import gc
import logging
import os
import signal
import sys
import time
import warnings
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any, NoReturn

from cascade.base.text import escape_control_characters
from cascade.cli import streams
from cascade.cli.progress import ProgressDisplay

if TYPE_CHECKING:
    from cascade.batch import Run

_SIGNAL_STATUS_BASE = 128  # A shell reports 128 plus the signal's number.
_CLOSED_PIPE_STATUS = 141
# Any other object name comes from a user, and may be plural or in another language, so it is never inflected.
_REGULAR_OBJECT_NAMES = ("face", "cat face", "eye", "smile", "plate")


class _Terminated(KeyboardInterrupt):
    """Raised for SIGTERM, whose default action would leave temporary files behind."""


def _raise_terminated(signal_number: int, frame: FrameType | None) -> NoReturn:
    raise _Terminated


def execute_run(paths: list[str], keywords: dict[str, Any]) -> int:
    """Run to the end, print errors and the summary to standard error, and return the exit status.

    After SIGINT, SIGTERM or a closed output pipe, the process exits here.
    """
    start_time = time.monotonic()
    _import_libraries()
    from cascade.batch.options import split_keywords
    from cascade.batch.run import Run

    signal.signal(signal.SIGTERM, _raise_terminated)
    display = ProgressDisplay() if sys.stderr.isatty() and os.environ.get("TERM") != "dumb" else None
    output = streams.open_destination(keywords.get("output"))
    records_are_shown = not isinstance(output, Path) and output.isatty()
    keywords = keywords | {"output": display if display and records_are_shown else output}
    run = Run(streams.open_sources(paths), *split_keywords(keywords), count_files=display is not None)
    stop_signals = _stop_on_signal(run) if run.is_live else []
    try:
        with display.show_progress(run.summary) if display else contextlib.nullcontext(), contextlib.closing(run):
            for result in run:
                if result.error is not None and not records_are_shown:
                    message = escape_control_characters(f"cascade: {result.file}: {result.error}")
                    print(message, file=display or sys.stderr)
    except KeyboardInterrupt as interrupt:
        hint = " Add --resume to complete it." if isinstance(output, Path) and not run.is_live else ""
        print(f"Interrupted: {format_summary(run, start_time)}{hint}", file=sys.stderr, flush=True)
        # A normal exit would join the threads, which may be in the middle of very large images.
        os._exit(_SIGNAL_STATUS_BASE + (signal.SIGTERM if isinstance(interrupt, _Terminated) else signal.SIGINT))
    except OSError as error:
        if not is_closed_pipe_error(error):
            raise
        os._exit(_CLOSED_PIPE_STATUS)  # A normal exit would flush standard output, and print another error.
    print(format_summary(run, start_time), file=sys.stderr)
    if stop_signals:
        return _SIGNAL_STATUS_BASE + stop_signals[0]
    return 1 if run.summary.failures else 0


def _stop_on_signal(run: Run) -> list[int]:
    """Make the first SIGINT or SIGTERM end `run` with complete outputs. Return the list that receives its number."""
    received: list[int] = []

    def handle_signal(signal_number: int, frame: FrameType | None) -> None:
        if received:
            raise _Terminated if signal_number == signal.SIGTERM else KeyboardInterrupt
        received.append(signal_number)
        run.request_stop()

    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, handle_signal)
    return received


def is_closed_pipe_error(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as EINVAL, without a file name."""
    is_windows_error = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_error


def format_summary(run: Run, start_time: float) -> str:
    """Return one line with the run's counts. `start_time` is a value of `time.monotonic()`."""
    summary = run.summary
    object_names = dict.fromkeys([*run.detector.object_names, *summary.objects])
    detections = [_format_object_count(summary.objects[name], name) for name in object_names]
    inputs = [
        _format_count(count, noun) for count, noun in ((summary.images, "image"), (summary.frames, "frame")) if count
    ]
    parts = [f"{', '.join(detections)} in {' and '.join(inputs) or '0 images'}"]
    parts += [_format_count(summary.tracks, "track")] if summary.frames else []
    notes = [
        (summary.failures, "file", "failed"),
        (summary.kept, "record", "kept from before"),
        (summary.changed_files, "changed file", "processed again"),
        (summary.deleted_crops, "stale crop", f"deleted from {run.options.crop}"),
        (summary.skipped_outputs, "output", "of this command skipped"),
        (summary.skipped_videos, "video", "in directories skipped (name a video to process it)"),
        (summary.skipped_animations, "animation", "read as the first frame only"),
        (summary.skipped_pages, "later TIFF page", "skipped"),
        *((count, "input", f"without {flag}") for flag, count in summary.unsupported_inputs.items()),
    ]
    parts += [f"{_format_count(count, noun)} {text}" for count, noun, text in notes if count]
    if summary.failures and run.options.annotated_video:
        parts += ["the annotated video lacks the failed frames" if summary.frames else "no annotated video written"]
    return escape_control_characters(f"{', '.join(parts)} ({time.monotonic() - start_time:.1f} s).")


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _format_object_count(count: int, name: str) -> str:
    return (
        _format_count(count, name)
        if name in _REGULAR_OBJECT_NAMES
        else f"{_format_count(count, 'detection')} of {name}"
    )


def _import_libraries() -> None:
    # NumPy would start a BLAS thread pool that spins on the CPUs and is never used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each failure is reported once with its file name, which the libraries' own messages lack.
    logging.getLogger("distributed.client").disabled = True
    warnings.filterwarnings("ignore", module="PIL")
    # Modules are never garbage, and scanning them, now and at exit, takes a tenth of a short run.
    gc.disable()
    import cascade.batch  # noqa: F401

    gc.freeze()
    gc.enable()
