"""Doodlebox guesses what you draw."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from doodlebox.errors import DoodleboxError

if TYPE_CHECKING:
    from doodlebox.recognition.recognizer import Guess, Recognizer

__all__ = ["DoodleboxError", "Guess", "Recognizer"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that commands which need no model start without numpy.
    if name in __all__:
        return getattr(import_module("doodlebox.recognition.recognizer"), name)
    raise AttributeError(f"module 'doodlebox' has no attribute {name!r}")
