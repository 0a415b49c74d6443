"""What a box prints for the host. Unknown keys are ignored, since releases differ in a fleet."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field, NonNegativeInt


class Step(BaseModel):
    step: str


class End(BaseModel):
    format: Literal[1]
    text: str
    waiting: bool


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
