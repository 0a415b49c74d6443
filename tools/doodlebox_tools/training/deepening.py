"""A deeper network that answers exactly as a trained one does, to train on from."""

import torch

from doodlebox.errors import DoodleboxError
from doodlebox_tools.networks.doodlenet import DoodleNet
from doodlebox_tools.networks.units import Residual
from doodlebox_tools.training.checkpoint import Checkpoint


def deepened(state: Checkpoint, blocks: int) -> Checkpoint:
    """In the last stage, a new block that adds nothing yet follows each of the first `blocks`."""
    shallow = state.recipe.architecture
    if not isinstance(shallow, DoodleNet) or not shallow.stages:
        raise DoodleboxError("only a doodlenet with stages can be deepened")
    *earlier, last = shallow.stages
    if blocks > last.blocks:
        raise DoodleboxError(f"--blocks: at most {last.blocks}, which doubles the last stage")
    last = last.model_copy(update={"blocks": last.blocks + blocks})
    deep = shallow.model_copy(update={"stages": (*earlier, last)})

    torch.manual_seed(state.recipe.seed)
    network, fresh = state.network(), deep.build(len(state.labels)).features
    first = len(fresh) - 1 - last.blocks
    for place in range(first + 1, first + 2 * blocks, 2):
        block = fresh[place]
        assert isinstance(block, Residual)
        block.silence()
        network.features.insert(place, block)
    recipe = state.recipe.model_copy(update={"architecture": deep})
    return Checkpoint(
        recipe=recipe, labels=state.labels, weights=network.state_dict(), batches=state.batches
    )
