"""Staff teach a word, after naming it: draw it, try it, and keep it."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.game import judging
from doodlebox.game.events import Choice
from doodlebox.game.vocabulary import Shown
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.live_guesses import LiveGuesses
from doodlebox.kiosk.screens.base import Backstage, Screen
from doodlebox.kiosk.screens.canvas import CanvasScreen
from doodlebox.kiosk.screens.panels import teaching_places
from doodlebox.kiosk.ui import mascot
from doodlebox.kiosk.ui.elements import Card
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.thumbnails import Thumbnails
from doodlebox.kiosk.ui.viewport import Viewport
from doodlebox.recognition import lessons
from doodlebox.recognition.lessons import ENOUGH_EXAMPLES, FEWEST_EXAMPLES, Review
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import WordBook, as_kept, examples_file

SLOTS = 12
RIVALS = 3


class Naming(NamedTuple):
    word: str
    names: dict[str, tuple[str, str]]

    @property
    def thing(self) -> str:
        return next(iter(self.names.values()))[1]


class Trial(NamedTuple):
    book: WordBook  # of the one word
    review: Review
    recognizer: Recognizer  # as the box would be with it
    best: Sketch
    odd: list[Sketch]  # of those that were just drawn


class Teaching(Backstage):
    left_alone_s = 180  # time to fetch a colleague


class TeachingCanvas(CanvasScreen, Teaching):
    def __init__(self, origin: Screen, naming: Naming) -> None:
        layout = origin.context.layout
        self.talk, self.shelf, paper = teaching_places(layout)
        super().__init__(origin.context, Viewport(layout.screen), paper)
        self.origin, self.naming, self.thumbnails = origin, naming, Thumbnails()

    def back(self) -> None:
        self.context.show(self.origin)


class TeachDrawScreen(TeachingCanvas):
    def __init__(self, origin: Screen, naming: Naming, examples: list[Sketch]) -> None:
        super().__init__(origin, naming)
        self.examples = examples
        self.odd: list[Sketch] = []  # marked, once the word has been tried

    def build(self, page: Page) -> None:
        count, u = len(self.examples), page.unit
        key = "word_draw" if count < ENOUGH_EXAMPLES else "word_enough"
        if any(map(self._is_odd, self.examples)):
            key = "word_odd"
        said = page.language.text(key, self.naming.thing, ENOUGH_EXAMPLES - count)
        mascot.speaking(page, self.talk, said, 18, self.pane.pen_on_page)
        for index, cell in enumerate(self.shelf.tiles(SLOTS, 6 * u)):
            if index >= count:
                page.add(Card(cell, page.pale(page.theme.ink, 0.9), 18 * u))
                continue
            example = self.examples[index]
            is_odd = self._is_odd(example)
            colour = page.pale(page.theme.warning, 0.6) if is_odd else None
            face = page.tappable(cell, f"example {index}", partial(self._take_back, index), colour)
            self.thumbnails.build(page, face.inset(3 * u), example)
            if is_odd:  # so that colour is not the only sign
                corner = face.top(28 * u)[0].right(28 * u)[0]
                page.add(Card(corner, page.theme.warning, corner.w))
                page.text(corner, "?", 20, page.theme.paper)
        self.pane.build_paper(page)
        is_enough, has_ink = count >= ENOUGH_EXAMPLES, bool(self.pad.lines)
        page.controls(
            Button("back", "back", self.back),
            self.undo_button,
            Button("clear", "clear", self.clear),
            Button("word_add", "more", self._add, primary=has_ink) if count < SLOTS else None,
            Button("word_try", "try", self._try, is_enough) if count >= FEWEST_EXAMPLES else None,
        )

    def _is_odd(self, example: Sketch) -> bool:
        return any(example is odd for odd in self.odd)

    def _add(self) -> None:
        if self.pane.has_drawing and len(self.examples) < SLOTS:
            self.examples.append(self.pane.sketch())
            self.clear()

    def _take_back(self, index: int) -> None:
        del self.examples[index : index + 1]

    def _try(self) -> None:
        self._add()
        self.context.show(TeachTryScreen(self))


class TeachTryScreen(TeachingCanvas):
    def __init__(self, drawn: TeachDrawScreen) -> None:
        super().__init__(drawn, drawn.naming)
        context, self._drawn = self.context, drawn
        asked = (context.venue.recognizer, self.naming, list(drawn.examples))
        self._job = context.services.model_worker.submit(_tried, *asked)
        self.trial: Trial | None = None

    def update(self) -> None:
        context = self.context
        if self.trial:
            self.pane.guesses.update(context.now)
        elif self._job.done() and isinstance(trial := self._job.result(), Trial):
            self.trial, self._drawn.odd, upright = trial, trial.odd, self.viewport.upright
            self.pane.guesses = LiveGuesses(self.pad, trial.recognizer, context.services, upright)
        super().update()

    def build(self, page: Page) -> None:
        mascot.speaking(page, self.talk, self._advice(page), 18, self.pane.pen_on_page)
        notes = page.panel(self.shelf).inset(12 * page.unit, 8 * page.unit)
        if self.trial:
            self._guesses(page, notes, self.trial)
        self.pane.build_paper(page)
        page.controls(
            Button("back", "back", self.back),
            Button("clear", "clear", self.clear),
            Button("word_keep", "done", self._keep, primary=True) if self.trial else None,
        )

    def _advice(self, page: Page) -> str:
        text, review = page.language.text, self.trial and self.trial.review
        if self._job.done() and isinstance(cause := self._job.result(), str):
            return cause
        if review and review.resembles:
            return text("word_resembles", review.resembles)
        return text(
            "word_disagree" if review and review.disagree else "word_test", self.naming.thing
        )

    def _guesses(self, page: Page, box: Box, trial: Trial) -> None:
        u, p, word = page.unit, self.pane.guesses.newest, trial.book.words[0].word
        own, others = box.top(box.h * 0.36, 6 * u)
        picture, rest = own.left(own.h, 8 * u)
        self.thumbnails.build(page, picture, trial.best)
        star, rest = rest.right(44 * u, 6 * u)
        name, bar = rest.top(rest.h * 0.6)
        guesses = [] if p is None else trial.recognizer.best(p, len(p))
        belief = dict(guesses).get(word, 0)
        page.text(name, word, 26, align=0)
        page.bar(bar.top(14 * u)[0], round(belief, 2), page.theme.success)
        page.icon(star, "star" if belief >= judging.FIRST_THRESHOLD else "star-empty")
        hidden = {word, *self.context.venue.vocabulary.blocked}
        page.guesses(others, [Shown(*one) for one in guesses if one.label not in hidden], RIVALS)

    def _keep(self) -> None:
        assert self.trial
        services = self.context.services
        job = services.disk_worker.submit(services.keep_words, self.trial.book)
        self.context.show(TeachKeptScreen(self, job))


class TeachKeptScreen(Teaching):
    """The box takes up the word as it does any update: between visits, with a restart."""

    def __init__(self, origin: TeachTryScreen, job: Future[str | None]) -> None:
        super().__init__(origin.context)
        self._origin, self._job = origin, job

    def build(self, page: Page) -> None:
        u, done = page.unit, self._job.done()
        cause = self._job.result() if done else None
        key = "word_keeping" if not done else "word_failed" if cause else "word_kept"
        talk, detail = page.layout.body.centred(680 * u, 320 * u).top(170 * u, page.gap)
        said = page.language.text(key, self._origin.naming.thing)
        mascot.speaking(page, talk, said, 28, None, happy=done and not cause)
        if cause:
            page.text(detail, cause, 18, page.theme.warning)
            page.controls(Button("back", "back", partial(self.context.show, self._origin)))
        elif done:
            page.controls(Button("done", "done", self.sending(Choice.LEAVE), primary=True))


def _tried(recognizer: Recognizer, naming: Naming, examples: list[Sketch]) -> Trial | str:
    """Or why it cannot be taught."""
    try:
        book, review = lessons.prepare(recognizer, *naming, examples, None, afresh=False)
        taught = recognizer.with_book(recognizer.book.joined_by(book))
    except DoodleboxError as error:
        return str(error)
    # The review counts the book's examples, which include earlier ones, and each drawing only once.
    kept = book.examples_of(book.words[0])
    odd_files = {examples_file([kept[index]]) for index in review.odd}
    odd = [drawn for drawn in examples if examples_file([as_kept(drawn)]) in odd_files]
    return Trial(book, review, taught, kept[review.best], odd)
