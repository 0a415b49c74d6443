"""Changes to the box's own settings file, as staff make them on the screen."""

from datetime import datetime

from doodlebox.config.layers import Source, own_layer, read_layers
from doodlebox.config.settings import Settings
from doodlebox.config.values import Values, as_yaml, named_values, nested
from doodlebox.formats.files import read_bytes, read_yaml
from doodlebox.storage.home import Home
from doodlebox.system.durable import write_durably


def overridden(home: Home, keys: list[str]) -> set[str]:
    """Those of `keys` that the box's own file has no say in."""
    if not home.uses_own_settings:
        return set(keys)
    above = [layer for layer in read_layers(home) if layer.source is not Source.OWN]
    return {key for key in keys if any(key in layer.values for layer in above)}


def change_own_settings(home: Home, changes: Values) -> None:
    """The file is written anew, so one that a person typed is first kept beside it."""
    path, values = home.own_settings, Values()
    if own_layer(home):
        values = named_values(read_yaml(path, Settings))
        if (typed := read_bytes(path)) != as_yaml(values):
            kept = path.with_name(f"{path.name}.before-{datetime.now():%Y%m%d-%H%M%S}")
            write_durably(kept, typed, home.private_mode)
    settings = Settings.model_validate(nested(values | changes))
    write_durably(path, as_yaml(named_values(settings)), home.private_mode)
