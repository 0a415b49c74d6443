"""What the staff's pages ask of the box. Each call may touch the disk, so a worker makes it."""

import os
import subprocess
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

from doodlebox.config.loading import read_settings
from doodlebox.config.own_changes import change_own_settings, overridden
from doodlebox.config.settings import Settings
from doodlebox.config.values import Values, all_values
from doodlebox.errors import DoodleboxError
from doodlebox.ipc.stick import ANSWER_FILE, JOB_FILE, REQUEST_FILE, Answer, Request
from doodlebox.languages.language import Language, load_language
from doodlebox.storage.home import DATA, Home
from doodlebox.storage.shipped import shipped
from doodlebox.system.durable import write_durably

# The file is empty when the installer makes it, and names the next question after that.
FIRST_RUN_FILE = "first-run"
FIRST_RUN = ("rotation", "languages", "pin", "test")


class Facts(NamedTuple):
    values: Values  # as they are stored, which a running kiosk may not have taken up yet
    fixed: set[str]  # the keys that cannot be changed here
    name: str = "doodlebox"
    addresses: tuple[str, ...] = ()
    software: str = ""
    fault: str = ""  # why nothing can be changed


class Desk:
    """This one stores nothing, which suits replays and tests."""

    first_run_step: str | None = None

    def facts(self, running: Settings) -> Facts:
        return Facts(all_values(running), set())

    def save(self, changes: Values) -> None:
        return

    def finish_step(self) -> None:
        later = FIRST_RUN[FIRST_RUN.index(self.first_run_step or FIRST_RUN[-1]) + 1 :]
        self.first_run_step = later[0] if later else None

    def ask_stick(self, request: Request) -> Answer | None:
        """Answers at once only if the job cannot begin."""
        return None

    def stick_answer(self, *, is_late: bool) -> Answer | None:
        """None while the job goes on. If `is_late`, it should at least have begun."""
        return Answer(text="stick_none")


class BoxDesk(Desk):
    def __init__(self, home: Home) -> None:
        self._home, self._first_run = home, home.root / FIRST_RUN_FILE
        with suppress(OSError):
            step = self._first_run.read_text(errors="replace")
            self.first_run_step = step if step in FIRST_RUN else FIRST_RUN[0]

    def facts(self, running: Settings) -> Facts:
        box = (os.uname().nodename, _addresses(), version("doodlebox"))
        try:
            values = all_values(read_settings(self._home))
            return Facts(values, overridden(self._home, list(values)), *box)
        except DoodleboxError as error:
            values = all_values(running)
            return Facts(values, set(values), *box, fault=str(error))

    def save(self, changes: Values) -> None:
        change_own_settings(self._home, changes)

    def finish_step(self) -> None:
        super().finish_step()
        with suppress(DoodleboxError, OSError):  # a disk that fails must not keep the game shut
            if self.first_run_step:
                write_durably(self._first_run, self.first_run_step.encode())
            else:
                self._first_run.unlink()

    def ask_stick(self, request: Request) -> Answer | None:
        try:
            (self._home.run / ANSWER_FILE).unlink(missing_ok=True)
            write_durably(self._home.run / REQUEST_FILE, request.model_dump_json().encode())
        except (DoodleboxError, OSError) as error:
            return Answer(text="stick_failed", detail=str(error))
        return None

    def stick_answer(self, *, is_late: bool) -> Answer | None:
        request, job, answer = (self._home.run / n for n in (REQUEST_FILE, JOB_FILE, ANSWER_FILE))
        is_waiting = request.exists()  # looked at first, since it becomes the job
        if job.exists() or (is_waiting and not is_late):
            return None
        if is_waiting:
            request.unlink(missing_ok=True)  # or it would be done some day when nobody asked
            return Answer(text="stick_unset")
        if not answer.exists():
            return Answer(text="stick_failed", detail="journalctl -u doodlebox-stick")
        return Answer.model_validate_json(answer.read_bytes())


@cache
def shipped_languages() -> dict[str, Language]:
    codes = dict.fromkeys((*Settings().languages, *shipped("languages")))
    return {code: load_language(code, DATA) for code in codes}


def _addresses() -> tuple[str, ...]:
    """The kiosk may open no network socket; `hostname` asks the kernel by netlink."""
    try:
        found = subprocess.run(["hostname", "-I"], capture_output=True, text=True).stdout.split()
    except OSError:  # a laptop may not have it
        return ()
    return tuple(sorted(found, key=lambda address: ":" in address))
