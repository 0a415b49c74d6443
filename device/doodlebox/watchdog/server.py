"""The watchdog's socket: for its own user and group, on this machine alone."""

import os
import selectors
import socket
from contextlib import suppress
from pathlib import Path

from doodlebox.ipc.protocol import SOCKET_NAME, AnyMessage, Line, Message, socket_address

MOST_LINES = 32


class Server:
    def __init__(self, folder: Path) -> None:
        (folder / SOCKET_NAME).unlink(missing_ok=True)
        self._listener = socket.socket(socket.AF_UNIX)
        umask = os.umask(0o117)
        try:
            with socket_address(folder) as address:
                self._listener.bind(address)
        finally:
            os.umask(umask)
        self._listener.listen()
        self._listener.setblocking(False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._lines: dict[Line, None] = {}  # an ordered set; the longest silent comes first

    def receive(self, timeout_s: float) -> list[tuple[Line, AnyMessage]]:
        heard = []
        for key, _ in self._selector.select(timeout_s):
            if key.data is None:
                self._accept()
            elif key.data in self._lines:
                try:
                    heard += [(key.data, message) for message in key.data.receive()]
                    self._lines[key.data] = self._lines.pop(key.data)
                except OSError:
                    self._drop(key.data)
        return heard

    def send(self, line: Line, message: Message) -> None:
        try:
            line.send(message)
        except OSError:
            self._drop(line)

    def close(self) -> None:
        for line in list(self._lines):
            self._drop(line)
        self._selector.close()
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            line = Line(self._listener.accept()[0])
            self._selector.register(line.socket, selectors.EVENT_READ, line)
            self._lines[line] = None
        if len(self._lines) > MOST_LINES:
            self._drop(next(iter(self._lines)))

    def _drop(self, line: Line) -> None:
        if line in self._lines:
            del self._lines[line]
            self._selector.unregister(line.socket)
            line.socket.close()
