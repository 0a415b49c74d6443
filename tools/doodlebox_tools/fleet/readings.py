"""The jobs that only read from boxes: status, counts, logs, backups and taught words."""

import tempfile
from datetime import datetime
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Status
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook
from doodlebox.system.durable import replacing, write_durably
from doodlebox.updating import archive
from doodlebox.updating.backup import PRIVATE, read_notes
from doodlebox.updating.installer import naming
from doodlebox_tools.fleet.answers import Counts
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.results import Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet


def statuses(fleet: Fleet) -> dict[str, Status]:
    found = {}

    def job(remote: Remote) -> Result:
        status = found[remote.box.name] = remote.status()
        parts = [f"software {status.version}", f"model {status.installed[Kind.MODEL].good}"]
        parts += [f"last play {status.last_play}"] if status.last_play else []
        parts += [f"{kind} {status.installed[kind].current} on trial" for kind in status.on_trial()]
        parts += [f"fault: {name}: {text}" for name, text in status.faults.items()]
        parts += [f"warning: {name}: {text}" for name, text in status.warnings.items()]
        return Result(Verdict.OK if status.healthy else Verdict.NOT_WORKING, "; ".join(parts))

    fleet.each(job)
    return found


def counts(fleet: Fleet) -> dict[str, Counts | None]:
    """None for a box that did not answer."""
    found: dict[str, Counts | None] = dict.fromkeys(box.name for box in fleet.boxes)

    def job(remote: Remote) -> Result:
        answer = found[remote.box.name] = remote.counts()
        return Result(Verdict.OK, f"{sum(row.rounds for row in answer.plays):,} rounds")

    fleet.each(job)
    return found


def logs(fleet: Fleet, lines: int, since: str | None, folder: Path | None) -> None:
    def job(remote: Remote) -> Result:
        text = remote.logs(lines, since)
        if not folder:
            return Result(Verdict.OK, "\n    ".join(["its journal:", *text.splitlines()]))
        path = folder / f"{remote.box.file_name}.log"
        write_durably(path, text.encode())
        return Result(Verdict.OK, str(path))

    fleet.each(job)


def backups(fleet: Fleet, folder: Path) -> None:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"

    def job(remote: Remote) -> Result:
        path = folder / f"{remote.box.file_name}-{stamp}.zip"
        with replacing(path, PRIVATE) as out:
            gaps = remote.backup(out)
            out.flush()
            with naming({Path(out.name): Path("the download")}):
                gaps += read_notes(Path(out.name)).gaps.values()
        return Result(Verdict.FAILED if gaps else Verdict.OK, "; ".join([str(path), *gaps]))

    fleet.each(job)


def taught_words(fleet: Fleet, folder: Path) -> None:
    if len(fleet.boxes) != 1:
        raise DoodleboxError(f"name one box; that name is of {len(fleet.boxes)}")

    def job(remote: Remote) -> Result:
        with tempfile.TemporaryDirectory() as scratch:
            parcel, unpacked = Path(scratch, "parcel.zip"), Path(scratch, "unpacked")
            with parcel.open("wb") as out:
                remote.taught_words(out)
            with naming({parcel: Path("the download"), unpacked: Path("the download")}):
                archive.unpack(Kind.WORDS, parcel, unpacked)
                book = WordBook.open(unpacked)
        book.save(folder)
        return Result(Verdict.OK, f"{folder}: {', '.join(taught.word for taught in book.words)}")

    fleet.each(job)
