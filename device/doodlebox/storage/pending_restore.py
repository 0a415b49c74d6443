"""A restore that waits for its model, settings and picture index to pass their trial.

The backup's scores, bans and choices wait in a folder meanwhile. `settle` then moves them all in,
or undoes every switch. The command and the watchdog both call it, so a restore is all or nothing
even if the command is killed or the power is cut. The box's own settings file is switched with the
rest, since the trial must run on it.
"""

import logging
import shutil
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.formats.fields import Version1
from doodlebox.formats.files import StrictModel, read_bytes, read_json
from doodlebox.storage import recovery, score_database
from doodlebox.storage.home import SETTINGS_FILE, Home
from doodlebox.storage.slots import Kind
from doodlebox.system.durable import rename_durably, write_durably

FOLDER, PLAN_FILE = "restoring", "plan.json"
log = logging.getLogger(__name__)


class Plan(StrictModel):
    format: Version1 = 1
    before: dict[Kind, str]
    after: dict[Kind, str]
    stamp: str  # in the names of the files that are kept from before
    replaces_own_settings: bool = False
    had_own_settings: bool = False

    def kept(self, path: Path) -> Path:
        return path.with_name(f"{path.name}.before-{self.stamp}")


def begin(home: Home, plan: Plan, files: dict[str, bytes]) -> None:
    """`files` are by their names in the home folder."""
    with recovery.state_lock(home.root):
        _clear(home)
        try:
            for name, content in files.items():
                mode = home.private_mode if name == SETTINGS_FILE else 0o666
                write_durably(home.root / FOLDER / name, content, mode)
            write_durably(_plan_path(home), plan.model_dump_json().encode())
            for kind, version in plan.after.items():
                if home.slot(kind).named("current") != version:
                    home.slot(kind).switch(version)
            if plan.replaces_own_settings:
                own = home.own_settings
                if plan.had_own_settings:
                    write_durably(plan.kept(own), read_bytes(own), home.private_mode)
                rename_durably(_new_own_settings(home), own)
        except BaseException:
            _undo(home, plan)
            raise


def cancel(home: Home) -> None:
    """Undoes a restore that is still waiting, so that another can start from the box as it was."""
    if is_pending(home):
        with recovery.state_lock(home.root):
            if is_pending(home):  # the watchdog may have settled it meanwhile
                _undo(home, read_json(_plan_path(home), Plan))


def is_pending(home: Home) -> bool:
    return _plan_path(home).exists()


def settle(home: Home) -> None:
    """Does nothing while a trial goes on, or another process is at work."""
    if not (home.root / FOLDER).exists():
        return
    try:
        with recovery.state_lock(home.root, wait=False):
            if is_pending(home):
                _decide(home, read_json(_plan_path(home), Plan))
            else:
                _clear(home)
    except BlockingIOError:
        return


def _decide(home: Home, plan: Plan) -> None:
    in_use = {kind: home.slot(kind).named("current") for kind in plan.after}
    if in_use != plan.after or _new_own_settings(home).exists():
        log.warning("a restore is undone, since not all of its parts stayed in use")
        _undo(home, plan)
    elif not any(home.slot(kind).on_trial for kind in plan.after):
        _finish(home, plan)


def _finish(home: Home, plan: Plan) -> None:
    """Only the scores can be refused, so they go first. Renaming the rest needs no room."""
    folder = home.root / FOLDER
    if (scores := folder / home.scores.name).exists():
        try:
            score_database.swap_in(scores, home.scores, plan.kept(home.scores))
        except (DoodleboxError, OSError):
            _undo(home, plan)
            raise
        recovery.dismiss_warning(home.scores)
    for path in sorted(set(folder.iterdir()) - {_plan_path(home)}):
        rename_durably(path, home.root / path.name)
        recovery.dismiss_warning(home.root / path.name)
    _clear(home)


def _undo(home: Home, plan: Plan) -> None:
    for kind, version in plan.after.items():
        slot = home.slot(kind)
        if slot.named("current") == version != plan.before[kind]:
            if slot.on_trial:
                slot.go_back(version)
            else:
                slot.switch_to_previous()
                slot.confirm(plan.before[kind])
    if plan.replaces_own_settings and is_pending(home):
        if not plan.had_own_settings:
            home.own_settings.unlink(missing_ok=True)
            home.last_good_own_settings.unlink(missing_ok=True)  # or the file would count as lost
        elif (kept := plan.kept(home.own_settings)).exists():
            rename_durably(kept, home.own_settings)
    _clear(home)


def _clear(home: Home) -> None:
    _plan_path(home).unlink(missing_ok=True)  # first, so that a part of the files is never used
    shutil.rmtree(home.root / FOLDER, ignore_errors=True)


def _new_own_settings(home: Home) -> Path:
    return home.root / FOLDER / SETTINGS_FILE


def _plan_path(home: Home) -> Path:
    return home.root / FOLDER / PLAN_FILE
