import gzip
import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from doodlebox.kiosk.automation.replay import Referee
from doodlebox.kiosk.loading import load_venue
from doodlebox.sketch import binary
from doodlebox.sketch.doodles import WORDS, doodle
from doodlebox.sketch.readers import read_all
from picturing import inked, saved

GUESS = [sys.executable, "-m", "doodlebox", "guess", "--top", "1"]
CAT = json.dumps(doodle("cat").strokes()) + "\n"


def test_a_long_file_is_answered_in_order_up_to_its_fault(doodlebox, tmp_path):
    records = b"".join(binary.encode(doodle(word)) for word in WORDS)
    (path := tmp_path / "a.bin").write_bytes(records * 45 + b"cut")
    done = doodlebox("guess", path, "--json")
    labels = [json.loads(line)["guesses"][0]["label"] for line in done.stdout.splitlines()]
    assert (labels, done.returncode) == ([*WORDS] * 45, 1)
    assert "drawing 451" in done.stderr


@pytest.mark.parametrize(
    "content",
    [gzip.compress(binary.encode(doodle("cat"))), f'drawing\n"{CAT[:-1]}"'.encode()],
    ids=["bin.gz", "csv"],
)
def test_standard_input_is_told_by_its_start(content):
    assert subprocess.check_output([*GUESS, "-"], input=content).startswith(b"cat ")


def test_a_pipe_gets_each_answer_before_it_sends_the_next():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GUESS, "-"], **pipes) as child:
        for _ in range(2):
            print(CAT, file=child.stdin, flush=True)
            assert child.stdout.readline().startswith("cat ")


def test_progress_shows_on_a_terminal_and_stays_out_of_the_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (path := tmp_path / "a.json").write_text(CAT)
    (screen, terminal), shown = pty.openpty(), b""
    with subprocess.Popen([*GUESS, path], stdout=subprocess.PIPE, stderr=terminal) as child:
        os.close(terminal)
        with suppress(OSError):
            while part := os.read(screen, 4096):
                shown += part
        os.close(screen)
        assert child.stdout.read().startswith(b"cat ")
    assert b"Guessing" in shown


def test_replay_names_an_unknown_word_once_and_times_in_seconds(doodlebox, tmp_path):
    cat = doodle("cat").strokes()
    seconds = [[x, y, [n + i / 99 for i in range(len(x))]] for n, (x, y) in enumerate(cat)]
    records = [("huose", cat), ("huose", cat), ("rifle", cat), ("cat", seconds)]
    (path := tmp_path / "a.json").write_text(
        "\n".join(json.dumps({"word": word, "drawing": strokes}) for word, strokes in records)
    )
    done = doodlebox("replay", path)
    unknown, times = done.stderr.splitlines()
    assert unknown.endswith("line 1: the model does not know 'huose'; did you mean house?")
    assert "line 4: its times cannot be milliseconds" in times
    assert ["never a prompt" in line for line in done.stdout.splitlines()] == [False, False, True]


def test_a_replayed_picture_is_judged_without_order(home, tmp_path, monkeypatch):
    (path := tmp_path / "house.png").write_bytes(saved(inked(doodle("house"), 256, 4)))
    (drawing,), venue, seen = read_all([path], need_words=True), load_venue(home), set()
    real = venue.recognizer.raster
    monkeypatch.setattr(
        venue.recognizer, "raster", lambda s, **how: seen.add(s.ordered) or real(s, **how)
    )
    assert Referee(venue, 1).play(drawing, drawing.word).won
    assert seen == {False}
