"""One zip file with all that makes a box this box, apart from the software."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from doodlebox import ledger
from doodlebox.durable import write_durably
from doodlebox.errors import DoodleboxError
from doodlebox.home import Home
from doodlebox.slots import Kind
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import install

MARK = b"doodlebox backup 1"  # the zip file's comment, with the format's version
# Settings go last, since they may name words that only the backed-up model knows.
KINDS = (Kind.MODEL, Kind.GALLERY, Kind.SETTINGS)


def save(home: Home, out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        files = {path.name: path for path in (home.bans, home.choices) if path.exists()}
        if home.scores.exists():
            files[home.scores.name] = Path(scratch, "scores")
            ledger.copy(home.scores, files[home.scores.name])
        for kind in KINDS:
            by_hand = home.settings if kind is Kind.SETTINGS and home.settings.exists() else None
            if source := home.slot(kind).folder("good") or by_hand:
                files |= {
                    f"{kind}/{name}": path for name, path in contents(kind, source).files.items()
                }
        with zipfile.ZipFile(
            Path(scratch, "zip"), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            archive.comment = MARK
            for name, path in files.items():
                archive.write(path, name)
        write_durably(out, Path(scratch, "zip").read_bytes())


def restore(home: Home, source: Path, wait_s: float) -> Iterator[str]:
    """Yields a line for each part. The scores that it replaces are kept beside the new ones."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _unpack(source, folder)
        for kind in KINDS:
            if (folder / kind).exists():
                yield install(home, kind, folder / kind, wait_s)
        for path in (home.bans, home.choices):
            if (folder / path.name).exists():
                write_durably(path, (folder / path.name).read_bytes())
        if (folder / home.scores.name).exists():
            home.root.mkdir(parents=True, exist_ok=True)
            if home.scores.exists():
                shutil.copyfile(
                    home.scores, f"{home.scores}.before-{datetime.now():%Y%m%d-%H%M%S-%f}"
                )
            ledger.copy(folder / home.scores.name, home.scores)
            yield "scores are restored"


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            if archive.comment != MARK:
                raise DoodleboxError(f"{source}: not a backup that this release can read")
            archive.extractall(folder)
    except zipfile.BadZipFile as error:
        raise DoodleboxError(f"{source}: damaged, or not a backup: {error}") from None
