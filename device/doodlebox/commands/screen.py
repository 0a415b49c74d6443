"""Seeing and restarting the game from afar."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from doodlebox.cli.console import print_json
from doodlebox.cli.options import WAIT_S, AsJson, Wait
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.system.durable import write_durably
from doodlebox.system.waiting import comes_true

app = typer.Typer()

PICTURE_S, COMES_UP_S = 10, 90


@app.command()
def screen(out: Annotated[Path, Argument(help="The PNG file to write, or - for a pipe.")]) -> None:
    """Take a picture of the screen, with all that visitors drew left out."""
    from doodlebox.ipc.protocol import SCREEN_FILE, TakePicture
    from doodlebox.watchdog import client

    home = Home.find()
    path = home.run / SCREEN_FILE

    def taken_ns() -> int | None:
        return path.stat().st_mtime_ns if path.exists() else None

    before = taken_ns()
    client.ask(home, TakePicture())
    if not comes_true(lambda: taken_ns() != before, PICTURE_S):
        raise DoodleboxError("the kiosk sent no picture; see `doodlebox status`")
    if out == Path("-"):
        sys.stdout.buffer.write(path.read_bytes())
    else:
        write_durably(out, path.read_bytes())


@app.command()
def restart(wait: Wait = WAIT_S, as_json: AsJson = False) -> None:
    """Start the game again, as soon as no visitor is playing."""
    from doodlebox.ipc.protocol import Restart
    from doodlebox.system.locks import holder
    from doodlebox.watchdog import client

    home = Home.find()
    before = holder(home.kiosk_lock)
    client.ask(home, Restart())
    is_waiting = not comes_true(lambda: holder(home.kiosk_lock) != before, wait)
    if not is_waiting and not comes_true(lambda: client.status(home).kiosk.healthy, COMES_UP_S):
        raise DoodleboxError("the kiosk stopped, and has not come up; see `doodlebox doctor`")
    text = "the kiosk will restart between visitors" if is_waiting else "the kiosk has restarted"
    print_json({"format": 1, "text": text, "waiting": is_waiting}) if as_json else print(text)
