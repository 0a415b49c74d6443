"""The `doodlebox` command."""

import os
from typing import Annotated

import typer

from doodlebox.cli.console import new_app, run_app
from doodlebox.commands import (
    backups,
    box,
    config,
    draw,
    find,
    guess,
    learned,
    play,
    screen,
    teach,
    updates,
)

app = new_app("A kiosk that guesses what you draw.")
for group in (play, guess, draw, find, teach, learned, box, screen, config, updates, backups):
    app.add_typer(group.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("doodlebox"))
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle BLAS threads cost start-up time
    os.umask(os.umask(0) & ~0o070)  # the services and ops share the data folder through a group
    run_app(app, "doodlebox")


if __name__ == "__main__":
    main()
