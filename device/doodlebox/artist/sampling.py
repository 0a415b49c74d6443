"""Lets the network draw several drawings side by side, and asks it how likely given ones are."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from doodlebox.artist.moves import ANY_WORD, PEN, READY, STOP, Moves, X, Y
from doodlebox.artist.network import Network
from doodlebox.artist.weights import Matrix
from doodlebox.sketch.strokes import Floats, Indices

# By PEN, X and Y. Below 1, the hand is steadier than the players'. A cold pen would stop too soon.
TEMPERATURES = (0.8, 0.5, 0.5)
# How far each choice leans away from what the network would do if it had not been told the word.
GUIDANCE = (0.0, 0.7, 0.7)


class Sample(NamedTuple):
    row: int  # of the beginnings
    moves: Moves
    surprise: float  # the network's own, in nats a move: a slip of the hand raises it


def surprise_at(network: Network, word: int, moves: Moves) -> Floats:
    """For each of drawings x moves, in nats."""
    count, length = moves.shape[:2]
    before = _after_ready(moves)[:, :-1]
    flat, surprise = moves.reshape(count * length, -1), np.zeros(count * length)

    def follow(part: int, logits: Matrix) -> Indices:
        surprise[:] += _surprise(logits, flat[:, part])
        return flat[:, part]

    state = network.read(network.blank([word] * count, length), before).reshape(len(flat), -1)
    network.next_moves(state, before.reshape(flat.shape), follow)
    return surprise.reshape(count, length)


def first_moves(network: Network, word: int, count: int, rng: Generator) -> Moves:
    """Where players begin this word."""
    memory = network.blank([word], 1)
    state = network.read(memory, memory.last[:, None])[0].repeat(count, axis=0)
    last = memory.last.repeat(count, axis=0)
    return network.next_moves(state, last, lambda _, logits: _pick(logits, 1, rng))


def go_on(network: Network, word: int, begun: Moves, rng: Generator) -> Iterator[Sample]:
    """Draws on from beginnings x moves, where there may be no moves yet.

    Samples come as they stop, each with at least one move. Those that run out of room never come.
    """
    count, room = len(begun), network.shape.most_points + 1
    # Each drawing has two rows in the network: one is told the word, and one is not.
    memory = network.blank([word, ANY_WORD] * count, room)
    unread = _after_ready(begun).repeat(2, axis=0)
    rows, surprise = np.arange(count), np.zeros(count)
    drawn = np.empty((count, room, len(READY)), np.intp)
    for turn in range(room - begun.shape[1]):
        state = network.read(memory, unread)[:, -1]
        picker = _Picker(memory.last[::2], rng, may_stop=turn > 0)
        moves = network.next_moves(state, memory.last, picker)[::2]
        drawn[rows, turn] = moves
        surprise[rows] += picker.surprise
        for place in np.flatnonzero(moves[:, PEN] == STOP)[::-1].tolist():
            row = int(rows[place])
            yield Sample(row, drawn[row, :turn], surprise[row] / (turn + 1))
            memory.drop(2 * place + 1)
            memory.drop(2 * place)
            rows[place] = rows[-1]
            rows = rows[:-1]
        if not len(rows):
            return
        unread = drawn[rows.repeat(2), turn, None]


class _Picker:
    """Picks one move for each drawing, a part at a time, and tells both of its rows."""

    def __init__(self, last: Moves, rng: Generator, *, may_stop: bool) -> None:
        self._last, self._rng, self._may_stop = last, rng, may_stop
        self._moves, self.surprise = np.empty_like(last), np.zeros(len(last))

    def __call__(self, part: int, logits: Matrix) -> Indices:
        told, untold = logits[::2], logits[1::2]
        guided = told + GUIDANCE[part] * (told - untold)
        if part == PEN and not self._may_stop:
            guided[:, STOP] = -np.inf
        if part == Y:  # or a steady hand can dwell on one cell for ever
            same = self._moves[:, X] == self._last[:, X]
            guided[same, self._last[same, Y]] = -np.inf
        self._moves[:, part] = chosen = _pick(guided, TEMPERATURES[part], self._rng)
        self.surprise += _surprise(told, chosen) * (part == PEN or self._moves[:, PEN] != STOP)
        return chosen.repeat(2)


def _after_ready(moves: Moves) -> Moves:
    return np.concatenate((np.tile(READY, (len(moves), 1, 1)), moves), axis=1)


def _pick(logits: Matrix, temperature: float, rng: Generator) -> Indices:
    odds = np.exp((logits - logits.max(axis=1, keepdims=True)) / temperature).cumsum(axis=1)
    chosen: Indices = (odds > rng.random((len(odds), 1)) * odds[:, -1:]).argmax(axis=1)
    return chosen


def _surprise(logits: Matrix, chosen: Indices) -> Matrix:
    logits = logits - logits.max(axis=1, keepdims=True)
    nats: Matrix = np.log(np.exp(logits).sum(axis=1)) - logits[np.arange(len(logits)), chosen]
    return nats
