"""The kiosk process: the frame loop, with the real screen, sound, disk and watchdog."""

import gc
import logging
import os
import signal
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from enum import IntEnum
from functools import partial
from pathlib import Path
from threading import Event

import pygame

from doodlebox.config.settings import Action
from doodlebox.errors import DoodleboxError
from doodlebox.game.events import Choice
from doodlebox.ipc.link import Link
from doodlebox.ipc.protocol import SCREEN_FILE, Orders, Press, StartTest, TakePicture
from doodlebox.kiosk import screens
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.audio.sound import Sound
from doodlebox.kiosk.audio.speakers import sound_cards
from doodlebox.kiosk.audio.speech import Speech
from doodlebox.kiosk.desk import BoxDesk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.heartbeat import Heartbeat
from doodlebox.kiosk.input.touch import has_multitouch_panel
from doodlebox.kiosk.keeping_words import keep_words
from doodlebox.kiosk.loading import load_any_venue
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui import inkless
from doodlebox.kiosk.ui.display import Display, NoDisplayError
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.bundle import EDGE_TPU_FILE
from doodlebox.recognition.coral import GuardedCoral
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import Home
from doodlebox.storage.scores import Scores
from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import Bans
from doodlebox.system import locks, private_memory

FRAMES_A_SECOND = 60
CHORES_S = 1.0
DISPLAY_RETRY_S = 1.0
ERRORS_APART_S = 10.0  # two closer than this, and only a fresh start will help
KEYS = {
    pygame.K_RETURN: Action.START,
    pygame.K_SPACE: Action.START,
    pygame.K_m: Action.MODE,
    pygame.K_c: Action.CLEAR,
    pygame.K_s: Action.SKIP,
    pygame.K_F12: Action.STAFF,
}
log = logging.getLogger(__name__)


class Exit(IntEnum):
    CLOSED = 0
    RESTART = 75


