"""Muon for the hidden matrices, AdamW for the rest, on one schedule."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

import torch
from torch import Tensor, nn

WARM_UP_SHARE = 0.01


class Rates(Protocol):
    muon_rate: float
    adam_rate: float
    weight_decay: float


class Optimiser:
    def __init__(self, network: nn.Module, recipe: Rates, hidden: Iterable[Tensor] = ()) -> None:
        """Muon takes the convolutions, the recurrent layers and the `hidden` matrices."""
        self._kernels = [*_hidden_kernels(network), *hidden]
        # PyTorch's Muon takes only matrices, so it gets views of the kernels' own memory.
        self._matrices = [_matrix(kernel.data) for kernel in self._kernels]
        rest = [p for p in network.parameters() if all(p is not k for k in self._kernels)]
        decay = recipe.weight_decay
        groups = [
            {"params": [p for p in rest if p.ndim > 1], "weight_decay": decay},
            {"params": [p for p in rest if p.ndim == 1], "weight_decay": 0.0},
        ]
        self._rates = (recipe.muon_rate, recipe.adam_rate)
        self._parts = (
            torch.optim.Muon(self._matrices, weight_decay=decay, momentum=0.9),
            torch.optim.AdamW(groups, betas=(0.9, 0.99)),
        )

    def step(self, progress: float) -> None:
        """`progress` runs from 0 to 1; the rate warms up, then falls in a line to zero."""
        for matrix, kernel in zip(self._matrices, self._kernels, strict=True):
            assert kernel.grad is not None
            matrix.grad = _matrix(kernel.grad)
        factor = min(progress / WARM_UP_SHARE + 0.01, 1 - progress)
        for part, rate in zip(self._parts, self._rates, strict=True):
            for group in part.param_groups:
                group["lr"] = rate * factor
            part.step()

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in self._parts]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip(self._parts, state, strict=True):
            part.load_state_dict({**saved, "param_groups": part.state_dict()["param_groups"]})


def _hidden_kernels(network: nn.Module) -> Iterator[Tensor]:
    for module in network.modules():
        if isinstance(module, nn.Conv1d | nn.Conv2d) and module.groups == 1:
            yield module.weight
        elif isinstance(module, nn.LSTM):
            yield from (weight for weight in module.parameters() if weight.ndim == 2)


def _matrix(kernel: Tensor) -> Tensor:
    in_memory_order = kernel.permute(0, 2, 3, 1) if kernel.ndim == 4 else kernel
    return in_memory_order.view(len(kernel), -1)
