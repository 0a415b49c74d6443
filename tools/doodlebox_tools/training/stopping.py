"""A run that is asked to stop finishes its step and saves, with its loader's workers at hand."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import Any

from torch.utils.data import DataLoader

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def stop_on_signal() -> Iterator[Event]:
    stop = Event()
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in STOP_SIGNALS}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def loading(source: Any, numbers: Iterable[int], workers: int) -> Iterator[Iterator[Any]]:
    """`source[number]` for each number, made by workers that only the end of this block stops."""
    loader = DataLoader(
        source, batch_size=None, sampler=numbers, num_workers=workers, worker_init_fn=_ignore_stops
    )
    batches: Any = iter(loader)
    try:
        yield batches
    finally:
        # A traceback would keep them alive until Python exits, and waits for its SIGTERM to work.
        if workers:
            batches._shutdown_workers()


def _ignore_stops(worker: int) -> None:
    """Terminals, torchrun and schedulers signal every process, and a dead worker ends the run."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
