import socket
from contextlib import closing, contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.config.settings import Action
from doodlebox.game.modes import mode_names
from doodlebox.ipc.protocol import (
    MAX_LINE_BYTES,
    AskStatus,
    Beat,
    Line,
    Orders,
    Phase,
    Press,
    Reply,
    SetVolume,
)
from doodlebox.watchdog.server import Server

texts = st.dictionaries(st.text(), st.text(), max_size=3)
messages = st.one_of(
    st.builds(Beat, phase=st.sampled_from(Phase), confidence=st.floats(0, 1), faults=texts),
    st.builds(Orders, mode=st.sampled_from(mode_names()), volume=st.integers(0, 100)),
    st.builds(Press, action=st.sampled_from(Action)),
    st.builds(SetVolume, volume=st.integers(0, 100)),
    st.builds(Reply, error=st.text(), status=texts),
)


@contextmanager
def pair():
    near, far = socket.socketpair()
    with near, far:
        yield Line(near), Line(far)


@given(st.lists(st.tuples(st.binary(), messages), max_size=6), st.integers(1, 200))
def test_messages_arrive_whole_however_they_are_split_and_whatever_lies_between(sent, size):
    with pair() as (near, far):
        for rubbish, message in sent:
            near.socket.sendall(rubbish + b"\n")
            near.send(message)
        stream, received = far.socket.recv(1 << 20) if sent else b"", []
        for start in range(0, len(stream), size):
            near.socket.sendall(stream[start : start + size])
            received += far.receive()
    assert received == [message for _, message in sent]


def test_a_newer_release_may_add_keys_and_kinds():
    with pair() as (near, far):
        near.socket.sendall(b'{"kind": "dance"}\n{"kind": "ask_status", "in_colour": true}\n')
        assert far.receive() == [AskStatus()]


def test_an_endless_line_ends_the_connection():
    with pair() as (near, far):
        near.socket.sendall(b"x" * (MAX_LINE_BYTES + 1))
        with pytest.raises(ConnectionResetError):
            [far.receive() for _ in range(9)]


def test_a_peer_that_stops_reading_never_blocks_the_sender():
    with pair() as (near, _), pytest.raises(BlockingIOError):
        [near.send(AskStatus()) for _ in range(1_000_000)]


def test_a_folder_too_deep_for_a_socket_address_still_serves(tmp_path):
    (folder := tmp_path / ("deep" * 40)).mkdir()
    with closing(Server(folder)) as server:
        line = Line.dial(folder)
        with line.socket:
            line.send(AskStatus())
            heard = server.receive(5) + server.receive(5)
    assert [message for _, message in heard] == [AskStatus()]
