"""Puts a version in place, and sees it confirmed or undone."""

import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from doodlebox.config.flat_copy import refresh_flat_copy
from doodlebox.errors import DoodleboxError
from doodlebox.storage.disk import require_lasting
from doodlebox.storage.home import Home
from doodlebox.storage.slots import BUILT_IN, LINKS, Kind
from doodlebox.system import locks
from doodlebox.system.durable import folder_lock
from doodlebox.system.waiting import comes_true
from doodlebox.updating.contents import contents
from doodlebox.updating.self_test import self_test_in_child
from doodlebox.updating.staging import stage
from doodlebox.watchdog import client

Tell = Callable[[str], None]  # hears the name of each step as it begins


class Outcome(NamedTuple):
    text: str
    waiting: bool = False  # on trial still: the watchdog will confirm or undo it


@contextmanager
def exclusive_installer(home: Home, wait_s: float, tell: Tell) -> Iterator["Installer"]:
    """The only update on this box. It clears up after itself, and after any that was killed."""
    require_lasting(home)
    with ExitStack() as stack:
        try:
            stack.enter_context(folder_lock(home.root, wait=False))
        except BlockingIOError:
            raise DoodleboxError(f"{home.root}: another update is running; try later") from None
        installer = Installer(home, wait_s, tell)
        installer.tidy()
        stack.callback(installer.tidy)
        yield installer


class Installer:
    """Each method leaves the box as it was if it raises."""

    def __init__(self, home: Home, wait_s: float, tell: Tell) -> None:
        self.home, self.tell, self.wait_s = home, tell, wait_s
        self.incoming = home.root / "incoming"
        # A visitor may still be playing on these, so the next update removes them, not this one.
        self._in_use = {home.slot(kind).named("current") for kind in Kind}

    def make_incoming(self) -> None:
        """Closed to others, since uploads hold the PIN."""
        mode = self.home.private_mode
        self.incoming.mkdir(mode | (mode & 0o444) >> 2, exist_ok=True)

    def tidy(self) -> None:
        shutil.rmtree(self.incoming, ignore_errors=True)
        for kind in Kind:
            self.home.slot(kind).mend()
            self.home.slot(kind).prune(self._in_use)

    def install(self, kind: Kind, source: Path | None) -> Outcome:
        """With no `source`, the built-in version."""
        with self.saying_what_stays(kind):
            version, is_new = self.put_on_trial(kind, source)
            if not is_new:
                return Outcome(f"{kind} {version} is already active")
            return self._verdict(kind, version)

    def put_on_trial(self, kind: Kind, source: Path | None) -> tuple[str, bool]:
        """The version, and whether it had to be switched to."""
        slot, version, originals = self.home.slot(kind), BUILT_IN, {}
        if source:
            self.tell("checking")
            found = contents(kind, source)
            self.tell("staging")
            version = stage(kind, slot, found)
            originals = {slot.store / version / name: path for name, path in found.files.items()}
            originals[slot.store / version] = source
        if version == slot.named("good") == slot.named("current"):
            return version, False
        with naming(originals):
            self._self_test(kind, version)
        self._in_use.add(version)
        slot.switch(version)
        return version, True

    def rollback(self, kind: Kind) -> Outcome:
        slot = self.home.slot(kind)
        if slot.on_trial:
            slot.go_back(slot.named("current"))
            return Outcome(f"{kind} {slot.named('good')} stays active")
        with self.saying_what_stays(kind):
            if (version := slot.named("previous")) == slot.named("good"):
                raise DoodleboxError(f"there is no earlier {kind} to go back to")
            self._self_test(kind, version)
            slot.switch_to_previous()
            return self._verdict(kind, version)

    def await_trial(self, versions: Mapping[Kind, str], is_decided: Callable[[], bool]) -> bool:
        """False if a visitor played for too long. Raises DoodleboxError if one was undone."""
        home = self.home
        self.tell("trying it between games")
        if not any(map(locks.holder, (home.watchdog_lock, home.kiosk_lock))):
            for kind, version in versions.items():
                home.slot(kind).confirm(version)  # with no service to try it, the self-test decides
        if not comes_true(is_decided, self.wait_s):
            return False
        if undone := [v for kind, v in versions.items() if home.slot(kind).named("good") != v]:
            warnings = client.status(home).warnings
            causes = filter(None, (warnings.get(f"{kind} update") for kind in versions))
            raise DoodleboxError("; ".join(causes) or f"{undone[0]} was undone")
        return True

    def _self_test(self, kind: Kind, version: str) -> None:
        home, folder = self.home, self.home.slot(kind).folder_of(version)
        self.tell("self-testing")
        if kind is Kind.SETTINGS:
            refresh_flat_copy(home, folder)
        if kind is Kind.RELEASE:  # it may be 1.0, which reads nothing else
            refresh_flat_copy(home, home.installed_settings)
            for link in LINKS:
                with suppress(DoodleboxError):
                    refresh_flat_copy(home, home.slot(Kind.SETTINGS).folder(link))
        self_test_in_child(home, kind, folder)

    def _verdict(self, kind: Kind, version: str) -> Outcome:
        if not self.await_trial({kind: version}, lambda: not self.home.slot(kind).on_trial):
            text = f"{kind} {version} is waiting: the box will try it between games"
            return Outcome(text, waiting=True)
        return Outcome(f"{kind} {version} is active")

    @contextmanager
    def saying_what_stays(self, kind: Kind) -> Iterator[None]:
        try:
            yield
        except (DoodleboxError, OSError) as error:
            cause = str(error)
            if isinstance(error, OSError):
                cause = f"{error.filename or self.home.root}: {error.strerror}"
            active = self.home.slot(kind).named("good")
            raise DoodleboxError(f"{cause}; {kind} {active} stays active") from None


@contextmanager
def naming(originals: dict[Path, Path]) -> Iterator[None]:
    """Makes a message name the user's own file, not our copy of it."""
    try:
        yield
    except DoodleboxError as error:
        text = str(error)
        for copy, original in originals.items():
            text = text.replace(str(copy), str(original))
        raise DoodleboxError(text) from None
