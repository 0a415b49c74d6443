"""All of a version's layers as one file, in the place where 1.0 reads a box's settings.

Only a box that has gone back to 1.0 reads it.
"""

import os
from dataclasses import replace
from pathlib import Path

from doodlebox.config.attachments import COPIES_FOLDER, with_copies
from doodlebox.config.layers import merged, read_layers
from doodlebox.config.values import Values, as_yaml
from doodlebox.formats.labels import plain_word
from doodlebox.storage.home import Home, has_layers
from doodlebox.system.durable import narrowest_mode, write_durably

HEADER = b"# Written by Doodlebox, from the box's own settings and those sent. Edit those.\n"
NEWER_LANGUAGES = {"zh", "ja", "ko", "ar", "hi"}
MODES_OF_1_0 = {"normal", "arcade", "in-time", "free"}
# For these, 1.0 would refuse the whole file.
NEWER_KEYS = {"display.lies_flat", "learning.from_visitors", "souvenir.page"}


def refresh_flat_copy(home: Home, folder: Path | None) -> None:
    """`folder` is an installed version of the settings."""
    if not folder or not has_layers(folder):
        return
    home = replace(home, config=None, candidate=folder)
    flat, edited_ns = home.settings, home.settings_edited_ns
    if edited_ns is None or (flat.exists() and flat.stat().st_mtime_ns == edited_ns):
        return
    layers = read_layers(home)
    values, copies = with_copies(merged(layers))
    for name, content in copies.items():
        if not (folder / name).exists():
            write_durably(folder / name, content)
    values = {key: value for key, value in values.items() if key not in NEWER_KEYS}
    values = _without_newer_modes(_without_newer_languages(values))
    write_durably(flat, HEADER + as_yaml(values), narrowest_mode(layer.path for layer in layers))
    # While a release is on trial, a watchdog and a kiosk of different releases compare this time.
    os.utime(flat, ns=(edited_ns, edited_ns))
    for path in list((folder / COPIES_FOLDER).rglob("*")):
        if path.is_file() and path.relative_to(folder).as_posix() not in copies:
            path.unlink()


def _without_newer_languages(values: Values) -> Values:
    kept = {key: value for key, value in values.items() if not key.startswith("theme.titles.")}
    names = [name for name in kept.pop("languages", ()) if plain_word(name) not in NEWER_LANGUAGES]
    return kept | {"languages": names} if names else kept


def _without_newer_modes(values: Values) -> Values:
    kept = dict(values)
    if modes := [name for name in kept.pop("game.modes", ()) if name in MODES_OF_1_0]:
        kept["game.modes"] = modes
    if kept.get("game.default_mode") not in MODES_OF_1_0:
        kept.pop("game.default_mode", None)
    return kept
