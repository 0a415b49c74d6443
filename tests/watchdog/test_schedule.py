from datetime import datetime

import pytest

from doodlebox.config.settings import Settings
from doodlebox.watchdog.schedule import is_open

HOURS = {
    "monday": "closed",
    "tuesday": "9:30-17:00",
    "thursday": "0:00-24:00",
    "saturday": "18:00-2:00",
    "sunday": "12:00-16:00",
}


@pytest.mark.parametrize(
    ("day", "moment", "expected"),
    [
        (1, "12:00", False),
        (2, "09:29", False),
        (2, "09:30", True),
        (2, "16:59", True),
        (2, "17:00", False),
        (3, "03:00", True),
        (4, "00:00", True),
        (4, "23:59", True),
        (6, "01:00", False),
        (6, "23:00", True),
        (7, "01:59", True),
        (7, "02:00", False),
    ],
)
def test_opening_hours(day, moment, expected):
    now = datetime.fromisoformat(f"2027-03-0{day}T{moment}")  # the first is a Monday
    assert is_open(Settings(hours=HOURS).hours, now) is expected
