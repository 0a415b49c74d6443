"""Tells systemd how a service is doing. Outside systemd it does nothing."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress

Notify = Callable[[str], None]


def notify_systemd(state: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)
