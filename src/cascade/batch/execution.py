"""Executing a job over work items, in order and with bounded look-ahead, on local threads or on a Dask cluster."""

import collections
import contextlib
import dataclasses
import itertools
import logging
import pickle
import sys
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from cascade.base.threads import get_default_thread_count
from cascade.batch.inputs import WorkItem
from cascade.batch.job import Job, Outcome
from cascade.batch.options import Options

if TYPE_CHECKING:
    from distributed import Client

type Outcomes = Iterator[tuple[WorkItem, Outcome]]

# Pending work is counted in files. A frame holds its pixels while it waits, so it counts as several.
_FRAME_WEIGHT = 4
_FILES_PER_THREAD = 8
_FILES_PER_CLUSTER_TASK = 8
_TASKS_PER_CLUSTER_THREAD = 4
_MAX_TASK_SIZE = "1 GB"
_MIN_CLUSTER_THREADS = 8  # Leaves work for workers that join later.


def execute_job(
    job: Job, items: Iterable[WorkItem | None], options: Options, is_live: bool
) -> Generator[tuple[WorkItem, Outcome]]:
    """Yield each item with its outcome. A None item flushes: earlier items finish before another is requested."""
    if is_live:  # Queued frames would add latency, so each one uses all the threads before the next is read.
        yield from ((item, job.process_items([item])[0]) for item in items if item)
        return
    items = iter(items)
    first_items = list(itertools.islice(itertools.dropwhile(lambda item: item is None, items), 2))
    if len(first_items) == 1 and first_items[0] and options.scheduler is None:
        yield first_items[0], job.process_items([first_items[0]])[0]  # A single image uses all the threads.
        return
    thread_count = job.detector.threads or get_default_thread_count()
    job = dataclasses.replace(job, detector=job.detector.replace(threads=1))
    items = itertools.chain(first_items, items)
    if options.scheduler is not None:
        yield from _execute_on_cluster(job, items, options.scheduler)
        return
    # Threads, not processes: the decoders and the kernel release the GIL, and no process outlives a killed run.
    executor = ThreadPoolExecutor(thread_count, thread_name_prefix="cascade-batch")
    try:
        yield from _map_in_order(
            lambda task: executor.submit(job.process_items, task), items, 1, thread_count * _FILES_PER_THREAD
        )
    finally:
        # Ctrl-C does not wait for threads that may be in the middle of very large images.
        executor.shutdown(wait=not isinstance(sys.exception(), KeyboardInterrupt), cancel_futures=True)


def _execute_on_cluster(job: Job, items: Iterator[WorkItem | None], scheduler: str | Client) -> Outcomes:
    try:
        import dask.config
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise OSError("running on a cluster needs Dask: pip install 'cascade-detect[cluster]'") from None

    with contextlib.ExitStack() as stack:
        client: Any = scheduler
        if not isinstance(scheduler, Client):
            client = stack.enter_context(Client(scheduler, set_as_default=False))  # type: ignore[no-untyped-call]
        address = client.scheduler.address if client.scheduler else "a closed client"
        thread_count = sum(client.nthreads().values())
        if not thread_count:
            logging.getLogger(__name__).warning("The cluster has no workers yet. Waiting for them.")
        capacity = max(thread_count, _MIN_CLUSTER_THREADS) * _TASKS_PER_CLUSTER_THREAD * _FILES_PER_CLUSTER_TASK
        # The job is sent once. A task's result, unlike scattered data, is recomputed if its worker dies.
        job_future = client.submit(_deserialize_job, zlib.compress(pickle.dumps(job), 1), pure=False)

        # The client is itself an executor. The futures of its get_executor() never end if a fetch is cut off.
        # A pure task would reuse the result of an earlier one with the same paths, even if the files changed.
        def submit_task(task: list[WorkItem]) -> Any:
            # Dask warns of large arguments and recommends scattering, but a frame must survive its worker's death.
            with dask.config.set({"distributed.admin.large-graph-warning-threshold": _MAX_TASK_SIZE}):
                return client.submit(Job.process_items_on_worker, job_future, task, pure=False)

        try:
            yield from _map_in_order(submit_task, items, _FILES_PER_CLUSTER_TASK, capacity)
        except KilledWorker as error:
            raise OSError("workers keep dying on the same files; they may need more memory") from error
        except ImportError as error:
            raise OSError(f"the workers need the same packages as this machine: {error}") from error
        except Exception as error:
            if isinstance(error, CancelledError | CommClosedError) or client.status != "running":
                raise OSError(f"lost the scheduler at {address}") from error
            raise


def _deserialize_job(serialized_job: bytes) -> Any:
    return pickle.loads(zlib.decompress(serialized_job))


def _compute_weight(items: list[WorkItem]) -> int:
    return sum(_FRAME_WEIGHT if item.frame else 1 for item in items)


def _map_in_order(
    submit: Callable[[list[WorkItem]], Future[Any]], items: Iterator[WorkItem | None], task_weight: int, capacity: int
) -> Outcomes:
    """Submit items in tasks of `task_weight`, with at most `capacity` weight pending, and yield outcomes in order."""
    pending: collections.deque[tuple[list[WorkItem], Future[Any]]] = collections.deque()
    task: list[WorkItem] = []
    pending_weight = 0
    for item in itertools.chain(items, [None]):
        task += [item] if item else []
        if task and (item is None or _compute_weight(task) >= task_weight):
            pending.append((task, submit(task)))
            pending_weight += _compute_weight(task)
            task = []
        while pending and (item is None or pending_weight >= capacity or pending[0][1].done()):
            done, future = pending.popleft()
            pending_weight -= _compute_weight(done)
            yield from zip(done, future.result(), strict=True)