class KioskProcess:
    def __init__(self, home: Home, *, laptop: bool) -> None:
        private_memory.forbid_core_dumps()
        may_swap = not private_memory.stay_out_of_swap() and private_memory.has_swap()
        self._home, self._laptop, versions = home, laptop, home.versions()
        if running := home.slot(Kind.RELEASE).version_at(Path(__file__)):
            versions[Kind.RELEASE] = running  # the link may have moved since the launch
        faults: dict[str, str] = {}
        self._venue = venue = load_any_venue(home, faults)
        self._link = Link(home.run)
        self._scores, self._bans = Scores(home.scores), Bans.load(home.bans)
        self._speech = speech = Speech(home.voices) if venue.settings.sound.speech else None
        self._coral = _start_coral(venue, home)
        self._heartbeat = Heartbeat(self._link, venue, self._scores, self._coral, versions, faults)
        self._heartbeat.details["speech"] = speech.engine(venue.languages[0]) if speech else None
        if may_swap and not laptop:
            self._heartbeat.warnings["privacy"] = "ink could reach swap; run the installer again"
        self._check: Future[None] | None = None
        self._chores_at = 0.0
        self._stop, self._exit = Event(), Exit.RESTART

    def run(self) -> Exit:
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # else a signal looks like a closed window
        signal.signal(signal.SIGTERM, lambda *_: self._stop.set())
        card_is_chosen = self._laptop or "ALSA_CARD" in os.environ
        locks.touch(self._home.kiosk_lock)
        if display := self._wait_for_display():
            locks.touch(self._home.kiosk_lock)
            with (
                ThreadPoolExecutor(1, "model_worker") as model_worker,
                ThreadPoolExecutor(1, "disk_worker") as disk_worker,
                ThreadPoolExecutor(1, "artist_worker") as artist_worker,
            ):
                sound = Sound(self._speech, None if card_is_chosen else sound_cards)
                rotation = self._venue.settings.display.rotation
                services = Services(
                    sound,
                    self._scores,
                    model_worker,
                    disk_worker,
                    self._link.send,
                    artist_worker=artist_worker,
                    keep_words=partial(keep_words, self._home),
                    hear_visit=self._hear_visit,
                    desk=BoxDesk(self._home),
                    has_multitouch=has_multitouch_panel(),
                )
                kiosk = Kiosk(self._venue, Layout(*display.size), services, rotation)
                try:
                    self.play(kiosk, self._frames(kiosk, display))
                finally:
                    kiosk.send(Choice.LEAVE)  # a game in hand still reaches the board
                    disk_worker.submit(self._scores.check)  # and so does whatever the disk refused
                    disk_worker.submit(self._scores.keep_spare)
        if self._coral:
            self._coral.close()
        return self._exit

    def play(self, kiosk: Kiosk, frames: Iterator[None]) -> None:
        """The soak overrides this, to play between frames."""
        for _ in frames:
            pass

    def _frames(self, kiosk: Kiosk, display: Display) -> Iterator[None]:
        painter = Painter(display.picture, kiosk.settings.theme.background)
        clock, began, failed_at = pygame.Clock(), time.monotonic(), -ERRORS_APART_S
        gc.freeze()  # or each full collection walks every module, and drops a frame
        while not self._stop.is_set():
            now = time.monotonic() - began
            try:
                self._take_input(kiosk, display, now)
                kiosk.update(now)
                display.present(painter.paint(kiosk.elements()))
            except Exception:
                if now - failed_at < ERRORS_APART_S:
                    raise
                log.exception("the kiosk recovered from an error")
                failed_at = now
                kiosk.interrupt(screens.FaultScreen)
            self._do_chores(kiosk, now)
            self._heartbeat.beat(kiosk)
            yield
            clock.tick(FRAMES_A_SECOND)

    def _take_input(self, kiosk: Kiosk, display: Display, now: float) -> None:
        kiosk.context.now = now
        for event in pygame.event.get():
            closing = event.type == pygame.QUIT
            if self._laptop and event.type == pygame.KEYDOWN:
                closing = event.key == pygame.K_ESCAPE
                if event.key in KEYS and not self._link.send(Press(action=KEYS[event.key])):
                    kiosk.press(KEYS[event.key])
            if closing:
                self._exit = Exit.CLOSED
                self._stop.set()
            elif event.type == pygame.WINDOWEXPOSED:
                display.present([display.picture.get_rect()])
            kiosk.handle(event)
        for message in self._link.receive(time.monotonic()):
            match message:
                case Orders():
                    kiosk.obey(message)
                case Press():
                    kiosk.press(message.action)
                case StartTest():
                    kiosk.interrupt(screens.TestScreen)
                case TakePicture():
                    background, path = kiosk.settings.theme.background, self._home.run / SCREEN_FILE
                    picture = inkless.picture(kiosk.elements(), display.size, background)
                    kiosk.services.disk_worker.submit(inkless.save, picture, path)

    def _do_chores(self, kiosk: Kiosk, now: float) -> None:
        if kiosk.context.orders.renew and kiosk.is_between_visits:
            self._stop.set()
        if now < self._chores_at:
            return
        if not self._check or self._check.done():
            self._check = kiosk.services.disk_worker.submit(self._scores.check)
            if kiosk.is_between_visits:  # a long copy would keep a visitor's rank waiting
                self._check = kiosk.services.disk_worker.submit(self._scores.keep_spare)
        self._chores_at = now + CHORES_S
        kiosk.services.sound.look_for_speakers()
        if (bans := Bans.load(self._home.bans)) != self._bans:
            self._bans = bans
            kiosk.venue.vocabulary.ban(bans.words)
            if kiosk.is_between_visits:
                kiosk.send(Choice.LEAVE)

    def _hear_visit(self, rounds: list[tuple[str, Sketch]]) -> None:
        assert self._venue.learner
        try:
            self._venue.learner.hear(rounds)
        except (DoodleboxError, OSError) as error:
            log.warning("cannot learn from visitors: %s", error)

    def _wait_for_display(self) -> Display | None:
        """Some panels take a minute to come up."""
        settings = self._venue.settings
        while not self._stop.is_set():
            try:
                display = Display(settings.display, settings.theme.title)
            except NoDisplayError as error:
                if "display" not in self._heartbeat.faults:
                    log.warning("no display: %s; waiting for one", error)
                self._heartbeat.faults["display"] = str(error)
                heard = self._link.receive(time.monotonic())
                if any(isinstance(message, Orders) and message.renew for message in heard):
                    return None
                self._heartbeat.beat(None)
                self._stop.wait(DISPLAY_RETRY_S)
            else:
                self._heartbeat.faults.pop("display", None)
                self._heartbeat.details["video_driver"] = display.driver
                return display
        return None


def _start_coral(venue: Venue, home: Home) -> GuardedCoral | None:
    recognizer, wanted = venue.recognizer, venue.settings.model.backend
    if wanted == "cpu" or EDGE_TPU_FILE not in recognizer.bundle.files:
        return None
    coral = GuardedCoral(recognizer, home.coral_packages, only_if_faster=wanted == "auto")
    recognizer.backend = coral
    return coral
