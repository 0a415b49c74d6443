"""Work that runs beside the frame loop."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class AtOnce(Executor):
    """Stands in for a worker thread where the clock is virtual."""

    def submit(self, fn: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> Future[Answer]:
        future: Future[Answer] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class NewestRequest(Generic[Question, Answer]):
    """The newest request wins. Nothing queues: a worker that is free gets what is newest then."""

    def __init__(self, worker: Executor, asked: Question) -> None:
        self.asked, self._worker = asked, worker
        self._pending: Future[Answer] | None = None

    @property
    def is_free(self) -> bool:
        return self._pending is None

    def ask(self, question: Question, job: Callable[[], Answer]) -> None:
        assert self.is_free
        self.asked, self._pending = question, self._worker.submit(job)

    def collect(self, take: Callable[[Answer], object]) -> None:
        if self._pending and self._pending.done():
            answer, self._pending = self._pending.result(), None
            take(answer)
