"""How did it guess? Four views of one drawing."""

from functools import partial

from doodlebox.game.round import Round
from doodlebox.kiosk.explanation import GUESSES, Explanation, explain
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.about import AboutScreen
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.screens.wall import Wall
from doodlebox.kiosk.ui import diagrams
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.worker_pictures import WorkerPictures
from doodlebox.sketch.strokes import Sketch

TABS = {"saw": "eye", "steps": "steps", "strokes": "free", "average": "people", "ways": "ways"}
STEP_APPEARS_S = 0.15
CONFUSED_P = 0.02


class ExplainScreen(Detour):
    def __init__(self, origin: Screen, sketch: Sketch, played: Round) -> None:
        super().__init__(origin)
        venue, self._sketch = self.context.venue, sketch
        self._answer = self.context.services.model_worker.submit(
            explain, sketch, played, venue.recognizer, venue.vocabulary
        )
        self._pictures = WorkerPictures(self.context.services.model_worker)
        self._wall: Wall | None = None
        self._open("saw")

    def update(self) -> None:
        if self._tab == "ways" and self._wall_words:
            self._wall = self._wall or Wall(self.context, self._wall_words)
            self._wall.update()

    def build(self, page: Page) -> None:
        tabs = [
            Button(f"{tab}_tab", icon, partial(self._open, tab), primary=tab == self._tab)
            for tab, icon in TABS.items()
            if tab != "ways" or self._wall_words
        ]
        page.controls(Button("back", "back", self.back), *tabs)
        u = page.unit
        line, room = page.layout.body.top(58 * u, page.gap)
        if page.layout.portrait:  # its button must be in reach
            line, room = page.layout.body.bottom(96 * u, page.gap)
        corner, line = line.right(66 * u, page.gap)
        page.text(line, page.language.text(*self._caption), 22)
        page.button(
            corner.centred(corner.w, 66 * u), Button("about", "about", self._about, label="")
        )
        if self._answer.done():
            views = (self._saw, self._steps, self._strokes, self._average, self._ways)
            dict(zip(TABS, views, strict=True))[self._tab](page, room, self._answer.result())

    @property
    def _caption(self) -> tuple[str, str | None, int]:
        """The key of the open tab's text, with its word and number."""
        if not self._answer.done():
            return f"{self._tab}_text", None, 0
        why, recognizer = self._answer.result(), self.context.venue.recognizer
        words = recognizer.bundle.manifest.words
        if why.word not in words and (taught := recognizer.book.find(why.word)):
            averaged = taught.count
        else:
            averaged = words[why.word].averaged
        is_mistaken = self._tab == "strokes" and why.taken_for != why.word
        key = "mistaken_text" if is_mistaken else f"{self._tab}_text"
        return key, why.taken_for, averaged

    def _about(self) -> None:
        self.context.show(AboutScreen(self))

    def _open(self, tab: str) -> None:
        self._tab, self._tab_at = tab, self.context.now
        self.context.say(*self._caption)

    def _saw(self, page: Page, room: Box, why: Explanation) -> None:
        seen, bars = (page.panel(half).inset(14 * page.unit) for half in page.layout.halves(room))
        self._pictures.build(
            page, seen, "saw", partial(diagrams.pixels, why.raster, page.theme.paper)
        )
        page.guesses(bars, why.guesses, GUESSES, figures=True)

    def _steps(self, page: Page, room: Box, why: Explanation) -> None:
        cells, u = room.tiles(len(why.steps), page.gap, 1.1), page.unit
        appeared = 1 + int((self.context.now - self._tab_at) / STEP_APPEARS_S)
        for index, (cell, (share, guess)) in enumerate(
            zip(cells[:appeared], why.steps, strict=False)
        ):
            caption, image = page.panel(cell).inset(10 * u, 6 * u).bottom(34 * u)
            make = partial(diagrams.thumbnail, self._sketch, page.theme.ink, share=share)
            self._pictures.build(page, image, index, make)
            page.text(image.top(24 * u)[0].left(24 * u)[0], str(index + 1), 18, page.theme.accent)
            page.guesses(caption, [guess], 1)

    def _strokes(self, page: Page, room: Box, why: Explanation) -> None:
        colours = (page.pale(page.theme.ink, 0.6), page.theme.warning)
        weighted = partial(diagrams.key_lines, self._sketch, why.parts, *colours)
        drawing, word = (
            page.panel(half).inset(14 * page.unit) for half in page.layout.halves(room, 0.62)
        )
        self._pictures.build(page, drawing, "strokes", weighted)
        name, picture = word.bottom(48 * page.unit)
        page.word_picture(picture, why.taken_for)
        page.text(name, page.language.noun(why.taken_for), 28)

    def _average(self, page: Page, room: Box, why: Explanation) -> None:
        venue, theme = self.context.venue, page.theme
        yours = partial(diagrams.thumbnail, self._sketch, theme.ink)
        label, bundle = venue.vocabulary.index(why.word), venue.recognizer.bundle
        theirs = partial(diagrams.average, bundle, label, theme.accent)
        if label >= len(bundle.manifest.labels):
            taught = venue.recognizer.new_words[label - len(bundle.manifest.labels)]
            theirs = partial(diagrams.examples, venue.recognizer.book, taught, theme.accent)
        captions = (page.language.text("yours"), page.language.noun(why.word))
        for half, make, caption in zip(
            page.layout.halves(room), (yours, theirs), captions, strict=True
        ):
            name, image = page.panel(half).inset(10 * page.unit).bottom(36 * page.unit)
            self._pictures.build(page, image, make.func, make)
            page.text(name, caption, 24)

    @property
    def _wall_words(self) -> list[str]:
        """The word, and the one that the model confused it with, where the robot can draw them."""
        if not self._answer.done():
            return []
        why, vocabulary = self._answer.result(), self.context.venue.vocabulary
        accepted = vocabulary.accepted(why.word)
        rivals = [
            w for w, p in why.guesses if p >= CONFUSED_P and vocabulary.index(w) not in accepted
        ]
        return [word for word in (why.word, *rivals) if word in vocabulary.drawable][:2]

    def _ways(self, page: Page, room: Box, why: Explanation) -> None:
        if self._wall:
            self._wall.build(page, room)
