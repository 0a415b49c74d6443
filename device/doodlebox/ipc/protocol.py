"""What the watchdog, the kiosk and the commands say to each other: JSON lines on a Unix socket."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from doodlebox.config.settings import Action, Light
from doodlebox.game.modes.field import ModeName
from doodlebox.ipc.compatibility import USUAL_MODE, ShortText, newer_first, or_else, safe_for_1_0

SOCKET_NAME = "watchdog.sock"
POWER_OFF_FILE = "poweroff"  # systemd watches for it, so the service needs no privileges
SCREEN_FILE = "screen.png"  # where the kiosk answers TakePicture
MAX_LINE_BYTES = 65_536
MAX_SOCKET_PATH = 100


class Message(BaseModel):
    # Unknown keys are ignored: during an update the two ends are of different releases.
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Phase(StrEnum):
    ATTRACT = "attract"
    CHOOSING = "choosing"
    DRAWING = "drawing"
    HURRY = "hurry"
    WON = "won"
    CLOSED = "closed"
    STARTING = "starting"
    TESTING = "testing"


class Beat(Message):
    """Sent from the kiosk's frame loop, so that it stops when the picture does."""

    kind: Literal["beat"] = "beat"
    phase: Annotated[Phase, or_else(Phase.DRAWING), newer_first("phase")]
    confidence: Annotated[float, Field(ge=0, le=1), or_else(0)] = 0
    mode: Annotated[ModeName | None, or_else(None), newer_first("mode")] = None  # being played
    modes: tuple[str, ...] = ()  # those on its menu
    on_menu: bool = True  # release 1.0 does not say, and leaves it to the phase
    # Home.versions() when it started.
    versions: Annotated[dict[str, str], newer_first("versions")] = Field(default_factory=dict)
    details: dict[str, ShortText | None] = Field(default_factory=dict)  # for status
    faults: dict[str, ShortText] = Field(default_factory=dict)
    warnings: dict[str, ShortText] = Field(default_factory=dict)


class Orders(Message):
    """How the watchdog wants the kiosk to be."""

    kind: Literal["orders"] = "orders"
    mode: Annotated[ModeName, or_else(USUAL_MODE), newer_first("mode")]
    volume: int
    is_open: bool = True
    renew: bool = False  # restart once no visitor is playing
    # Only where they are shown on screen.
    leds: Annotated[dict[Light, float], or_else({}), newer_first("leds")] = Field(default={})


class Press(Message):
    kind: Literal["press"] = "press"
    action: Action


class SetMode(Message):
    kind: Literal["set_mode"] = "set_mode"
    mode: ModeName


class SetVolume(Message):
    kind: Literal["set_volume"] = "set_volume"
    volume: Annotated[int, Field(ge=0, le=100)]


class ShutDown(Message):
    kind: Literal["shut_down"] = "shut_down"


class StartTest(Message):
    kind: Literal["start_test"] = "start_test"


class TakePicture(Message):
    kind: Literal["take_picture"] = "take_picture"


class Restart(Message):
    kind: Literal["restart"] = "restart"


class AskStatus(Message):
    kind: Literal["ask_status"] = "ask_status"


class Reply(Message):
    kind: Literal["reply"] = "reply"
    error: str | None = None
    status: dict[str, Any] = Field(default_factory=dict)


AnyMessage = (
    Beat
    | Orders
    | Press
    | SetMode
    | SetVolume
    | ShutDown
    | StartTest
    | TakePicture
    | Restart
    | AskStatus
    | Reply
)


class Line:
    """One end of a connection. It never blocks: a peer that stops reading is dropped."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        self.socket, self._received = connection, b""

    @classmethod
    def dial(cls, folder: Path) -> "Line":
        line = cls(socket.socket(socket.AF_UNIX))
        try:
            with socket_address(folder) as address:
                line.socket.connect(address)
        except OSError:
            line.socket.close()
            raise
        return line

    def send(self, message: Message) -> None:
        self.socket.sendall(to_json(safe_for_1_0(message.model_dump(mode="json"))) + b"\n")

    def receive(self) -> list[AnyMessage]:
        """The whole messages that have arrived. Raises OSError once the peer has gone."""
        try:
            data = self.socket.recv(MAX_LINE_BYTES)
        except BlockingIOError:
            return []
        *lines, self._received = (self._received + data).split(b"\n")
        if not data or len(self._received) > MAX_LINE_BYTES:
            raise ConnectionResetError("the peer has gone, or sent an endless line")
        return [message for line in lines if (message := _decode(line))]


@contextmanager
def socket_address(folder: Path) -> Iterator[str]:
    """The kernel caps a socket's path at about 100 bytes; a deeper one is reached by descriptor."""
    if len(bytes(folder / SOCKET_NAME)) < MAX_SOCKET_PATH:
        yield str(folder / SOCKET_NAME)
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield f"/proc/self/fd/{descriptor}/{SOCKET_NAME}"
    finally:
        os.close(descriptor)


def _decode(line: bytes) -> AnyMessage | None:
    try:
        return _adapter().validate_json(line)
    except ValidationError:
        return None


@cache
def _adapter() -> TypeAdapter[AnyMessage]:
    return TypeAdapter(Annotated[AnyMessage, Field(discriminator="kind")])
