"""Seeing, and undoing, what the box has learned from its visitors."""

from typing import Annotated

import typer
from typer import Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config
from doodlebox.storage.home import Home

app = typer.Typer()


@app.command()
def learned(
    undo: Annotated[bool, Option("--undo", help="Forget all of it.")] = False,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Show what learning from visitors has gained."""
    from doodlebox.config.loading import read_settings
    from doodlebox.recognition.learner import Learner, forget_visitors
    from doodlebox.recognition.recognizer import Recognizer

    home = Home.find(config)
    if undo:
        forget_visitors(home.learned)
    is_on = read_settings(home).learning.from_visitors
    kept = Learner(Recognizer.untaught(None), home.learned).kept
    rounds, words = int(kept.counts.sum()), len(kept.words)
    if as_json:
        tally = {name: getattr(kept, name) for name in ("played", "won", "won_without", "dropped")}
        print_json({"from_visitors": is_on, "rounds": rounds, "words": words} | tally)
        return
    if undo:
        print("all that it learned is forgotten")
    print(f"learning from visitors is {'on' if is_on else 'off, and what it learned is unused'}")
    print(f"learned from {rounds:,} rounds of {words} words; {kept.dropped} corrections dropped")
    if kept.played:
        shares = (
            f"{kept.won / kept.played:.1%} passed level 1, and {kept.won_without / kept.played:.1%}"
        )
        print(f"of {kept.played:,} rounds since, {shares} would have without it")
