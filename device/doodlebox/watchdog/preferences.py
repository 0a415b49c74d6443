"""The mode and the volume: the settings' own, unless staff have since chosen others."""

from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.staff_choices import load_choices, save_choices


class Preferences:
    def __init__(self, home: Home, settings: Settings) -> None:
        self.unsaved: str | None = None  # why the volume in force is not on the disk
        self._home, self._settings = home, settings
        self._choices = self._stored = load_choices(home)

    @property
    def mode(self) -> str:
        game = self._settings.game
        then, chosen = self._choices.mode or (None, game.first_mode)
        return (
            chosen if then == game.first_mode and chosen in game.enabled_modes else game.first_mode
        )

    @property
    def volume(self) -> int:
        then, chosen = self._choices.volume or (None, 0)
        return chosen if then == self._settings.sound.volume else self._settings.sound.volume

    def choose_mode(self, mode: str) -> None:
        """Raises DoodleboxError, and changes nothing, if the choice cannot be saved."""
        choices = self._choices.model_copy(update={"mode": (self._settings.game.first_mode, mode)})
        save_choices(self._home, choices)
        self._choices = self._stored = choices
        self.unsaved = None

    def choose_volume(self, volume: int) -> None:
        """Holds even if it cannot be saved, since staff must be able to quieten any box."""
        chosen = (self._settings.sound.volume, volume)
        self._choices = self._choices.model_copy(update={"volume": chosen})
        self.save()

    def save(self) -> None:
        try:
            if self._choices != self._stored:
                save_choices(self._home, self._choices)
            self._stored, self.unsaved = self._choices, None
        except DoodleboxError as error:
            self.unsaved = f"{error}; the volume holds only until a restart"

    def reload(self) -> bool:
        """Takes up choices that another process stored, as a restore does. True if it did."""
        if (stored := load_choices(self._home)) == self._stored:
            return False
        self._choices = self._stored = stored
        self.unsaved = None
        return True
