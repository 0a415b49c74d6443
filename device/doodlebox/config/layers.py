"""The settings in force: the defaults, the box's own file, what was sent, and its inventory entry.

Each layer overrides only what it names. A version that 1.0 installed has no layers: it is one
file, which stands in for the box's own as it did then.
"""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import ValidationError

from doodlebox.config.attachments import anchored
from doodlebox.config.settings import Settings
from doodlebox.config.values import Values, named_values, nested
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_yaml
from doodlebox.formats.labels import plain_word
from doodlebox.formats.schema import first_fault
from doodlebox.storage.home import INVENTORY_LAYER, SENT_LAYER, SETTINGS_FILE, Home, has_layers

BLOCK, UNBLOCK = "words.block", "words.unblock"
OPPOSITES = {BLOCK: UNBLOCK, UNBLOCK: BLOCK}  # lists that add up, from layer to layer


class Source(StrEnum):
    DEFAULT = "default"
    OWN = "own"
    SENT = "sent"
    INVENTORY = "inventory"
    OPTION = "--config"
    LAST_GOOD = "last good"


class Layer(NamedTuple):
    source: Source
    path: Path
    values: Values  # with absolute paths
    is_blank: bool = False  # without even `format: 1`

    @classmethod
    def read(cls, source: Source, path: Path) -> Self:
        settings = read_yaml(path, Settings)
        values = anchored(named_values(settings), path.parent)
        return cls(source, path, values, not settings.model_fields_set)


def read_layers(home: Home) -> list[Layer]:
    """From the lowest up."""
    if home.config:
        return [Layer.read(Source.OPTION, home.config)]
    own = own_layer(home) if home.uses_own_settings else []
    return [*own, *(installed_layer(home, *found) for found in installed_files(home).items())]


def own_layer(home: Home) -> list[Layer]:
    """Empty if the box has no file of its own. Raises DoodleboxError if it has lost one."""
    path, copy = home.own_settings, home.last_good_own_settings
    layers = [Layer.read(Source.OWN, path)] if path.exists() else []
    if all(layer.is_blank for layer in layers) and copy.exists():
        remedy = f"copy {copy.name} over it, or write `format: 1` in it to use the defaults"
        raise DoodleboxError(f"{path}: is {'empty' if layers else 'missing'} ({remedy})")
    return layers


def installed_files(home: Home) -> dict[Source, Path]:
    if not (folder := home.installed_settings):
        return {}
    if not has_layers(folder):
        return {Source.SENT: folder / SETTINGS_FILE}
    files = {Source.SENT: folder / SENT_LAYER, Source.INVENTORY: folder / INVENTORY_LAYER}
    return {source: path for source, path in files.items() if path.exists()}


def installed_layer(home: Home, source: Source, path: Path) -> Layer:
    layer, last_good = Layer.read(source, path), home.last_good_settings
    if layer.is_blank and last_good.exists() and Layer.read(Source.LAST_GOOD, last_good).values:
        raise DoodleboxError(f"{path}: is empty (send the settings again)")
    return layer


def merged(layers: Sequence[Layer]) -> Values:
    values: Values = {}
    for layer in layers:
        lists = {}
        for key, opposite in OPPOSITES.items():
            named = [*layer.values.get(key, ()), *layer.values.get(opposite, ())]
            if key in values:
                lists[key] = [*words_not_in(named, values[key]), *layer.values.get(key, ())]
        values |= layer.values | lists
    return values


def combined(layers: Sequence[Layer]) -> Settings:
    """Files that are each good may still clash, as when two give one GPIO different jobs."""
    try:
        return Settings.model_validate(nested(merged(layers)))
    except ValidationError as error:
        place, fault = first_fault(error, Settings)
        raise DoodleboxError(f"{files_naming(layers, str(place[0]))}: {fault}") from None


def deciding(layers: Sequence[Layer], key: str) -> list[Layer]:
    """The layers that the value comes from. `key` may be a whole section."""
    naming = [one for one in layers if any(f"{k}.".startswith(f"{key}.") for k in one.values)]
    is_one_value = any(key in layer.values for layer in naming) and key not in OPPOSITES
    return naming[-1:] if is_one_value else naming


def files_naming(layers: Sequence[Layer], key: str) -> str:
    paths = dict.fromkeys(str(layer.path) for layer in deciding(layers, key))
    return " with ".join(paths) or "the default settings"


def words_not_in(others: Sequence[str], words: Sequence[str]) -> list[str]:
    known = set(map(plain_word, others))
    return [word for word in words if plain_word(word) not in known]
