"""A new box's questions, which stand in for the attract screen until they are answered."""

from doodlebox.kiosk.screens.base import Context, Screen
from doodlebox.kiosk.screens.box.basics import LanguagesScreen, NewPinScreen, RotationScreen
from doodlebox.kiosk.screens.box.question import BoxPage, Origin
from doodlebox.kiosk.screens.hardware import TestScreen


class FirstTestScreen(TestScreen):
    _is_noted = False

    def update(self) -> None:
        # Not when it is made, since a kiosk that is stopping makes one that nobody sees.
        if not self._is_noted:
            self._is_noted = True
            self.context.services.desk.finish_step()
        super().update()


STEPS: dict[str | None, Origin] = {
    "rotation": RotationScreen,
    "languages": LanguagesScreen,
    "pin": NewPinScreen,
    "test": FirstTestScreen,
}


def next_question(context: Context) -> Screen | None:
    step = STEPS.get(context.services.desk.first_run_step)
    return step(context) if step else None


def is_question(screen: Screen) -> bool:
    """The kiosk may restart under one, and comes back to it."""
    return isinstance(screen, BoxPage) and not screen.origin
