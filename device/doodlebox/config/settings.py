"""A venue's settings. firmware_cfg/doodlebox.yaml shows every key with its default."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    PlainSerializer,
    model_validator,
)

from doodlebox.config.hours import WEEKDAYS, DayHours
from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Composed, Locale, Names, Percent, Version1, as_list
from doodlebox.formats.files import StrictModel
from doodlebox.game.modes import EXPLORE, TEACH_ME, mode_names
from doodlebox.game.modes.field import ModeName
from doodlebox.game.rules import Rules

SMALLEST_SIDE_PX, LARGEST_SIDE_PX = 320, 4096
LONGEST_ADDRESS = 200  # the rest of a QR code is for the drawing


class SettingError(DoodleboxError):
    """A fault in what a setting names. Whoever knows the layers adds the file that set it."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


@contextmanager
def blaming(key: str) -> Iterator[None]:
    try:
        yield
    except DoodleboxError as error:
        raise SettingError(key, str(error)) from None


def parse_size(text: Any) -> tuple[int, int]:
    text = "x".join(map(str, text)) if isinstance(text, list | tuple) else str(text)
    match = re.fullmatch(r"\s*(\d+)\s*[x*\u00d7]\s*(\d+)\s*", text.lower())
    if not match or not all(SMALLEST_SIDE_PX <= int(n) <= LARGEST_SIDE_PX for n in match.groups()):
        raise ValueError(f"write it as 1280x720, each from {SMALLEST_SIDE_PX} to {LARGEST_SIDE_PX}")
    return int(match[1]), int(match[2])


def _colour(text: str) -> str:
    digits = text.strip().removeprefix("#").lower()
    if not re.fullmatch(r"[0-9a-f]{6}|[0-9a-f]{3}", digits):
        raise ValueError("write a colour as #ff8800")
    return "#" + "".join(digit * (6 // len(digits)) for digit in digits)


def _quarter_turn(degrees: int) -> int:
    if degrees not in (0, 90, 180, 270):
        raise ValueError("use 0, 90, 180 or 270")
    return degrees


def _lower(text: Any) -> Any:
    return text.lower() if isinstance(text, str) else text


Colour = Annotated[str, AfterValidator(_colour)]
Title = Annotated[str, Field(min_length=1, max_length=40), Composed]
Size = Annotated[
    tuple[int, int], BeforeValidator(parse_size), PlainSerializer(lambda s: f"{s[0]}x{s[1]}")
]
Weekday = Annotated[Literal[WEEKDAYS], BeforeValidator(_lower)]  # type: ignore[valid-type]
# 0 and 1 belong to the HAT EEPROM.
Pin = Annotated[
    int, Field(ge=2, le=27), BeforeValidator(lambda v: str(v).upper().removeprefix("GPIO"))
]


class Action(StrEnum):
    START = "start"
    MODE = "mode"
    CLEAR = "clear"
    SKIP = "skip"
    STAFF = "staff"  # a key switch


class Light(StrEnum):
    START = "start"
    MODE = "mode"
    CONFIDENCE = "confidence"
    TIME = "time"
    FAULT = "fault"


class Display(StrictModel):
    size: Size = (1280, 720)
    fullscreen: bool = False
    rotation: Annotated[int, AfterValidator(_quarter_turn)] = 0
    lies_flat: bool = False  # as a table, so that two players sit head to head
    brightness: Percent = 100
    idle_brightness: Percent = 60


class Theme(StrictModel):
    title: Title = "Doodlebox"
    titles: dict[Locale, Title] = Field(default_factory=dict)
    logo: Path | None = None
    font: Path | None = None
    background: Colour = "#fff4dc"
    paper: Colour = "#ffffff"
    ink: Colour = "#25234a"
    accent: Colour = "#5246d9"
    highlight: Colour = "#ffc933"
    success: Colour = "#12805c"
    warning: Colour = "#d63f3a"

    def title_in(self, locale: str | None) -> str:
        return self.titles.get(locale or "", self.title)


class GameSettings(Rules):
    modes: Annotated[tuple[ModeName, ...], BeforeValidator(as_list)] = Field(
        default_factory=mode_names, min_length=1
    )
    default_mode: ModeName | None = None

    @property
    def enabled_modes(self) -> tuple[str, ...]:
        """Explore need not be named: a venue chooses it by installing a picture index."""
        return tuple(dict.fromkeys((*self.modes, EXPLORE.name)))

    @property
    def can_be_taught(self) -> bool:
        return TEACH_ME.name in self.modes

    @property
    def first_mode(self) -> str:
        return self.default_mode or self.modes[0]

    @model_validator(mode="after")
    def _modes_agree(self) -> Self:
        if self.first_mode not in self.modes:
            raise ValueError(f"default_mode {self.default_mode} is not among modes; add it there")
        if len(set(self.modes)) < len(self.modes):
            raise ValueError("modes names one mode twice")
        return self


class Words(StrictModel):
    packs: Names = ()
    block: Names = ()
    unblock: Names = ()


class Sound(StrictModel):
    volume: Percent = 80
    speech: bool = True


class ModelSettings(StrictModel):
    backend: Literal["auto", "cpu", "coral"] = "auto"


class Learning(StrictModel):
    from_visitors: bool = False


class Pins(StrictModel):
    buttons: dict[Annotated[Action, BeforeValidator(_lower)], Pin] = Field(default_factory=dict)
    leds: dict[Annotated[Light, BeforeValidator(_lower)], Pin] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _each_pin_once(self) -> Self:
        for pin, uses in Counter([*self.buttons.values(), *self.leds.values()]).items():
            if uses > 1:
                raise ValueError(f"GPIO {pin} is used twice; give each button and LED its own pin")
        return self


def _pin_code(text: str) -> str:
    if not re.fullmatch(r"[0-9]{4,8}", text):
        raise ValueError("use 4 to 8 digits")
    return text


class Staff(StrictModel):
    pin: Annotated[str, AfterValidator(_pin_code)] | None = None


def _page_address(text: str) -> str:
    """In ASCII, as a phone's camera needs it."""
    typed = text.strip().removesuffix("#")
    try:
        url = HttpUrl(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        url = None
    is_file = not typed[:1].isalnum() or re.fullmatch(r"[^/]*\.html?", typed)
    if not url or url.username or is_file:
        raise ValueError("write a web address, such as https://museum.example/souvenir.html")
    if "#" in typed:
        raise ValueError("leave out the # and what follows it, since the drawing goes there")
    if len(str(url)) > LONGEST_ADDRESS:
        raise ValueError(f"use an address of at most {LONGEST_ADDRESS} characters")
    return str(url)


class Souvenir(StrictModel):
    page: Annotated[str, AfterValidator(_page_address)] | None = None


class Settings(StrictModel):
    format: Version1 = 1
    languages: Annotated[Names, Field(min_length=1, max_length=12)] = (
        *("en", "es", "fr", "de", "pt", "it"),
    )
    display: Display = Display()
    theme: Theme = Theme()
    game: GameSettings = GameSettings()
    words: Words = Words()
    souvenir: Souvenir = Souvenir()
    sound: Sound = Sound()
    model: ModelSettings = ModelSettings()
    learning: Learning = Learning()
    gpio: Pins = Pins()
    hours: dict[Weekday, DayHours] = Field(default_factory=dict)
    staff: Staff = Staff()
