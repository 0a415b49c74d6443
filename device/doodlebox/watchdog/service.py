"""The watchdog's decisions, one tick at a time."""

import os
from contextlib import suppress
from datetime import datetime

from doodlebox.config.loading import with_good_settings, with_last_good_settings
from doodlebox.config.settings import Action, Pins, Settings
from doodlebox.errors import DoodleboxError
from doodlebox.ipc.compatibility import without_words
from doodlebox.ipc.protocol import (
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
    Restart,
    SetMode,
    SetVolume,
    ShutDown,
    StartTest,
    TakePicture,
)
from doodlebox.ipc.status import KioskStatus, Status, WatchdogStatus
from doodlebox.storage import pending_restore, score_reports, staff_choices
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind
from doodlebox.system.durable import write_durably
from doodlebox.watchdog import lights, schedule
from doodlebox.watchdog.kiosk_monitor import KioskMonitor
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.mode_selector import ModeSelector
from doodlebox.watchdog.panel import Panel
from doodlebox.watchdog.preferences import Preferences
from doodlebox.watchdog.server import Server
from doodlebox.watchdog.status import machine_status, prometheus_text
from doodlebox.watchdog.trials import Trials

CHORES_S = 0.25
SURVEY_S = 15.0
METRICS_FILE = "doodlebox.prom"
WAITING = (Phase.ATTRACT, Phase.CLOSED)
SETTINGS_KEYS = (Kind.SETTINGS, "edited")  # of Home.versions()


