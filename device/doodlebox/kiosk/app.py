"""The kiosk's state: which screen is up, whose visit it is, and where each touch goes."""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

import pygame

from doodlebox.config.settings import Action
from doodlebox.game.deck import Deck
from doodlebox.game.game import Game
from doodlebox.game.modes import SCORED_MODES, Mode
from doodlebox.game.names import new_name
from doodlebox.game.round import Round
from doodlebox.ipc.protocol import Message, Orders
from doodlebox.kiosk import screens
from doodlebox.kiosk.audio.sound import Silence
from doodlebox.kiosk.easel import AtOnce, Easel
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.pad import JOIN_S, Pad
from doodlebox.kiosk.input.touch import Contact, Stage, Touch
from doodlebox.kiosk.screens.staff import WaitingScreen
from doodlebox.kiosk.ui.elements import Element, Hotspot
from doodlebox.kiosk.ui.page import Page
from doodlebox.kiosk.venue import Venue
from doodlebox.kiosk.visit import Visit
from doodlebox.storage.scores import Board, Entry, Scores

# A tap meant for one screen must not land on the next.
DEAF_S = 0.25
IDLE_WARNING_S = 10
STUCK_S = 10
OVERTIME_S = 30  # past a visit's cap, to finish the drawing in hand


@dataclass
class Services:
    """The world outside. The defaults touch none of it, which suits replays and tests."""

    sound: Silence = field(default_factory=Silence)
    scores: Scores = field(default_factory=lambda: Scores(None))
    model_worker: Executor = field(default_factory=AtOnce)  # runs the model
    disk_worker: Executor = field(default_factory=AtOnce)  # waits for the disk
    tell_watchdog: Callable[[Message], object] = lambda message: None
    wall_clock: Callable[[], datetime] = datetime.now
    random: Random = field(default_factory=Random)
    watched: bool = True  # whether anybody sees the screen


