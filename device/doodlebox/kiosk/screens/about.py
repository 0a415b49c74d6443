"""How do I work? A few spoken pages, illustrated with the model's own answers."""

from functools import partial

from doodlebox.config.settings import Action
from doodlebox.game.classroom import CREATURE, THINGS
from doodlebox.game.vocabulary import Shown
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Detour, Screen
from doodlebox.kiosk.ui import diagrams, mascot
from doodlebox.kiosk.ui.elements import Card, Sprite
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.kiosk.ui.thumbnails import Thumbnails
from doodlebox.kiosk.ui.worker_pictures import WorkerPictures
from doodlebox.sketch.doodles import doodle, round_house

AVERAGED = ("cat", "house", "bicycle")
KNOWN_SHOWN = 12
LAYER_S = 0.5


class AboutScreen(Detour):
    def __init__(self, origin: Screen) -> None:
        super().__init__(origin)
        venue = self.context.venue
        self.topics = ["network", "people", "fairness", "words"]
        self.topics += ["visitors"] if venue.learner else []
        self._houses, self._thumbnails = (doodle("house"), round_house()), Thumbnails()
        worker = self.context.services.model_worker
        self._beliefs = [worker.submit(venue.classifier.probabilities, h) for h in self._houses]
        self._averages = WorkerPictures(worker)
        self._open(0)

    @property
    def topic(self) -> str:
        return self.topics[self._index]

    def press(self, action: Action) -> None:
        if action is Action.START:
            self._open(self._index + 1)

    def build(self, page: Page) -> None:
        u, body = page.unit, page.layout.body
        talk, stage = body.top((190 if page.layout.portrait else 112) * u, page.gap)
        mascot.speaking(page, talk, page.language.text(*self._caption), 23, stage.centre)
        dots, stage = page.panel(stage).inset(14 * u, 8 * u).bottom(10 * u, 6 * u)
        views = (self._network, self._people, self._fairness, self._words, self._visitors)
        views[self._index](page, stage)
        count = len(self.topics)
        for index, dot in enumerate(dots.centred(20 * u * count, dots.h).grid(count, 1)):
            colour = page.theme.accent if index == self._index else page.pale(page.theme.ink)
            page.add(Card(dot.square(), colour, dot.h))
        name = "done" if self._index == count - 1 else "next"
        page.controls(
            Button("back", "back", partial(self._open, self._index - 1)),
            Button(name, name, partial(self._open, self._index + 1), primary=True),
        )

    @property
    def _caption(self) -> tuple[str, None, int]:
        return f"about_{self.topic}", None, len(self.context.venue.vocabulary.labels)

    def _open(self, index: int) -> None:
        if 0 <= index < len(self.topics):
            self._index, self.shown_at = index, self.context.now
            self.context.say(*self._caption)
        else:
            self.back()

    def _network(self, page: Page, stage: Box) -> None:
        """A drawing goes in, a signal crosses the layers, and a word comes out."""
        theme, layout = page.theme, page.layout
        drawing, rest = layout.halves(stage, 0.26)
        net, word = layout.halves(rest, 0.66)
        self._thumbnails.build(page, drawing, doodle("cat"))
        lit = int(self.age_s / LAYER_S) % (len(diagrams.LAYERS) + 3)
        colours = (page.pale(theme.accent, 0.5), theme.accent, theme.highlight)
        image = diagrams.network(
            net.w, net.h, lit, colours, layout.portrait, self.viewport.mirrored
        )
        page.add(Sprite(net, image))
        page.word_picture(word, "cat")

    def _people(self, page: Page, stage: Box) -> None:
        context, u = self.context, page.unit
        bundle, vocabulary = context.venue.recognizer.bundle, context.venue.vocabulary
        own = [word for word in bundle.manifest.labels if word not in vocabulary.blocked]
        words = list(dict.fromkeys([word for word in AVERAGED if word in own] + own))[:3]
        cells = stage.tiles(len(words) + 1, page.gap)
        page.icon(cells[0].inset(10 * u), "people")
        for cell, word in zip(cells[1:], words, strict=True):
            name, image = cell.centred(cell.w, cell.w + 34 * u).bottom(34 * u)
            page.text(name, page.language.noun(word), 20)
            average = partial(diagrams.average, bundle, vocabulary.index(word), page.theme.accent)
            self._averages.build(page, image, word, average)

    def _fairness(self, page: Page, stage: Box) -> None:
        """Two homes, and how sure the model really is that each is a house."""
        u, vocabulary = page.unit, self.context.venue.vocabulary
        halves = page.layout.halves(stage)
        for half, house, belief in zip(halves, self._houses, self._beliefs, strict=True):
            meter, image = half.centred(300 * u, half.h).bottom(48 * u)
            self._thumbnails.build(page, image, house)
            if belief.done() and "house" in vocabulary.labels:
                p = float(belief.result()[vocabulary.index("house")])
                page.guesses(meter, [Shown("house", p)], 1, figures=True)

    def _words(self, page: Page, stage: Box) -> None:
        u, vocabulary = page.unit, self.context.venue.vocabulary
        known, unknown = page.layout.halves(stage, 0.62)
        words = list(dict.fromkeys(vocabulary.little_prompts + vocabulary.prompts))[:KNOWN_SHOWN]
        for cell, word in zip(known.tiles(len(words) or 1, 4 * u), words, strict=False):
            page.word_picture(cell, word)
        page.add(Card(unknown, page.pale(page.theme.highlight, 0.6), 14 * u))
        mark, picture = unknown.inset(10 * u).right(70 * u)
        stranger = next((thing for thing in THINGS if thing not in vocabulary.labels), CREATURE)
        page.icon(picture, f"thing-{stranger}")
        page.text(mark, "?", 80, page.theme.accent)

    def _visitors(self, page: Page, stage: Box) -> None:
        for cell, icon in zip(stage.tiles(3, page.gap), ("people", "learned", "lock"), strict=True):
            page.icon(cell.inset(14 * page.unit), icon)
