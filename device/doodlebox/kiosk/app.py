"""Joins the visit to the screens: touches go in, and the visit's effects are carried out."""

from collections.abc import Callable
from datetime import datetime

import pygame

from doodlebox.config.settings import Action
from doodlebox.game.effects import (
    Chime,
    CountPlay,
    CountVisit,
    Effect,
    GoTo,
    KeepDrawing,
    RecordScore,
    Say,
)
from doodlebox.game.events import Choice, Event
from doodlebox.game.places import Place
from doodlebox.game.visit import Visit
from doodlebox.ipc.protocol import Orders
from doodlebox.kiosk import screens
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.touch import Touch
from doodlebox.kiosk.screens.base import DEAF_S, Context, Detour, Screen
from doodlebox.kiosk.screens.box import first_run
from doodlebox.kiosk.screens.hardware import led_dots
from doodlebox.kiosk.screens.staff import StaffDoor
from doodlebox.kiosk.services import Services
from doodlebox.kiosk.ui.elements import Card, Element
from doodlebox.kiosk.venue import Venue
from doodlebox.storage.scores import Board, Entry

STUCK_S = 10
KEPT_SIDE = 220
SCREENS: dict[Place, Callable[[Context], Screen]] = {
    Place.MENU: screens.MenuScreen,
    Place.ROUND: screens.PlayScreen,
    Place.QUIZ: screens.YouGuessScreen,
    Place.LOBBY: screens.LobbyScreen,
    Place.RACE: screens.RaceScreen,
    Place.HANDOVER: screens.HandoverScreen,
    Place.PODIUM: screens.PodiumScreen,
    Place.RESULTS: screens.ResultsScreen,
    Place.EXPLORE: screens.ExploreScreen,
    Place.CLASSROOM: screens.TeachPickScreen,
    Place.GOODBYE: screens.GoodbyeScreen,
}


class Kiosk:
    def __init__(self, venue: Venue, layout: Layout, services: Services, rotation: int = 0) -> None:
        self.venue, self.settings = venue, venue.settings
        self.layout, self.services = layout, services
        self.touch = Touch(
            (layout.width, layout.height), rotation, multitouch=services.has_multitouch
        )
        self.last_play: datetime | None = None
        self._staff_door = StaffDoor()
        orders = Orders(mode=self.settings.game.first_mode, volume=self.settings.sound.volume)
        self.context = self._new_context(orders, now=0)
        self.screen: Screen = screens.ClosedScreen(self.context)
        self.obey(orders)
        self.send(Choice.LEAVE)

    @property
    def now(self) -> float:
        return self.context.now

    @property
    def is_between_visits(self) -> bool:
        """A contact that never lifts, such as a drop of water, is no visitor."""
        is_touched = self.touch.down and self.now - self.context.visit.touched_at < STUCK_S
        return (self._is_waiting or first_run.is_question(self.screen)) and not is_touched

    @property
    def is_on_menu(self) -> bool:
        return isinstance(self.screen, screens.MenuScreen)

    def handle(self, event: pygame.Event) -> None:
        if contact := self.touch.contact(event):
            self.context.visit.touched_at = self.now
            if hotspot := self.screen.pressed_by(contact):
                self.services.sound.chime("tap")
                hotspot.action()
            self.screen.touch(contact)
            self._staff_door.touch(contact, self.context, len(self.touch.down))

    def press(self, action: Action) -> None:
        """An arcade button, or the key switch."""
        self.context.visit.touched_at = self.now
        if action is Action.STAFF and not isinstance(self.screen, screens.TestScreen):
            self.interrupt(screens.StaffScreen)
        elif action is Action.MODE and self.context.visit.is_between_games:
            if not self.is_on_menu:
                self.send(Choice.MENU)
        elif self.screen.age_s >= DEAF_S:
            self.screen.press(action)

    def obey(self, orders: Orders) -> None:
        self.context.orders, self.services.sound.volume = orders, orders.volume

    def update(self, now: float) -> None:
        self.context.now = now
        self._carry_out(self.context.visit.tick(now))
        self.screen.update()
        self._staff_door.update(self.context, is_waiting=self._is_waiting)

    def elements(self) -> list[Element]:
        theme = self.context.venue.settings.theme
        is_usual = theme.background == self.settings.theme.background  # the painter fills that in
        ground: list[Element] = [] if is_usual else [Card(self.layout.screen, theme.background)]
        leds = led_dots(self.layout, theme, self.context.orders.leds)
        return ground + self.screen.elements() + leds

    def send(self, event: Event) -> None:
        self._carry_out(self.context.visit.handle(event, self.now))

    def show(self, screen: Screen) -> None:
        self.screen.hide()
        self.screen, screen.shown_at = screen, self.now

    def interrupt(self, screen: Callable[[Context], Screen]) -> None:
        """End the visit, and show this in place of the attract screen."""
        self.send(Choice.LEAVE)
        self.show(screen(self.context))

    @property
    def _is_waiting(self) -> bool:
        return isinstance(self.screen, screens.AttractScreen | screens.ClosedScreen)

    def _carry_out(self, effects: list[Effect]) -> None:
        services, context = self.services, self.context
        for effect in effects:
            match effect:
                case GoTo(place):
                    self._go_to(place)
                case Say(text, word, number, urgent):
                    said = context.language.text(text, word, number)
                    services.sound.say(said, context.language, urgent=urgent)
                case Chime(name):
                    services.sound.chime(name)
                case KeepDrawing(played):
                    drawn = self.screen.underlying.drawn(
                        played, round(KEPT_SIDE * self.layout.unit)
                    )
                    context.drawings += [drawn] if drawn else []
                    if drawn and self.venue.learner and played.example_of:
                        context.examples.append((played.example_of, drawn.sketch))
                case CountPlay(activity, word, won, little):
                    self.last_play = services.wall_clock()
                    play = (activity, context.language.name, word, won, self.last_play, little)
                    services.disk_worker.submit(services.scores.count, *play)
                case CountVisit(seconds):
                    when = services.wall_clock()
                    services.disk_worker.submit(services.scores.count_visit, seconds, when)
                case RecordScore(mode, little, name, score, points):
                    row = (Board(mode, little), Entry(name, score, points), services.wall_clock())
                    services.disk_worker.submit(services.scores.add, *row)
                    context.rank = services.disk_worker.submit(services.scores.rank, *row)

    def _go_to(self, place: Place) -> None:
        context = self.context
        if place is Place.WAITING:
            self.services.sound.hush()
            if self.venue.learner:
                self.services.disk_worker.submit(self.services.hear_visit, context.examples)
            self.context = self._new_context(context.orders, context.now)
            self.context.visit.touched_at = context.visit.touched_at
            waiting = screens.AttractScreen if context.orders.is_open else screens.ClosedScreen
            self.show(first_run.next_question(self.context) or waiting(self.context))
        elif place is Place.IDLE_WARNING:
            self.show(screens.IdleScreen(self.screen))
        elif place is Place.BACK:
            assert isinstance(self.screen, Detour)
            self.screen.back()
        else:
            if not any(player.has_results for player in context.visit.players):
                context.drawings, context.rank = [], None  # those were of the game before
            self.show(SCREENS[place](context))

    def _new_context(self, orders: Orders, now: float) -> Context:
        venue, services = self.venue, self.services
        visit = Visit(self.settings.game, venue.vocabulary, services.random)
        language = venue.languages[0]
        return Context(
            venue,
            self.layout,
            services,
            self.touch,
            orders,
            now,
            visit,
            language,
            self.send,
            self.show,
        )
