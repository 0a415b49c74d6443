"""Loads a venue and proves that it can be shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from doodlebox.config import pictures
from doodlebox.config.loading import read_settings, remember_good_settings, with_good_settings
from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.venue import Venue, shipped_pictures
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.home import DATA, SHIPPED_MODEL, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.system import locks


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
    show_life = partial(locks.touch, home.kiosk_lock)  # a large pack must not look like a freeze
    venue = with_good_settings(home, lambda s: _checked(home, s, recognizer, show_life), faults)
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


def _checked(
    home: Home,
    settings: Settings,
    recognizer: Recognizer,
    on_picture: Callable[[], None] = lambda: None,
) -> Venue:
    venue = Venue.load(settings, home.settings, recognizer)
    theme = venue.settings.theme
    try:
        paths = filter(None, (theme.logo, *venue.pictures.values()))
        refused = pictures.prepare((p for p in paths if DATA not in p.parents), on_picture)
        if theme.font:
            art.typeface(theme.font, 16)
    except DoodleboxError as error:
        raise DoodleboxError(f"{home.settings}: {error}") from None
    venue.vocabulary.ban(Bans.load(home.bans).words)
    return _without(venue, refused) if refused else venue


def _without(venue: Venue, refused: dict[Path, str]) -> Venue:
    """A picture that an earlier release let through must not cost a box its other settings."""
    theme = venue.settings.theme
    if theme.logo in refused:
        theme = theme.model_copy(update={"logo": None})
    kept = {word: path for word, path in venue.pictures.items() if path not in refused}
    return replace(
        venue,
        settings=venue.settings.model_copy(update={"theme": theme}),
        pictures=shipped_pictures(venue.pictures) | kept,
        refused_pictures="; ".join(refused.values()),
    )
