"""The tour's leg through the staff's pages for the box."""

from collections.abc import Iterator

from doodlebox.config.settings import Action, Settings
from doodlebox.ipc.stick import Answer, Item
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.desk import Desk, Facts
from doodlebox.storage.slots import Kind


class ShowroomDesk(Desk):
    def facts(self, running: Settings) -> Facts:
        usual = super().facts(Settings(languages=running.languages))
        return usual._replace(name="foyer", addresses=("192.0.2.17",), software="1.0.0")

    def stick_answer(self, *, is_late: bool) -> Answer:
        names = {Kind.SETTINGS: "doodlebox.yaml", Kind.WORDS: "dinosaurs", Kind.RELEASE: "wheels"}
        items = tuple(Item(kind=kind, name=name) for kind, name in names.items())
        return Answer(text="stick_found", items=items)


def tour(robot: Robot) -> Iterator[str]:
    robot.kiosk.services.desk = ShowroomDesk()
    robot.kiosk.press(Action.STAFF)
    robot.tap("settings")
    yield "settings"
    for page in ("everyday", "language", "rotation", "staff_pin", "stick"):
        robot.tap(page)
        robot.wait(0.2)
        if page == "stick":
            robot.tap("dinosaurs")
        yield f"settings-{page.replace('_', '-')}"
        robot.tap("back")
