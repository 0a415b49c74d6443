"""What a box prints for the host. Unknown keys are ignored, since releases differ in a fleet."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict  # pydantic takes typing's only from Python 3.12

Count = Annotated[int, Field(ge=0, lt=2**31)]


class Step(BaseModel):
    step: str


class End(BaseModel):
    format: Literal[1]
    text: str
    waiting: bool


# Rows are plain dictionaries, since a box sends tens of thousands of them.
class Plays(TypedDict):
    day: date
    hour: Annotated[int, Field(ge=0, le=23)]
    mode: str
    language: str
    rounds: Count
    wins: Count


class Word(TypedDict):
    word: str
    rounds: Count
    wins: Count


class Visits(TypedDict):
    day: date
    minutes: Count  # whole ones that each lasted
    visits: Count
    seconds: Count  # in all


class Counts(BaseModel):
    format: Literal[1]
    plays: list[Plays]
    words: list[Word]
    little_words: list[Word] = Field(default_factory=list)
    visits: list[Visits] | None = None  # release 1.0 counts none
