"""Training as a scheduler, a container or a GPU would have it."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
import torch

from doodlebox_tools.networks.recurrent import TwoWayLstm
from doodlebox_tools.training.checkpoint import Checkpoint
from doodlebox_tools.training.devices import choose_device, default_workers
from doodlebox_tools.training.stopping import loading

SIGNALLED_RUN = """
import os, signal, sys
from pathlib import Path
import torch
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.training.checkpoint import untrained
from doodlebox_tools.training.recipe import Recipe
from doodlebox_tools.training.trainer import Trainer

def on_step(state):
    if state.batches == 4:
        os.killpg(os.getpid(), signal.SIGTERM)

corpus = Corpus([Path(sys.argv[1])])
state = untrained(Recipe(batch=4, batches_a_step=1, drawings=4000), corpus.labels)
Trainer(state, corpus, Path(sys.argv[2]), torch.device("cpu")).run(2, on_step)
"""


def test_sigterm_to_the_trainer_and_its_workers_saves_the_run(data, tmp_path):
    command = [sys.executable, "-c", SIGNALLED_RUN, data, tmp_path]
    done = subprocess.run(command, capture_output=True, start_new_session=True, timeout=300)
    assert done.returncode == 0, done.stderr.decode()
    assert Checkpoint.load(tmp_path / "state.pt").batches == 5


class WorkerIds:
    def __getitem__(self, number):
        return os.getpid()


def test_an_error_leaves_no_worker_behind():
    with suppress(ZeroDivisionError), loading(WorkerIds(), range(99), 1) as batches:
        worker = next(batches)
        os.kill(worker, signal.SIGTERM)
        assert set(batches) == {worker}
        raise ZeroDivisionError
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@pytest.mark.parametrize(("processes", "workers"), [("1", 5), ("2", 2), ("8", 1)])
def test_workers_keep_to_the_cores_that_the_run_was_given(monkeypatch, processes, workers):
    monkeypatch.setattr("joblib.cpu_count", lambda: 6)
    monkeypatch.setattr(os, "cpu_count", lambda: 192)
    monkeypatch.setenv("LOCAL_WORLD_SIZE", processes)
    assert default_workers(torch.device("cuda")) == workers


def test_auto_names_its_device_and_keeps_to_its_share_of_threads(monkeypatch, capsys):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr("joblib.cpu_count", lambda: 1)
    torch.set_num_threads(2)
    assert choose_device("auto") == torch.device("cpu")
    assert torch.get_num_threads() == 1
    assert capsys.readouterr().err == "Device: the CPU, since PyTorch finds no CUDA device\n"


def test_an_lstm_is_out_of_reach_of_cudas_autocast():
    layer, seen = TwoWayLstm(3, 4), []
    layer.lstm.register_forward_pre_hook(
        lambda _, inputs: seen.append((inputs[0].dtype, torch.is_autocast_enabled("cuda")))
    )
    torch.set_autocast_enabled("cuda", True)
    try:
        layer(torch.ones(2, 3, 5, dtype=torch.bfloat16))
    finally:
        torch.set_autocast_enabled("cuda", False)
    assert seen == [(torch.float32, False)]
