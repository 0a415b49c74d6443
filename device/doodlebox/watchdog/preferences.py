"""The mode and the volume: the settings' own, unless staff have since chosen others."""

import logging
from pathlib import Path

from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.storage.staff_choices import Choices

log = logging.getLogger(__name__)


class Preferences:
    def __init__(self, path: Path, settings: Settings) -> None:
        self._path, self._settings, self._choices = path, settings, Choices.load(path)

    @property
    def mode(self) -> str:
        game = self._settings.game
        then, chosen = self._choices.mode or (None, game.first_mode)
        return chosen if then == game.first_mode and chosen in game.modes else game.first_mode

    @mode.setter
    def mode(self, mode: str) -> None:
        self._choose(mode=(self._settings.game.first_mode, mode))

    @property
    def volume(self) -> int:
        then, chosen = self._choices.volume or (None, 0)
        return chosen if then == self._settings.sound.volume else self._settings.sound.volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._choose(volume=(self._settings.sound.volume, volume))

    def _choose(self, **choices: object) -> None:
        self._choices = self._choices.model_copy(update=choices)
        try:
            self._choices.save(self._path)
        except DoodleboxError as error:
            log.warning("%s", error)
