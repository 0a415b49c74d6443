"""From a card with Raspberry Pi OS on it to one that installs itself."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.errors import DoodleboxError

app = typer.Typer()


class Screen(StrEnum):
    AUTO = "auto"
    HDMI = "hdmi"


@app.command()
def card(
    path: Annotated[
        Path, Argument(exists=True, help="The card's bootfs drive, or an .img or .img.xz file.")
    ],
    out: Annotated[Path | None, Option(help="The new image; by default, beside the old.")] = None,
    display: Annotated[Screen, Option(help="auto finds any official panel.")] = Screen.AUTO,
    wheels: Annotated[
        Path | None, Option(help="A folder from `fleet build`, in place of a download.")
    ] = None,
    project: Annotated[Path, Option(help="Doodlebox's source folder.")] = Path(),
) -> None:
    """Make a Raspberry Pi OS Lite card, or an image of one, install Doodlebox when it starts."""
    from doodlebox_tools.fleet import new_card
    from doodlebox_tools.progress import console

    if out and path.is_dir():
        raise DoodleboxError(f"{path}: is a drive, which is changed in place; leave out --out")
    with (
        new_card.payload(project, wheels, display) as gather,
        console.status("Gathering the software and writing it, which takes a few minutes"),
    ):
        if path.is_dir():
            new_card.prepare_volume(path, gather)
            done = f"{path} is ready. Eject the card, put it in the Pi, and switch on."
        else:
            stem = re.sub(r"(?i)(\.img)?(\.xz)?$", "", path.name)
            out = out or path.with_name(f"{stem}-doodlebox.img")
            new_card.prepare_image(path, out, gather)
            done = f'{out} is ready. Write it to a card with "Use custom" in Raspberry Pi Imager.'
    print(done, "Its first boot needs the internet.")
