from datetime import datetime

import pytest

from doodlebox.config.settings import Settings
from doodlebox.watchdog.schedule import is_open

HOURS = {
    "monday": "closed",
    "tuesday": "9:30-17:00",
    "thursday": "0:00-24:00",
    "friday": "10:00-12:00, 14:00-0:30",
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
        (5, "11:59", True),
        (5, "12:00", False),
        (5, "14:00", True),
        (6, "00:29", True),
        (6, "01:00", False),
        (6, "23:00", True),
        (7, "01:59", True),
        (7, "02:00", False),
    ],
)
def test_opening_hours(day, moment, expected):
    now = datetime.fromisoformat(f"2027-03-0{day}T{moment}")  # the first is a Monday
    assert is_open(Settings(hours=HOURS).hours, now) is expected


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("10:00-1:00", "10:00-01:00"),
        ("10:00-4am", "10:00-04:00am"),
        ("10am - 5.30 PM", "10:00-17:30"),
        ("9-5pm", "09:00-17:00"),
        ("12pm-12am", "12:00-00:00"),
        ("10h-12h; 14h-17h30", "10:00-12:00, 14:00-17:30"),
        ("10-12 and 14-17", "10:00-12:00, 14:00-17:00"),
        (["10:00-12:00", "14:00-17:00"], "10:00-12:00, 14:00-17:00"),
        (["9:30", "17:00"], "09:30-17:00"),
        ("Closed", "closed"),
    ],
)
def test_hours_are_read_as_meant_and_written_so_that_they_read_the_same(typed, meant):
    settings = Settings(hours={"monday": typed})
    assert settings.model_dump()["hours"] == {"monday": meant}
    assert Settings(hours={"monday": meant}) == settings


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("10:00-4:00", "use the 24-hour clock, or write 4:00am"),
        ("10:00-1:00, 2:00-5:00", "02:00 is not after 10:00-01:00"),
        ("9:00-12:00, 1:00-5:00", "01:00 is not after 09:00-12:00"),
        ("10:00-14:00, 13:00-17:00", "13:00 is not after"),
        ("1-5pm", "whether it opens am or pm"),
        ("10am-2", "whether it closes am or pm"),
        ("10:00-12:00, closed", "write 9:30-17:00"),
        ("9:00-25:00", "write 9:30-17:00"),
    ],
)
def test_hours_that_could_mean_two_things_are_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Settings(hours={"monday": typed})
