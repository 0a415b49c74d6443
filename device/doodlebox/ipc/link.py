"""The kiosk's end of the socket. With the watchdog away, play goes on and the link redials."""

from pathlib import Path

from doodlebox.ipc.protocol import AnyMessage, Line, Message

REDIAL_S = 0.25


class Link:
    def __init__(self, folder: Path) -> None:
        self._folder, self._dial_at = folder, 0.0
        self._line: Line | None = None

    def receive(self, now: float) -> list[AnyMessage]:
        try:
            if not self._line and now >= self._dial_at:
                self._dial_at = now + REDIAL_S
                self._line = Line.dial(self._folder)
            return self._line.receive() if self._line else []
        except OSError:
            self._hang_up()
            return []

    def send(self, message: Message) -> bool:
        try:
            if self._line:
                self._line.send(message)
        except OSError:
            self._hang_up()
        return self._line is not None

    def _hang_up(self) -> None:
        if self._line:
            self._line.socket.close()
        self._line = None
