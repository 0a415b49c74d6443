"""A day's opening hours, as people write them."""

import re
from datetime import time
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
CLOCK = r"(\d\d?)(?:[:.h]([0-5]\d)|h)?\s*([ap]m)?"
SPAN = re.compile(rf"{CLOCK}\s*[-\u2013\u2014]\s*{CLOCK}")
FORMS = "write 9:30-17:00, or 10:00-12:00, 14:00-17:00, on the 24-hour clock; or closed"
LATE_NIGHT = time(3)  # 10:00-1:00 runs past midnight, but 10:00-4:00 may well mean 4pm

Times = tuple[time, ...]  # of opening and of closing, by turns


def spans(times: Times) -> list[tuple[time, time]]:
    """Each opening with its closing, which is on the next day unless it is later."""
    return list(zip(times[::2], times[1::2], strict=True))


def _parse(typed: Any) -> Any:
    if isinstance(typed, tuple):
        return typed
    parts = [str(part).lower() for part in (typed if isinstance(typed, list) else [typed])]
    is_two_times = len(parts) == 2 and all(re.fullmatch(CLOCK, part) for part in parts)
    text = ("-" if is_two_times else ",").join(parts).strip(" ,;\n")
    if text == "closed":
        return text
    times = [moment for part in re.split(r"[,;&\n]|and", text) for moment in _span(part.strip())]
    for (opened, closed), opens in zip(spans(tuple(times)), times[2::2], strict=False):
        if not opened < closed <= opens:
            cause = f"{opens:%H:%M} is not after {opened:%H:%M}-{closed:%H:%M}"
            raise ValueError(f"{cause}; write the times in order, on the 24-hour clock")
    return tuple(times)


def _span(text: str) -> tuple[time, time]:
    if not (match := SPAN.fullmatch(text)) or int(match[1]) > 23:
        raise ValueError(FORMS)
    opens, closes = _time(*match.groups()[:3]), _time(*match.groups()[3:])
    if match[6] == "pm" and not match[3] and opens.hour + 12 < closes.hour:
        raise ValueError(f"in {text}, say whether it opens am or pm")
    if match[3] and not match[6] and closes.hour <= 12:
        raise ValueError(f"in {text}, say whether it closes am or pm")
    if _may_mean_afternoon(opens, closes) and not match[6]:
        remedy = f"use the 24-hour clock, or write {closes.hour}:{closes:%M}am"
        raise ValueError(f"{closes:%H:%M} is before opening; {remedy}")
    return opens, closes


def _time(hour: str, minute: str | None, half: str | None) -> time:
    if int(hour) > (12 if half else 24):
        raise ValueError(FORMS)
    return time(int(hour) % (12 if half else 24) + (12 if half == "pm" else 0), int(minute or 0))


def _may_mean_afternoon(opens: time, closes: time) -> bool:
    return LATE_NIGHT <= closes < opens < time(12)


def _written(day: Times | Literal["closed"]) -> str:
    if day == "closed":
        return day
    return ", ".join(
        f"{opens:%H:%M}-{closes:%H:%M}{'am' if _may_mean_afternoon(opens, closes) else ''}"
        for opens, closes in spans(day)
    )


DayHours = Annotated[Times | Literal["closed"], BeforeValidator(_parse), PlainSerializer(_written)]
