"""What was seen to happen, written down at once so that it outlives a kill."""

import json
from typing import Any

from doodlebox.storage.home import Home


class Sightings:
    def __init__(self, home: Home) -> None:
        self._path = home.run / "sightings"
        self._file = self._path.open("a", buffering=1)

    def note(self, topic: str, *values: object) -> None:
        self._file.write(json.dumps([topic, *values]) + "\n")

    def of(self, topic: str) -> list[list[Any]]:
        with self._path.open() as lines:
            return [values for about, *values in map(json.loads, lines) if about == topic]
