"""One zip file with all that makes a box this box, apart from the software."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import IO

from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_bytes
from doodlebox.storage import score_database
from doodlebox.storage.home import SETTINGS_FILE, Home
from doodlebox.storage.slots import Kind
from doodlebox.system.durable import write_durably
from doodlebox.updating import archive
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import Installer, Outcome, naming

BACKUP = "backup"
LEFT_OUT = "left out of the backup: "
PRIVATE = 0o600  # the settings hold the staff's PIN
KINDS = (Kind.MODEL, Kind.GALLERY, Kind.SETTINGS)


def save(home: Home, out: IO[bytes]) -> list[str]:
    """Returns a line for each part left out: a damaged model is no reason to lose the scores."""
    files: dict[str, Path | bytes] = {
        path.name: read_bytes(path) for path in (home.bans, home.choices) if path.exists()
    }
    if score_database.exists(home.scores):
        files[home.scores.name] = score_database.snapshot(home.scores)
    left_out = []
    for kind in KINDS:
        by_hand = home.root / SETTINGS_FILE
        fallback = by_hand if kind is Kind.SETTINGS and by_hand.exists() else None
        try:
            if source := home.slot(kind).folder("good") or fallback:
                files |= {f"{kind}/{n}": path for n, path in contents(kind, source).files.items()}
        except DoodleboxError as error:
            left_out.append(f"{LEFT_OUT}{error}")
    archive.pack(BACKUP, files, out)
    return left_out


def restore(installer: Installer, source: Path) -> Outcome:
    """Checks the whole backup before it changes anything. Running it again is harmless."""
    home, saved = installer.home, Home(installer.incoming / BACKUP)
    installer.incoming.mkdir(exist_ok=True)
    archive.unpack(BACKUP, source, saved.root)
    parts = {kind: saved.root / kind for kind in KINDS if (saved.root / kind).exists()}
    with naming({saved.root: source}):
        for kind, folder in parts.items():
            contents(kind, folder)
        installer.tell("restoring scores")
        done = [_restore_scores(saved.scores, home.scores)]
        # Before the settings, whose change is what makes the watchdog read its choices again.
        for old, new in ((saved.bans, home.bans), (saved.choices, home.choices)):
            write_durably(new, read_bytes(old)) if old.exists() else new.unlink(missing_ok=True)
        try:
            for outcome in _install_all(installer, parts):
                done.append(outcome)
        except DoodleboxError as error:
            raise DoodleboxError("; ".join([*(part.text for part in done), str(error)])) from None
    return Outcome("; ".join(part.text for part in done), any(part.waiting for part in done))


def _install_all(installer: Installer, parts: dict[Kind, Path]) -> Iterator[Outcome]:
    """Settings can name words that only one model knows, so either may have to go first."""
    refused = []
    for kind in KINDS:
        if kind in parts or installer.home.slot(kind).folder():
            try:
                yield installer.install(kind, parts.get(kind))
            except DoodleboxError:
                refused.append(kind)
    for kind in refused:
        yield installer.install(kind, parts.get(kind))


def _restore_scores(saved: Path, live: Path) -> Outcome:
    if not score_database.exists(saved):
        return Outcome("the backup has no scores")
    score_database.snapshot(saved)  # refuses a damaged or newer file
    note = ""
    if score_database.exists(live):
        aside = live.with_name(f"{live.name}.before-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            write_durably(aside, score_database.snapshot(live))
        except score_database.DamagedError:
            live.rename(aside)
        note = f", and the box's own are kept as {aside.name}"
    score_database.overwrite(saved, live)
    return Outcome(f"scores are restored{note}")
