"""Teach me: pick some things, draw each three times, then test the box. Nothing is kept."""

from collections.abc import Sequence
from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game import classroom
from doodlebox.game.classroom import CREATURE, Classroom, Match
from doodlebox.game.commentary import Remark
from doodlebox.game.events import Choice, Drew
from doodlebox.ipc.protocol import Phase
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.screens.panels import teaching_places
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.thumbnails import Thumbnails
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.kiosk.workers import NewestRequest
from doodlebox.recognition.nearest import Nearest
from doodlebox.sketch.strokes import Sketch

CONCLUDE_AFTER_S = 1.2


class TeachPickScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        known = {label.lower() for label in context.venue.vocabulary.labels}
        unknown = [thing for thing in classroom.THINGS if thing not in known]
        self._things, self._picked = [*unknown[: classroom.OFFERED], CREATURE], list[str]()

    def press(self, action: Action) -> None:
        if action is Action.START:
            self._begin()

    def build(self, page: Page) -> None:
        u, room = page.unit, page.heading_above_reach(page.language.text("teach_pick"), 26)
        for box, thing in zip(
            room.tiles(len(self._things), page.gap, 1.2), self._things, strict=True
        ):
            colour = page.theme.highlight if thing in self._picked else None
            face = page.tappable(box, thing, partial(self._toggle, thing), colour).inset(8 * u)
            name, picture = face.bottom(30 * u)
            page.icon(picture, f"thing-{thing}")
            page.text(name, page.language.text(f"thing_{thing}"), 19)
            if colour:
                page.icon(face.top(36 * u)[0].right(36 * u)[0], "done")
        is_ready = classroom.can_begin(self._picked)
        page.controls(
            Button("home", "home", self.sending(Choice.QUIT)),
            Button("next", "next", self._begin, primary=is_ready),
        )

    def _toggle(self, thing: str) -> None:
        self._picked = classroom.toggled(self._picked, thing)
        if thing in self._picked:
            self.context.say(f"thing_{thing}")

    def _begin(self) -> None:
        if classroom.can_begin(self._picked):
            self.context.show(TeachMeScreen(self.context, self._picked))
        else:
            self.context.say("teach_pick")


