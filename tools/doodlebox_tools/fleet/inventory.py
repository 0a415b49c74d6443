"""Which boxes there are, how they are grouped, and the settings of each."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import quote

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from doodlebox.config.attachments import anchored
from doodlebox.config.layers import OPPOSITES, Layer, Source, combined, merged
from doodlebox.config.settings import Settings
from doodlebox.config.values import named_values
from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Composed, Names, Version1
from doodlebox.formats.files import StrictModel, read_yaml
from doodlebox.formats.labels import caseless

HOST_FORMS = "write an alias from ~/.ssh/config, user@host, or ssh://user@host:port"


def _destination(text: str) -> str:
    # Nothing that ssh could take for an option, or hand to a ProxyCommand's shell as code.
    if not re.fullmatch(r"ssh://\w[\w.@:%\[\]-]*|\w[\w.@:%-]*", text):
        raise ValueError(f"{text!r} is not an SSH host; {HOST_FORMS}")
    if re.match(r"(name|host|groups|canary|settings):(?!\d+$)", text.lower()):
        raise ValueError(f"in {text}, put a space after the colon")
    if re.fullmatch(r"[^:]+:\d+", text):
        raise ValueError(f"ssh takes a port only in a URL; write ssh://{text}")
    return text


class ListedBox(StrictModel):
    name: Annotated[str, Field(min_length=1, max_length=60), Composed]
    host: Annotated[str, AfterValidator(_destination)]
    groups: Names = ()
    canary: bool = False
    settings: Settings | None = None

    def __hash__(self) -> int:
        return hash(self.host)

    @model_validator(mode="before")
    @classmethod
    def _one_name_serves_for_both(cls, fields: Any) -> Any:
        fields = {"host": fields} if isinstance(fields, str) else fields
        if isinstance(fields, dict) and (either := fields.get("host", fields.get("name"))):
            return {"name": either, "host": either} | fields
        return fields

    @property
    def file_name(self) -> str:
        return re.sub(r"[^\w-]", lambda found: quote(found[0], "").replace(".", "%2E"), self.name)


def _a_list(value: Any) -> Any:
    if not isinstance(value, list):
        raise ValueError("start each box on a line of its own, as `- name: foyer`")
    return value


class Group(StrictModel):
    settings: Settings | None = None


class Inventory(StrictModel):
    format: Version1 = 1
    boxes: Annotated[tuple[ListedBox, ...], BeforeValidator(_a_list)]
    groups: dict[str, Group] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _each_once(self) -> Self:
        names = [caseless(box.name) for box in self.boxes]
        groups = {caseless(group) for box in self.boxes for group in box.groups}
        for what, found in (("name", [*names, *groups]), ("host", [b.host for b in self.boxes])):
            if twice := [text for text, uses in Counter(found).items() if uses > 1]:
                raise ValueError(f"boxes: the {what} {twice[0]} is used twice")
        if not names:
            raise ValueError("boxes: list at least one")
        for name in self.groups:
            if caseless(name) not in groups:
                raise ValueError(f"groups: no box is in {name}; list it under a box's `groups`")
        return self

    def with_group_settings(self, path: Path) -> Self:
        """Each box's `settings` laid over those of its groups. Paths start from `path`'s folder."""
        boxes = [b.model_copy(update={"settings": self._settings(b, path)}) for b in self.boxes]
        return self.model_copy(update={"boxes": tuple(boxes)})

    def _settings(self, box: ListedBox, path: Path) -> Settings | None:
        def layer(settings: Settings) -> Layer:
            return Layer(Source.INVENTORY, path, anchored(named_values(settings), path.parent))

        groups = {
            name: layer(group.settings)
            for name, group in self.groups.items()
            if group.settings and caseless(name) in map(caseless, box.groups)
        }
        own = [layer(box.settings)] if box.settings else []
        for (one, first), (other, second) in combinations(groups.items(), 2):
            for key in first.values.keys() & second.values.keys() - {*OPPOSITES, *merged(own)}:
                if first.values[key] != second.values[key]:
                    cause = f"{box.name} is in {one} and {other}, which differ in {key}"
                    raise DoodleboxError(f"{path}: {cause}; set it for the box itself")
        return combined([*groups.values(), *own]) if groups or own else None

    def matching(self, word: str) -> list[ListedBox]:
        return [b for b in self.boxes if caseless(word) in map(caseless, (b.name, *b.groups))]


def choose(path: Path, words: Sequence[str], *, or_hosts: bool = False) -> list[ListedBox]:
    """The boxes and groups named, or else all. With `or_hosts`, any other word is an SSH host."""
    inventory = read_yaml(path, Inventory).with_group_settings(path) if path.exists() else None
    if inventory and not words:
        return list(inventory.boxes)
    if not inventory and (not words or not or_hosts):
        raise DoodleboxError(f"{path}: no inventory here; write one, or name it with --inventory")
    chosen: dict[str, ListedBox] = {}
    for word in words:
        found = inventory.matching(word) if inventory else []
        if inventory and not found and not or_hosts:
            known = [name for box in inventory.boxes for name in (box.name, *box.groups)]
            hint = "".join(
                f"; did you mean {n}?" for n in difflib.get_close_matches(word, known, 1)
            )
            raise DoodleboxError(f"{path}: no box or group is called {word}{hint}")
        chosen |= {box.host: box for box in found or [_unlisted(word)]}
    return list(chosen.values())


def _unlisted(host: str) -> ListedBox:
    try:
        return ListedBox.model_construct(name=host, host=_destination(host))
    except ValueError as error:
        raise DoodleboxError(str(error)) from None
