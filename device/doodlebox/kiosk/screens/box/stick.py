"""What is on a USB stick. Nothing reads one until this page is opened."""

from functools import partial

from doodlebox.game.events import Choice
from doodlebox.ipc.stick import Answer, Item, Request
from doodlebox.kiosk.screens.base import Context
from doodlebox.kiosk.screens.box.question import BoxPage, Origin, message
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.storage.slots import Kind

BEGINS_S = 10
PAGE_ITEMS = 4
TITLES = {
    Kind.SETTINGS: "settings",
    Kind.MODEL: "stick_model",
    Kind.GALLERY: "stick_pictures",
    Kind.WORDS: "stick_words",
    Kind.RELEASE: "software",
}


class StickScreen(BoxPage):
    def __init__(self, context: Context, origin: Origin) -> None:
        super().__init__(context, origin)
        self._ask(Request(job="look"))

    def _ask(self, request: Request) -> None:
        services = self.context.services
        self._answer: Answer | None = None
        self._chosen: Item | None = None
        self._first, self._asked_at = 0, self.context.now
        self._hearing = services.disk_worker.submit(services.desk.ask_stick, request)

    def update(self) -> None:
        context, services = self.context, self.context.services
        if self._answer:
            super().update()
        elif self._hearing.done():
            self._answer = self._hearing.result()
            context.visit.touched_at = context.now  # so that the answer gets its full minute
            if not self._answer:
                is_late = context.now - self._asked_at > BEGINS_S
                self._hearing = services.disk_worker.submit(
                    services.desk.stick_answer, is_late=is_late
                )

    def build(self, page: Page) -> None:
        answer = self._answer or Answer(text="stick_busy")
        back, leave = Button("back", "back", self.back), self.sending(Choice.LEAVE)
        back_up = Button("back_up", "stick", partial(self._ask, Request(job="backup")))
        again = Button("look_again", "again", partial(self._ask, Request(job="look")))
        if answer.items:
            self._list(page, answer.items)
            page.controls(back, back_up, self._onward(len(answer.items)))
            return
        message(page, "stick", answer.text, answer.detail)
        if answer.text == "stick_busy":
            page.controls(Button("home", "home", leave))  # the job goes on
        elif answer.text == "stick_waiting":
            page.controls(Button("done", "done", leave, primary=True))
        else:
            page.controls(back, back_up if answer.text == "stick_empty" else again)

    def _list(self, page: Page, items: tuple[Item, ...]) -> None:
        text = page.language.text
        room = page.heading(text("stick_found"), 26).centred(640 * page.unit, 400 * page.unit)
        for box, item in zip(
            room.grid(1, PAGE_ITEMS, page.gap), items[self._first :], strict=False
        ):
            label, is_chosen = f"{text(TITLES[item.kind])}: {item.name[:40]}", item == self._chosen
            page.button(box, Button(item.name, None, partial(self._choose, item), is_chosen, label))

    def _onward(self, count: int) -> Button | None:
        if self._chosen:
            install = partial(self._ask, Request(job="install", name=self._chosen.name))
            return Button("install", "done", install, primary=True)
        return Button("next", "next", partial(self._turn, count)) if count > PAGE_ITEMS else None

    def _choose(self, item: Item) -> None:
        self._chosen = None if item == self._chosen else item

    def _turn(self, count: int) -> None:
        self._first = self._first + PAGE_ITEMS if self._first + PAGE_ITEMS < count else 0
