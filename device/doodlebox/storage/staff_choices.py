"""What staff change while the box runs, kept as small JSON files with a spare copy of each."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Percent, Version1
from doodlebox.formats.files import StrictModel, read_bytes, read_json
from doodlebox.storage import recovery
from doodlebox.storage.home import Home
from doodlebox.storage.recovery import DamagedError, NewerFormatError
from doodlebox.system.durable import write_durably

MODES_OF_1_0 = ("normal", "arcade", "in-time", "free")


class AnyFormat(BaseModel):
    model_config = ConfigDict(defer_build=True)
    format: int = 1


class AnyBans(AnyFormat):
    words: tuple[str, ...] = ()


class Stored(StrictModel):
    format: Version1 = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises DamagedError, NewerFormatError, or DoodleboxError if the disk refuses."""
        if not recovery.was_stored(path):
            return cls()
        if not path.exists():
            raise DamagedError(f"{path}: missing")
        if not read_bytes(path).strip():
            raise DamagedError(f"{path}: empty")
        try:
            return read_json(path, cls)
        except DoodleboxError as error:
            is_newer = False
            with suppress(DoodleboxError):
                is_newer = read_json(path, AnyFormat).format > 1
            raise (NewerFormatError if is_newer else DamagedError)(str(error)) from None

    @classmethod
    def load(cls, path: Path) -> Self:
        """Never stops play, and writes nothing: the file, else its spare, else the defaults."""
        for source in (path, recovery.spare_of(path)):
            with suppress(DoodleboxError, OSError):
                return cls.read(source)
        return cls()

    @classmethod
    def mend(cls, path: Path) -> None:
        """Replaces a damaged file with its spare, or else brings the spare up to date."""
        spare = recovery.spare_of(path)
        try:
            found = cls.read(path)
        except DamagedError as damage:
            recovery.replace_damaged(path, damage, cls._undamaged(spare), cls().as_bytes())
        else:
            with suppress(DoodleboxError):  # a full disk is reported elsewhere
                if path.exists() and cls._undamaged(spare) != found.as_bytes():
                    write_durably(spare, found.as_bytes())

    def save(self, path: Path) -> None:
        self.mend(path)  # which keeps a damaged file, and refuses a newer one
        write_durably(path, self.as_bytes())
        self.mend(path)

    def as_bytes(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"

    @classmethod
    def _undamaged(cls, path: Path) -> bytes | None:
        with suppress(DamagedError):
            with suppress(NewerFormatError):
                cls.read(path)
            return read_bytes(path) if path.exists() else None
        return None


class Choices(Stored):
    """Each is the setting at the time and the choice, which holds until that setting changes."""

    mode: tuple[str, str] | None = None
    volume: tuple[Percent, Percent] | None = None


class Bans(Stored):
    words: tuple[str, ...] = ()

    @classmethod
    def load(cls, path: Path) -> Self:
        """Words that can still be made out in a newer format stay banned as well."""
        words = set(super().load(path).words)
        with suppress(DoodleboxError):
            words.update(read_json(path, AnyBans).words)
        return cls(words=tuple(sorted(words)))


def stored_files(home: Home) -> dict[Path, type[Stored]]:
    return {home.bans: Bans, home.choices: Choices, home.newer_choices: Choices}


def load_choices(home: Home) -> Choices:
    choices = Choices.load(home.choices)
    return choices.model_copy(
        update={"mode": choices.mode or Choices.load(home.newer_choices).mode}
    )


def save_choices(home: Home, choices: Choices) -> None:
    """Release 1.0 throws away a file that names a later mode, so such a choice is kept apart."""
    is_newer = not set(choices.mode or ()) <= set(MODES_OF_1_0)
    if is_newer or home.newer_choices.exists():
        Choices(mode=choices.mode).save(home.newer_choices)
    Choices(mode=None if is_newer else choices.mode, volume=choices.volume).save(home.choices)


def mend_all(home: Home) -> None:
    """What cannot be mended now shows in `troubles`."""
    with suppress(OSError), recovery.state_lock(home.root, wait=False):
        for path, kind in stored_files(home).items():
            with suppress(DoodleboxError):
                kind.mend(path)


def troubles(home: Home) -> dict[str, str]:
    found = {}
    for path, kind in stored_files(home).items():
        try:
            kind.read(path)
        except (DoodleboxError, OSError) as error:
            has_spare = recovery.spare_of(path).exists()
            found[path.stem] = f"{error}{'; going by its spare copy' if has_spare else ''}"
    return found
