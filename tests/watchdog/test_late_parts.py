"""The kiosk's own frame loop, when the display is late or the disk will take nothing."""

import os
import signal

import pygame
import pytest

from doodlebox.config.settings import Display as DisplaySettings
from doodlebox.kiosk import process
from doodlebox.kiosk.ui.display import Display, NoDisplayError


@pytest.fixture(autouse=True)
def fresh_display(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(process.gc, "freeze", lambda: None)
    monkeypatch.setenv("SDL_NO_SIGNAL_HANDLERS", "1")
    yield
    pygame.display.quit()


def test_play_begins_when_a_late_display_arrives_even_with_nowhere_to_write(home, monkeypatch):
    tries, frames = [], []

    class Late(Display):
        def __init__(self, *arguments):
            tries.append(arguments)
            if len(tries) < 3:
                raise NoDisplayError("kmsdrm not available")
            super().__init__(*arguments)

        def present(self, areas):
            frames.append(self.picture.get_at((0, 0)))
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(process, "Display", Late)
    monkeypatch.setattr(process, "DISPLAY_RETRY_S", 0)
    home.root.rmdir()
    home.root.touch()  # nothing can be made under a file, even by root
    assert process.KioskProcess(home, laptop=True).run() is process.Exit.CLOSED
    assert frames[-1] == pygame.Color("#fff4dc")


@pytest.mark.parametrize(
    ("rotation", "corner"), [(0, (0, 0)), (90, (319, 0)), (180, (479, 319)), (270, (0, 479))]
)
def test_the_picture_turns_clockwise(rotation, corner):
    display = Display(DisplaySettings(size="480x320", rotation=rotation), "")
    display.present([display.picture.fill("red", (0, 0, 5, 9))])
    assert pygame.display.get_surface().get_at(corner) == pygame.Color("red")


@pytest.mark.parametrize(("driver", "hint"), [("KMSDRM", "1"), ("x11", None)])
def test_a_pis_screen_flips_in_step_and_queues_no_frame(monkeypatch, driver, hint):
    set_mode, hints = pygame.display.set_mode, []

    def open_window(*_):
        hints.extend(map(os.environ.get, ("SDL_RENDER_VSYNC", "SDL_VIDEO_DOUBLE_BUFFER")))
        return set_mode((8, 8))

    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "set_mode", open_window)
    Display(DisplaySettings(), "")
    assert hints == [hint, hint]
