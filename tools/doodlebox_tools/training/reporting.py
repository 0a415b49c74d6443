"""A training run's progress bar, and a line for each new point of its learning curve."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from rich.progress import Progress

from doodlebox_tools.progress import console


class Run(Protocol):
    @property
    def progress(self) -> float: ...

    @property
    def curve(self) -> Sequence[object]: ...


@contextmanager
def reporting(run: Run, *, with_bar: bool = True) -> Iterator[Callable[[Run], None]]:
    """Gives the function to call after each step."""
    reported = len(run.curve)
    with Progress(console=console, disable=not (with_bar and console.is_terminal)) as bar:
        task = bar.add_task("Training", total=1)

        def report(now: Run) -> None:
            nonlocal reported
            bar.update(task, completed=now.progress)
            for point in now.curve[reported:]:
                console.print(str(point))
            reported = len(now.curve)

        yield report
        report(run)
