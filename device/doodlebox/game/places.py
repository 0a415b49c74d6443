from enum import Enum, auto


class Place(Enum):
    """Where in the exhibit a visit is. The kiosk has a screen for each."""

    WAITING = auto()  # for a visitor; going here ends the visit
    MENU = auto()
    ROUND = auto()
    QUIZ = auto()
    LOBBY = auto()  # who plays together
    RACE = auto()  # a round for two at once
    HANDOVER = auto()  # between turns
    PODIUM = auto()  # the results of several players
    RESULTS = auto()
    EXPLORE = auto()
    CLASSROOM = auto()  # where a visitor teaches the box
    GOODBYE = auto()
    IDLE_WARNING = auto()  # lies over another place, and BACK returns from it
    BACK = auto()
