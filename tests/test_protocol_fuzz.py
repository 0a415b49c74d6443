import socket

from hypothesis import given
from hypothesis import strategies as st

from doodlebox.ipc.protocol import AskStatus, Line
from mangling import mangled

LINES = [
    '{"kind": "beat", "phase": "won", "confidence": 0.5, "mode": "free", "faults": {"a": "b"}}',
    '{"kind": "orders", "mode": "in-time", "volume": 80, "leds": {"start": 0.5}}',
    '{"kind": "press", "action": "start"}',
    '{"kind": "set_volume", "volume": 10}',
    '{"kind": "reply", "error": null, "status": {"a": [1, {"b": 2.5}]}}',
]


@given(st.sampled_from(LINES).flatmap(mangled) | st.just(b"[" * 5000))
def test_a_mangled_line_costs_only_itself_and_what_is_heard_can_be_said_again(line):
    near, far = socket.socketpair()
    with near, far:
        sender, listener = Line(near), Line(far)
        near.sendall(line + b"\n")
        sender.send(AskStatus())
        *heard, last = listener.receive()
        assert last == AskStatus()
        for message in heard:
            sender.send(message)
            assert [echo.kind for echo in listener.receive()] == [message.kind]
