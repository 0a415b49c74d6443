"""The voice and the chimes. With no sound card the box plays silently."""

import io
import logging
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame

from doodlebox.kiosk.audio.speech import Speech
from doodlebox.languages.language import Language

RATE_HZ = 22_050
NOTE_S = 0.09
# Semitones above middle C.
CHIMES = {"tap": (19,), "win": (12, 16, 19, 24), "miss": (7, 4), "hurry": (12, 12)}
log = logging.getLogger(__name__)


class Silence:
    volume = 0

    def say(self, text: str, language: Language, *, urgent: bool = True) -> None:
        """An urgent remark cuts off the one before; any other is dropped while that one lasts."""

    def chime(self, name: str) -> None:
        pass

    def hush(self) -> None:
        pass


class Sound(Silence):
    """All audio is on one worker thread, since opening a sound card can take seconds."""

    def __init__(self, speech: Speech | None) -> None:
        self._speech, self._worker = speech, ThreadPoolExecutor(1, "sound")
        self._chimes: dict[str, pygame.mixer.Sound] = {}
        self._turn = 0
        self._job = self._worker.submit(self._open)

    def say(self, text: str, language: Language, *, urgent: bool = True) -> None:
        busy = not self._job.done() or (self._chimes and pygame.mixer.Channel(0).get_busy())
        if self._speech and self.volume and (urgent or not busy):
            self.hush()
            self._job = self._worker.submit(self._speak, self._speech, text, language, self._turn)

    def chime(self, name: str) -> None:
        if chime := self._chimes.get(name):
            chime.set_volume(self.volume / 100)
            chime.play()

    def hush(self) -> None:
        self._turn += 1
        if self._chimes:
            pygame.mixer.Channel(0).stop()

    def _open(self) -> None:
        try:
            pygame.mixer.init(RATE_HZ, -16, 1, allowedchanges=0)
        except pygame.error as error:
            log.info("no sound: %s", error)
            return
        pygame.mixer.set_reserved(1)  # channel 0 is the voice's
        self._chimes = {
            name: pygame.mixer.Sound(buffer=_bells(notes)) for name, notes in CHIMES.items()
        }

    def _speak(self, speech: Speech, text: str, language: Language, turn: int) -> None:
        wav = speech.wav(text, language) if self._chimes and turn == self._turn else None
        if wav and turn == self._turn:
            voice = pygame.mixer.Sound(io.BytesIO(wav))
            voice.set_volume(self.volume / 100)
            pygame.mixer.Channel(0).play(voice)


def _bells(semitones: tuple[int, ...]) -> bytes:
    seconds = np.arange(int(RATE_HZ * (NOTE_S * len(semitones) + 0.35))) / RATE_HZ
    wave = np.zeros_like(seconds)
    for index, semitone in enumerate(semitones):
        age = (seconds - index * NOTE_S).clip(0)
        envelope = np.exp(-14 * age) * (age / 0.004).clip(0, 1)
        wave += np.sin(2 * np.pi * 261.63 * 2 ** (semitone / 12) * age) * envelope
    return (wave * 7000).astype(np.int16).tobytes()
