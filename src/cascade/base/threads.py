"""The shared thread pool, the default thread count, and prefetching."""

import math
import os
import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

_MAX_WORKER_COUNT = 256
_worker_thread_ids: set[int] = set()


def get_default_thread_count() -> int:
    """Return `os.process_cpu_count()`, limited by the cgroup CPU quota."""
    return math.ceil(min(os.process_cpu_count() or 1, _read_cpu_quota()))


@cache
def _read_cpu_quota(root: str = "/") -> float:
    """Return the minimum CPU quota, in CPUs, of the cgroup (version 1 or 2) and its ancestors."""
    quotas = [math.inf]
    for line in _read_text_or_empty(Path(root, "proc/self/cgroup")).splitlines():
        _, controllers, group = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        mount = Path(root, "sys/fs/cgroup", "cpu" if controllers else "")
        for directory in (mount / part.relative_to("/") for part in (Path(group), *Path(group).parents)):
            names = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            match " ".join(_read_text_or_empty(directory / name) for name in names).split():
                case [quota, period] if quota.isdigit():  # Otherwise "max" or -1.
                    quotas.append(int(quota) / int(period))
    return min(quotas)


def _read_text_or_empty(path: Path) -> str:
    with suppress(OSError):
        return os.fsdecode(path.read_bytes())
    return ""


@cache
def _get_executor() -> ThreadPoolExecutor:
    # Imported here, because the import takes longer than a small scan.
    from concurrent.futures import ThreadPoolExecutor

    _register_fork_handlers()
    return ThreadPoolExecutor(_MAX_WORKER_COUNT, "cascade", lambda: _worker_thread_ids.add(threading.get_native_id()))


@cache
def _register_fork_handlers() -> None:
    # Registered after the hook of concurrent.futures, and so run before it takes a lock that `submit` needs.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=_stop_workers, after_in_child=_get_executor.cache_clear)


def _stop_workers() -> None:
    """Join the pool before a fork, which warns if other threads exist. The next scan creates a new pool."""
    _get_executor().shutdown()
    # CPython reads the thread count from Linux, which includes a thread briefly after it is joined.
    deadline = time.monotonic() + 1
    while _worker_thread_ids:
        task = f"/proc/self/task/{_worker_thread_ids.pop()}"
        while os.path.exists(task) and time.monotonic() < deadline:
            time.sleep(1e-4)
    _get_executor.cache_clear()


def _run_task[Result](future: Future[Result], function: Callable[[], Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)


def run_in_threads[Result](function: Callable[[], Result], thread_count: int) -> list[Result]:
    """Call `function` on up to `thread_count` threads, including this one, and return the results.

    Calls that have not started when this thread's call returns are cancelled, so one call must be able to
    complete all the work.
    """
    if thread_count <= 1:
        return [function()]
    from concurrent.futures import Future

    # The executor's futures are unusable: if no thread can start, submit() raises but leaves the task queued.
    futures: list[Future[Result]] = [Future() for _ in range(thread_count - 1)]
    with suppress(RuntimeError):
        for future in futures:
            _get_executor().submit(_run_task, future, function)
    return [function(), *(future.result() for future in futures if not future.cancel())]


def prefetch_items[Item](
    items: Iterable[Item], buffer_size: int, timeout_seconds: float | None = None
) -> Iterator[Item | None]:
    """Yield `items` in order, while a background thread fetches up to `buffer_size` of them in advance.

    None is yielded once before each item that does not arrive within `timeout_seconds`.
    """
    buffer: queue.Queue[list[Item] | Exception] = queue.Queue(buffer_size)

    def fill_buffer() -> None:
        try:
            for item in items:
                buffer.put([item])
            buffer.put([])
        except Exception as error:
            buffer.put(error)

    threading.Thread(target=fill_buffer, daemon=True).start()
    while True:
        try:
            message = buffer.get(timeout=timeout_seconds)
        except queue.Empty:
            yield None
            message = buffer.get()
        if isinstance(message, Exception):
            raise message
        if not message:
            return
        yield from message
