"""The training loop: one process or many under torchrun, on CPU or CUDA, to a time budget."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

import numpy as np
import torch
from torch import Tensor, distributed, nn
from torch.utils.data import DataLoader

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.raster import FULL_SCALE, rasterise
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.training.batches import NO_WORD, Batches
from doodlebox_tools.training.checkpoint import Checkpoint, Milestone
from doodlebox_tools.training.optimiser import Optimiser

SAVE_EVERY_S = 300
CURVE_DRAWINGS_A_WORD = 15
STATE_FILE, WEIGHTS_FILE = "state.pt", "float.pt"
RANK, PROCESSES = int(os.environ.get("RANK", "0")), int(os.environ.get("WORLD_SIZE", "1"))


class Trainer:
    def __init__(self, state: Checkpoint, corpus: Corpus, out: Path, device: torch.device) -> None:
        self.state, self._corpus, self._out, self._device = state, corpus, out, device
        self._network = state.network().to(device).train()
        self._optimiser = Optimiser(self._network, state.recipe)
        if state.optimiser:
            self._optimiser.restore(state.optimiser)
        self._half = _has_fast_bfloat16(device)
        self._loss_sum, self._loss_count = torch.zeros((), device=device), 0

    def run(self, workers: int, on_step: Callable[[Checkpoint], None]) -> None:
        """Train until the budget is spent or a signal asks to stop; either way, save."""
        state, budget_s = self.state, self.state.recipe.minutes * 60
        batches, saved_s = self._batches(workers), state.elapsed_s
        with _process_group(self._device), _stop_on_signal() as stop:
            began = time.monotonic() - state.elapsed_s
            stopping = False
            while state.elapsed_s < budget_s and not stopping:
                self._step(batches, state.elapsed_s / budget_s)
                # Every process must take the same rate and stop on the same step.
                shared = [time.monotonic() - began, float(stop.is_set())]
                agreed = _mean_over_processes(torch.tensor(shared, device=self._device)).tolist()
                state.elapsed_s, stopping = agreed[0], agreed[1] > 0
                if state.elapsed_s - saved_s > SAVE_EVERY_S:
                    self._save()
                    saved_s = state.elapsed_s
                on_step(state)
            self._save()

    def _batches(self, workers: int) -> Iterator[tuple[Tensor, Tensor]]:
        source: Any = Batches(self._corpus, self.state.recipe)
        numbers = range(self.state.batches + RANK, sys.maxsize, PROCESSES)
        return iter(
            DataLoader(
                source,
                batch_size=None,
                sampler=numbers,
                num_workers=workers,
                worker_init_fn=_leave_ctrl_c_to_the_trainer,
            )
        )

    def _step(self, batches: Iterator[tuple[Tensor, Tensor]], progress: float) -> None:
        count = self.state.recipe.batches_a_step
        self._network.zero_grad()
        for _ in range(count):
            rasters, labels = next(batches)
            loss = _loss(self._logits(rasters), labels.to(self._device))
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

    def _logits(self, rasters: Tensor) -> Tensor:
        kind = torch.bfloat16 if self._half else torch.float32
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._half):
            logits: Tensor = self._network(rasters.to(self._device).to(kind).div_(FULL_SCALE))
        return logits.float()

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

    @torch.no_grad()
    def _validate(self) -> tuple[float, float]:
        size_px = self.state.recipe.architecture.raster_px
        drawings, places = self._corpus.validation(CURVE_DRAWINGS_A_WORD), []
        self._network.eval()
        while chunk := list(islice(drawings, self.state.recipe.batch)):
            rasters = np.ascontiguousarray([rasterise(sketch, size_px) for sketch, _ in chunk])
            logits = self._logits(torch.from_numpy(rasters)).cpu()
            own = logits.gather(1, torch.tensor([[label] for _, label in chunk]))
            places += (logits > own).sum(1).tolist()
        self._network.train()
        return 100 * float(np.less(places, 1).mean()), 100 * float(np.less(places, 3).mean())


def choose_device(name: str) -> torch.device:
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise DoodleboxError("--device cuda: PyTorch finds no CUDA device")
    device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0")))
    torch.cuda.set_device(device)
    torch.backends.cudnn.benchmark = True
    return device


def default_workers(device: torch.device) -> int:
    """On a CPU the network needs every core; a GPU needs all but one to keep it fed."""
    cores = (os.cpu_count() or 1) // int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
    return max(cores - 1, 1) if device.type == "cuda" else 0


def _leave_ctrl_c_to_the_trainer(worker: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy; a scribble's target is every word equally."""
    log_p = nn.functional.log_softmax(logits, 1)
    own = log_p.gather(1, labels.clamp(min=0)[:, None])[:, 0]
    return -torch.where(labels == NO_WORD, log_p.mean(1), own).mean()


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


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


@contextmanager
def _stop_on_signal() -> Iterator[Event]:
    stop = Event()
    before = {n: signal.signal(n, lambda *_: stop.set()) for n in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
