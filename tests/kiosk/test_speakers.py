"""The choice of a sound card, on a made-up /proc and /dev and SDL's dummy driver."""

import os

import pygame
import pytest

from doodlebox.kiosk.audio.mixer import TRIES, Mixer
from doodlebox.kiosk.audio.sound import Sound
from doodlebox.kiosk.audio.speakers import SoundCard, sound_cards
from waiting import until
from watchdog.rig import lay

PLAYS, RECORDS = "p", "c"
JACK, SPEAKER = SoundCard("Headphones", 0), SoundCard("Speaker", 0)


def names(root, cards, connected=()):
    listed = "".join(
        f" {n} [{name:<15}]: driver\n{'':22}long name\n" for n, name in enumerate(cards)
    )
    devices = [f"dev/snd/pcmC{n}D0{way}" for n, ways in enumerate(cards.values()) for way in ways]
    ports = {
        f"sys/class/drm/card1-HDMI-A-{n}/status": "connected" if n in connected else "disconnected"
        for n in (1, 2)
    }
    lay(root, {"proc/asound/cards": listed} | dict.fromkeys(devices, "") | ports)
    return [card.name for card in sound_cards(root)]


def test_a_speaker_beats_a_microphones_socket_the_jack_and_hdmi(tmp_path):
    assert sound_cards(tmp_path) == []
    cards = {"vc4hdmi0": PLAYS, "Headphones": PLAYS, "Yeti": PLAYS + RECORDS, "Speaker": PLAYS}
    assert names(tmp_path, cards, [1]) == ["Speaker", "Yeti", "Headphones", "vc4hdmi0"]


@pytest.mark.parametrize(
    ("connected", "found"), [([], []), ([1], ["vc4hdmi0"]), ([2], ["vc4hdmi1"])]
)
def test_a_microphone_or_an_empty_hdmi_port_is_never_taken(tmp_path, connected, found):
    cards = {"Webcam": RECORDS, "vc4hdmi0": PLAYS, "vc4hdmi1": PLAYS}
    assert names(tmp_path, cards, connected) == found


@pytest.fixture
def opened(monkeypatch):
    """Each card that the mixer tried to open. One named Broken refuses."""
    tried, init = [], pygame.mixer.init

    def open_card(*arguments, **options):
        tried.append(os.environ["ALSA_CARD"])
        if tried[-1] == "Broken":
            raise pygame.error("ALSA: Couldn't open audio device")
        init(*arguments, **options)

    monkeypatch.setenv("ALSA_CARD", "")
    monkeypatch.setattr(pygame.mixer, "init", open_card)
    yield tried
    pygame.mixer.quit()


def test_sound_follows_a_speaker_that_comes_late_is_replugged_and_goes(opened):
    cards = []
    mixer = Mixer({"win": bytes(999_000)}, cards.copy)
    for cards[:] in ([], [JACK], [SPEAKER, JACK], [SoundCard("Speaker", 1), JACK], [JACK], []):
        for _ in range(2):
            mixer.follow_cards()
        mixer.chime("win", 1)
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) is bool(cards)
    assert opened == ["Headphones", "Speaker", "Speaker", "Headphones"]


def test_a_card_that_will_not_open_gives_way_and_is_not_tried_for_ever(opened):
    mixer = Mixer({}, lambda: [SoundCard("Broken", 0), JACK])
    for _ in range(2 * TRIES):
        mixer.follow_cards()
    assert (opened, mixer.is_open) == (["Broken", "Headphones"] * TRIES, True)


def test_a_silent_kiosk_finds_a_late_speaker(opened):
    cards = []
    sound = Sound(None, cards.copy)
    sound.chime("win")
    sound.hush()
    cards.append(SPEAKER)
    until(lambda: sound.look_for_speakers() or sound.chime("win") or is_playing())
    assert opened == ["Speaker"]


def is_playing():
    return pygame.mixer.get_init() and pygame.mixer.get_busy()
