"""Opening hours."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from doodlebox.config.hours import WEEKDAYS, DayHours, spans


def is_open(hours: Mapping[str, DayHours], now: datetime) -> bool:
    """A day that is not listed is open throughout. Hours may run past midnight."""
    if WEEKDAYS[now.weekday()] not in hours:
        return True
    for day in (now, now - timedelta(days=1)):
        times = hours.get(WEEKDAYS[day.weekday()], "closed")
        for span in [] if times == "closed" else spans(times):
            opens, closes = (datetime.combine(day, moment) for moment in span)
            if opens <= now < closes + timedelta(days=closes <= opens):
                return True
    return False
