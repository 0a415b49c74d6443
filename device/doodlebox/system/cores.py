"""Work shared among the cores, with its results in order and only a few jobs held at a time."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from itertools import islice
from threading import Thread
from typing import Any, TypeVar

from doodlebox.errors import DoodleboxError

Job = TypeVar("Job")
Result = TypeVar("Result")
JOBS_A_CORE = 3  # under way or waiting, so that no core idles while results are taken

_work: Callable[[Any], Any]  # in a worker process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def on_threads(work: Callable[[Job], Result], jobs: Iterable[Job], most: int) -> Iterator[Result]:
    """For a library, which may not fork its caller. Only work that frees the GIL gains."""
    count = min(cores(), most)
    with ThreadPoolExecutor(count) as pool:
        yield from _in_order(pool, work, jobs, count)


def on_processes(work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    """For a command. The workers are forked, so `work` has all that the command has loaded."""
    # Late, since the kiosk needs only threads.
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    jobs, count = iter(jobs), cores()
    # A single job needs no workers, and what the first one loads is then shared by all.
    yield from map(work, islice(jobs, 1))
    if count == 1 or sys.platform != "linux":  # elsewhere a fork is unsafe
        yield from map(work, jobs)
        return
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _begin, (work,))
    try:
        yield from _in_order(pool, _do, jobs, count)
    except BrokenExecutor:
        raise DoodleboxError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _in_order(
    pool: Executor, work: Callable[[Job], Result], jobs: Iterable[Job], count: int
) -> Iterator[Result]:
    """A fault in `jobs` is raised in its turn, after the results of all that came before it."""
    jobs, waiting = iter(jobs), deque[Future[Result]]()
    while True:
        try:
            job = next(jobs)
        except Exception as end:
            yield from (future.result() for future in waiting)
            if isinstance(end, StopIteration):
                return
            raise
        waiting.append(pool.submit(work, job))
        if len(waiting) >= JOBS_A_CORE * count:
            yield waiting.popleft().result()


def _begin(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the command's to report
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _do(job: Any) -> Any:
    return _work(job)
