"""Hands a word from the staff screen to the one update path, by its command."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.word_book import WordBook

TIMEOUT_S = 170  # the staff's screen waits no longer


def keep_words(home: Home, book: WordBook) -> str | None:
    """Returns why it failed, if it did. The trial follows once the staff have left the screen."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            book.save(Path(scratch))
            done = subprocess.run(
                [sys.executable, "-P", "-m", "doodlebox", "words", "install", scratch, "--wait=0"],
                env=os.environ | {"DOODLEBOX_HOME": str(home.root)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                timeout=TIMEOUT_S,
                check=False,
            )
    except (DoodleboxError, OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    said = done.stderr.strip().rpartition("\n")[2]
    return (said or f"exit code {done.returncode}") if done.returncode else None
