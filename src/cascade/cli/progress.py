"""The progress bar of `cascade detect`, which shares the terminal with the records."""

import collections
import contextlib
import io
import sys
import threading
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cascade.batch import Summary

_REFRESH_SECONDS = 0.2


class ProgressDisplay(io.StringIO):
    """A text stream shown above a progress bar. Text is buffered until the next refresh, which takes about 1 ms."""

    def __init__(self) -> None:
        super().__init__()
        self._pending_text: collections.deque[str] = collections.deque()
        self._finished = threading.Event()

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        self._pending_text.append(text)
        return len(text)

    @contextlib.contextmanager
    def show_progress(self, summary: Summary) -> Iterator[None]:
        """Refresh the bar from `summary` on a background thread until the block exits."""
        refresh_thread = threading.Thread(target=self._refresh_until_finished, args=(summary,), daemon=True)
        refresh_thread.start()
        try:
            yield
        finally:
            self._finished.set()
            refresh_thread.join()
            sys.stderr.write(self._pop_pending_text())

    def _pop_pending_text(self) -> str:
        return "".join(self._pending_text.popleft() for _ in range(len(self._pending_text)))

    def _refresh_until_finished(self, summary: Summary) -> None:
        start = time.monotonic()
        if self._finished.wait(_REFRESH_SECONDS):
            return  # A run shorter than _REFRESH_SECONDS does not import rich.
        from rich import console, progress, segment

        file_column = progress.MofNCompleteColumn()
        columns = (
            progress.BarColumn(24),
            file_column,
            "files  {task.description} ",
            progress.TimeRemainingColumn(),
            "remaining",
        )
        terminal = console.Console(file=sys.stderr)
        bar = progress.Progress(*columns, console=terminal, transient=True, auto_refresh=False, redirect_stdout=False)
        partial_line = ""
        with bar:
            task = bar.add_task("", total=None)
            while not self._finished.is_set():
                processed_count = max(summary.images + summary.frames - summary.kept, 0)
                rate = f"{processed_count / (time.monotonic() - start):,.1f} images/s"
                bar.update(task, total=summary.files_listed, completed=summary.files_done, description=rate)
                lines, newline, partial_line = (partial_line + self._pop_pending_text()).rpartition("\n")
                terminal.print(segment.Segments([segment.Segment(lines + newline)]), crop=False)
                bar.refresh()
                self._finished.wait(_REFRESH_SECONDS)
        self._pending_text.appendleft(partial_line)
