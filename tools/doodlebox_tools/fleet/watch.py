"""A live table of the boxes, and a command of the user's for each that goes down or comes back."""

import itertools
import os
import subprocess
import time
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime

from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from doodlebox.ipc.status import Status
from doodlebox_tools.fleet.readings import summary
from doodlebox_tools.fleet.results import Result, Verdict, printable
from doodlebox_tools.fleet.rollout import Fleet, result_of

COMMAND_S = 60


@dataclass
class Standing:
    """Each bad check adds a doubt and each good one takes one away, so a shaky link cannot flap."""

    patience: int
    doubts: int = 0
    is_down: bool = False
    was_told_down: bool = False  # what the user's command last heard

    def note(self, is_good: bool) -> bool:
        """True if the box has just gone down, or come back."""
        was_down = self.is_down
        self.doubts = min(max(self.doubts + (-1 if is_good else 1), 0), self.patience)
        if self.doubts in (0, self.patience):
            self.is_down = bool(self.doubts)
        return self.is_down != was_down

    @property
    def state(self) -> str:
        return "down" if self.is_down else "up"


def watch(fleet: Fleet, every_s: float, patience: int, command: str | None, checks: int) -> None:
    """Goes on for ever, unless it is given a number of `checks`."""
    standings = {box.name: Standing(patience) for box in fleet.boxes}
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    with Live(console=console, auto_refresh=False) as live:
        for check in range(checks) if checks else itertools.count():
            time.sleep(every_s if check else 0)
            with fleet.surveyed() as survey:
                results = {box.name: _result(answer) for box, answer in survey.items()}
            for name, (verdict, text) in results.items():
                standing = standings[name]
                if standing.note(verdict is Verdict.OK):
                    console.print(_stamped(f"{name} is {standing.state}: {text}"))
                if command and standing.is_down != standing.was_told_down:
                    if fault := _run(command, name, standing.state, text):
                        console.print(_stamped(f"your command {fault}; it will be tried again"))
                    else:
                        standing.was_told_down = standing.is_down
            live.update(_table(standings, results), refresh=True)


def _result(answer: Future[Status]) -> Result:
    return result_of(lambda: summary(answer.result()))


def _run(command: str, box: str, state: str, detail: str) -> str | None:
    """What a box says goes in the environment, and so never becomes part of the command."""
    told = {"DOODLEBOX_BOX": box, "DOODLEBOX_STATE": state, "DOODLEBOX_DETAIL": printable(detail)}
    try:
        code = subprocess.call(
            command, shell=True, env=os.environ | told, stdin=subprocess.DEVNULL, timeout=COMMAND_S
        )
    except subprocess.TimeoutExpired:
        return f"took over {COMMAND_S} s"
    return f"exited with {code}" if code else None


def _table(standings: dict[str, Standing], results: dict[str, Result]) -> Table:
    table = Table("Box", "State", f"At {datetime.now():%H:%M:%S}", "", box=None)
    for name, (verdict, text) in results.items():
        standing = standings[name]
        colour = "red" if standing.is_down else "yellow" if standing.doubts else "green"
        details = Text(printable(text), no_wrap=False, overflow="fold")
        table.add_row(Text(printable(name)), Text(standing.state, colour), verdict, details)
    return table


def _stamped(line: str) -> str:
    return printable(f"{datetime.now():%Y-%m-%d %H:%M:%S}  {line}")
