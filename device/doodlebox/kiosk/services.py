"""The world outside the kiosk. The defaults touch none of it, which suits replays and tests."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from doodlebox.ipc.protocol import Message
from doodlebox.kiosk.audio.sound import Silence
from doodlebox.kiosk.desk import Desk
from doodlebox.kiosk.workers import AtOnce
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.scores import Scores
from doodlebox.storage.word_book import WordBook


@dataclass
class Services:
    sound: Silence = field(default_factory=Silence)
    scores: Scores = field(default_factory=lambda: Scores(None))
    model_worker: Executor = field(default_factory=AtOnce)
    disk_worker: Executor = field(default_factory=AtOnce)
    tell_watchdog: Callable[[Message], object] = lambda message: None
    wall_clock: Callable[[], datetime] = datetime.now
    random: Random = field(default_factory=Random)
    artist_worker: Executor = field(default_factory=AtOnce)
    desk: Desk = field(default_factory=Desk)
    has_multitouch: bool = False  # as far as is known before two fingers are seen
    hear_visit: Callable[[list[tuple[str, Sketch]]], object] = lambda rounds: None
    knows_order: bool = True  # False while a traced picture is replayed
    keep_words: Callable[[WordBook], str | None] = lambda book: None  # returns why it failed
    watched: bool = True  # whether anybody sees the screen