class TeachMeScreen(CanvasScreen):
    def __init__(
        self, context: Context, things: Sequence[str], first: Sketch | None = None
    ) -> None:
        self._talk, self._shelf, paper = teaching_places(context.layout)
        self._strip: Box | None = None
        if context.layout.portrait:  # the shelf is too high for a child to touch
            self._strip, paper = context.layout.low_strip(paper)
        super().__init__(context, Viewport(context.layout.screen), paper)
        self.room = Classroom(things)
        if first:
            self.room.show(things[0], first)
        self._nearest, self._thumbnails = Nearest(context.venue.recognizer), Thumbnails()
        self._look = NewestRequest[int, list[Match]](context.services.model_worker, 0)
        self._concluded = 0
        self._said: Remark | None = None

    @property
    def phase(self) -> Phase:
        return Phase.DRAWING

    @property
    def confidence(self) -> float:
        return max((match.share for match in self.room.matches), default=0)

    def press(self, action: Action) -> None:
        if action is Action.START:
            self._go_on()
        elif action in (Action.CLEAR, Action.SKIP):
            self.clear()

    def update(self) -> None:
        context, room = self.context, self.room
        context.send(Drew(self.pane.canvas()))
        if not room.wanted:
            self._test()
        if room.remark != self._said:
            self._said = room.remark
            context.services.sound.say(self._words(), context.language)

    def build(self, page: Page) -> None:
        room, talk, shelf = self.room, self._talk, self._shelf
        is_pleased = room.remark.text in ("teach_guess", "teach_added")
        mascot.speaking(page, talk, self._words(), 19, self.pane.pen_on_page, happy=is_pleased)
        rows = shelf.grid(1, classroom.MOST_THINGS, page.gap * 0.7)
        for box, thing in zip(rows, room.examples, strict=False):
            self._row(page, box, thing)
        if self._strip:
            self._low_buttons(page, self._strip)
        self.pane.build_paper(page)
        buttons = [Button("home", "home", self.sending(Choice.QUIT)), self.undo_button]
        if room.wanted:
            buttons.append(Button("clear", "clear", self.clear))
        name, icon = ("done", "done") if room.wanted else ("next", "next")
        page.controls(*buttons, Button(name, icon, self._go_on, primary=self.pane.has_drawing))

    def _words(self) -> str:
        language, (text, thing, _) = self.context.language, self.room.remark
        return language.text(text, thing and language.text(f"thing_{thing}"))

    def _test(self) -> None:
        look, pad, room = self._look, self.pad, self.room
        if not self.pane.has_drawing:
            room.matches = []
        elif look.is_free and look.asked != pad.changes:
            job = partial(self._nearest.matches, self.pane.sketch(), dict(room.examples))
            look.ask(pad.changes, job)
        look.collect(self._take)
        is_resting = not pad.pen_is_down and self.context.now - pad.changed_at >= CONCLUDE_AFTER_S
        if is_resting and look.is_free and look.asked == pad.changes != self._concluded:
            self._concluded = pad.changes
            room.conclude()

    def _take(self, matches: list[Match]) -> None:
        self.room.matches = matches if self.pane.has_drawing else []

    def _go_on(self) -> None:
        if not self.room.wanted:
            self.room.next_test()
            self.clear()
        else:
            self._add_to(self.room.wanted)

    def _add_to(self, thing: str) -> None:
        if self.pane.has_drawing and self.room.wanted in (thing, None):
            self.room.show(thing, self.pane.sketch())
            self.clear()
        self._said = None  # it says again what it wants

    def _button(self, page: Page, box: Box, thing: str) -> Box:
        """A touch gives the thing the drawing on the paper."""
        colour = page.pale(page.theme.highlight, 0.45) if self.room.wanted == thing else None
        return page.tappable(box, thing, partial(self._add_to, thing), colour)

    def _low_buttons(self, page: Page, strip: Box) -> None:
        things, u = self.room.examples, page.unit
        for box, thing in zip(strip.grid(len(things), 1, page.gap), things, strict=True):
            face = self._button(page, box, thing).inset(4 * u)
            page.icon(face, f"thing-{thing}")
            if self.room.matches:
                _plus(page, face.right(44 * u)[0].square())

    def _row(self, page: Page, box: Box, thing: str) -> None:
        """The thing, its examples and its bar."""
        room, u, theme, guess = self.room, page.unit, page.theme, self.room.guess
        face = self._button(page, box, thing).inset(7 * u)
        picture, rest = face.left(min(face.h, 66 * u), 6 * u)
        page.icon(picture, f"thing-{thing}")
        shown, count = room.examples[thing], classroom.FIRST_EXAMPLES
        if not room.wanted:
            bar, rest = rest.bottom(14 * u, 4 * u)
            share = next((match.share for match in room.matches if match.thing == thing), 0)
            page.bar(
                bar, round(share, 2), theme.success if share >= classroom.SURE else theme.accent
            )
            count = classroom.MOST_EXAMPLES
        for index, cell in enumerate(cell.square() for cell in rest.grid(count, 1, 5 * u)):
            if guess and (guess.thing, guess.example) == (thing, index):
                page.add(Card(cell.inset(-3 * u), theme.success, 11 * u))
                page.add(Card(cell, page.pale(theme.highlight, 0.5), 8 * u))
            elif index < len(shown) or room.wanted:
                page.add(Card(cell, page.pale(theme.ink, 0.93), 8 * u))
            if index < len(shown):
                self._thumbnails.build(page, cell, shown[index])
            elif index == len(shown) and room.matches:
                _plus(page, cell)


def _plus(page: Page, cell: Box) -> None:
    page.add(Card(cell.inset(4 * page.unit), page.theme.accent, cell.w))
    page.icon(cell.inset(8 * page.unit), "more", page.theme.paper)
