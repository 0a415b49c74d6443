"""The artist's training loop, to a budget of minutes."""

import time
from collections.abc import Callable
from pathlib import Path

import torch

from doodlebox_tools.artist.batches import Batches
from doodlebox_tools.artist.checkpoint import ArtistCheckpoint, Milestone
from doodlebox_tools.artist.lessons import Lessons
from doodlebox_tools.training.devices import has_fast_bfloat16
from doodlebox_tools.training.optimiser import Optimiser
from doodlebox_tools.training.stopping import stop_on_signal
from doodlebox_tools.training.trainer import STATE_FILE, WEIGHTS_FILE

SAVE_EVERY_S = 180


class Trainer:
    def __init__(
        self, state: ArtistCheckpoint, lessons: Lessons, out: Path, device: torch.device
    ) -> None:
        self.state, self._out, self._device = state, out, device
        recipe = state.recipe
        self._batches = Batches(lessons, recipe.batch_points, recipe.batches_a_step, recipe.seed)
        self._network = state.network().to(device)
        self._optimiser = Optimiser(self._network, recipe, self._network.hidden_matrices())
        if state.optimiser:
            self._optimiser.restore(state.optimiser)
        self._losses: list[float] = []

    def run(self, on_step: Callable[[ArtistCheckpoint], None]) -> None:
        """Train until the budget is spent or a signal asks to stop; either way, save."""
        state, saved_s = self.state, self.state.elapsed_s
        began, began_cpu = time.monotonic() - state.elapsed_s, time.process_time() - state.cpu_s
        with stop_on_signal() as stop:
            while state.progress < 1 and not stop.is_set():
                self._step()
                state.elapsed_s = time.monotonic() - began
                state.cpu_s = time.process_time() - began_cpu
                if state.elapsed_s - saved_s > SAVE_EVERY_S:
                    self._save()
                    saved_s = state.elapsed_s
                on_step(state)
            self._save()

    def _step(self) -> None:
        state, kind = self.state, self._device.type
        self._network.zero_grad()
        for labels, moves in self._batches[state.steps]:
            with torch.autocast(kind, torch.bfloat16, enabled=has_fast_bfloat16(kind)):
                loss = self._network(labels.to(self._device), moves.to(self._device)).mean()
            loss.backward()
            self._losses.append(loss.item())
            state.seen += len(labels)
        self._optimiser.step(state.progress)
        state.steps += 1

    def _save(self) -> None:
        if not self._losses:
            return
        state, loss = self.state, sum(self._losses) / len(self._losses)
        self._losses.clear()
        state.curve.append(Milestone(minutes=state.elapsed_s / 60, drawings=state.seen, loss=loss))
        state.weights, state.optimiser = self._network.state_dict(), self._optimiser.state()
        state.save(self._out / STATE_FILE)
        halved = {name: weight.half() for name, weight in state.weights.items()}
        small = state.model_copy(update={"optimiser": None, "weights": halved})
        small.save(self._out / WEIGHTS_FILE)
