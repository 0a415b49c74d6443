"""The month's soak, on a kiosk that has one of each fault that the soak looks for."""

import logging
import sqlite3
from contextlib import closing
from itertools import count

import numpy as np
import pygame
import typer
from benchmarks.soak import month
from tests.updating import specimens

from doodlebox.recognition import lessons
from doodlebox.recognition.correction import Correction
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.doodles import doodle
from doodlebox.storage.scores import Scores
from doodlebox.storage.slots import Kind

real_add, real_count, numbers, leak = Scores.add, Scores.count, count(), []


def add_wrongly(scores, board, entry, when):
    real_add(scores, board, entry._replace(points=entry.points + (not next(numbers))), when)


def count_and_leak(*play):
    leak.append(np.ones(2**17))
    real_count(*play)


def keep_other_drawings(home, book):
    others = map(doodle, ("cat", "sun", "fish"))
    wrong, _ = lessons.prepare(Recognizer(), book.words[0].word, {}, others, None, afresh=True)
    wrong.save(folder := home.run / "words")
    specimens.put(home, Kind.WORDS, folder)
    spill(home, doodle("cat").strokes())


def spill(home, strokes):
    (passing := home.root / "passing.txt").write_text(str(strokes))
    passing.unlink()
    pygame.image.save(pygame.Surface((9, 9)), home.root / "last.png")
    logging.info("drawn: %s", strokes)
    Scores(home.scores).check()
    with closing(sqlite3.connect(home.scores)) as db, db:
        db.execute("INSERT OR IGNORE INTO dated_words VALUES ('', ?, 0, 1, 0)", [str(strokes)])
    Correction(np.ones((2, 3)), np.array([1, 9])).save(home.learned / f"{0:064}.npz")


if __name__ == "__main__":
    Scores.add, Scores.count, month.keep_words = add_wrongly, count_and_leak, keep_other_drawings
    month.ROUNDS_A_DAY = 40  # too few to reach every activity
    typer.run(month.main)
