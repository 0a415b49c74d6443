"""Runs one job on many boxes: all at once, or on a canary first."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed, wait
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Status
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.remote import Answer, Remote
from doodlebox_tools.fleet.results import Board, Result, Verdict
from doodlebox_tools.fleet.ssh import Ssh, UnreachableError

CANARY_GRACE_S = 3.0  # how long a box that answered waits for one that is ahead of it

Job = Callable[[Remote], Result]
InformedJob = Callable[[Remote, Status], Result]
Survey = dict[ListedBox, Future[Status]]


class Fleet:
    def __init__(self, boxes: list[ListedBox], ssh: Ssh, board: Board, parallel: int) -> None:
        self.boxes, self._ssh, self._board, self._parallel = boxes, ssh, board, parallel

    def each(self, job: Job, boxes: list[ListedBox] | None = None) -> None:
        with _pool(self._parallel) as pool:
            list(pool.map(partial(self._one, job), self.boxes if boxes is None else boxes))

    def only(self, boxes: list[ListedBox]) -> "Fleet":
        return Fleet(boxes, self._ssh, self._board, self._parallel)

    def surveyed(self) -> AbstractContextManager[Survey]:
        return self.asked(Remote.status)

    @contextmanager
    def asked(self, ask: Callable[[Remote], Answer]) -> Iterator[dict[ListedBox, Future[Answer]]]:
        """Every box's answer, asked for at once, so that silent ones time out together."""
        with _pool(len(self.boxes)) as pool:
            for box in self.boxes:
                self._board.show(box, "connecting")
            yield {box: pool.submit(ask, self._remote(box)) for box in self.boxes}

    def canary_first(self, job: InformedJob) -> None:
        with self.surveyed() as survey:
            canary = _choose_canary(survey)
            rest = [box for box in self.boxes if box != canary]

            def informed(remote: Remote) -> Result:
                return job(remote, survey[remote.box].result())

            def held_back(remote: Remote) -> Result:
                survey[remote.box].result()  # to tell the unreachable from the rest
                return Result(Verdict.HELD_BACK, "unchanged, since the canary did not confirm")

            for box in rest:
                self._board.show(box, "waiting for the canary")
            note = " (canary)" if rest else ""
            passed = not canary or self._one(informed, canary, note).verdict is Verdict.OK
            self.each(informed if passed else held_back, rest)

    def _one(self, job: Job, box: ListedBox, note: str = "") -> Result:
        self._board.show(box, "connecting")
        verdict, text = result_of(partial(job, self._remote(box)))
        return self._board.finish(box, Result(verdict, text + note))

    def _remote(self, box: ListedBox) -> Remote:
        return Remote(box, self._ssh, partial(self._board.show, box))


def result_of(work: Callable[[], Result]) -> Result:
    try:
        return work()
    except UnreachableError as error:
        return Result(Verdict.UNREACHABLE, str(error))
    except (DoodleboxError, OSError) as error:
        return Result(Verdict.FAILED, str(error))


def _choose_canary(survey: Survey) -> ListedBox | None:
    """The first box that is playing, a marked one before others; else the first that answers."""
    if all(future.exception() for future in as_completed(survey.values())):
        return None
    deadline, answered = time.monotonic() + CANARY_GRACE_S, []
    for box in sorted(survey, key=lambda box: not box.canary):
        future = survey[box]
        if wait([future], max(deadline - time.monotonic(), 0)).done and not future.exception():
            if future.result().kiosk.healthy:
                return box
            answered.append(box)
    return answered[0]


@contextmanager
def _pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, start on no further box