class Watchdog:
    """On a laptop it leaves the backlight alone, trusts the clock, and shows its LEDs on screen."""

    def __init__(self, home: Home, machine: Machine, now: float, *, laptop: bool) -> None:
        self._home, self._machine, self._laptop = home, machine, laptop
        self._faults: dict[str, str] = {}
        self._versions, self._release = home.versions(), home.slot(Kind.RELEASE).named("good")
        self.server, self.panel = Server(home.run), Panel(Pins())
        self.monitor = KioskMonitor(home.kiosk_lock, now)
        self._adopt(with_good_settings(home, lambda settings: settings, self._faults))
        self.is_outdated = False
        self._trials, self._is_open, self._brightness = Trials(home, self.monitor), True, -1
        self._kiosk: Line | None = None
        self._sent: Orders | None = None
        self._stuck: list[Action] = []
        self._survey = machine_status(home, machine)
        self._last_play = score_reports.last_play(home.scores)
        self._chores_at, self._survey_at = now, now + 1

    def tick(self, heard: list[tuple[Line, AnyMessage]], now: float, today: datetime) -> None:
        if now >= self._chores_at:
            self._chores_at = now + CHORES_S
            self._do_chores(now, today)
        for line, message in heard:
            self._hear(line, message, now)
        for action in self.panel.presses():
            self._press(action)
        self._update_outputs(now)

    def status(self, now: float) -> Status:
        beat, faults = self.monitor.beat, self._all_faults(now)
        warnings = self._survey.warnings | (beat.warnings if beat else {})
        warnings |= {f"{kind} update": why for kind, why in self._trials.undone.items()}
        warnings |= self.monitor.stoppages.warnings(now)
        if self._preferences.unsaved:
            warnings["volume"] = self._preferences.unsaved
        if self._settings.hours and not self._trusts_clock():
            warnings["clock"] = "the time is not known, so opening hours are ignored"
        details = dict.fromkeys(("model", "backend")) | (beat.details if beat else {})
        kiosk = KioskStatus(
            pid=self.monitor.pid, healthy=self.monitor.is_healthy(now), phase=self._phase
        )
        live = {
            "healthy": not faults,
            "kiosk": kiosk,
            "watchdog": WatchdogStatus(pid=os.getpid()),
            "mode": self._selector.mode,
            "open": self._is_open,
            "volume": self._preferences.volume,
            "last_play": self._last_play,
            "restarts": self.monitor.restarts,
            "faults": faults,
            "warnings": warnings,
        }
        return self._survey.model_copy(update=details | live)

    def close(self) -> None:
        self.panel.close()
        self.server.close()

    @property
    def _phase(self) -> Phase:
        return self.monitor.beat.phase if self.monitor.beat else Phase.STARTING

    def _adopt(self, settings: Settings) -> None:
        self._settings, self._preferences = settings, Preferences(self._home, settings)
        self._selector = ModeSelector(self._home, settings.game, self._preferences, self.monitor)
        self.panel.close()
        self.panel = Panel(settings.gpio)

    def _has_our_settings(self, versions: dict[str, str]) -> bool:
        return all(versions.get(key) == self._versions.get(key) for key in SETTINGS_KEYS)

    def _hear(self, line: Line, message: AnyMessage, now: float) -> None:
        reply = Reply()
        match message:
            case Beat():
                self._hear_beat(line, message, now)
                return
            case Press():
                self._press(message.action)
            case SetMode(mode=mode):
                reply = Reply(error=self._selector.choose(mode))
            case SetVolume(volume=volume):
                self._preferences.choose_volume(volume)
            case ShutDown():
                with suppress(OSError):
                    (self._home.run / POWER_OFF_FILE).touch()
            case TakePicture() | Restart() if not self.monitor.beat:
                reply = Reply(error="the kiosk is not running; see `doodlebox doctor`")
            case Restart():
                self.monitor.is_asked_to_restart = True
            case StartTest() | TakePicture():
                self._tell_kiosk(message)
            case AskStatus():
                self.monitor.watch(now)
                self._survey = machine_status(self._home, self._machine)
                reply = Reply(status=self.status(now).known())
        if line is not self._kiosk:
            self.server.send(line, reply)

    def _hear_beat(self, line: Line, beat: Beat, now: float) -> None:
        if line is not self._kiosk:
            self._kiosk, self._sent = line, None
            self.monitor.watch(now)
        if beat.phase in WAITING and self._phase not in WAITING:
            self._selector.reset()  # one visitor's pick is not the next one's
        self._last_play = beat.details.get("last_play") or self._last_play
        self.monitor.hear(beat, now)
        # Only the kiosk opens packs and pictures. When it refuses the settings, so do we.
        refused = "settings" in beat.faults and self._has_our_settings(beat.versions)
        if refused and "settings" not in self._faults:
            self._faults["settings"] = beat.faults["settings"]
            self._adopt(with_last_good_settings(self._home, lambda settings: settings))

    def _press(self, action: Action) -> None:
        beat = self.monitor.beat
        # Anywhere else, the visitor would not see the mode change.
        if action is Action.MODE and beat and beat.phase is Phase.CHOOSING and beat.on_menu:
            self._selector.step()
        self._tell_kiosk(Press(action=action))

    def _update_outputs(self, now: float) -> None:
        beat, mode = self.monitor.beat, self._selector.mode
        playing = beat and beat.mode if self._phase in (Phase.DRAWING, Phase.HURRY) else None
        code = lights.fault_code(self._all_faults(now))
        levels = lights.levels(
            self._phase, playing or mode, beat.confidence if beat else 0, code, now
        )
        self.panel.show(levels)
        on_screen = {light: round(level, 1) for light, level in levels.items() if self._laptop}
        orders = Orders(
            mode=mode,
            volume=self._preferences.volume,
            is_open=self._is_open,
            renew=self.monitor.renewing,
            leds=on_screen,
        )
        if orders != self._sent:
            self._sent = orders
            self._tell_kiosk(orders)
        brightness = lights.backlight(self._phase, self._settings.display)
        if brightness != self._brightness and not self._laptop:
            self._brightness = brightness
            self._machine.set_brightness(brightness)

    def _do_chores(self, now: float, today: datetime) -> None:
        home, monitor = self._home, self.monitor
        monitor.watch(now)
        try:
            self._trials.judge(now)
            pending_restore.settle(home)
            self._faults.pop("update", None)
        except (DoodleboxError, OSError) as error:
            self._faults["update"] = f"cannot finish an update: {error}"
        if self._preferences.reload():
            self._selector.reset()
        wanted = home.versions()
        up_to_date = (wanted, without_words(wanted))
        is_behind = bool(monitor.beat and monitor.beat.versions not in up_to_date)
        monitor.renewing = is_behind or monitor.is_asked_to_restart
        self._stuck = self.panel.stuck(now)
        hours = self._settings.hours
        self._is_open = schedule.is_open(hours, today) or not self._trusts_clock()
        # Restart on an update only once it is confirmed, so that a bad one cannot stop us too.
        edited = not self._has_our_settings(wanted)
        released = home.slot(Kind.RELEASE).named("good") != self._release
        settled = not any(home.slot(kind).on_trial for kind in Kind)
        self.is_outdated = settled and (edited or released)
        if now >= self._survey_at:
            self._take_survey(now)

    def _take_survey(self, now: float) -> None:
        home = self._home
        staff_choices.mend_all(home)
        self._preferences.save()
        self._survey_at, self._survey = now + SURVEY_S, machine_status(home, self._machine)
        text = prometheus_text(self.status(now), score_reports.totals(home.scores))
        with suppress(DoodleboxError):
            write_durably(home.run / METRICS_FILE, text.encode())
        # The pins and the backlight may both appear after the service has started.
        self._brightness = -1
        self.panel.connect()

    def _trusts_clock(self) -> bool:
        return self._laptop or self._machine.clock_is_trusted()

    def _all_faults(self, now: float) -> dict[str, str]:
        beat = self.monitor.beat
        faults = self._survey.faults | self._faults | (beat.faults if beat else {})
        if not self.monitor.is_healthy(now) and "display" not in faults:
            faults["kiosk"] = "not answering" if self.monitor.pid else "not running"
        if self.panel.fault:
            faults["gpio"] = self.panel.fault
        if self._stuck:
            faults["buttons"] = f"stuck: {', '.join(self._stuck)}"
        return faults

    def _tell_kiosk(self, message: Message) -> None:
        if self._kiosk:
            self.server.send(self._kiosk, message)
