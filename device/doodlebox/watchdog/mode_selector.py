"""The mode that the start button plays: the staff's choice, until a visitor picks another."""

from doodlebox.config.settings import GameSettings
from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import FREE, mode_named
from doodlebox.storage.home import Home
from doodlebox.watchdog.kiosk_monitor import KioskMonitor
from doodlebox.watchdog.preferences import Preferences


class ModeSelector:
    def __init__(
        self, home: Home, game: GameSettings, preferences: Preferences, monitor: KioskMonitor
    ) -> None:
        self._home, self._enabled = home, game.enabled_modes
        self._preferences, self._monitor = preferences, monitor
        self.reset()

    def reset(self) -> None:
        self.mode = self._preferences.mode

    def step(self) -> None:
        """A visitor has pressed the mode button."""
        modes = self._playable
        place = modes.index(self.mode) if self.mode in modes else 0
        self.mode = modes[(place + 1) % len(modes)]

    def choose(self, mode: str) -> str | None:
        """For staff, so it lasts. Returns why it is refused, if it is."""
        if mode not in self._playable:
            needs = mode in self._enabled and mode_named(mode).needs
            cause = f"{mode} needs the {needs}; this box has" if needs else "game.modes enables"
            return f"{self._home.settings}: {cause} only {', '.join(self._playable)}"
        try:
            self._preferences.choose_mode(mode)
        except DoodleboxError as error:
            return f"{error}; the mode stays {self._preferences.mode}"
        self.mode = mode
        return None

    @property
    def _playable(self) -> list[str]:
        """Only the kiosk knows whether it has what a mode needs."""
        offered = self._monitor.beat.modes if self._monitor.beat else ()
        return [n for n in self._enabled if n in offered or not mode_named(n).needs] or [FREE.name]
