"""Guessing and replaying files of drawings."""

import sys
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import orjson
import typer
from typer import Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Files, Model, StrokeLayout
from doodlebox.cli.progress import track_answers
from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for
from doodlebox.game.judging import LITTLE_ONES_LEVEL, MAX_LEVEL
from doodlebox.storage.home import Home

if TYPE_CHECKING:
    from doodlebox.recognition.recognizer import Guess
    from doodlebox.sketch.strokes import Sketch

app = typer.Typer()


@app.command()
def guess(
    files: Files,
    top: Annotated[int, Option(min=1, help="Guesses for each drawing.")] = 3,
    layout: StrokeLayout = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Guess each drawing, a line each, in order."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox.sketch.batches import in_batches
    from doodlebox.sketch.files.source import STDIN
    from doodlebox.sketch.readers import read_all
    from doodlebox.system.cores import on_processes

    recognizer, line = Recognizer(model), _json_line if as_json else _plain_line
    sketches = (drawing.sketch for drawing in read_all(files, layout=layout))

    def lines(batch: "list[Sketch]") -> list[str]:
        return [line(guesses) for guesses in recognizer.guess_batch(batch, top)]

    # A program on the other end of a pipe may be waiting for each answer.
    is_live = STDIN in files and not sys.stdin.seekable()
    batches = (
        (lines([sketch]) for sketch in sketches)
        if is_live
        else on_processes(lines, in_batches(sketches))
    )
    for answer in track_answers(chain.from_iterable(batches), "Guessing"):
        print(answer, flush=is_live)


def _json_line(guesses: "list[Guess]") -> str:
    return orjson.dumps({"guesses": [{"label": label, "p": p} for label, p in guesses]}).decode()


def _plain_line(guesses: "list[Guess]") -> str:
    return ", ".join(f"{label} {p:.1%}" for label, p in guesses) or "(blank)"


@app.command()
def replay(
    files: Files,
    level: Annotated[int | None, Option(min=1, max=MAX_LEVEL, help="By default, 1.")] = None,
    little_ones: Annotated[bool, Option("--little-ones", help="Judge as Little Ones.")] = False,
    learn: Annotated[bool, Option("--learn", help="Learn from each, as from a visit.")] = False,
    layout: StrokeLayout = None,
    config: Config = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Play each drawing as a round, with its word as the prompt."""
    from doodlebox.kiosk.automation.replay import Referee
    from doodlebox.kiosk.loading import load_venue, with_learner
    from doodlebox.sketch.readers import read_all

    if little_ones and level:
        raise DoodleboxError("--little-ones has no levels; leave out --level")
    level = LITTLE_ONES_LEVEL if little_ones else level or 1
    home = Home.find(config)
    venue = with_learner(load_venue(home, model), home)
    if learn and not venue.learner:
        raise DoodleboxError("--learn needs `learning: {from_visitors: yes}` in the settings")
    referee, rounds, wins, unplayed = Referee(venue, level, learns=learn), 0, 0, dict[str, str]()
    for drawing in track_answers(read_all(files, need_words=True, layout=layout), "Replaying"):
        word = drawing.word or ""
        drawing.check_times()
        result = referee.play(drawing, word)
        if not result and word not in unplayed:
            try:
                label_for(word, venue.recognizer.labels, drawing.place)
                unplayed[word] = "skipped, never a prompt"
            except DoodleboxError as error:
                print(error, file=sys.stderr)
                unplayed[word] = "skipped, not a word that the model knows"
        rounds, wins = rounds + bool(result), wins + bool(result and result.won)
        if as_json:
            print_json({"word": word} | (result._asdict() if result else {"skipped": True}))
        elif result and result.won:
            print(f"{word}: won in {result.seconds:.1f} s, {result.points} points")
        else:
            print(f"{word}: {'missed' if result else unplayed[word]}")
    if rounds and not as_json:
        print(f"{wins} of {rounds} rounds won ({wins / rounds:.1%})", file=sys.stderr)
