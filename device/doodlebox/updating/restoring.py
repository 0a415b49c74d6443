"""Makes a box the one in a backup: all of it, or none."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage import pending_restore, recovery, score_database, score_reports
from doodlebox.storage.home import SETTINGS_FILE, Home
from doodlebox.storage.pending_restore import Plan
from doodlebox.storage.slots import BUILT_IN, Kind
from doodlebox.storage.staff_choices import stored_files
from doodlebox.system.durable import write_durably
from doodlebox.updating import archive, own_settings, self_test
from doodlebox.updating.backup import BACKUP, KINDS, Notes, read_notes
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import Installer, Outcome, naming
from doodlebox.updating.staging import stage


def restore(installer: Installer, source: Path, *, replace_scores: bool = False) -> Outcome:
    """Running it again is harmless."""
    home, saved = installer.home, Home(installer.incoming / BACKUP)
    try:
        installer.tell("checking")
        installer.make_incoming()
        archive.unpack(BACKUP, source, saved.root)
        notes = read_notes(source)
        with naming({saved.root: source}):
            files = _state_files(home, saved, notes)
            if saved.scores.exists():
                _require_replaceable(home, saved, notes, replace_scores)
            pending_restore.cancel(home)
            files |= _own_settings(home, saved, notes)
            plan = _staged(installer, saved, notes, files)
        _self_test(installer, plan, source, files.get(SETTINGS_FILE))
        pending_restore.begin(home, plan, files)
        if not installer.await_trial(plan.after, lambda: _is_settled(home)):
            return Outcome("the restore is waiting: the box will try it between games", True)
    except DoodleboxError as error:
        raise DoodleboxError(f"{error}; nothing was restored") from None
    done = ["scores are restored" if saved.scores.exists() else "the backup has no scores"]
    if (kept := plan.kept(home.scores)).exists():
        done[0] += f", and the box's own are kept as {kept.name}"
    if (kept := plan.kept(home.own_settings)).exists():
        done.append(f"its own settings are kept as {kept.name}")
    done += [f"{kind} {version} is active" for kind, version in plan.after.items()]
    lacking = [part for part in notes.gaps if not (saved.root / part).exists()]
    return Outcome("; ".join(done + [f"the backup lacks {part}" for part in lacking]))


def consent_needed(notes: Notes) -> DoodleboxError:
    whose = f"is of another box ({notes.host})" if notes.box_id else "may be of another box"
    return DoodleboxError(
        f"this box has scores of its own, and the backup {whose}; "
        "add --replace-scores to replace them"
    )


def _state_files(home: Home, saved: Home, notes: Notes) -> dict[str, bytes]:
    """What the backup had to leave out stays as the box has it. What it never had is cleared."""
    files = {}
    if saved.scores.exists():
        with score_database.opened(saved.scores):  # which refuses a newer file, and migrates
            files[saved.scores.name] = score_database.snapshot(saved.scores)
    for path, kind in stored_files(home).items():
        is_saved = (saved.root / path.name).exists()
        if is_saved or (recovery.was_stored(path) and path.name not in notes.gaps):
            with suppress(recovery.DamagedError):
                kind.read(path)  # a newer format is not ours to overwrite
            content = kind.read(saved.root / path.name).as_bytes()
            files |= {path.name: content, recovery.spare_of(path).name: content}
    return files


def _own_settings(home: Home, saved: Home, notes: Notes) -> dict[str, bytes]:
    """A backup made by release 1.0 has one whole file, which stands in for the box's own."""
    folder = saved.root / own_settings.PART
    if not notes.box_id or (own_settings.PART in notes.gaps and not folder.exists()):
        return {}
    return own_settings.replacement(home, folder)


def _require_replaceable(home: Home, saved: Home, notes: Notes, has_consent: bool) -> None:
    with suppress(recovery.DamagedError):
        ours, theirs = score_reports.history(home.scores), score_reports.history(saved.scores)
        # A backup made by release 1.0 names no box. It is this one's if this one has its scores.
        is_own = notes.box_id == home.box_id if notes.box_id else set() < theirs[0] <= ours[0]
        if any(ours) and ours != theirs and not is_own and not has_consent:
            raise consent_needed(notes)


def _staged(installer: Installer, saved: Home, notes: Notes, files: dict[str, bytes]) -> Plan:
    installer.tell("staging")
    home, after = installer.home, {}
    for kind in KINDS:
        is_installed = not (kind is Kind.SETTINGS and notes.only_own_settings)
        if is_installed and (saved.root / kind).exists():
            after[kind] = stage(kind, home.slot(kind), contents(kind, saved.root / kind))
        elif home.slot(kind).folder() and kind not in notes.gaps:
            after[kind] = BUILT_IN
    return Plan(
        before={kind: home.slot(kind).named("good") for kind in after},
        after=after,
        stamp=f"{datetime.now():%Y%m%d-%H%M%S-%f}",
        replaces_own_settings=SETTINGS_FILE in files,
        had_own_settings=home.own_settings.exists(),
    )


def _self_test(installer: Installer, plan: Plan, source: Path, own: bytes | None) -> None:
    """Tests the parts together, in a home made of links, since settings may need their model."""
    if plan.after == plan.before and own is None:
        return
    installer.tell("self-testing")
    home, trial = installer.home, Home(installer.incoming / "trial")
    trial.root.mkdir()
    for path in home.root.iterdir():
        if path.name not in plan.after:
            (trial.root / path.name).symlink_to(path)
    names = {}
    if own is not None:
        write_durably(trial.own_settings, own)  # in place of the link
        names[trial.own_settings] = source / own_settings.PART / SETTINGS_FILE
    for kind, version in plan.after.items():
        slot = trial.slot(kind)
        slot.root.mkdir()
        slot.store.symlink_to(home.slot(kind).store)
        slot.switch(version)
        slot.confirm(version)
        names[slot.store / version] = source / kind
    with naming(names | {trial.root: home.root}):
        for kind in KINDS:
            if kind is Kind.SETTINGS or plan.after.get(kind) != plan.before.get(kind):
                self_test.self_test_in_child(trial, kind, trial.slot(kind).folder())


def _is_settled(home: Home) -> bool:
    pending_restore.settle(home)
    return not pending_restore.is_pending(home)
