"""The arcade buttons and the LEDs. A pin that fails is reported, and the others go on."""

import os
from collections.abc import Mapping
from functools import partial
from queue import SimpleQueue
from typing import Any

from doodlebox.config.settings import Action, Light, Pins

BOUNCE_S = 0.03  # lgpio ignores any press shorter than this
STUCK_S = 30
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
MOST_CHIPS = 32


class Panel:
    def __init__(self, pins: Pins) -> None:
        self.fault: str | None = None
        self._presses: SimpleQueue[Action] = SimpleQueue()
        self._buttons: dict[Action, Any] = {}
        self._leds: dict[Light, Any] = {}
        self._levels: dict[Light, float] = {}
        self._down_at: dict[Action, float] = {}
        self._factory: Any = None
        self._pins = pins
        self.connect()

    def connect(self) -> None:
        """Claims the pins that it does not have yet."""
        self.fault = None
        if self._pins.buttons or self._pins.leds:
            self._attempt("GPIO", self._open)

    def presses(self) -> list[Action]:
        return [self._presses.get() for _ in range(self._presses.qsize())]

    def stuck(self, now: float) -> list[Action]:
        """Buttons held for longer than any visitor would. The key switch is meant to stay."""
        down = [
            action
            for action, button in self._buttons.items()
            if self._attempt(action, lambda b=button: b.is_pressed)
        ]
        self._down_at = {action: self._down_at.get(action, now) for action in down}
        return [a for a in down if now - self._down_at[a] > STUCK_S and a is not Action.STAFF]

    def show(self, levels: Mapping[Light, float]) -> None:
        for light, led in self._leds.items():
            if self._levels.get(light) != (level := round(levels.get(light, 0), 2)):
                self._levels[light] = level
                self._attempt(light, partial(setattr, led, "value", level))

    def close(self) -> None:
        for device in filter(None, (*self._buttons.values(), *self._leds.values(), self._factory)):
            self._attempt("GPIO", device.close)

    def _open(self) -> None:
        from gpiozero import PWMLED, Button

        self._factory = factory = self._factory or pin_factory()
        for action in self._pins.buttons.keys() - self._buttons.keys():
            pin = self._pins.buttons[action]
            make = partial(Button, pin, bounce_time=BOUNCE_S, pin_factory=factory)
            if button := self._attempt(f"{action} button on GPIO {pin}", make):
                button.when_pressed = lambda *, action=action: self._presses.put(action)
                self._buttons[action] = button
        for light in self._pins.leds.keys() - self._leds.keys():
            pin = self._pins.leds[light]
            make = partial(PWMLED, pin, pin_factory=factory)
            if led := self._attempt(f"{light} LED on GPIO {pin}", make):
                self._leds[light] = led

    def _attempt(self, what: str, job: Any) -> Any:
        try:
            return job()
        except Exception as error:  # lgpio's errors share no narrower root with gpiozero's
            self.fault = f"{what}: {error}"
            return None


def pin_factory() -> Any:
    """lgpio on the header's own chip, whose number moves between kernels. Mocks only by name."""
    if os.environ.get("GPIOZERO_PIN_FACTORY") == "mock":
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        return MockFactory(pin_class=MockPWMPin)
    import lgpio
    from gpiozero.pins.lgpio import LGPIOFactory

    for number in range(MOST_CHIPS):
        if os.access(f"/dev/gpiochip{number}", os.R_OK | os.W_OK):
            handle = lgpio.gpiochip_open(number)
            label = lgpio.gpio_get_chip_info(handle)[3]
            lgpio.gpiochip_close(handle)
            if label in HEADER_CHIPS:
                return LGPIOFactory(chip=number)
    raise OSError("no Raspberry Pi header found, or this user is not in the gpio group")
