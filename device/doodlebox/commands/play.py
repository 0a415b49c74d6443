"""Playing, and guessing from files."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Files, Model
from doodlebox.errors import DoodleboxError
from doodlebox.game.judging import LITTLE_ONES_LEVEL, MAX_LEVEL
from doodlebox.storage.home import Home

app = typer.Typer()


@app.command()
def run(config: Config = None) -> None:
    """Start the game. Keys: Enter start, M mode, C clear, S skip, F12 staff, Esc quit."""
    from doodlebox.commands import services

    services.run_pair(Home.find(config))


@app.command(hidden=True)
def kiosk() -> None:
    from doodlebox.commands import services

    services.kiosk(Home.find())


@app.command(hidden=True)
def watchdog() -> None:
    from doodlebox.commands import services

    services.watchdog(Home.find())


@app.command()
def guess(
    files: Files,
    top: Annotated[int, Option(min=1, help="Guesses for each drawing.")] = 3,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Guess each drawing, a line each, in order."""
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox.sketch.readers import read_all

    recognizer = Recognizer(model)
    for drawing in read_all(files):
        guesses = recognizer.guess(drawing.sketch, top)
        if as_json:
            print_json({"guesses": [{"label": label, "p": p} for label, p in guesses]})
        else:
            print(", ".join(f"{label} {p:.1%}" for label, p in guesses) or "(blank)")


@app.command()
def replay(
    files: Files,
    level: Annotated[int | None, Option(min=1, max=MAX_LEVEL, help="By default, 1.")] = None,
    little_ones: Annotated[bool, Option("--little-ones", help="Judge as Little Ones.")] = False,
    learn: Annotated[bool, Option("--learn", help="Learn from each, as from a visit.")] = False,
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
    referee, rounds, wins = Referee(venue, level, learns=learn), 0, 0
    for drawing in read_all(files, need_words=True):
        word = drawing.word or ""
        result = referee.play(drawing, word)
        rounds, wins = rounds + bool(result), wins + bool(result and result.won)
        if as_json:
            print_json({"word": word} | (result._asdict() if result else {"skipped": True}))
        elif result and result.won:
            print(f"{word}: won in {result.seconds:.1f} s, {result.points} points")
        else:
            print(f"{word}: {'missed' if result else 'skipped, never a prompt'}")
    if rounds and not as_json:
        print(f"{wins} of {rounds} rounds won ({wins / rounds:.1%})", file=sys.stderr)


@app.command()
def screenshots(
    out: Annotated[Path, Option(help="The folder for the pictures.")],
    size: Annotated[str, Option(metavar="WxH")] = "1280x720",
    language: Annotated[str | None, Option(help="A language's code, or its file.")] = None,
    config: Config = None,
) -> None:
    """Render every screen as a PNG file."""
    from doodlebox.config.settings import parse_size
    from doodlebox.kiosk.automation.screenshots import save_screenshots
    from doodlebox.kiosk.loading import load_venue, with_gallery
    from doodlebox.languages.language import load_language

    try:
        pixels = parse_size(size)
    except ValueError as error:
        raise DoodleboxError(f"--size {size}: {error}") from None
    home = Home.find(config)
    venue = with_gallery(load_venue(home), home)
    spoken = (
        load_language(language, Path(), venue.recognizer.labels) if language else venue.languages[0]
    )
    print(*save_screenshots(venue, pixels, spoken, out), sep="\n")


@app.command()
def bench(model: Model = None, as_json: AsJson = False) -> None:
    """Time each stage of a guess on every back end, every screen's frames, and start-up."""
    from doodlebox.diagnostics import benchmarks

    results = benchmarks.run_all(Home.find(), model)
    print_json(results) if as_json else benchmarks.show(results)
