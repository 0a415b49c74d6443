"""Progress goes to stderr, and only to a terminal, so that stdout stays clean for results."""

import sys
from collections.abc import Iterable, Iterator, Sized
from functools import cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.console import Console

Item = TypeVar("Item")


@cache
def stderr_console() -> "Console":
    from rich.console import Console  # late, since it would slow every command's start

    return Console(stderr=True, markup=False, highlight=False)


def track(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """With a count and the time so far, which also serve where the total is unknown."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    return _shown(items, description, total) if sys.stderr.isatty() else items


def track_answers(items: Iterable[Item], description: str) -> Iterable[Item]:
    """Answers that are printed on the terminal are their own progress."""
    return items if sys.stdout.isatty() else track(items, description)


def _shown(items: Iterable[Item], description: str, total: int | None) -> Iterator[Item]:
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    console = stderr_console()
    with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        yield from bar.track(items, total, description=description)
