"""Batch norm's statistics, measured afresh: those of averaged weights are not the average."""

import torch
from torch.optim.swa_utils import update_bn

from doodlebox.sketch.raster import FULL_SCALE
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.progress import track
from doodlebox_tools.training.batches import Batches
from doodlebox_tools.training.checkpoint import Checkpoint

BATCHES = 80


def settled(state: Checkpoint, corpus: Corpus) -> Checkpoint:
    batches, network = Batches(corpus, state.recipe), state.network()
    numbers = track(range(BATCHES), "Measuring batch norm")
    update_bn((torch.from_numpy(batches[n][0][0]) / FULL_SCALE for n in numbers), network)
    return state.model_copy(update={"weights": network.state_dict()})
