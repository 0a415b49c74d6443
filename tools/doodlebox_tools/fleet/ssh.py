"""Runs a command on a box through the system's ssh, so that all of ~/.ssh/config applies."""

import os
import random
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Timer
from typing import IO, NamedTuple

from doodlebox.errors import DoodleboxError

SSH_FAILED, NOT_FOUND = 255, 127
OPTIONS = (
    *("BatchMode=yes", "LogLevel=ERROR"),  # prompts from many boxes at once could not be answered
    *("ServerAliveInterval=10", "ServerAliveCountMax=3"),  # a dead link is noticed within 30 s
    *("RemoteCommand=none", "ClearAllForwardings=yes"),  # these are meant for a person's login
)
# Options do not reach a jump host's own ssh, but the environment does.
NO_PROMPTS = {"SSH_ASKPASS": "false", "SSH_ASKPASS_REQUIRE": "force"}
# What ssh says when a busy jump host drops it before login, so that trying again is safe.
TURNED_AWAY = ("kex_exchange_identification", "Connection closed by ")
ATTEMPTS, RETRY_S = 4, 0.5
REMEDIES = {
    "Host key verification failed": "run `ssh {host}` once, and check its key",
    "Permission denied": "add your key with `ssh-copy-id {host}`, or unlock it with `ssh-add`",
}

Hear = Callable[[bytes], object] | IO[bytes]  # gets each line as it comes; or a file for them all


class UnreachableError(DoodleboxError):
    pass


class Done(NamedTuple):
    code: int
    said: list[str]  # the lines of its standard error

    def fault(self) -> DoodleboxError:
        last = self.said[-1] if self.said else f"the command exited with {self.code}"
        return DoodleboxError(last.removeprefix("doodlebox: "))


@dataclass(frozen=True)
class Ssh:
    config: Path | None = None
    connect_s: int = 10

    def __post_init__(self) -> None:
        if not shutil.which("ssh"):
            raise DoodleboxError("ssh is not installed; install OpenSSH's client")

    def run(
        self,
        host: str,
        command: Sequence[str],
        hear: Hear,
        timeout_s: float,
        send: Path | None = None,
    ) -> Done:
        """Raises UnreachableError if ssh fails."""
        for attempt in range(ATTEMPTS):
            time.sleep(random.uniform(1, 2) * RETRY_S * attempt)
            done = self._run_once(host, command, hear, timeout_s, send)
            if done.code != SSH_FAILED or not any(s.startswith(TURNED_AWAY) for s in done.said):
                break
        if done.code == SSH_FAILED:
            raise UnreachableError(_explain(done.said, host))
        if done.code == NOT_FOUND:
            raise DoodleboxError(f"{command[0]} is not installed there: {done.fault()}")
        return done

    def _run_once(
        self,
        host: str,
        command: Sequence[str],
        hear: Hear,
        timeout_s: float,
        send: Path | None,
    ) -> Done:
        options = [f"-o{option}" for option in (*OPTIONS, f"ConnectTimeout={self.connect_s}")]
        options += ["-F", str(self.config)] if self.config else []
        with ExitStack() as stack:
            errors, overdue = stack.enter_context(tempfile.TemporaryFile()), Event()
            ssh = subprocess.Popen(
                ["ssh", "-T", *options, "--", host, shlex.join(command)],
                stdin=stack.enter_context(send.open("rb")) if send else subprocess.DEVNULL,
                stdout=subprocess.PIPE if callable(hear) else hear,
                stderr=errors,
                env=os.environ | NO_PROMPTS,
            )
            stack.enter_context(ssh)
            stack.callback(ssh.kill)

            def give_up() -> None:
                overdue.set()
                ssh.kill()

            timer = Timer(timeout_s, give_up)
            timer.start()
            stack.callback(timer.cancel)
            if callable(hear):
                for line in ssh.stdout or ():
                    hear(line)
            code = ssh.wait()
            if overdue.is_set():
                raise UnreachableError(f"it did not finish within {timeout_s:g} s")
            errors.seek(0)
            said = errors.read().decode(errors="replace").strip().splitlines()
            return Done(SSH_FAILED if code < 0 else code, said)


def _explain(said: list[str], host: str) -> str:
    """After a failure at a jump host, ssh's last line says only that it closed; skip that."""
    telling = [line for line in said if not line.startswith((*TURNED_AWAY, "stdio forwarding"))]
    cause = (telling or said or ["the connection was lost"])[-1].removeprefix("ssh: ").rstrip(".")
    remedies = [text.format(host=host) for sign, text in REMEDIES.items() if sign in cause]
    return "; ".join([cause, *remedies])
