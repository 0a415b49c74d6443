"""One zip file with all that makes a box this box, apart from the software."""

import os
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from pydantic import BaseModel, ValidationError

from doodlebox.config.attachments import portable, read_values
from doodlebox.config.layers import merged, read_layers
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_bytes
from doodlebox.storage import recovery, score_database, staff_choices
from doodlebox.storage.home import Home, has_layers
from doodlebox.storage.slots import Kind
from doodlebox.updating import archive, own_settings
from doodlebox.updating.contents import contents

BACKUP = "backup"
NOTES_FILE = "backup.json"
PRIVATE = 0o600  # the settings hold the staff's PIN
INCOMPLETE = 3  # the exit code for a backup that was written, but has a gap
KINDS = (Kind.MODEL, Kind.GALLERY, Kind.WORDS, Kind.SETTINGS)

Files = dict[str, Path | bytes]  # by their place in the zip file
Reader = Callable[[], Files]


class Notes(BaseModel):
    """What a backup says of itself. One made by release 1.0 says nothing."""

    box_id: str | None = None
    host: str | None = None
    gaps: dict[str, str] = {}  # by part: why it is left out, or is an earlier copy
    only_own_settings: bool = False  # then `settings` is a copy of them, for release 1.0


def save(home: Home, out: IO[bytes]) -> Notes:
    """A damaged part costs only itself. Its last good copy is saved instead, if there is one."""
    files: Files = {}
    notes = Notes(box_id=home.box_id, host=os.uname().nodename)
    notes.only_own_settings = not _versions(home, Kind.SETTINGS)
    for part, readers in _parts(home):
        fault = None
        for read in readers:
            try:
                files |= read()
            except (DoodleboxError, OSError) as error:
                fault = fault or error
                notes.gaps[part] = f"left out of the backup: {fault}"
            else:
                if fault:
                    notes.gaps[part] = f"{fault}; the backup has the last good copy instead"
                break
    archive.pack(BACKUP, files | {NOTES_FILE: notes.model_dump_json().encode()}, out)
    return notes


def read_notes(path: Path) -> Notes:
    """Checks the whole file first."""
    archive.verify(path, BACKUP)
    with zipfile.ZipFile(path) as backup:
        try:
            return Notes.model_validate_json(backup.read(NOTES_FILE))
        except KeyError:
            return Notes()
        except ValidationError:
            raise DoodleboxError(f"{path}/{NOTES_FILE}: damaged") from None


def _parts(home: Home) -> Iterator[tuple[str, list[Reader]]]:
    """The name of each part in the zip file, and the ways to read it, best first."""
    for path in filter(recovery.was_stored, (home.scores, *staff_choices.stored_files(home))):
        spares = [spare for spare in [recovery.spare_of(path)] if spare.exists()]
        yield path.name, [partial(_state, home, path, source) for source in (path, *spares)]
    for kind in KINDS:
        readers: list[Reader] = [partial(_version, home, kind, at) for at in _versions(home, kind)]
        if kind is Kind.SETTINGS and readers and home.last_good_settings.exists():
            readers.append(partial(_settings, home.last_good_settings))
        yield kind, readers
    yield own_settings.PART, [partial(_own, home, read) for read in own_settings.readers(home)]


def _versions(home: Home, kind: Kind) -> list[Path]:
    slot = home.slot(kind)
    return list(dict.fromkeys(filter(None, (slot.folder("good"), slot.folder("current")))))


def _state(home: Home, path: Path, source: Path) -> Files:
    if path == home.scores:
        return {path.name: score_database.snapshot(source)}
    with suppress(recovery.NewerFormatError):
        staff_choices.stored_files(home)[path].read(source)
    return {path.name: read_bytes(source)}


def _version(home: Home, kind: Kind, folder: Path) -> Files:
    files = _under(kind, contents(kind, folder).files)
    if has_layers(folder):
        with suppress(DoodleboxError):  # only release 1.0 needs them joined
            files |= _under(kind, portable(merged(read_layers(replace(home, candidate=folder)))))
    return files


def _settings(path: Path) -> Files:
    return _under(Kind.SETTINGS, portable(read_values(path)))


def _own(home: Home, read: Callable[[], Mapping[str, bytes]]) -> Files:
    files = read()
    for_1_0 = {} if _versions(home, Kind.SETTINGS) else _under(Kind.SETTINGS, files)
    return _under(own_settings.PART, files) | for_1_0


def _under(part: str, files: Mapping[str, Path | bytes]) -> Files:
    return {f"{part}/{name}": content for name, content in files.items()}
