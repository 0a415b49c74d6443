"""Saving a box to one file, and restoring it."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from doodlebox.cli.options import WAIT_S, ReplaceScores, Wait
from doodlebox.commands.updates import run_update
from doodlebox.storage.home import Home
from doodlebox.system.durable import replacing

app = typer.Typer()


@app.command()
def backup(out: Annotated[Path, Argument(help="The zip file to write, or - for a pipe.")]) -> None:
    """Save scores, settings, bans, model and picture index."""
    from doodlebox.updating import backup

    with (
        nullcontext(sys.stdout.buffer)
        if out == Path("-")
        else replacing(out, backup.PRIVATE) as file
    ):
        gaps = backup.save(Home.find(), file).gaps
    for gap in gaps.values():
        print(f"doodlebox: {gap}", file=sys.stderr)
    raise typer.Exit(backup.INCOMPLETE if gaps else 0)


@app.command()
def restore(
    file: Annotated[Path, Argument(help="A file from `backup`.")],
    wait: Wait = WAIT_S,
    replace_scores: ReplaceScores = False,
) -> None:
    """Make this box the one in a backup: all of it, or none."""
    from doodlebox.updating import restoring

    run_update(
        lambda installer: restoring.restore(installer, file, replace_scores=replace_scores), wait
    )
