"""Loads a venue and proves that it can be shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from doodlebox.config import pictures
from doodlebox.config.layers import Layer, Source, read_layers
from doodlebox.config.loading import (
    read_settings,
    remember_good_settings,
    with_good_settings,
    with_last_good_settings,
    with_layers,
)
from doodlebox.config.settings import Settings, blaming
from doodlebox.config.themes import weak_pairs
from doodlebox.config.values import named_values
from doodlebox.errors import DoodleboxError
from doodlebox.gallery.index import Index
from doodlebox.gallery.search import Gallery
from doodlebox.kiosk.legibility import undrawable_captions, undrawable_settings, unused_titles
from doodlebox.kiosk.ui import typefaces
from doodlebox.kiosk.venue import Venue, shipped_pictures
from doodlebox.languages.fonts import FontFile
from doodlebox.recognition.learner import Learner
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.home import DATA, SHIPPED_MODEL, Home
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.storage.word_book import WordBook
from doodlebox.system import locks


def load_venue(home: Home, model: Path | None = None) -> Venue:
    """Raises DoodleboxError at the first fault."""
    layers, recognizer = read_layers(home), Recognizer(model or home.model, WordBook.of(home))
    return _less_bans(home, with_layers(layers, partial(_checked, home, recognizer)))


def load_any_venue(home: Home, faults: dict[str, str]) -> Venue:
    """Falls back to what last worked, and adds what went wrong to `faults`."""
    show_life = partial(locks.touch, home.kiosk_lock)  # a large pack must not look like a freeze
    load = partial(_checked, home, _any_recognizer(home, faults), on_picture=show_life)
    venue = _less_bans(home, with_good_settings(home, load, faults))
    if "settings" not in faults:
        remember_good_settings(home)
    try:
        venue = with_learner(venue, home)
    except DoodleboxError as error:
        faults["learning"] = f"{error}; running on the model alone"
    try:
        return with_gallery(venue, home)
    except DoodleboxError as error:
        faults["gallery"] = f"{error}; Explore is hidden"
        return venue


def check_layers(home: Home, layers: Sequence[Layer]) -> Settings:
    """Raises DoodleboxError unless this box could play on them."""
    return with_layers(layers, partial(_proved, home))


def settings_in_force(home: Home) -> tuple[Settings, list[Layer], str | None]:
    """Those that a kiosk would start on, their layers, and why it would have to fall back."""
    try:
        layers = read_layers(home)
        return check_layers(home, layers), layers, None
    except DoodleboxError as error:
        if home.config:
            raise
        fault = f"{error}; these are the last good settings"
    settings = with_last_good_settings(home, partial(_proved, home))
    values = {key: value for key, value in named_values(settings).items() if value is not None}
    return settings, [Layer(Source.LAST_GOOD, home.last_good_settings, values)], fault


def with_learner(venue: Venue, home: Home) -> Venue:
    if not venue.settings.learning.from_visitors:
        return venue
    return replace(venue, learner=Learner(venue.recognizer, home.learned))


def with_gallery(venue: Venue, home: Home) -> Venue:
    folder = home.slot(Kind.GALLERY).folder()
    return (
        replace(venue, gallery=Gallery(venue.recognizer, Index.open(folder))) if folder else venue
    )


def remarks_on(venue: Venue, home: Home) -> list[str]:
    """What works, though not as whoever wrote it meant. This reads every caption."""
    remarks = [venue.warning, *weak_pairs(read_settings(home).theme), *unused_titles(venue)]
    if folder := home.slot(Kind.GALLERY).folder():
        try:
            remarks.append(undrawable_captions(Index.open(folder), venue.settings.theme))
        except DoodleboxError as error:
            remarks.append(str(error))
    return list(filter(None, remarks))


def _any_recognizer(home: Home, faults: dict[str, str]) -> Recognizer:
    try:
        recognizer = Recognizer(home.model)
    except DoodleboxError as error:
        faults["model"] = f"{error}; running on the shipped model"
        recognizer = Recognizer(SHIPPED_MODEL)
    try:
        return recognizer.with_book(WordBook.of(home))
    except DoodleboxError as error:
        faults["words"] = f"{error}; running without the taught words"
        return recognizer


def _proved(home: Home, settings: Settings) -> Settings:
    """As they were typed, where the venue's own may have derived colours."""
    _checked(home, _any_recognizer(home, {}), settings)
    return settings


def _checked(
    home: Home,
    recognizer: Recognizer,
    settings: Settings,
    on_picture: Callable[[], None] = lambda: None,
) -> Venue:
    venue = Venue.load(settings, home.settings, recognizer)
    theme = venue.settings.theme
    refused: dict[Path, str] = {}
    for key, paths in (("theme.logo", [theme.logo]), ("words.packs", venue.pictures.values())):
        with blaming(key):
            ours = (path for path in paths if path and DATA not in path.parents)
            refused |= pictures.prepare(ours, on_picture)
    if theme.font:
        with blaming("theme.font"):
            typefaces.sized(FontFile(theme.font), 16)
    venue = replace(venue, undrawable=undrawable_settings(venue))
    return _without(venue, refused) if refused else venue


def _less_bans(home: Home, venue: Venue) -> Venue:
    venue.vocabulary.ban(Bans.load(home.bans).words)
    return venue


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
