"""Where networks run, and in what precision."""

import os
from functools import cache

import joblib
import torch
from torch import Tensor, nn

from doodlebox.errors import DoodleboxError
from doodlebox.sketch.raster import FULL_SCALE
from doodlebox_tools.progress import console


def choose_device(name: str) -> torch.device:
    torch.set_num_threads(min(torch.get_num_threads(), _own_cores()))
    if name == "cpu":
        return torch.device("cpu")
    if name == "auto" and not torch.cuda.is_available():
        console.print("Device: the CPU, since PyTorch finds no CUDA device")
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise DoodleboxError("--device cuda: PyTorch finds no CUDA device")
    device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0")))
    torch.cuda.set_device(device)
    torch.backends.cudnn.benchmark = True
    console.print(f"Device: {device}, {torch.cuda.get_device_name(device)}")
    return device


def default_workers(device: torch.device) -> int:
    """On a CPU the network needs every core; a GPU needs all but one to keep it fed."""
    return max(_own_cores() - 1, 1) if device.type == "cuda" else 0


def logits_of(network: nn.Module, inputs: Tensor, *, exact: bool = False) -> Tensor:
    """From int8 inputs, on the network's device; in bfloat16 where it is fast, unless `exact`."""
    device = next(network.parameters()).device
    half = not exact and has_fast_bfloat16(device.type)
    scaled = inputs.to(device).to(torch.bfloat16 if half else torch.float32).div_(FULL_SCALE)
    with torch.autocast(device.type, torch.bfloat16, enabled=half):
        logits: Tensor = network(scaled)
    return logits.float()


def _own_cores() -> int:
    """This process's part of what its affinity and its container's quota allow."""
    return max(int(joblib.cpu_count()) // int(os.environ.get("LOCAL_WORLD_SIZE", "1")), 1)


@cache
def has_fast_bfloat16(kind: str) -> bool:
    if kind == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
