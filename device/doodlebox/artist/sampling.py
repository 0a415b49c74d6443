"""Lets the network draw several drawings side by side, and asks it how likely given ones are."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from doodlebox.artist.moves import PEN, READY, STOP, Moves
from doodlebox.artist.network import Memory, Network
from doodlebox.artist.weights import Matrix
from doodlebox.sketch.strokes import Floats, Indices

# By PEN, X and Y. Below 1, the hand is steadier than the players'. A cold pen would stop too soon.
TEMPERATURES = (0.8, 0.5, 0.5)


class Sample(NamedTuple):
    row: int  # of the memory that it went on from
    moves: Moves
    surprise: float  # the network's own, in nats a move: a slip of the hand raises it


def begin(network: Network, word: int, moves: Moves) -> tuple[Memory, Floats]:
    """Takes drawings x moves as drawn. Also returns the surprise of each move."""
    count, length = moves.shape[:2]
    memory = network.blank(word, count, length)
    before = np.concatenate((np.tile(READY, (count, 1, 1)), moves[:, :-1]), axis=1)
    flat, surprise = moves.reshape(count * length, -1), np.zeros(count * length)

    def follow(part: int, logits: Matrix) -> Indices:
        surprise[:] += _surprise(logits, flat[:, part])
        return flat[:, part]

    state = network.read(memory, before).reshape(len(flat), -1)
    network.next_moves(state, before.reshape(flat.shape), follow)
    return memory, surprise.reshape(count, length)


def first_moves(network: Network, word: int, count: int, rng: Generator) -> Moves:
    """Where players begin this word."""
    memory = network.blank(word, 1, 1)
    state = network.read(memory, memory.last[:, None])[0].repeat(count, axis=0)
    last = memory.last.repeat(count, axis=0)
    return network.next_moves(state, last, lambda _, logits: _pick(logits, 1, rng))


def go_on(network: Network, memory: Memory, moves: Moves, rng: Generator) -> list[Sample]:
    """Draws on from each row's move in `moves`, which the memory does not hold yet.

    Each sample has at least one move. Those that run out of room before they stop are left out.
    """
    room = memory.seen.shape[-2] - memory.length
    rows, surprise = np.arange(len(moves)), np.zeros(len(moves))
    drawn, samples = np.empty((len(moves), room, len(READY)), np.intp), list[Sample]()

    def choose(part: int, logits: Matrix) -> Indices:
        if part == PEN and not turn:
            logits[:, STOP] = -np.inf
        chosen = _pick(logits, TEMPERATURES[part], rng)
        surprises.append(_surprise(logits, chosen))
        return chosen

    for turn in range(room):
        surprises: list[Matrix] = []
        moves = network.next_moves(network.read(memory, moves[:, None])[:, 0], moves, choose)
        pen, x, y = surprises
        stopped = moves[:, PEN] == STOP
        surprise[rows] += pen + np.where(stopped, 0, x + y)
        drawn[rows, turn] = moves
        for place in np.flatnonzero(stopped)[::-1].tolist():
            row = int(rows[place])
            samples.append(Sample(row, drawn[row, :turn], surprise[row] / (turn + 1)))
            memory.drop(place)
            rows[place], moves[place] = rows[-1], moves[-1]
            rows, moves = rows[:-1], moves[:-1]
        if not len(rows):
            break
    return samples


def _pick(logits: Matrix, temperature: float, rng: Generator) -> Indices:
    odds = np.exp((logits - logits.max(axis=1, keepdims=True)) / temperature).cumsum(axis=1)
    chosen: Indices = (odds > rng.random((len(odds), 1)) * odds[:, -1:]).argmax(axis=1)
    return chosen


def _surprise(logits: Matrix, chosen: Indices) -> Matrix:
    logits = logits - logits.max(axis=1, keepdims=True)
    nats: Matrix = np.log(np.exp(logits).sum(axis=1)) - logits[np.arange(len(logits)), chosen]
    return nats
