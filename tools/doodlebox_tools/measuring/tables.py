"""Markdown tables, and the marked places in a page where figures stand."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.system.durable import write_durably


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        return f"| {' | '.join(map(_cell, cells))} |"

    return "\n".join([line(heads), "|---" * len(heads) + "|", *map(line, rows)])


def plot_text(text: str) -> str:
    """Matplotlib would read what stands between dollar signs as a formula."""
    return text.replace("$", r"\$")


class Section:
    """The part of a page between `<!-- name -->` and `<!-- end of name -->`."""

    def __init__(self, page: Path, name: str) -> None:
        self.page, self._begin, self._end = page, f"<!-- {name} -->", f"<!-- end of {name} -->"
        self._surroundings()  # refuse the page now, not after minutes of work

    def rewrite(self, text: str) -> None:
        before, after = self._surroundings()
        write_durably(self.page, f"{before}{self._begin}\n{text}\n{self._end}{after}".encode())

    def _surroundings(self) -> tuple[str, str]:
        if not self.page.exists():
            return "", "\n"
        before, _, rest = self.page.read_text(encoding="utf-8").partition(self._begin)
        if self._end not in rest:
            marks = f"{self._begin} and {self._end}"
            raise DoodleboxError(f"{self.page}: mark the place for the figures with {marks}")
        return before, rest.partition(self._end)[2]


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    if isinstance(value, int):
        return f"{value:,}"
    one_line = " ".join(str("" if value is None else value).split())
    return re.sub(r"([|<>*_`&\[\]\\])", r"\\\1", one_line)
