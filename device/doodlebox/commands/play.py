"""Playing, and looking at the kiosk without a visitor."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Model
from doodlebox.errors import DoodleboxError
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
def screenshots(
    out: Annotated[Path, Option(help="The folder for the pictures.")],
    size: Annotated[str, Option(metavar="WxH")] = "1280x720",
    language: Annotated[str | None, Option(help="A language's code, or its file.")] = None,
    config: Config = None,
) -> None:
    """Render every screen as a PNG file."""
    from doodlebox.config.settings import parse_size
    from doodlebox.kiosk.automation.screenshots import save_screenshots
    from doodlebox.kiosk.loading import load_venue, with_gallery, with_learner
    from doodlebox.languages.language import load_language

    try:
        pixels = parse_size(size)
    except ValueError as error:
        raise DoodleboxError(f"--size {size}: {error}") from None
    home = Home.find(config)
    venue = with_learner(with_gallery(load_venue(home), home), home)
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
