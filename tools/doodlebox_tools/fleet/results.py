"""Each box's result, and the live display of the boxes that are still at work."""

import sys
from collections import Counter
from enum import StrEnum
from typing import NamedTuple, Self

from rich.progress import Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn

from doodlebox.updating.installer import Outcome
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.progress import console


class Verdict(StrEnum):
    OK = "ok"
    WAITING = "waiting"
    NOT_WORKING = "NOT WORKING"
    FAILED = "FAILED"
    UNREACHABLE = "UNREACHABLE"
    HELD_BACK = "held back"


class Result(NamedTuple):
    verdict: Verdict
    text: str

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        return cls(Verdict.WAITING if outcome.waiting else Verdict.OK, outcome.text)


def printable(text: str) -> str:
    """A name or a log line must not be able to drive the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else repr(c)[1:-1] for c in text)


class Board:
    """A live line for each box at work, on stderr; each result on stdout, once it is known."""

    def __init__(self, boxes: list[ListedBox], *, results_to_stderr: bool = False) -> None:
        self.results: dict[ListedBox, Result] = {}
        self._width, self._to_stderr = max(len(box.name) for box in boxes), results_to_stderr
        self._tasks: dict[ListedBox, TaskID] = {}
        self.live = Progress(
            SpinnerColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
            disable=not console.is_terminal,
        )

    @property
    def all_ok(self) -> bool:
        return all(result.verdict is Verdict.OK for result in self.results.values())

    def show(self, box: ListedBox, step: str) -> None:
        if box not in self._tasks:
            self._tasks[box] = self.live.add_task("")
        self.live.update(self._tasks[box], description=self._line(box, step))

    def finish(self, box: ListedBox, result: Result) -> Result:
        self.results[box] = result
        if box in self._tasks:
            self.live.remove_task(self._tasks.pop(box))
        self._write(self._line(box, f"{result.verdict:<11}  {result.text}"))
        return result

    def sum_up(self) -> None:
        if len(self.results) > 1:
            counts = Counter(result.verdict for result in self.results.values())
            self._write(", ".join(f"{counts[v]} {v.lower()}" for v in Verdict if counts[v]))

    def _line(self, box: ListedBox, text: str) -> str:
        return printable(f"{box.name:<{self._width}}  {text}")

    def _write(self, line: str) -> None:
        stream = sys.stderr if self._to_stderr else sys.stdout
        stream.write(f"{line}\n")  # one call, so that threads do not mix their lines
        stream.flush()
