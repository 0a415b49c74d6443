"""What a box prints for the host. Unknown keys are ignored, since releases differ in a fleet."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from doodlebox.storage.slots import Kind


class Step(BaseModel):
    step: str


class End(BaseModel):
    format: Literal[1]
    text: str
    waiting: bool


class Links(BaseModel):
    current: str
    good: str
    previous: str


class Kiosk(BaseModel):
    model_config = ConfigDict(extra="allow")
    healthy: bool


class Status(BaseModel):
    model_config = ConfigDict(extra="allow")
    healthy: bool
    kiosk: Kiosk
    version: str
    installed: dict[str, Links]
    faults: dict[str, str]
    warnings: dict[str, str]
    last_play: str | None = None

    def on_trial(self) -> list[Kind]:
        return [kind for kind in Kind if self.installed[kind].current != self.installed[kind].good]


class Tally(BaseModel):
    rounds: NonNegativeInt
    wins: NonNegativeInt


class Plays(Tally):
    day: date
    hour: Annotated[int, Field(ge=0, le=23)]
    mode: str
    language: str


class Word(Tally):
    word: str


class Counts(BaseModel):
    format: Literal[1]
    plays: list[Plays]
    words: list[Word]
