"""The artist in PyTorch. `doodlebox.artist.network` is the same network, for sampling."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from doodlebox.artist.moves import GRID, PEN, PENS, STOP, X, Y
from doodlebox.artist.weights import Shape

HOPS = 2 * GRID - 1  # from one edge to the other, either way


class ArtistNet(nn.Module):
    """A causal transformer that takes one step a point, then picks the pen, x and y in turn."""

    def __init__(self, shape: Shape, words: int) -> None:
        super().__init__()
        width = shape.width
        self.word = _table(words, width)
        self.turn = _waves(shape.most_points + 1, width)
        self.pen = _table(len(PENS), width)
        self.x, self.y = _waves(GRID, width), _waves(GRID, width)
        self.hop_x, self.hop_y = _waves(HOPS, width), _waves(HOPS, width)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.next_pen = _silent(width, len(PENS))
        self.chosen_pen = _table(len(PENS), width)
        self.chosen_x, self.chosen_hop = _waves(GRID, width), _waves(HOPS, width)
        self.next_x, self.next_y = Chooser(width), Chooser(width)

    def forward(self, labels: Tensor, moves: Tensor) -> Tensor:
        """The surprise, in nats, of every move but the first: drawings x moves.

        The label ANY_WORD stands for the mean of all words.
        """
        hops = moves.diff(dim=1, prepend=moves[:, :1]) + GRID - 1
        last, hop, coming = moves[:, :-1], hops[:, :-1], moves[:, 1:]
        words = torch.cat((self.word.weight, self.word.weight.detach().mean(0, keepdim=True)))
        state = words[labels, None] + self.turn.weight[: last.shape[1]]
        state = state + self.pen(last[..., PEN]) + self.x(last[..., X]) + self.y(last[..., Y])
        state = _working_precision(state + self.hop_x(hop[..., X]) + self.hop_y(hop[..., Y]))
        for layer in self.layers:
            state = layer(state)
        state = _normal(state)
        pen = _surprise(self.next_pen(state), coming[..., PEN])
        state = self.next_x.think(state + self.chosen_pen(coming[..., PEN]).to(state.dtype))
        x = _surprise(self.next_x(state, last[..., X]), coming[..., X])
        chosen = self.chosen_x(coming[..., X]) + self.chosen_hop(hops[:, 1:, X])
        state = self.next_y.think(state + chosen.to(state.dtype))
        y = _surprise(self.next_y(state, last[..., Y]), coming[..., Y])
        return pen + (x + y) * (coming[..., PEN] != STOP)

    def hidden_matrices(self) -> Iterator[Tensor]:
        yield from self.layers.parameters()
        yield from self.next_x.think.parameters()
        yield from self.next_y.think.parameters()


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.ask = nn.Linear(shape.width, 3 * shape.width, bias=False)
        self.answer = _silent(shape.width, shape.width)
        self.think = Thought(shape.width, shape.hidden)

    def forward(self, state: Tensor) -> Tensor:
        asked = self.ask(_normal(state)).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        # Written out: on a CPU, the gradient of PyTorch's own attention takes several times longer.
        queries, keys, values = asked.flatten(1, 2).unbind()
        future = state.new_full((state.shape[1],) * 2, -torch.inf).triu(1)
        scores = torch.baddbmm(future, queries, keys.mT, alpha=keys.shape[-1] ** -0.5)
        heard = (scores.softmax(-1) @ values).unflatten(0, (-1, self.heads))
        thought: Tensor = self.think(state + self.answer(heard.transpose(1, 2).flatten(2)))
        return thought


class Thought(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.up, self.down = nn.Linear(width, hidden, bias=False), _silent(hidden, width)

    def forward(self, state: Tensor) -> Tensor:
        change: Tensor = self.down(self.up(_normal(state)).relu_())
        return state + change


class Chooser(nn.Module):
    """Scores each cell of one axis twice: as a place, and as a hop from the last point."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.think, self.scores = Thought(width, 2 * width), _silent(width, GRID + HOPS)

    def forward(self, state: Tensor, last: Tensor) -> Tensor:
        places, hops = self.scores(_normal(state)).float().split((GRID, HOPS), -1)
        reach = torch.arange(GRID - 1, HOPS, device=last.device) - last[..., None]
        logits: Tensor = places + hops.gather(-1, reach)
        return logits


def _normal(state: Tensor) -> Tensor:
    return functional.layer_norm(state, state.shape[-1:])


def _working_precision(state: Tensor) -> Tensor:
    return state.bfloat16() if torch.is_autocast_enabled(state.device.type) else state


def _surprise(logits: Tensor, chosen: Tensor) -> Tensor:
    return -logits.float().log_softmax(-1).gather(-1, chosen[..., None])[..., 0]


def _silent(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs, bias=False)
    nn.init.zeros_(layer.weight)
    return layer


def _table(rows: int, width: int) -> nn.Embedding:
    return nn.Embedding(rows, width, _weight=torch.randn(rows, width) * 0.4)


def _waves(rows: int, width: int) -> nn.Embedding:
    """A table whose neighbouring rows start out alike."""
    rates = 0.015 * 40 ** torch.rand(width)
    angles = torch.arange(rows)[:, None] * rates + torch.rand(width) * 2 * torch.pi
    return nn.Embedding(rows, width, _weight=angles.sin() * 0.55)
