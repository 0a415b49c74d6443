"""A kiosk and a watchdog of different releases."""

import socket
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from doodlebox.config.settings import Light
from doodlebox.game.modes import mode_names
from doodlebox.ipc.protocol import MAX_LINE_BYTES, Beat, Line, Orders, Phase

OldMode = Literal["normal", "arcade", "in-time", "free"]


class OldBeat(BaseModel):
    """As release 1.0 reads it, like OldOrders. Never change these."""

    phase: Literal[
        "attract", "choosing", "drawing", "hurry", "won", "closed", "starting", "testing"
    ]
    confidence: Annotated[float, Field(ge=0, le=1)]
    mode: OldMode | None
    versions: dict[str, str]
    details: dict[str, str | None]
    faults: dict[str, str]
    warnings: dict[str, str]


class OldOrders(BaseModel):
    mode: OldMode
    volume: int
    is_open: bool
    renew: bool
    leds: dict[Literal["start", "mode", "confidence", "time", "fault"], float]


def sent(message):
    near, far = socket.socketpair()
    with near, far:
        Line(near).send(message)
        return far.recv(1 << 20)


def heard(line):
    near, far = socket.socketpair()
    with near, far:
        near.sendall(line)
        (message,) = Line(far).receive()
        return message


@pytest.mark.parametrize("mode", mode_names())
def test_every_mode_phase_and_light_reaches_both_releases(mode):
    for phase in Phase:
        line = sent(beat := Beat(phase=phase, mode=mode))
        assert OldBeat.model_validate_json(line)
        assert heard(line) == beat
    line = sent(orders := Orders(mode=mode, volume=5, leds=dict.fromkeys(Light, 0.5)))
    assert OldOrders.model_validate_json(line)
    assert heard(line) == orders


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_release_1_0_gets_stand_ins_for_what_it_does_not_know():
    later = {"phase": "racing", "mode": "a-later-mode"}
    beat = Beat(phase=Phase.WON, faults={"a": "b"}).model_copy(update=later)
    old = OldBeat.model_validate_json(sent(beat))
    assert (old.phase, old.mode, old.faults) == ("drawing", None, {"a": "b"})
    later = {"mode": "a-later-mode", "leds": {"rival": 1.0}}
    orders = Orders(mode="free", volume=5, renew=True).model_copy(update=later)
    old = OldOrders.model_validate_json(sent(orders))
    assert (old.mode, old.volume, old.renew, old.leds) == ("normal", 5, True, {})


def test_the_real_value_is_read_before_its_stand_in():
    beat = heard(
        b'{"kind": "beat", "phase": "drawing", "newer_phase": "won", "newer_mode": "free"}\n'
    )
    assert (beat.phase, beat.mode) == (Phase.WON, "free")


def test_orders_with_an_unknown_mode_or_light_are_still_obeyed():
    orders = heard(
        b'{"kind": "orders", "mode": "x", "volume": 5, "renew": true, "leds": {"x": 1}}\n'
    )
    assert orders == Orders(mode="normal", volume=5, renew=True)


def test_a_fault_of_any_length_or_encoding_fits_in_a_line():
    line = sent(Beat(phase=Phase.WON, faults={"settings": "caf\udce9 " + "\0é" * MAX_LINE_BYTES}))
    assert len(line) < MAX_LINE_BYTES / 4
    assert OldBeat.model_validate_json(line).faults["settings"].startswith("caf\\udce9 ")


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_kiosk_in_an_unknown_mode_and_phase_is_not_taken_for_frozen(rig):
    box = rig()
    box.run(3, phase="racing", mode="a-later-mode")
    assert (box.status["healthy"], box.status["kiosk"]["phase"]) == (True, "drawing")


def test_a_heartbeat_with_an_unknown_mode_or_phase_is_heard():
    beat = heard(b'{"kind": "beat", "phase": "racing", "mode": "x", "faults": {"a": "b"}}\n')
    assert beat == Beat(phase=Phase.DRAWING, faults={"a": "b"})
