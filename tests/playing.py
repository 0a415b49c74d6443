"""A kiosk on a virtual clock, for tests."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from doodlebox.config.settings import Settings
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.audio.sound import Silence
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour_services
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.ui.elements import Hotspot, Text
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import SHIPPED_MODEL


class Ears(Silence):
    def __init__(self):
        self.heard = []

    def say(self, text, language, *, urgent=True):
        self.heard.append(text)


class DoodleArtist:
    """Stands in for the artist, so that journeys are quick and know what will be drawn."""

    def draw(self, word, seed):
        return doodle(word).fitted(127 + 127j, 255) if word in WORDS else None

    def finish(self, word, sketch, seed, pad=None):
        low, high = sketch.bounds()
        return Sketch.from_lines([[low, (low + high) / 2 + seed % 7]])


@cache
def recognizer():
    return Recognizer(SHIPPED_MODEL)


def venue(**settings):
    settings = {"languages": ["en", "es"]} | settings
    place = Venue.load(Settings.model_validate(settings), Path("doodlebox.yaml"), recognizer())
    place.vocabulary.let_draw(WORDS)
    return replace(place, artist=DoodleArtist())


def robot(size=(800, 480), *, doodles_only=True, **settings):
    """By default it is asked only for words that we have a doodle of."""
    place = venue(**settings)
    if doodles_only:
        place.vocabulary.ban(set(place.vocabulary.prompts) - set(WORDS))
    return Robot(Kiosk(place, Layout(*size), replace(tour_services(), sound=Ears())))


def draw(player, word=None):
    player.draw(Drawing(doodle(word or player.kiosk.screen.round.word)))


def texts(player):
    return [e.text for e in player.kiosk.elements() if isinstance(e, Text)]


def buttons(player):
    return {e.name: e.box for e in player.kiosk.elements() if isinstance(e, Hotspot)}


def screen(player):
    return type(player.kiosk.screen).__name__
