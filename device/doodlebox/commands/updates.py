"""Installing, listing and rolling back models, settings, picture indexes and releases."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.home import Home
from doodlebox.slots import Kind

app = typer.Typer()

Wait = Annotated[float, Option(min=0, help="Seconds to wait for a visitor to finish.")]
WAIT_S = 600
GROUPS = {
    Kind.MODEL: ("model", "the model", "A bundle's folder."),
    Kind.SETTINGS: ("config", "the settings", "A settings file."),
    Kind.GALLERY: ("gallery", "the picture index", "An index's folder."),
    Kind.RELEASE: ("release", "the software", "A folder of wheels."),
}


def _group(kind: Kind) -> typer.Typer:
    name, thing, source_help = GROUPS[kind]
    group = typer.Typer(help=f"Install, list or roll back {thing}.", no_args_is_help=True)

    @group.command()
    def install(source: Annotated[Path, Argument(help=source_help)], wait: Wait = WAIT_S) -> None:
        """Check, stage, self-test, switch between games and confirm; or else go back."""
        from doodlebox.updating import installer

        print(installer.install(Home.find(), kind, source, wait))

    @group.command("list")
    def list_versions() -> None:
        """Show the active version, and the one that `rollback` returns to."""
        slot = Home.find().slot(kind)
        roles = {slot.named("previous"): "previous", slot.named("current"): "on trial"}
        for version, role in reversed((roles | {slot.named("good"): "active"}).items()):
            print(f"{role:<9} {version}")

    @group.command()
    def rollback(wait: Wait = WAIT_S) -> None:
        """Return to the version before."""
        from doodlebox.updating import installer

        print(installer.rollback(Home.find(), kind, wait))

    app.add_typer(group, name=name)
    return group


groups = {kind: _group(kind) for kind in Kind}


@groups[Kind.SETTINGS].command()
def check(
    file: Annotated[Path | None, Argument(help="By default, the box's own.")] = None,
    config: Annotated[Path | None, Option(hidden=True)] = None,
) -> None:
    """Refuse a bad settings file, naming the key and the remedy."""
    from doodlebox.kiosk.loading import load_venue

    home = Home.find(file or config)
    venue = load_venue(home)
    where = home.settings if home.settings.exists() else f"no {home.settings}, so the defaults"
    print(
        f"{where}: good; {len(venue.vocabulary.prompts)} prompts, {len(venue.languages)} languages"
    )


@app.command()
def backup(out: Annotated[Path, Argument(help="The zip file to write.")]) -> None:
    """Save scores, settings, bans, model and picture index."""
    from doodlebox.updating import backup

    backup.save(Home.find(), out)


@app.command()
def restore(
    file: Annotated[Path, Argument(help="A file from `backup`.")], wait: Wait = WAIT_S
) -> None:
    """Make this box the one in a backup."""
    from doodlebox.updating import backup

    for line in backup.restore(Home.find(), file, wait):
        print(line)


@app.command(hidden=True)
def self_test(kind: Kind, folder: Annotated[Path | None, Argument()] = None) -> None:
    from doodlebox.updating.rehearsal import rehearse

    rehearse(Home.find(), kind, folder)
