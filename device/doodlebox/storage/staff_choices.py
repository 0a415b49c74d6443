"""What staff change while the box runs, kept as small JSON files."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Percent, Version1
from doodlebox.formats.files import StrictModel, read_json
from doodlebox.game.modes.field import ModeName
from doodlebox.system.durable import write_durably

log = logging.getLogger(__name__)


class Stored(StrictModel):
    format: Version1 = 1

    @classmethod
    def load(cls, path: Path) -> Self:
        """An unreadable file never stops play: it is set aside, and the defaults stand."""
        try:
            return read_json(path, cls)
        except DoodleboxError as error:
            if os.access(path, os.R_OK):
                log.warning("%s; set aside", error)
                with suppress(OSError):
                    path.replace(path.with_suffix(".corrupt"))
        return cls()

    def save(self, path: Path) -> None:
        write_durably(path, self.model_dump_json().encode() + b"\n")


class Choices(Stored):
    """Each holds until the setting that it overrides is changed."""

    mode: tuple[ModeName, ModeName] | None = None  # the setting then, and the choice
    volume: tuple[Percent, Percent] | None = None


class Bans(Stored):
    words: tuple[str, ...] = ()