class Kiosk:
    def __init__(self, venue: Venue, layout: Layout, services: Services, rotation: int = 0) -> None:
        self.venue, self.settings = venue, venue.settings
        self.layout, self.services = layout, services
        self.now = self.touched_at = 0.0
        self.touch = Touch((layout.width, layout.height), rotation)
        self.orders = Orders(mode=self.settings.game.first_mode, volume=self.settings.sound.volume)
        self.last_play: datetime | None = None
        self.pin_guard = screens.PinGuard()
        self._presses: dict[Hashable, Hotspot] = {}
        self._last_lift = (-math.inf, 0j)
        self.screen: screens.Screen = screens.ClosedScreen(self)
        self.visit = self._new_visit()
        self.services.sound.volume = self.orders.volume
        self.reset()

    def handle(self, event: pygame.Event) -> None:
        if contact := self.touch.contact(event):
            self.touched_at = self.now
            self._press_buttons(contact)
            self.screen.touch(contact)

    def press(self, action: Action) -> None:
        """An arcade button, or the key switch."""
        self.touched_at = self.now
        if action is Action.STAFF and not isinstance(self.screen, screens.TestScreen):
            self.open_staff()
        elif self.screen.age_s >= DEAF_S:
            self.screen.press(action)

    def obey(self, orders: Orders) -> None:
        self.orders, self.services.sound.volume = orders, orders.volume

    def update(self, now: float) -> None:
        self.now, screen = now, self.screen
        if screen.in_visit and self.overtime_s > OVERTIME_S:
            screen.time_out()
        elif screen.in_visit and now - self.touched_at > self.settings.game.idle_seconds:
            self.show(screens.IdleScreen(self, screen, IDLE_WARNING_S))
        self.screen.update()

    def elements(self) -> list[Element]:
        pressed = {hotspot.name for hotspot in self._presses.values()}
        page = Page(
            self.layout, self.settings.theme, self.visit.language, self.venue.pictures, pressed
        )
        self.screen.build(page)
        screens.show_leds(page, self.orders.leds)
        return page.elements

    def hotspots(self) -> list[Hotspot]:
        return [element for element in self.elements() if isinstance(element, Hotspot)]

    @property
    def is_between_visits(self) -> bool:
        """A contact that never lifts, such as a drop of water, is no visitor."""
        is_touched = self.touch.down and self.now - self.touched_at < STUCK_S
        return isinstance(self.screen, WaitingScreen) and not is_touched

    @property
    def overtime_s(self) -> float:
        """How far the visit is past the venue's cap; negative within it."""
        cap_s, began_at = self.settings.game.visit_minutes * 60, self.visit.began_at
        return self.now - began_at - cap_s if cap_s and began_at is not None else -1

    def say(
        self, text: str, word: str | None = None, *, number: int | None = None, urgent: bool = True
    ) -> None:
        language = self.visit.language
        self.services.sound.say(language.text(text, word, number), language, urgent=urgent)

    def easel(self, pad: Pad, played: Round) -> Easel:
        services = self.services
        return Easel(
            pad, played, self.venue.recognizer, services.model_worker, lively=services.watched
        )

    def cancel_presses(self) -> None:
        self._presses.clear()

    def show(self, screen: screens.Screen) -> None:
        if screen.in_visit and self.visit.began_at is None:
            self.visit.began_at = self.now
        self.screen.hide()
        self.screen, screen.shown_at = screen, self.now
        self.cancel_presses()

    def reset(self) -> None:
        """Forget the visitor, and wait for the next."""
        self.end_visit()
        self.show(
            screens.AttractScreen(self) if self.orders.is_open else screens.ClosedScreen(self)
        )

    def end_visit(self) -> None:
        """However a visit ends, the round and the game in hand are counted."""
        self.screen.leave()
        self._enter_score()
        self.services.sound.hush()
        self.visit = self._new_visit()

    def open_menu(self) -> None:
        if self.overtime_s >= 0:
            self.show(screens.GoodbyeScreen(self))
        else:
            self.show(screens.MenuScreen(self))
            self.say("choose_game")

    def open_staff(self) -> None:
        self.interrupt(screens.StaffScreen)

    def interrupt(self, screen: Callable[["Kiosk"], screens.Screen]) -> None:
        self.end_visit()
        self.show(screen(self))

    def start_game(self, mode: Mode) -> None:
        if self.overtime_s >= 0:
            self.open_menu()
            return
        # Bans can leave nothing to ask for.
        self.new_game(mode if self.venue.vocabulary.prompts else Mode.FREE)
        self.next_round()

    def new_game(self, mode: Mode) -> Game:
        visit = self.visit
        visit.game = Game(
            mode, self.settings.game, self.venue.vocabulary, visit.deck, little=visit.little
        )
        visit.drawings, visit.rank = [], None
        return visit.game

    def next_round(self) -> None:
        game = self.visit.game
        assert game
        if self.overtime_s >= 0 or (game.rounds and game.is_over(self.now)):
            self.finish_game()
        else:
            self.show(screens.PlayScreen(self, game, game.next_round(self.now)))

    def count_play(self, mode: str, word: str | None, *, won: bool) -> None:
        services = self.services
        self.last_play = services.wall_clock()
        play = (mode, self.visit.language.name, word, won, self.last_play)
        services.disk_worker.submit(services.scores.count, *play)

    def finish_game(self) -> None:
        self._enter_score()
        if self.visit.game and self.visit.drawings:
            self.show(screens.ResultsScreen(self, self.visit.game))
        else:
            self.open_menu()

    def _enter_score(self) -> None:
        visit, game, scores = self.visit, self.visit.game, self.services.scores
        if game and game.mode in SCORED_MODES and game.points and not visit.rank:
            board, when = Board(game.mode, game.little), self.services.wall_clock()
            score = game.wins if game.mode is Mode.IN_TIME else game.points
            entry = Entry(visit.name, score, game.points)
            self.services.disk_worker.submit(scores.add, board, entry, when)
            visit.rank = self.services.disk_worker.submit(scores.rank, board, entry, when)

    def _new_visit(self) -> Visit:
        random, venue = self.services.random, self.venue
        name = new_name(venue.vocabulary, random)
        return Visit(venue.languages[0], self.settings.game.little_ones, name, Deck(random))

    def _press_buttons(self, contact: Contact) -> None:
        """A button acts when the finger that landed on it lifts, on it or near it."""
        stage, who, at = contact
        if stage is Stage.DOWN and self.screen.takes_tap_at(at, DEAF_S) and not self._is_bounce(at):
            hotspots = [hotspot for hotspot in self.hotspots() if hotspot.box.holds(at)]
            if hotspots:
                self._presses[who] = hotspots[-1]
        elif stage is Stage.UP:
            self._last_lift, hotspot = (self.now, at), self._presses.pop(who, None)
            near = hotspot and hotspot.box.inset(-2 * self.layout.gap).holds(at)
            if hotspot and near and hotspot in self.hotspots():  # it may have gone while held
                # Two fingers on one button are one press.
                self._presses = {w: held for w, held in self._presses.items() if held != hotspot}
                self.services.sound.chime("tap")
                hotspot.action()

    def _is_bounce(self, at: complex) -> bool:
        """Some panels report one press as a run of separate touches."""
        lifted_at, place = self._last_lift
        return self.now - lifted_at <= JOIN_S and abs(at - place) < 4 * self.layout.gap
