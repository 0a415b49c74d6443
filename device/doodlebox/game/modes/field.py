"""A mode's name as a field of a settings file or a message."""

from typing import Annotated

from pydantic import AfterValidator

from doodlebox.game.modes import mode_named

ModeName = Annotated[str, AfterValidator(lambda typed: mode_named(typed).name)]
