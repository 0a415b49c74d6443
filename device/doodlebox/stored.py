"""What staff change while the box runs, kept as small JSON files."""

import logging
from pathlib import Path
from typing import Literal, Self

from pydantic import ValidationError

from doodlebox.durable import write_durably
from doodlebox.files import StrictModel, explain
from doodlebox.game.modes import Mode

log = logging.getLogger(__name__)


class Stored(StrictModel):
    format: Literal[1] = 1

    @classmethod
    def load(cls, path: Path) -> Self:
        """An unreadable file never stops play: it is set aside, and the defaults stand."""
        try:
            try:
                return cls.model_validate_json(path.read_bytes())
            except ValidationError as error:
                log.warning("%s: %s; set aside", path, explain(error, cls))
                path.replace(path.with_suffix(".corrupt"))
        except OSError:
            pass
        return cls()

    def save(self, path: Path) -> None:
        write_durably(path, self.model_dump_json().encode() + b"\n")


class Choices(Stored):
    """Each holds until the setting that it overrides is changed."""

    mode: tuple[Mode, Mode] | None = None  # the setting then, and the choice
    volume: tuple[int, int] | None = None


class Bans(Stored):
    words: tuple[str, ...] = ()
