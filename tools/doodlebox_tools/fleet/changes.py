"""The jobs that change boxes: updates, rollbacks and restores."""

import re
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Links, Status
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.updating import archive
from doodlebox.updating.backup import BACKUP, Notes, read_notes
from doodlebox.updating.contents import contents
from doodlebox.updating.restoring import consent_needed
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.results import Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet, Survey
from doodlebox_tools.fleet.tallies import Period

# Not sent to a box that plays on them. Sending anything again repairs a damaged or edited copy.
BULKY = (Kind.RELEASE, Kind.GALLERY)


def update(fleet: Fleet, kind: Kind, source: Path, wait_s: float, *, dry_run: bool) -> None:
    found = contents(kind, source)  # a fault here is found before any box is touched
    version = found.version()

    def job(remote: Remote, status: Status) -> Result:
        links = status.links(kind)
        has_it = links.current == links.good and links.good.rstrip("+") == version
        is_sound = status.kiosk.healthy and kind not in status.faults
        if has_it and (dry_run or (kind in BULKY and is_sound)):
            return Result(Verdict.OK, f"{kind} {links.good} is already active")
        if dry_run:
            return Result(Verdict.OK, f"would change {kind} {links.good} to {version}")
        return Result.of(remote.send(kind, parcel, wait_s))

    with tempfile.TemporaryDirectory() as scratch:
        parcel = Path(scratch, "parcel.zip")
        if not dry_run:
            with parcel.open("wb") as out:
                archive.pack(kind, found.files, out)
        fleet.canary_first(job)


def rollback(fleet: Fleet, kind: Kind, only: str | None, wait_s: float, *, dry_run: bool) -> None:
    """`only` limits it to the boxes that run that version."""

    def job(remote: Remote) -> Result:
        links = survey[remote.box].result().links(kind)
        if only and only.rstrip("+") not in (links.current.rstrip("+"), _update_of(links)):
            return Result(Verdict.OK, f"left alone, on {kind} {links.current}")
        target = links.previous if links.current == links.good else links.good
        if target == links.current or (kind, target) == (Kind.RELEASE, BUILT_IN):
            raise DoodleboxError(f"there is no earlier {kind} to go back to")
        if dry_run:
            return Result(Verdict.OK, f"would change {kind} {links.current} to {target}")
        return Result.of(remote.rollback(kind.command, wait_s))

    with fleet.surveyed() as survey:
        if not only:
            _require_one_version(survey, kind)
        fleet.each(job)


def _update_of(links: Links) -> str:
    """The version, less the box's own inventory values unless they alone changed."""

    def shared(version: str) -> str:
        return re.sub(r"^(settings-\w+)-\w+$", r"\1", version.rstrip("+"))

    before = links.previous if links.current == links.good else links.good
    is_same_file = shared(links.current) == shared(before)
    return links.current.rstrip("+") if is_same_file else shared(links.current)


def _require_one_version(survey: Survey, kind: Kind) -> None:
    """A box that missed an update would otherwise go back past the version that works."""
    names = defaultdict(list)
    for box, future in survey.items():
        if not future.exception():
            names[_update_of(future.result().links(kind))].append(box.name)
    if len(names) > 1:
        lines = [f"{version}: {', '.join(boxes)}" for version, boxes in names.items()]
        question = f"the boxes differ in {kind}; name the version to leave with --from"
        raise DoodleboxError("\n  ".join([question, *lines]))


def restore(
    fleet: Fleet, file: Path, wait_s: float, *, replace_scores: bool, dry_run: bool
) -> None:
    if len(fleet.boxes) != 1:
        raise DoodleboxError(f"a backup is of one box, and that name is of {len(fleet.boxes)}")
    notes = read_notes(file)

    def job(remote: Remote, status: Status) -> Result:
        asks_itself = bool(status.box_id)  # a 1.0 box asks for no consent, and takes none
        may_go_ahead = replace_scores or (asks_itself and notes.box_id == status.box_id)
        if dry_run:
            is_unsure = not may_go_ahead and _has_plays(remote)
            note = "; it has scores, so if the backup is another box's, add --replace-scores"
            text = f"would take its scores, settings and model from {file}"
            return Result(Verdict.OK, text + note if is_unsure else text)
        if not asks_itself and not may_go_ahead and _has_plays(remote):
            raise consent_needed(Notes())
        options = ["--replace-scores"] if replace_scores and asks_itself else []
        return Result.of(remote.send(BACKUP, file, wait_s, *options))

    fleet.canary_first(job)


def _has_plays(remote: Remote) -> bool:
    """Scores that cannot be read count as some."""
    with suppress(DoodleboxError):
        return bool(remote.counts(Period()).plays.by("mode"))
    return True
