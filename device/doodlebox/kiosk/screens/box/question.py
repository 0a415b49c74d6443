"""A page that changes settings, reached from the staff screen or asked at a box's first run."""

from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future

from doodlebox.config.values import Values
from doodlebox.errors import DoodleboxError
from doodlebox.game.events import Choice
from doodlebox.kiosk.desk import Facts
from doodlebox.kiosk.screens.base import Backstage, Context, Screen
from doodlebox.kiosk.ui.page import Button, Page

SAVED_S = 1.0
RESTART_S = 3.0  # at a first run the kiosk restarts by then, to take up what was saved

Origin = Callable[[Context], Screen]


class BoxPage(Backstage):
    """With no `origin` to go back to, it is part of the first run, and stays until answered."""

    left_alone_s = 60

    def __init__(self, context: Context, origin: Origin | None = None) -> None:
        super().__init__(context)
        self.origin = origin

    def update(self) -> None:
        if self.origin:
            super().update()

    def back(self) -> None:
        if self.origin:
            self.context.show(self.origin(self.context))
        else:
            self.context.send(Choice.LEAVE)


class Question(BoxPage):
    keys: tuple[str, ...]  # the settings that it changes

    def __init__(self, context: Context, origin: Origin | None = None) -> None:
        super().__init__(context, origin)
        self._facts = context.services.disk_worker.submit(self.read)

    def read(self) -> Facts:
        return self.context.services.desk.facts(self.context.venue.settings)

    @abstractmethod
    def ask(self, page: Page, values: Values) -> None: ...

    def build(self, page: Page) -> None:
        if not self._facts.done():
            message(page, "settings", "one_moment")
            return
        facts = self._facts.result()
        if facts.fixed.issuperset(self.keys):
            message(page, "lock", "not_saved" if facts.fault else "set_elsewhere", facts.fault)
            self.controls(page, None if self.origin else Button("next", "next", self.save))
        else:
            self.ask(page, facts.values)

    def is_fixed(self, key: str) -> bool:
        return key in self._facts.result().fixed

    def controls(self, page: Page, *buttons: Button | None) -> None:
        back = Button("back", "back", self.back) if self.origin else None
        if shown := [button for button in (back, *buttons) if button]:
            page.controls(*shown)

    def save(self, wanted: Values | None = None) -> None:
        context, stored = self.context, self._facts.result().values
        changes = {key: value for key, value in (wanted or {}).items() if value != stored[key]}

        def write() -> str | None:
            try:
                if changes:
                    context.services.desk.save(changes)
            except DoodleboxError as error:
                return str(error)
            finally:
                if not self.origin:
                    context.services.desk.finish_step()
            return None

        shown_s = 0 if not changes else SAVED_S if self.origin else RESTART_S
        fault = context.services.disk_worker.submit(write)
        context.show(SavingScreen(context, self.origin, fault, shown_s))


class SavingScreen(BoxPage):
    def __init__(
        self, context: Context, origin: Origin | None, fault: Future[str | None], shown_s: float
    ) -> None:
        super().__init__(context, origin)
        self._fault, self._shown_s = fault, shown_s

    def update(self) -> None:
        if self._fault.done() and not self._fault.result() and self.age_s >= self._shown_s:
            self.back()
        else:
            super().update()

    def build(self, page: Page) -> None:
        if self._fault.done() and (fault := self._fault.result()):
            message(page, "tools", "not_saved", fault)
            page.controls(Button("next", "next", self.back))
        else:
            message(page, "settings", "one_moment")


def message(page: Page, icon: str, text_key: str, detail: str = "") -> None:
    u = page.unit
    picture, rest = page.layout.body.centred(700 * u, 330 * u).top(130 * u)
    words, small_print = rest.top(100 * u)
    page.icon(picture, icon)
    page.text(words, page.language.text(text_key), 28)
    if detail:
        page.text(small_print, detail, 17)
