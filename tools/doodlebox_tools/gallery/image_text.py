"""The pretrained model that puts pictures and words in one space. It runs on the host only."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from PIL import Image, ImageOps

from doodlebox.errors import DoodleboxError
from doodlebox.recognition.runtime import Vector
from doodlebox_tools.gallery.pictures import WORKING_PX, on_white

CUT_OUT_MARGIN = 0.06


class ImageText(Protocol):
    name: str

    def pictures(self, pictures: Sequence[Image.Image]) -> Vector: ...

    def texts(self, texts: Sequence[str]) -> Vector: ...


class Siglip:
    """Loads on first use, so a run that finds everything in the cache needs no PyTorch."""

    def __init__(self, name: str) -> None:
        self.name = name

    def pictures(self, pictures: Sequence[Image.Image]) -> Vector:
        model, processor = self._loaded
        inputs = processor(images=[_squared(picture) for picture in pictures], return_tensors="pt")
        return _pooled(model.vision_model, inputs["pixel_values"].to(model.device, model.dtype))

    def texts(self, texts: Sequence[str]) -> Vector:
        model, processor = self._loaded
        # SigLIP was trained on text padded to 64 tokens, and reads the last of them.
        inputs = processor(
            text=list(texts), padding="max_length", max_length=64, return_tensors="pt"
        )
        return _pooled(model.text_model, inputs["input_ids"].to(model.device))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        import torch
        import transformers

        library: Any = transformers  # only partly typed
        library.logging.set_verbosity_error()
        library.logging.disable_progress_bar()
        fast_halves = torch.cpu._is_avx512_bf16_supported()
        try:
            if library.AutoConfig.from_pretrained(self.name).model_type != "siglip":
                raise DoodleboxError(f"{self.name}: not a SigLIP model")
            model = library.SiglipModel.from_pretrained(self.name, use_safetensors=True)
            processor = library.AutoProcessor.from_pretrained(self.name)
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise DoodleboxError(f"{self.name}: cannot load this model: {cause}") from None
        if torch.cuda.is_available():
            return model.cuda(), processor
        return model.to(torch.bfloat16 if fast_halves else torch.float32), processor


def _pooled(tower: Any, inputs: Any) -> Vector:
    import torch

    with torch.inference_mode():
        return np.asarray(tower(inputs).pooler_output.float().cpu().numpy())


def _squared(picture: Image.Image) -> Image.Image:
    """Padded, since the processor would squash a tall or wide picture."""
    flat = on_white(picture)
    flat = ImageOps.expand(flat, round(max(flat.size) * CUT_OUT_MARGIN), "white")
    return ImageOps.pad(flat, (WORKING_PX, WORKING_PX), color="white")
