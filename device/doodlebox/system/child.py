"""Runs a function in another process, for native code that may abort, hang or hog the GIL."""

import os
import pkgutil
import signal
import socket
import subprocess
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

LAST_WORDS_BYTES = 300


class ChildError(Exception):
    """The child failed, and has been killed."""


class Child:
    def __init__(
        self, factory: str, *arguments: str, timeout_s: float, packages: Path | None = None
    ) -> None:
        """`factory` is "module:function"; given `arguments`, it returns the function to serve."""
        ours, theirs = socket.socketpair()
        self._errors = _scratch_file()
        with theirs:
            command = [
                sys.executable,
                "-P",
                "-m",
                __name__,
                str(theirs.fileno()),
                factory,
                *arguments,
            ]
            search = [str(path) for path in (packages, os.environ.get("PYTHONPATH")) if path]
            self._process = subprocess.Popen(
                command,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(search)},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=self._errors,
                stderr=self._errors,
            )
        self._connection = Connection(ours.detach())
        self._exchange(None, timeout_s)

    def call(self, *arguments: object, timeout_s: float) -> Any:
        return self._exchange(arguments, timeout_s)

    def close(self) -> None:
        self._process.kill()  # not waited for: one stuck in the USB driver may never exit
        self._connection.close()
        self._errors.close()

    def _exchange(self, request: object, timeout_s: float) -> Any:
        try:
            if request is not None:
                self._connection.send(request)
            late = (f"no answer within {timeout_s:g} s", None)
            failure, result = self._connection.recv() if self._connection.poll(timeout_s) else late
        except (OSError, EOFError):
            failure = self._cause_of_death()
        if failure:
            self.close()
            raise ChildError(failure)
        return result

    def _cause_of_death(self) -> str:
        try:
            code = self._process.wait(0.1)
        except subprocess.TimeoutExpired:
            return "stopped answering"
        self._errors.seek(max(self._errors.seek(0, os.SEEK_END) - LAST_WORDS_BYTES, 0))
        last_words = self._errors.read().decode(errors="replace").strip().splitlines()[-1:]
        how = f"died of {signal.Signals(-code).name}" if code < 0 else f"exited with {code}"
        return ": ".join([how, *last_words])


def _scratch_file() -> Any:
    """In memory where the system allows, so that a full disk does not matter."""
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create("child"), "w+b")
    return tempfile.TemporaryFile()


def _serve(descriptor: str, factory: str, *arguments: str) -> None:
    from doodlebox.system.private_memory import stay_out_of_swap  # not on a Windows host

    stay_out_of_swap()
    connection = Connection(int(descriptor))
    try:
        function = pkgutil.resolve_name(factory)(*arguments)
        connection.send((None, None))
        while True:
            connection.send((None, function(*connection.recv())))
    except (EOFError, ConnectionError):
        pass  # the parent has gone
    except Exception as error:
        connection.send((" ".join(f"{type(error).__name__}: {error}".split()), None))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
