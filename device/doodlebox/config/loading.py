"""Loading settings: strictly for a person's command, forgivingly for a service."""

import logging
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from doodlebox.config.flat_copy import refresh_flat_copy
from doodlebox.config.layers import Layer, Source, combined, files_naming, merged, read_layers
from doodlebox.config.settings import SettingError, Settings
from doodlebox.config.values import as_yaml
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_bytes, read_yaml
from doodlebox.storage.home import Home
from doodlebox.storage.shipped import is_shipped
from doodlebox.system.durable import narrowest_mode, write_durably

Loaded = TypeVar("Loaded")
log = logging.getLogger(__name__)


def read_settings(home: Home) -> Settings:
    return combined(read_layers(home))


def with_layers(layers: Sequence[Layer], load: Callable[[Settings], Loaded]) -> Loaded:
    """`load` the settings that they add up to. A fault names the file that it comes from."""
    try:
        return load(combined(layers))
    except SettingError as error:
        raise DoodleboxError(f"{files_naming(layers, error.key)}: {error}") from None


def with_good_settings(
    home: Home, load: Callable[[Settings], Loaded], faults: dict[str, str]
) -> Loaded:
    """`load` the settings; if they are refused, the last good ones; failing that, the defaults."""
    try:
        return with_layers(read_layers(home), load)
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
    shipped = tuple(name for name in settings.languages if is_shipped("languages", name))
    without = {
        "theme": settings.theme.model_copy(update={"logo": None, "font": None}),
        "languages": shipped or Settings().languages,
        "words": settings.words.model_copy(update={"packs": ()}),
    }
    for count in range(len(without) + 1):
        for changes in combinations(without.items(), count):
            yield settings.model_copy(update=dict(changes))


def remember_good_settings(home: Home) -> None:
    """Keeps what is in force to fall back on, and the box's own file as it was typed."""
    with suppress(DoodleboxError, OSError):  # a full disk must not stop play
        layers = read_layers(home)
        if layers or home.last_good_settings.exists():
            _keep(home.last_good_settings, as_yaml(merged(layers)), layers)
        for own in (layer for layer in layers if layer.source is Source.OWN):
            if own.values:
                _keep(home.last_good_own_settings, read_bytes(own.path), [own])
            else:
                home.last_good_own_settings.unlink(missing_ok=True)
        refresh_flat_copy(home, home.installed_settings)


def _keep(copy: Path, content: bytes, originals: Sequence[Layer]) -> None:
    """It holds the PIN, so nobody may read it who may not read the originals."""
    mode = narrowest_mode(layer.path for layer in originals)
    if (
        not copy.exists()
        or stat.S_IMODE(copy.stat().st_mode) & ~mode
        or read_bytes(copy) != content
    ):
        write_durably(copy, content, mode)
