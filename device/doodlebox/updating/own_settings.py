"""The box's own settings file, on its way into a backup and out of one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from doodlebox.config.attachments import (
    FILE_KEYS,
    LIST_KEYS,
    Files,
    anchored,
    portable,
    read_values,
    with_copies,
    write_files,
)
from doodlebox.config.layers import merged, own_layer
from doodlebox.config.values import as_yaml
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import MAX_YAML_BYTES, read_bytes, read_text
from doodlebox.storage.home import SETTINGS_FILE, Home

PART = "own-settings"  # its folder in a backup


def readers(home: Home) -> list[Callable[[], Files]]:
    """The ways to copy it with the files that it names, best first."""

    def as_it_is() -> Files:
        own_layer(home)  # which refuses a file that was emptied
        return _copied(home.own_settings)

    def without_files(path: Path) -> Files:
        values = read_values(path)
        return portable({k: values[k] for k in values if k not in (*FILE_KEYS, *LIST_KEYS)})

    spare = [path for path in [home.last_good_own_settings] if path.exists()]
    if not spare and not home.own_settings.exists():
        return []
    last_resort = partial(without_files, *spare or [home.own_settings])
    return [as_it_is, *(partial(_copied, path) for path in spare), last_resort]


def replacement(home: Home, saved: Path) -> Files:
    """The file that gives `home` the settings in the folder `saved`, unless it has them already.

    `saved` need not exist. Attachments are put in place at once, since they overwrite nothing.
    """
    file = saved / SETTINGS_FILE
    theirs = _copied(file) if saved.exists() else portable({})
    wanted = portable(read_values(file) if saved.exists() else {})
    with suppress(DoodleboxError):  # a broken file is replaced too
        if portable(merged(own_layer(home))) == wanted:
            return {}
    content = theirs.pop(SETTINGS_FILE)
    write_files(home.root, theirs)
    return {SETTINGS_FILE: content}


def _copied(path: Path) -> Files:
    """As typed, unless its paths have to change. Then the typed lines stay as comments."""
    values = read_values(path)
    moved, files = with_copies(values)
    content = read_bytes(path)
    if anchored(moved, path.parent) != values:
        typed = "".join(f"# {line}\n" for line in read_text(path, MAX_YAML_BYTES).splitlines())
        content = as_yaml(moved) + f"\n# Before its backup, this file read:\n{typed}".encode()
    return files | {SETTINGS_FILE: content}
