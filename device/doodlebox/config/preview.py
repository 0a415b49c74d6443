"""What sending settings would change on a box, and whether the sender has to confirm it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel

from doodlebox.config.attachments import FILE_KEYS, LIST_KEYS, with_copies
from doodlebox.config.layers import OPPOSITES, Layer, Source, deciding, merged, words_not_in
from doodlebox.config.settings import Settings
from doodlebox.config.values import PIN, Values, all_values, as_text
from doodlebox.errors import DoodleboxError

HARDWARE = (
    "display.rotation",
    "display.lies_flat",
    "display.size",
    "display.fullscreen",
    "gpio.",
    "model.backend",
)
HARDWARE_REMEDY = (
    "leave them out, give them for each box in the inventory, or send them with --hardware"
)


class Intent(NamedTuple):
    """Each field is an option of the commands that send settings."""

    add: bool = False  # keep whatever was sent earlier
    drop: bool = False  # let go of it
    hardware: bool = False  # the file's hardware settings are meant for this box
    shared: bool = False  # other boxes get the same file

    def checked(self) -> Self:
        if self.add and self.drop:
            raise DoodleboxError("give --add or --drop, not both")
        return self


class Preview(BaseModel):
    format: Literal[1] = 1
    changes: list[str]
    refusal: str | None = None


def preview(before: Sequence[Layer], after: Sequence[Layer], intent: Intent) -> Preview:
    changes, causes = differences(before, after), []
    if not intent.drop and (dropped := _dropped(before, after, changes)):
        remedy = "keep them with --add, or let them go with --drop"
        causes.append(f"it would drop settings that were sent earlier ({dropped}): {remedy}")
    # A box that is being set up by itself has no hardware settings to lose.
    if not intent.hardware and (intent.shared or any(map(is_hardware, merged(before)))):
        sent = [k for k in changes if is_hardware(k) and _source(after, k) is Source.SENT]
        if sent:
            listed = "; ".join(changes[key] for key in sent)
            causes.append(f"it would change hardware settings ({listed}): {HARDWARE_REMEDY}")
    return Preview(changes=list(changes.values()), refusal="; and ".join(causes) or None)


def differences(before: Sequence[Layer], after: Sequence[Layer]) -> dict[str, str]:
    """A line for each setting that changes, by its key."""
    old, new = _in_force(before), _in_force(after)
    lines = {}
    for key in old | new:
        if old.get(key) != new.get(key):
            was, will_be = as_text(key, old.get(key)), as_text(key, new.get(key))
            is_new_pin = key == PIN and was == will_be
            lines[key] = f"{key}: {was} -> {'another' if is_new_pin else will_be}"
    return lines


def is_hardware(key: str) -> bool:
    return key.startswith(HARDWARE)


def _dropped(before: Sequence[Layer], after: Sequence[Layer], changes: dict[str, str]) -> str:
    lines, words = [], merged(after)
    for key in changes:
        if key in OPPOSITES:
            sent = merged([layer for layer in before if layer.source is not Source.OWN])
            named = [*words.get(key, ()), *_newly_opposed(after, key)]
            if gone := words_not_in(named, sent.get(key, ())):
                lines.append(f"{key}: {', '.join(gone)}")
        elif _rank(_source(after, key)) < _rank(was := _source(before, key)) and was != Source.OWN:
            lines.append(changes[key])
    return "; ".join(lines)


def _newly_opposed(after: Sequence[Layer], key: str) -> list[str]:
    """To unblock a word that was blocked is no oversight."""
    sent = (layer for layer in after if layer.source is not Source.OWN)
    return [word for layer in sent for word in layer.values.get(OPPOSITES[key], ())]


def _source(layers: Sequence[Layer], key: str) -> Source:
    return next((layer.source for layer in deciding(layers, key)), Source.DEFAULT)


def _rank(source: Source) -> int:
    return list(Source).index(source)


def _in_force(layers: Sequence[Layer]) -> Values:
    values = all_values(Settings()) | merged(layers)
    files = {key: _by_content(key, values[key]) for key in (*FILE_KEYS, *LIST_KEYS)}
    return values | files | {key: sorted(values[key]) for key in OPPOSITES}


def _by_content(key: str, value: Any) -> Any:
    """A file as its name and checksum, since every version keeps its copy in another place."""

    def short(name: str) -> str:
        return f"{Path(name).name} ({Path(name).parent.name})" if "/" in name else name

    with suppress(DoodleboxError):
        value = with_copies({key: value})[0][key]
    return list(map(short, value)) if isinstance(value, list) else value and short(value)
