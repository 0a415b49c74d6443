"""Loads a venue and proves that it can be shown."""

from dataclasses import replace
from pathlib import Path

from doodlebox.config.loading import read_settings, remember_good_settings, with_good_settings
from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.home import DATA, SHIPPED_MODEL, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans


def load_venue(home: Home, model: Path | None = None) -> Venue:
    """Raises DoodleboxError at the first fault."""
    settings = read_settings(home)
    return _checked(home, settings, Recognizer(model or home.model))


def load_any_venue(home: Home, faults: dict[str, str]) -> Venue:
    """Falls back to what last worked, and adds what went wrong to `faults`."""
    try:
        recognizer = Recognizer(home.model)
    except DoodleboxError as error:
        faults["model"] = f"{error}; running on the shipped model"
        recognizer = Recognizer(SHIPPED_MODEL)
    venue = with_good_settings(home, lambda settings: _checked(home, settings, recognizer), faults)
    if "settings" not in faults:
        remember_good_settings(home)
    try:
        return with_gallery(venue, home)
    except DoodleboxError as error:
        faults["gallery"] = f"{error}; Explore is hidden"
        return venue


def with_gallery(venue: Venue, home: Home) -> Venue:
    folder = home.slot(Kind.GALLERY).folder()
    return (
        replace(venue, gallery=Gallery(venue.recognizer, Index.open(folder))) if folder else venue
    )


def _checked(home: Home, settings: Settings, recognizer: Recognizer) -> Venue:
    venue = Venue.load(settings, home.settings, recognizer)
    theme = venue.settings.theme
    try:
        for path in filter(None, (theme.logo, *venue.pictures.values())):
            if DATA not in path.parents:
                art.picture(path, 64, 64)
        if theme.font:
            art.typeface(theme.font, 16)
    except DoodleboxError as error:
        raise DoodleboxError(f"{home.settings}: {error}") from None
    venue.vocabulary.ban(Bans.load(home.bans).words)
    return venue
