"""The watchdog's decisions, one tick at a time."""

import logging
import os
from contextlib import suppress
from datetime import datetime

from doodlebox import ledger
from doodlebox.durable import write_durably
from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import Mode
from doodlebox.home import Home
from doodlebox.protocol import (
    POWER_OFF_FILE,
    AnyMessage,
    AskStatus,
    Beat,
    Line,
    Message,
    Orders,
    Phase,
    Press,
    Reply,
    SetMode,
    SetVolume,
    ShutDown,
    StartTest,
)
from doodlebox.settings import Action
from doodlebox.slots import Kind
from doodlebox.startup import with_good_settings
from doodlebox.stored import Choices
from doodlebox.watchdog import lights, schedule
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.minder import Minder
from doodlebox.watchdog.panel import Panel
from doodlebox.watchdog.server import Server
from doodlebox.watchdog.status import Status, machine_status, prometheus_text
from doodlebox.watchdog.trials import Trials

CHORES_S = 0.25
SURVEY_S = 15.0
CLOSED_BRIGHTNESS = 5
METRICS_FILE = "doodlebox.prom"
WAITING = (Phase.ATTRACT, Phase.CLOSED)
log = logging.getLogger(__name__)


class Watchdog:
    """On a laptop it leaves the backlight alone, trusts the clock, and shows its LEDs on screen."""

    def __init__(self, home: Home, machine: Machine, now: float, *, laptop: bool) -> None:
        self._home, self._machine, self._laptop = home, machine, laptop
        self._faults: dict[str, str] = {}
        self._versions, self._release = home.versions(), home.slot(Kind.RELEASE).named("good")
        self._settings = with_good_settings(home, lambda settings: settings, self._faults)
        self.server, self.panel = Server(home.run), Panel(self._settings.gpio)
        self.minder = Minder(home.kiosk_lock, now)
        self.is_outdated = False
        self._trials, self._choices = Trials(home, self.minder), Choices.load(home.choices)
        self._mode, self._is_open, self._brightness = self._usual_mode, True, -1
        self._kiosk: Line | None = None
        self._sent: Orders | None = None
        self._stuck: list[Action] = []
        self._survey, self._last_play = machine_status(home, machine), ledger.last_play(home.scores)
        self._chores_at, self._survey_at = now, now + 1

    def tick(self, heard: list[tuple[Line, AnyMessage]], now: float, today: datetime) -> None:
        if now >= self._chores_at:
            self._chores_at = now + CHORES_S
            self._do_chores(now, today)
        for line, message in heard:
            self._hear(line, message, now)
        for action in self.panel.presses():
            self._press(action)
        self._direct(now)

    def status(self, now: float) -> Status:
        beat, faults = self.minder.beat, self._all_faults(now)
        warnings = self._survey["warnings"] | (beat.warnings if beat else {})
        warnings |= {f"{kind} update": why for kind, why in self._trials.undone.items()}
        if self._settings.hours and not self._trusts_clock():
            warnings["clock"] = "the time is not known, so opening hours are ignored"
        details = dict.fromkeys(("model", "backend")) | (beat.details if beat else {})
        return (
            self._survey
            | details
            | {
                "healthy": not faults,
                "kiosk": {
                    "pid": self.minder.pid,
                    "healthy": self.minder.is_healthy(now),
                    "phase": self._phase,
                },
                "watchdog": {"pid": os.getpid()},
                "mode": self._mode,
                "open": self._is_open,
                "volume": self._volume,
                "last_play": self._last_play,
                "restarts": self.minder.restarts,
                "faults": faults,
                "warnings": warnings,
            }
        )

    def close(self) -> None:
        self.panel.close()
        self.server.close()

    @property
    def _phase(self) -> Phase:
        return self.minder.beat.phase if self.minder.beat else Phase.STARTING

    @property
    def _usual_mode(self) -> Mode:
        game = self._settings.game
        then, chosen = self._choices.mode or (None, game.first_mode)
        return chosen if then is game.first_mode and chosen in game.modes else game.first_mode

    @property
    def _volume(self) -> int:
        then, chosen = self._choices.volume or (None, 0)
        return chosen if then == self._settings.sound.volume else self._settings.sound.volume

    def _hear(self, line: Line, message: AnyMessage, now: float) -> None:
        reply = Reply()
        match message:
            case Beat():
                self._hear_beat(line, message, now)
                return
            case Press():
                self._press(message.action)
            case SetMode(mode=mode) if mode not in self._settings.game.modes:
                enabled = ", ".join(self._settings.game.modes)
                reply = Reply(error=f"{self._home.settings}: game.modes enables only {enabled}")
            case SetMode(mode=mode):
                self._mode = mode
                self._choose(mode=(self._settings.game.first_mode, mode))
            case SetVolume(volume=volume):
                self._choose(volume=(self._settings.sound.volume, volume))
            case ShutDown():
                (self._home.run / POWER_OFF_FILE).touch()
            case StartTest():
                self._tell_kiosk(message)
            case AskStatus():
                self.minder.watch(now)
                self._survey = machine_status(self._home, self._machine)
                reply = Reply(status=self.status(now))
        if line is not self._kiosk:
            self.server.send(line, reply)

    def _hear_beat(self, line: Line, beat: Beat, now: float) -> None:
        if line is not self._kiosk:
            self._kiosk, self._sent = line, None
            self.minder.watch(now)
        if beat.phase in WAITING and self._phase not in WAITING:
            self._mode = self._usual_mode  # one visitor's pick is not the next one's
        self._last_play = beat.details.get("last_play") or self._last_play
        self.minder.hear(beat, now)

    def _press(self, action: Action) -> None:
        # From the attract screen the first press only opens the menu.
        if action is Action.MODE and self._phase is Phase.CHOOSING:
            modes = self._settings.game.modes
            self._mode = modes[(modes.index(self._mode) + 1) % len(modes)]
        self._tell_kiosk(Press(action=action))

    def _choose(self, **choices: object) -> None:
        self._choices = self._choices.model_copy(update=choices)
        try:
            self._choices.save(self._home.choices)
        except DoodleboxError as error:
            log.warning("%s", error)

    def _direct(self, now: float) -> None:
        beat, display = self.minder.beat, self._settings.display
        playing = beat and beat.mode if self._phase in (Phase.DRAWING, Phase.HURRY) else None
        code = lights.fault_code(self._all_faults(now))
        levels = lights.levels(
            self._phase, playing or self._mode, beat.confidence if beat else 0, code, now
        )
        self.panel.show(levels)
        on_screen = {light: round(level, 1) for light, level in levels.items() if self._laptop}
        orders = Orders(
            mode=self._mode,
            volume=self._volume,
            is_open=self._is_open,
            renew=self.minder.renewing,
            leds=on_screen,
        )
        if orders != self._sent:
            self._sent = orders
            self._tell_kiosk(orders)
        dimmed = {
            Phase.ATTRACT: min(display.idle_brightness, display.brightness),
            Phase.CLOSED: CLOSED_BRIGHTNESS,
        }
        brightness = dimmed.get(self._phase, display.brightness)
        if brightness != self._brightness and not self._laptop:
            self._brightness = brightness
            self._machine.set_brightness(brightness)

    def _do_chores(self, now: float, today: datetime) -> None:
        home, minder = self._home, self.minder
        minder.watch(now)
        try:
            self._trials.judge(now)
        except OSError as error:
            self._faults["update"] = f"cannot finish an update: {error}"
        wanted = home.versions()
        minder.renewing = bool(minder.beat and minder.beat.versions != wanted)
        self._stuck = self.panel.stuck(now)
        hours = self._settings.hours
        self._is_open = schedule.is_open(hours, today) or not self._trusts_clock()
        # Follow the kiosk only once it is confirmed, so that a bad update cannot take both down.
        edited = any(
            wanted.get(key) != self._versions.get(key) for key in (Kind.SETTINGS, "edited")
        )
        released = home.slot(Kind.RELEASE).named("good") != self._release
        settled = not any(home.slot(kind).on_trial for kind in Kind)
        self.is_outdated = settled and (edited or released)
        if now >= self._survey_at:
            self._survey_at, self._survey = now + SURVEY_S, machine_status(home, self._machine)
            text = prometheus_text(self.status(now), ledger.totals(home.scores))
            with suppress(DoodleboxError):
                write_durably(home.run / METRICS_FILE, text.encode())

    def _trusts_clock(self) -> bool:
        return self._laptop or self._machine.clock_is_trusted()

    def _all_faults(self, now: float) -> dict[str, str]:
        beat = self.minder.beat
        faults: dict[str, str] = (
            self._survey["faults"] | self._faults | (beat.faults if beat else {})
        )
        if not self.minder.is_healthy(now) and "display" not in faults:
            faults["kiosk"] = "not answering" if self.minder.pid else "not running"
        if self.panel.fault:
            faults["gpio"] = self.panel.fault
        if self._stuck:
            faults["buttons"] = f"stuck: {', '.join(self._stuck)}"
        return faults

    def _tell_kiosk(self, message: Message) -> None:
        if self._kiosk:
            self.server.send(self._kiosk, message)
