"""The training loop: one process or many under torchrun, on CPU or CUDA, to a budget."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import torch
from torch import Tensor, distributed, nn

from doodlebox_tools.data.answers import Answers
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.training.batches import NO_WORD, Batches, word_shares
from doodlebox_tools.training.checkpoint import Checkpoint, Milestone
from doodlebox_tools.training.devices import logits_of
from doodlebox_tools.training.ensemble import Member
from doodlebox_tools.training.optimiser import Optimiser
from doodlebox_tools.training.stopping import loading, stop_on_signal

SAVE_EVERY_S = 300
CURVE_DRAWINGS_A_WORD = 15
STATE_FILE, WEIGHTS_FILE = "state.pt", "float.pt"
RANK, PROCESSES = int(os.environ.get("RANK", "0")), int(os.environ.get("WORLD_SIZE", "1"))

Batch = tuple[list[Tensor], Tensor]


class Trainer:
    def __init__(
        self,
        state: Checkpoint,
        corpus: Corpus,
        out: Path,
        device: torch.device,
        teachers: Sequence[Member] = (),
    ) -> None:
        self.state, self._corpus, self._out, self._device = state, corpus, out, device
        self._network = state.network().to(device).train()
        self._optimiser = Optimiser(self._network, state.recipe)
        if state.optimiser:
            self._optimiser.restore(state.optimiser)
        # Added to the logits in training only, so the network does not learn which words are rare.
        self._rarity = torch.from_numpy(word_shares(corpus)).float().log().to(device)
        self._teachers = teachers
        for teacher in teachers:
            teacher.network.to(device)
        self._loss_sum, self._loss_count = torch.zeros((), device=device), 0

    def run(self, workers: int, on_step: Callable[[Checkpoint], None]) -> None:
        """Train until the budget is spent or a signal asks to stop; either way, save."""
        state, saved_s = self.state, self.state.elapsed_s
        with (
            self._batches(workers) as batches,
            _process_group(self._device),
            stop_on_signal() as stop,
        ):
            began = time.monotonic() - state.elapsed_s
            stopping = False
            while state.progress < 1 and not stopping:
                step_began, step_began_cpu = time.monotonic(), time.process_time()
                self._step(batches, state.progress)
                state.busy_s += min(
                    time.monotonic() - step_began, time.process_time() - step_began_cpu
                )
                # Every process must take the same rate and stop on the same step.
                shared = [time.monotonic() - began, float(stop.is_set())]
                agreed = _mean_over_processes(torch.tensor(shared, device=self._device)).tolist()
                state.elapsed_s, stopping = agreed[0], agreed[1] > 0
                if state.elapsed_s - saved_s > SAVE_EVERY_S:
                    self._save()
                    saved_s = state.elapsed_s
                on_step(state)
            self._save()

    def _batches(self, workers: int) -> AbstractContextManager[Iterator[Batch]]:
        source = Batches(self._corpus, self.state.recipe, [t.architecture for t in self._teachers])
        return loading(source, range(self.state.batches + RANK, sys.maxsize, PROCESSES), workers)

    def _step(self, batches: Iterator[Batch], progress: float) -> None:
        count = self.state.recipe.batches_a_step
        self._network.zero_grad()
        for _ in range(count):
            (inputs, *lessons), labels = next(batches)
            targets = self._targets(labels.to(self._device), lessons)
            logits = logits_of(self._network, inputs) + self._rarity
            loss = nn.functional.cross_entropy(logits, targets)
            (loss / count).backward()
            self._loss_sum += loss.detach()
        self._loss_count += count
        if PROCESSES > 1:
            grads = [p.grad for p in self._network.parameters() if p.grad is not None]
            means = _mean_over_processes(torch.cat([grad.flatten() for grad in grads]))
            for grad, mean in zip(grads, means.split([g.numel() for g in grads]), strict=True):
                grad.copy_(mean.view(grad.shape))
        self._optimiser.step(progress)
        self.state.batches += count * PROCESSES
        self.state.seen += count * PROCESSES * self.state.recipe.batch

    def _targets(self, labels: Tensor, lessons: Sequence[Tensor]) -> Tensor:
        """The word, moved towards what any teachers believe. A scribble is every word equally."""
        words = len(self.state.labels)
        targets = nn.functional.one_hot(labels.clamp(min=0), words).float()
        if self._teachers:
            beliefs = [t.believe(x) for t, x in zip(self._teachers, lessons, strict=True)]
            targets.lerp_(torch.stack(beliefs).mean(0), self.state.recipe.teacher_share)
        return torch.where((labels == NO_WORD)[:, None], self._rarity.softmax(0), targets)

    def _save(self) -> None:
        if RANK or not self._loss_count:
            return
        loss, self._loss_count = float(self._loss_sum) / self._loss_count, 0
        self._loss_sum.zero_()
        state, (top1, top3) = self.state, self._validate()
        drawings = state.batches * state.recipe.batch
        minutes = state.elapsed_s / 60
        state.curve.append(
            Milestone(minutes=minutes, drawings=drawings, loss=loss, top1=top1, top3=top3)
        )
        state.weights, state.optimiser = self._network.state_dict(), self._optimiser.state()
        state.save(self._out / STATE_FILE)
        state.model_copy(update={"optimiser": None}).save(self._out / WEIGHTS_FILE)

    def _validate(self) -> tuple[float, float]:
        sketches, labels = zip(*self._corpus.validation(CURVE_DRAWINGS_A_WORD), strict=True)
        learner = Member(self.state.recipe.architecture, self._network.eval())
        accuracy = Answers.of(learner.probabilities(sketches), labels).accuracy()
        self._network.train()
        return accuracy["top1"], accuracy["top3"]


def _mean_over_processes(values: Tensor) -> Tensor:
    if PROCESSES > 1:
        distributed.all_reduce(values)
    return values / PROCESSES


@contextmanager
def _process_group(device: torch.device) -> Iterator[None]:
    if PROCESSES > 1:
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield
    finally:
        if PROCESSES > 1:
            distributed.destroy_process_group()
