"""A model as it ships: an immutable folder, described and checksummed by manifest.json."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import StrictModel, known_format, read_bytes, read_json
from doodlebox.sketch.raster import RASTER_VERSION
from doodlebox.system.durable import write_durably

FORMAT = 1
MANIFEST_FILE = "manifest.json"
MODEL_FILE = "model.tflite"
EDGE_TPU_FILE = "model_edgetpu.tflite"  # only once compiled
LIKENESS_FILE = "likeness.npz"  # bundles of release 1.0 have none
INK_FILE = "ink.json"  # nor have they this
AVERAGES_FILE = "averages.png"  # square tiles in label order, left to right, then down
AVERAGES_ACROSS = 20

FileName = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]


class Spread(StrictModel):
    mean: float
    sd: float


class WordStats(StrictModel):
    """How players' drawings of a word fare. A score is the model's p for the right word."""

    score: Spread
    score_deciles: Annotated[tuple[float, ...], Field(min_length=11, max_length=11)]
    strokes: Spread
    points: Spread
    averaged: int  # drawings in its tile of the averages picture


class RasterSettings(StrictModel):
    version: int
    size_px: Annotated[int, Field(ge=8, le=512)]

    @field_validator("version")
    @classmethod
    def _is_ours(cls, version: int) -> int:
        if version != RASTER_VERSION:
            raise ValueError(f"made for rasteriser {version}; this release has {RASTER_VERSION}")
        return version


class Manifest(StrictModel):
    format: Annotated[int, known_format(FORMAT)]
    name: str
    raster: RasterSettings
    labels: Annotated[tuple[str, ...], Field(min_length=1)]
    words: dict[str, WordStats]
    sha256: dict[FileName, str]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if sorted(self.labels) != sorted(self.words):
            raise ValueError("labels and words do not name the same classes, each once")
        if missing := {MODEL_FILE, AVERAGES_FILE} - set(self.sha256):
            raise ValueError(f"sha256 lacks {', '.join(sorted(missing))}")
        return self


@dataclass(frozen=True)
class Bundle:
    """Holds the files' bytes, so an update on disk cannot change a model in use."""

    folder: Path
    manifest: Manifest
    files: Mapping[str, bytes]

    @classmethod
    def open(cls, folder: Path) -> Self:
        manifest = read_json(folder / MANIFEST_FILE, Manifest)
        files = {name: read_bytes(folder / name) for name in manifest.sha256}
        for name, digest in checksums(files).items():
            if digest != manifest.sha256[name]:
                cause = f"does not match its checksum in {MANIFEST_FILE}; copy the bundle again"
                raise DoodleboxError(f"{folder / name}: {cause}")
        return cls(folder, manifest, files)

    @property
    def version(self) -> str:
        return f"{self.manifest.name}-{self.manifest.sha256[MODEL_FILE][:8]}"

    @property
    def fingerprint(self) -> str:
        """Differs wherever a drawing's place, by `Likeness`, would."""
        sums = self.manifest.sha256
        return hashlib.sha256((sums[MODEL_FILE] + sums.get(LIKENESS_FILE, "")).encode()).hexdigest()

    def with_files(self, more: Mapping[str, bytes]) -> Self:
        files = {**self.files, **more}
        manifest = self.manifest.model_copy(update={"sha256": checksums(files)})
        return replace(self, manifest=manifest, files=files)

    def save(self) -> None:
        for name, content in self.files.items():
            write_durably(self.folder / name, content)
        write_durably(self.folder / MANIFEST_FILE, self.manifest.model_dump_json().encode() + b"\n")


def checksums(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
