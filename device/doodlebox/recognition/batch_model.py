"""The network on many drawings at once. Its sums are integers, so no answer changes."""

from collections.abc import Iterator
from threading import local

from doodlebox.recognition.runtime import LiteModel, Outputs, cpu_model
from doodlebox.sketch.raster import Raster

RASTERS_A_RUN = 16


class BatchModel:
    """Each thread gets an interpreter of its own, so that they run side by side."""

    def __init__(self, content: bytes) -> None:
        self._content, self._thread = content, local()

    def run(self, rasters: Raster) -> Iterator[Outputs]:
        if not hasattr(self._thread, "model"):
            self._thread.model = cpu_model(self._content, RASTERS_A_RUN)
        model: LiteModel = self._thread.model
        for first in range(0, len(rasters), RASTERS_A_RUN):
            yield from map(Outputs, *model.run_many(rasters[first : first + RASTERS_A_RUN]))
