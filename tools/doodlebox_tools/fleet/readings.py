"""The jobs that only read from boxes: status, pictures, counts, logs, backups and taught words."""

import tempfile
from datetime import datetime
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Status
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.storage.word_book import WordBook
from doodlebox.system.durable import replacing, write_durably
from doodlebox.updating import archive
from doodlebox.updating.backup import PRIVATE, read_notes
from doodlebox.updating.installer import naming
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.results import Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet
from doodlebox_tools.fleet.tallies import BoxCounts, Period, total


def statuses(fleet: Fleet) -> dict[str, Status]:
    found = {}

    def job(remote: Remote) -> Result:
        status = found[remote.box.name] = remote.status()
        return summary(status)

    fleet.each(job)
    return found


def summary(status: Status) -> Result:
    """What is wrong comes first."""
    model, settings = (status.installed[kind].good for kind in (Kind.MODEL, Kind.SETTINGS))
    parts = [f"fault: {name}: {text}" for name, text in status.faults.items()]
    parts += [f"warning: {name}: {text}" for name, text in status.warnings.items()]
    parts += [f"restarts since boot: {status.restarts}"] if status.restarts else []
    parts += [f"software {status.version}", f"model {model}"]
    parts += ["its own settings" if settings == BUILT_IN else f"settings {settings}"]
    parts += [f"last play {status.last_play}"] if status.last_play else []
    parts += [f"{kind} {status.installed[kind].current} on trial" for kind in status.on_trial()]
    return Result(Verdict.OK if status.healthy else Verdict.NOT_WORKING, "; ".join(parts))


def screens(fleet: Fleet, folder: Path) -> None:
    def job(remote: Remote) -> Result:
        write_durably(path := folder / f"{remote.box.file_name}.png", remote.screen())
        return Result(Verdict.OK, str(path))

    fleet.each(job)


def counts(fleet: Fleet, period: Period) -> dict[str, BoxCounts | None]:
    """None for a box that did not answer."""
    found: dict[str, BoxCounts | None] = dict.fromkeys(box.name for box in fleet.boxes)

    def job(remote: Remote) -> Result:
        answer = found[remote.box.name] = remote.counts(period)
        return Result(Verdict.OK, f"{total(answer.plays.by('mode')).rounds:,} rounds")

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
