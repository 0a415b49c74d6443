"""The open sound card, which follows the speakers as they come and go."""

import io
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from threading import Lock

import pygame

from doodlebox.kiosk.audio.speakers import SoundCard

RATE_HZ = 22_050
VOICE_CHANNEL = 0
TRIES = 3  # for each change of cards; ALSA writes every failure to the journal
log = logging.getLogger(__name__)


class Mixer:
    """`follow_cards` and `speak` are for one worker thread. The rest never wait for it."""

    def __init__(
        self, chimes: Mapping[str, bytes], find_cards: Callable[[], list[SoundCard]] | None
    ) -> None:
        """Without `find_cards` it takes the system's default."""
        self._samples, self._find_cards = chimes, find_cards
        self._chimes: dict[str, pygame.mixer.Sound] = {}
        self._cards: list[SoundCard] = []
        self._tries_left = TRIES
        self._reopening = Lock()
        self.is_open = False
        if find_cards:
            os.environ["ALSA_CARD"] = "0"  # adding a variable is not safe on the worker's thread

    def follow_cards(self) -> None:
        if self._find_cards and (cards := self._find_cards()) != self._cards:
            self._cards, self._tries_left = cards, TRIES
        if not self._tries_left:
            return
        with self._reopening:
            self.is_open, self._chimes = False, {}
            pygame.mixer.quit()
            names = [card.name for card in self._cards] if self._find_cards else [""]
            opened = next((name for name in names if self._open(name)), None)
        self._tries_left = 0 if opened in names[:1] else self._tries_left - 1

    def speak(self, wav: bytes, volume: float) -> None:
        voice = pygame.mixer.Sound(io.BytesIO(wav))
        voice.set_volume(volume)
        pygame.mixer.Channel(VOICE_CHANNEL).play(voice)

    def chime(self, name: str, volume: float) -> None:
        with self._held() as usable:
            if usable and name in self._chimes:
                self._chimes[name].set_volume(volume)
                self._chimes[name].play()

    def is_speaking(self) -> bool:
        with self._held() as usable:
            return usable and pygame.mixer.Channel(VOICE_CHANNEL).get_busy()

    def hush(self) -> None:
        with self._held() as usable:
            if usable:
                pygame.mixer.Channel(VOICE_CHANNEL).stop()

    @contextmanager
    def _held(self) -> Iterator[bool]:
        """Whether a card is open, in which case it stays so until the block ends."""
        if not self._reopening.acquire(blocking=False):
            yield False
            return
        try:
            yield self.is_open
        finally:
            self._reopening.release()

    def _open(self, card: str) -> bool:
        if card:
            os.environ["ALSA_CARD"] = card
        try:
            pygame.mixer.init(RATE_HZ, -16, 1, allowedchanges=0)
        except pygame.error as error:
            log.info("no sound from %s: %s", card or "the default card", error)
            return False
        pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
        self._chimes = {name: pygame.mixer.Sound(buffer=b) for name, b in self._samples.items()}
        self.is_open = True
        return True
