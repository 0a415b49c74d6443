"""What every new box is asked: which way is up, its languages and a PIN."""

from functools import partial

from doodlebox.config.values import PIN, Values
from doodlebox.kiosk.desk import Facts, shipped_languages
from doodlebox.kiosk.geometry import Box
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.box.question import Origin, Question
from doodlebox.kiosk.screens.keypad import keypad
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.elements import Picture, Turned
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.languages.language import Language

ROTATION, LANGUAGES = "display.rotation", "languages"
MOST_LANGUAGES, SHORTEST_PIN, LONGEST_PIN = 12, 4, 8


class RotationScreen(Question):
    """Four houses, each another way up, since the words may be upside down."""

    keys, mirrors = (ROTATION,), False

    def ask(self, page: Page, values: Values) -> None:
        room, shown = page.heading(page.language.text("which_way_up"), 28), self.context.venue
        for box, turn in zip(room.tiles(4, page.gap), (0, 90, 180, 270), strict=True):
            rotation = {ROTATION: (shown.settings.display.rotation + turn) % 360}
            face = page.tappable(box.square(), f"turn {turn}", partial(self.save, rotation))
            face = face.inset(10 * page.unit).square()
            page.add(Turned(face, Picture(Box(0, 0, face.w, face.h), art.icon("upright")), turn))
        self.controls(page)


class LanguagesScreen(Question):
    keys = (LANGUAGES,)
    _offered: dict[str, Language]
    _chosen: list[str]

    def read(self) -> Facts:
        facts, venue = super().read(), self.context.venue
        loaded = zip(venue.settings.languages, venue.languages, strict=False)
        self._offered = shipped_languages() | dict(loaded)
        # A new box starts with none, so that the first one touched is the first.
        self._chosen = list(facts.values[LANGUAGES]) if self.origin else []
        return facts

    def ask(self, page: Page, values: Values) -> None:
        room, chosen = page.heading(page.language.text("choose_languages"), 24), self._chosen
        tiles = room.tiles(len(self._offered), page.gap, 2.4)
        for box, (entry, language) in zip(tiles, self._offered.items(), strict=True):
            label = (f"{chosen.index(entry) + 1}.\u00a0" if entry in chosen else "") + language.name
            button = Button(entry, None, partial(self._flip, entry), entry in chosen, label)
            page.in_language(language).button(box, button)
        save = Button("save", "done", partial(self.save, {LANGUAGES: list(chosen)}), primary=True)
        self.controls(page, save if chosen else None)

    def _flip(self, entry: str) -> None:
        if entry in self._chosen:
            self._chosen.remove(entry)
        elif len(self._chosen) < MOST_LANGUAGES:
            self._chosen.append(entry)


class NewPinScreen(Question):
    """It is typed twice, since a slip would shut staff out of a box that has no key switch."""

    keys, mirrors = (PIN,), False

    def __init__(self, context: Context, origin: Origin | None = None) -> None:
        super().__init__(context, origin)
        self._first, self._typed, self._prompt = "", "", "new_pin"

    def ask(self, page: Page, values: Values) -> None:
        words, keys = page.layout.halves(page.layout.body, 0.42)
        prompt, rest = words.inset(8 * page.unit).top(words.h * 0.36)
        dots, hint = rest.top(rest.h * 0.36)
        page.text(prompt, page.language.text(self._prompt), 28)
        page.text(page.panel(dots), "•" * len(self._typed), 40, page.theme.accent)
        page.text(hint, page.language.text("pin_use"), 19)
        keypad(page, keys, self._type)
        is_whole = len(self._typed) >= SHORTEST_PIN
        self.controls(
            page, Button("undo", "undo", self._undo), Button("next", "next", self._next, is_whole)
        )

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:LONGEST_PIN]

    def _undo(self) -> None:
        self._typed = self._typed[:-1]

    def _next(self) -> None:
        if len(self._typed) < SHORTEST_PIN:
            return
        if self._typed == self._first:
            self.save({PIN: self._typed})
        elif self._first:
            self._first, self._typed, self._prompt = "", "", "pins_differ"
        else:
            self._first, self._typed, self._prompt = self._typed, "", "pin_again"
