"""The thread count of the classifiers: one setting for the process, as in OpenCV."""

from collections.abc import Callable

from cascade.base.threads import get_default_thread_count
from cascade.opencv import arguments

_thread_count: int | None = None
_default_provider: Callable[[], int] = get_default_thread_count


def setNumThreads(nthreads: int) -> None:
    """Use this many threads for each call. 0 means one, and a negative number restores the default."""
    global _thread_count
    count = arguments.parse_integer("nthreads", nthreads, 0)
    _thread_count = None if count < 0 else max(count, 1)


def getNumThreads() -> int:
    """Return the maximum number of threads that a call uses."""
    return _thread_count or _default_provider()


def set_default_provider(provider: Callable[[], int]) -> None:
    """Call `provider` for the thread count whenever setNumThreads has not set one."""
    global _default_provider
    _default_provider = provider
