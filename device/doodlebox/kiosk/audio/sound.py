"""The voice and the chimes. With no sound card the box plays silently."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from doodlebox.kiosk.audio.mixer import RATE_HZ, Mixer
from doodlebox.kiosk.audio.speakers import SoundCard
from doodlebox.kiosk.audio.speech import Speech
from doodlebox.languages.language import Language

NOTE_S = 0.09
# Semitones above middle C.
CHIMES = {"tap": (19,), "win": (12, 16, 19, 24), "miss": (7, 4), "hurry": (12, 12)}


class Silence:
    volume = 0

    def say(self, text: str, language: Language, *, urgent: bool = True) -> None:
        """An urgent remark cuts off the one before; any other is dropped while that one lasts."""

    def chime(self, name: str) -> None:
        pass

    def hush(self) -> None:
        pass

    def look_for_speakers(self) -> None:
        """Move to a better sound card, if one has been plugged in or ours has gone."""


class Sound(Silence):
    """Speech and the opening of a sound card, which can take seconds, share one worker thread."""

    def __init__(
        self, speech: Speech | None, find_cards: Callable[[], list[SoundCard]] | None = None
    ) -> None:
        self._speech, self._worker = speech, ThreadPoolExecutor(1, "sound")
        self._mixer = Mixer({name: _bells(notes) for name, notes in CHIMES.items()}, find_cards)
        self._turn = 0
        self._job = self._search = self._worker.submit(self._mixer.follow_cards)

    def say(self, text: str, language: Language, *, urgent: bool = True) -> None:
        busy = not self._job.done() or self._mixer.is_speaking()
        if self._speech and self.volume and (urgent or not busy):
            self.hush()
            self._job = self._worker.submit(self._speak, self._speech, text, language, self._turn)

    def chime(self, name: str) -> None:
        self._mixer.chime(name, self.volume / 100)

    def hush(self) -> None:
        self._turn += 1
        self._mixer.hush()

    def look_for_speakers(self) -> None:
        if self._search.done():
            self._search = self._worker.submit(self._mixer.follow_cards)

    def _speak(self, speech: Speech, text: str, language: Language, turn: int) -> None:
        wav = speech.wav(text, language) if self._mixer.is_open and turn == self._turn else None
        if wav and turn == self._turn:
            self._mixer.speak(wav, self.volume / 100)


def _bells(semitones: tuple[int, ...]) -> bytes:
    seconds = np.arange(int(RATE_HZ * (NOTE_S * len(semitones) + 0.35))) / RATE_HZ
    wave = np.zeros_like(seconds)
    for index, semitone in enumerate(semitones):
        age = (seconds - index * NOTE_S).clip(0)
        envelope = np.exp(-14 * age) * (age / 0.004).clip(0, 1)
        wave += np.sin(2 * np.pi * 261.63 * 2 ** (semitone / 12) * age) * envelope
    return (wave * 7000).astype(np.int16).tobytes()
