"""Loading settings and model: strictly for a person's command, forgivingly for a service."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_bytes, read_yaml
from doodlebox.storage.home import Home
from doodlebox.system.durable import write_durably

Loaded = TypeVar("Loaded")
log = logging.getLogger(__name__)


def read_settings(home: Home) -> Settings:
    optional = home.settings.parent == home.root and not home.config
    return (
        Settings()
        if optional and not home.settings.exists()
        else read_yaml(home.settings, Settings)
    )


def with_good_settings(
    home: Home, load: Callable[[Settings], Loaded], faults: dict[str, str]
) -> Loaded:
    """`load` the settings; if they are refused, the last good ones; failing that, the defaults."""
    try:
        return load(read_settings(home))
    except DoodleboxError as error:
        faults["settings"] = f"{error}; running on the last good settings"
        log.warning("%s", faults["settings"])
    return with_last_good_settings(home, load)


def with_last_good_settings(home: Home, load: Callable[[Settings], Loaded]) -> Loaded:
    with suppress(DoodleboxError):
        for settings in _with_ever_fewer_files(read_yaml(home.last_good_settings, Settings)):
            with suppress(DoodleboxError):
                return load(settings)
    return load(Settings())


def _with_ever_fewer_files(settings: Settings) -> Iterator[Settings]:
    """A file that they name may be what broke. Blocked words, rotation and the rest must stay."""
    shipped = Settings().languages
    without = {
        "theme": settings.theme.model_copy(update={"logo": None, "font": None}),
        "languages": tuple(name for name in settings.languages if name in shipped) or shipped,
        "words": settings.words.model_copy(update={"packs": ()}),
    }
    for count in range(len(without) + 1):
        for changes in combinations(without.items(), count):
            yield settings.model_copy(update=dict(changes))


def remember_good_settings(home: Home) -> None:
    def content(path: Path) -> bytes:
        return read_bytes(path) if path.exists() else b""

    with suppress(DoodleboxError):  # a full disk must not stop play
        if content(home.settings) != content(home.last_good_settings):
            write_durably(home.last_good_settings, content(home.settings))
