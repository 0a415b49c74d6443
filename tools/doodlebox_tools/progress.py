"""Progress goes to stderr, so that stdout stays clean for results."""

from collections.abc import Iterable
from typing import TypeVar

import rich.progress
from rich.console import Console

Item = TypeVar("Item")
console = Console(stderr=True, markup=False, highlight=False)


def track(items: Iterable[Item], description: str) -> Iterable[Item]:
    hidden = not console.is_terminal
    return rich.progress.track(items, description, console=console, transient=True, disable=hidden)
