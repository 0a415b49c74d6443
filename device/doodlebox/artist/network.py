"""The artist's network in NumPy: a causal transformer that takes one step a point.

It picks each move in three parts, each knowing those before it: the pen, then x, then y.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from doodlebox.artist.moves import GRID, PEN, READY, Moves, X, Y
from doodlebox.artist.weights import Matrix, Shape
from doodlebox.sketch.strokes import Indices

# From a part of the move (PEN, X or Y) and the logits of its choices, to a choice for each row.
Chooser = Callable[[int, Matrix], Indices]


@dataclass
class Memory:
    """What the network keeps of several drawings in progress, all of the same length."""

    words: Matrix
    seen: Matrix  # layers x (keys, values) x drawings x heads x room for moves x head width
    last: Moves
    length: int = 0

    def drop(self, row: int) -> None:
        """The last drawing takes this one's place."""
        self.seen[:, :, row, :, : self.length] = self.seen[:, :, -1, :, : self.length]
        self.words[row], self.last[row] = self.words[-1], self.last[-1]
        self.words, self.seen, self.last = self.words[:-1], self.seen[:, :, :-1], self.last[:-1]


class Network:
    def __init__(self, shape: Shape, weights: Mapping[str, Matrix]) -> None:
        self.shape, self._weights = shape, weights
        self._mean = np.full((shape.width, 1), 1 / shape.width, np.float32)

    def blank(self, words: Sequence[int], room: int) -> Memory:
        """For a drawing of each word, with room for that many moves."""
        count, heads, width = len(words), self.shape.heads, self.shape.width
        seen = np.empty((self.shape.layers, 2, count, heads, room, width // heads), np.float32)
        return Memory(self._weights["word"][list(words)], seen, np.tile(READY, (count, 1)))

    def read(self, memory: Memory, moves: Moves) -> Matrix:
        """Adds drawings x moves to the memory, and returns the state after each move."""
        weights, (count, length) = self._weights, moves.shape[:2]
        hops = moves - np.concatenate((memory.last[:, None], moves[:, :-1]), axis=1) + (GRID - 1)
        state = weights["pen"][moves[..., PEN]]
        state += memory.words[:, None] + weights["turn"][memory.length : memory.length + length]
        state += weights["x"][moves[..., X]] + weights["hop_x"][hops[..., X]]
        state += weights["y"][moves[..., Y]] + weights["hop_y"][hops[..., Y]]
        state = state.reshape(count * length, -1)
        for layer in range(self.shape.layers):
            state += self._attend(layer, state, memory, length)
            state = self._think(f"layers.{layer}", state)
        memory.length, memory.last = memory.length + length, moves[:, -1].copy()
        return self._normal(state).reshape(count, length, -1)

    def next_moves(self, state: Matrix, last: Moves, choose: Chooser) -> Moves:
        """A move for each row of `state`, which is what `read` made of the move in `last`."""
        weights, moves = self._weights, np.empty_like(last)
        moves[:, PEN] = pen = choose(PEN, self._apply("next_pen", state))
        state = self._think("next_x", state + weights["chosen_pen"][pen])
        moves[:, X] = x = choose(X, self._cell_logits("next_x", state, last[:, X]))
        state += weights["chosen_x"][x] + weights["chosen_hop"][x - last[:, X] + (GRID - 1)]
        state = self._think("next_y", state)
        moves[:, Y] = choose(Y, self._cell_logits("next_y", state, last[:, Y]))
        return moves

    def _attend(self, layer: int, state: Matrix, memory: Memory, length: int) -> Matrix:
        begin, end = memory.length, memory.length + length
        asked = self._apply(f"layers.{layer}.ask", self._normal(state))
        asked = asked.reshape(len(memory.last), length, 3, self.shape.heads, -1)
        asked = asked.transpose(2, 0, 3, 1, 4)
        memory.seen[layer, :, :, :, begin:end] = asked[1:]
        keys, values = memory.seen[layer, :, :, :, :end]
        scores = (asked[0] * keys.shape[-1] ** -0.5) @ keys.mT
        if length > 1:
            scores += np.triu(np.full((length, end), -np.inf, np.float32), begin + 1)
        scores -= scores.max(axis=-1, keepdims=True)
        np.exp(scores, out=scores)
        heard = scores @ values / scores.sum(axis=-1, keepdims=True)
        return self._apply(f"layers.{layer}.answer", heard.swapaxes(1, 2).reshape(state.shape))

    def _think(self, part: str, state: Matrix) -> Matrix:
        hidden = self._apply(f"{part}.think.up", self._normal(state))
        return state + self._apply(f"{part}.think.down", np.maximum(hidden, 0, out=hidden))

    def _cell_logits(self, part: str, state: Matrix, last: Indices) -> Matrix:
        """Each cell scores twice: as a place, and as a hop from the last point."""
        scores = self._apply(f"{part}.scores", self._normal(state))
        hops = np.arange(2 * GRID - 1, 3 * GRID - 1) - last[:, None]
        logits: Matrix = scores[:, :GRID] + scores[np.arange(len(last))[:, None], hops]
        return logits

    def _apply(self, name: str, state: Matrix) -> Matrix:
        return state @ self._weights[name].T

    def _normal(self, state: Matrix) -> Matrix:
        state = state - state @ self._mean
        state /= np.sqrt(np.square(state) @ self._mean + 1e-5)
        return state
