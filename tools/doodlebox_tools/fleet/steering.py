"""The jobs that run one of the box's own commands on every box, and pass on what it says."""

from doodlebox.errors import DoodleboxError
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.results import Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet


def change_bans(fleet: Fleet, command: str, typed: str) -> None:
    """`command` is ban or unban, and `typed` has commas between its words."""
    if not (words := [word.strip() for word in typed.split(",") if word.strip()]):
        raise DoodleboxError(f"name a word to {command}")
    fleet.each(lambda remote: Result(Verdict.OK, remote.last_line(command, "--", *words)))


def set_mode(fleet: Fleet, name: str) -> None:
    fleet.each(lambda remote: Result(Verdict.OK, remote.last_line("mode", "--", name)))


def restart(fleet: Fleet, wait_s: float) -> None:
    fleet.each(lambda remote: Result.of(remote.restart(wait_s)))


def doctor(fleet: Fleet) -> None:
    def job(remote: Remote) -> Result:
        passed, lines = remote.doctor()
        verdict = Verdict.OK if passed else Verdict.NOT_WORKING
        return Result(verdict, "\n    ".join(["its checks:", *lines]))

    fleet.each(job)
