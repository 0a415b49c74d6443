"""Saving a box to one file, and restoring it."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from doodlebox.cli.options import WAIT_S, Wait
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
        for line in backup.save(Home.find(), file):
            print(line, file=sys.stderr)


@app.command()
def restore(
    file: Annotated[Path, Argument(help="A file from `backup`.")], wait: Wait = WAIT_S
) -> None:
    """Make this box the one in a backup."""
    from doodlebox.updating import backup

    run_update(lambda installer: backup.restore(installer, file), wait)
