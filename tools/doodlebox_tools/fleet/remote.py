"""What the host asks of one box."""

import tempfile
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from pydantic import BaseModel, ValidationError

from doodlebox.config.preview import Preview
from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Status
from doodlebox.updating.backup import INCOMPLETE
from doodlebox.updating.installer import Outcome
from doodlebox_tools.fleet.answers import Counts, End, Step
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.ssh import Done, Ssh, UnreachableError
from doodlebox_tools.fleet.tallies import BoxCounts, Period

ASK_S = 120.0
WORK_S = 3600.0  # to send, unpack and self-test a release on a slow link and a slow card
USAGE_ERROR = 2
PNG_START = b"\x89PNG"
UNITS = ("doodlebox-kiosk", "doodlebox-watchdog")
JOURNAL = ("journalctl", "--system")  # which fails for a user who may not read it
LEFT_OUT_BY_1_0 = "left out of the backup: "
TOO_OLD = "its release cannot do that; update its software first"
LOST = "the box keeps the old version or finishes by itself; see `fleet status`"
UNKNOWN_FORMAT = "its answer is not in a format that these tools know; update them"
READER = ThreadPoolExecutor(1)  # a year's counts take 50 MB to read, and each thread keeps its peak

Answer = TypeVar("Answer", bound=BaseModel)


class UnknownCommandError(DoodleboxError):
    """The box runs a release from before this command."""


@dataclass
class Remote:
    box: ListedBox
    ssh: Ssh
    tell: Callable[[str], None]

    def status(self) -> Status:
        return self._ask(Status, ["status", "--json"], ASK_S)

    def counts(self, period: Period) -> BoxCounts:
        options = [f"--{name}={day}" for name, day in period._asdict().items() if day]
        run = partial(self.ssh.run, self.box.host, timeout_s=ASK_S)
        with tempfile.TemporaryFile() as out:
            done = run(["doodlebox", "stats", *options], out)
            if is_1_0 := done.code == USAGE_ERROR:  # which takes no period
                done = run(["doodlebox", "stats"], out)
            if done.code:
                raise done.fault()
            return READER.submit(_read_counts, out, period if is_1_0 else None).result()

    def last_line(self, *command: str) -> str:
        """Of one of the box's own commands. A login script may print lines before it."""
        return self._output(command).decode(errors="replace").strip().rpartition("\n")[2]

    def screen(self) -> bytes:
        _, start, rest = self._output(["screen", "-"]).partition(PNG_START)
        if not start:
            raise DoodleboxError("its answer is not a picture")
        return start + rest

    def doctor(self) -> tuple[bool, list[str]]:
        """Whether every check passed, and the findings."""
        heard: list[bytes] = []
        done = self.ssh.run(self.box.host, ["doodlebox", "doctor"], heard.append, ASK_S)
        if not heard:
            raise _fault(done)
        return not done.code, b"".join(heard).decode(errors="replace").splitlines()

    def restart(self, wait_s: float) -> Outcome:
        end = self._ask(End, ["restart", "--json", f"--wait={wait_s}"], ASK_S + wait_s)
        return Outcome(end.text, end.waiting)

    def send(self, what: str, parcel: Path, wait_s: float, *options: str) -> Outcome:
        command = ["receive", what, f"--size={parcel.stat().st_size}", *options]
        return self._change(command, wait_s, parcel)

    def preview_settings(self, parcel: Path, options: list[str]) -> Preview:
        return self._ask(Preview, [*_config_receive(parcel), *options, "--dry-run"], WORK_S, parcel)

    def send_settings(self, parcel: Path, options: list[str], wait_s: float) -> Outcome:
        return self._change([*_config_receive(parcel), *options], wait_s, parcel)

    def rollback(self, group: str, wait_s: float) -> Outcome:
        return self._change([group, "rollback", "--json"], wait_s)

    def backup(self, out: IO[bytes]) -> list[str]:
        """Returns the gaps of a 1.0 box's backup. Later ones list theirs inside the file."""
        done = self.ssh.run(self.box.host, ["doodlebox", "backup", "-"], out.write, WORK_S)
        if done.code not in (0, INCOMPLETE):
            raise done.fault()
        return [line for line in done.said if line.startswith(LEFT_OUT_BY_1_0)]

    def taught_words(self, out: IO[bytes]) -> None:
        done = self.ssh.run(self.box.host, ["doodlebox", "words", "send"], out.write, WORK_S)
        if done.code:
            raise _fault(done)

    def logs(self, lines: int, since: str | None) -> str:
        command = [*JOURNAL, "--no-pager", "--output=short-iso"]
        command += [f"--unit={unit}" for unit in UNITS]
        # Given both, journalctl shows the first lines since then, and not the last.
        command += [f"--since={since}" if since else f"--lines={lines}"]
        heard: deque[bytes] = deque(maxlen=lines)
        done = self.ssh.run(self.box.host, command, heard.append, ASK_S)
        if done.code and self.ssh.run(self.box.host, [*JOURNAL, "--lines=0"], len, ASK_S).code:
            raise DoodleboxError("your user may not read the journal; add it to systemd-journal")
        if done.code:
            raise done.fault()
        return b"".join(heard).decode(errors="replace")

    def _output(self, command: Sequence[str]) -> bytes:
        heard: list[bytes] = []
        if (done := self.ssh.run(self.box.host, ["doodlebox", *command], heard.append, ASK_S)).code:
            raise _fault(done)
        return b"".join(heard)

    def _change(self, command: list[str], wait_s: float, send: Path | None = None) -> Outcome:
        try:
            end = self._ask(End, [*command, f"--wait={wait_s}"], WORK_S + wait_s, send)
        except UnreachableError as error:
            raise DoodleboxError(f"{error}; {LOST}") from None
        return Outcome(end.text, end.waiting)

    def _ask(
        self, kind: type[Answer], command: list[str], timeout_s: float, send: Path | None = None
    ) -> Answer:
        answers: list[Answer] = []

        def hear(line: bytes) -> None:  # a login script may print lines of its own
            with suppress(ValidationError):
                self.tell(Step.model_validate_json(line).step)
            with suppress(ValidationError):
                answers.append(kind.model_validate_json(line))

        done = self.ssh.run(self.box.host, ["doodlebox", *command], hear, timeout_s, send)
        if answers:
            return answers[-1]
        if done.code:
            raise _fault(done)
        raise DoodleboxError(UNKNOWN_FORMAT)


def _read_counts(file: IO[bytes], still_to_apply: Period | None) -> BoxCounts:
    file.seek(0)
    output = file.read()
    try:
        found = Counts.model_validate_json(output[output.find(b'{"format"') :])
    except ValidationError:
        raise DoodleboxError(UNKNOWN_FORMAT) from None
    if still_to_apply:
        found.plays = [row for row in found.plays if still_to_apply.holds(row["day"])]
        found.words = []  # they have no dates
    return BoxCounts.of(found)


def _fault(done: Done) -> DoodleboxError:
    if done.code == USAGE_ERROR:
        return UnknownCommandError(TOO_OLD)
    return done.fault()


def _config_receive(parcel: Path) -> list[str]:
    return ["config", "receive", f"--size={parcel.stat().st_size}"]
