"""Staff teach a word, first step: its name, in as many of the box's languages as they like."""

from doodlebox.formats.labels import plain_word
from doodlebox.game.events import Choice
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.teach_word import Naming, TeachDrawScreen, Teaching
from doodlebox.kiosk.ui.keyboard import Keyboard
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.languages.naming import forms_of
from doodlebox.recognition.lessons import known_already
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.word_book import MOST_LETTERS

ARTICLE_ROOM = 3  # "an ", which English may add


class TeachNameScreen(Teaching):
    mirrors = False  # its language changes under the finger

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._typed, self._turn = [""] * len(context.venue.languages), 0
        self._keyboard = Keyboard(context.language)
        self._known: str | None = None
        self._examples: list[Sketch] = []  # they stay while the name is corrected

    def build(self, page: Page) -> None:
        u, language, typed = page.unit, page.language, self._typed[self._turn]
        hint, rest = page.layout.body.top((70 if page.layout.portrait else 36) * u, 4 * u)
        line, keys = rest.top(62 * u, page.gap)
        rub_out, field = line.right(96 * u, page.gap)
        page.text(page.panel(field).inset(14 * u, 4 * u), f"{typed}|", 30)
        page.button(rub_out, Button("rub_out", "rub-out", self._rub_out, label=""))
        if self._known:
            page.text(hint, language.text("word_known", self._known), 21, page.theme.warning)
        elif plain_word(typed):  # as visitors will be asked for it
            page.text(
                hint, language.text("draw", forms_of(typed, language)[1]), 24, page.theme.accent
            )
        else:
            page.text(hint, language.text("word_name"), 21)
        self._keyboard.build(page, keys, self._type)
        other = Button("language", "language", self._next_language, label=language.name)
        page.controls(
            Button("back", "back", self.sending(Choice.LEAVE)),
            *([other] if len(self._typed) > 1 else []),
            Button("next", "next", self._go_on, primary=any(map(plain_word, self._typed))),
        )

    def _type(self, letter: str) -> None:
        longer = (self._typed[self._turn] + letter).lstrip()
        self._typed[self._turn], self._known = longer[: MOST_LETTERS - ARTICLE_ROOM], None

    def _rub_out(self) -> None:
        self._typed[self._turn], self._known = self._typed[self._turn][:-1], None

    def _next_language(self) -> None:
        self._use_language((self._turn + 1) % len(self._typed))

    def _use_language(self, turn: int) -> None:
        self._turn, self.context.language = turn, self.context.venue.languages[turn]
        self._keyboard = Keyboard(self.context.language)

    def _go_on(self) -> None:
        context, venue, names = self.context, self.context.venue, {}
        for language, typed in zip(venue.languages, self._typed, strict=False):
            if plain_word(typed) and plain_word((forms := forms_of(typed, language))[0]):
                key = venue.language_keys.get(language.name, language.name)
                names[key], noun = forms, plain_word(forms[0])
                labels = venue.recognizer.bundle.manifest.labels
                same = (label for label in labels if plain_word(language.noun(label)) == noun)
                self._known = self._known or next(same, None)
        if not names:
            return
        naming = Naming(next(iter(names.values()))[0], names)
        self._known = self._known or known_already(venue.recognizer, naming.word)
        if not self._known:
            self._use_language(0)
            context.show(TeachDrawScreen(self, naming, self._examples))
