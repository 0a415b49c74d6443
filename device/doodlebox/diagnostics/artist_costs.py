"""What the artist costs on this machine, in processor time and in memory."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from doodlebox.artist.artist import Artist
from doodlebox.artist.weights import WEIGHTS_FILE
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.doodles import doodle


def artist_costs(venue: Venue, most_words: int) -> dict[str, Any] | None:
    """Over words that are evenly spread. It finishes the first third of its own drawings."""
    artist = Artist.of(venue.recognizer, venue.vocabulary)
    if not (artist and artist.words):
        return None
    load_ms, _ = _timed(artist.load)
    ms: dict[str, list[float]] = {"a drawing": [], "an ending": []}
    for word in artist.words[:: -(-len(artist.words) // most_words)]:
        spent, drawing = _timed(partial(artist.draw, word, 0))
        ms["a drawing"].append(spent)
        if drawing:
            spent, _ = _timed(partial(artist.finish, word, drawing.first_share(1 / 3), 0))
            ms["an ending"].append(spent)
    return {
        "load_ms": load_ms,
        "ms": {
            name: {f"p{at}": round(float(np.percentile(values, at)), 1) for at in (50, 90, 99)}
            for name, values in ms.items()
            if values
        },
        "memory_mb": _most_memory_mb(venue),
    }


def _timed(job: Callable[[], Any]) -> tuple[float, Any]:
    began = time.process_time()
    result = job()
    return round((time.process_time() - began) * 1000, 1), result


def _most_memory_mb(venue: Venue) -> float:
    """The file, and all that is allocated at the worst moment: going on from a long beginning."""
    tracemalloc.start()
    try:
        if artist := Artist.of(venue.recognizer, venue.vocabulary):
            artist.finish(artist.words[0], doodle("bicycle"), 0)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    return round((peak + len(venue.recognizer.bundle.files[WEIGHTS_FILE])) / 1e6, 1)
