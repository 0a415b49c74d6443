"""The kiosk's own frame loop, when the display is late or the disk will take nothing."""

import signal

import pygame
import pytest

from doodlebox.config.settings import Display as DisplaySettings
from doodlebox.kiosk import process
from doodlebox.kiosk.audio.speakers import best_sound_card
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


def test_a_fitted_speaker_is_preferred_to_the_pis_own_outputs(tmp_path):
    assert best_sound_card(tmp_path) is None
    (tmp_path / "proc/asound").mkdir(parents=True)
    listed = ""
    for number, name in enumerate(("vc4hdmi0", "Headphones", "UACDemoV10")):
        listed += f" {number} [{name:<15}]: driver - {name}\n{'':22}its long name\n"
        (tmp_path / "proc/asound/cards").write_text(listed)
        assert best_sound_card(tmp_path) == name
