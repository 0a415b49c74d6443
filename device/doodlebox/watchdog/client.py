"""Asks a running watchdog, from a command."""

import select
import time

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.protocol import AskStatus, Line, Message, Reply
from doodlebox.ipc.status import Status
from doodlebox.storage.home import Home
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.status import machine_status

TIMEOUT_S = 3.0


class NoWatchdogError(DoodleboxError):
    pass


def ask(home: Home, message: Message) -> Reply:
    try:
        line = Line.dial(home.run)
        with line.socket:
            line.send(message)
            reply = _wait_for_reply(line)
    except PermissionError:
        raise NoWatchdogError(f"{home.run}: permission denied; join the doodlebox group") from None
    except OSError as error:
        state = "not answering" if isinstance(error, TimeoutError) else "not running"
        raise NoWatchdogError(f"{home.run}: the watchdog is {state}") from None
    if reply.error:
        raise DoodleboxError(reply.error)
    return reply


def status(home: Home) -> Status:
    try:
        return Status.model_validate(ask(home, AskStatus()).status)
    except NoWatchdogError as error:
        known = machine_status(home, Machine())
        known.faults["watchdog"] = str(error)
        return known


def _wait_for_reply(line: Line) -> Reply:
    deadline = time.monotonic() + TIMEOUT_S
    while select.select([line.socket], [], [], max(deadline - time.monotonic(), 0))[0]:
        for message in line.receive():
            if isinstance(message, Reply):
                return message
    raise TimeoutError
