"""The `config` commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import WAIT_S, Add, AsJson, Config, Drop, DryRun, Hardware, Model, Wait
from doodlebox.commands.updates import run_update, version_commands
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind

app = typer.Typer()
group = version_commands(Kind.SETTINGS, "Show, check, install or roll back the settings.")
app.add_typer(group, name=Kind.SETTINGS.command)


@group.command()
def show(as_json: AsJson = False, config: Config = None) -> None:
    """Print the settings in force, and where each comes from."""
    from doodlebox.config import showing
    from doodlebox.kiosk.loading import settings_in_force

    settings, layers, fault = settings_in_force(Home.find(config))
    if as_json:
        print_json(showing.as_tree(settings))
    else:
        print(*showing.with_sources(settings, layers), sep="\n")
    if fault:
        raise DoodleboxError(fault)


@group.command()
def check(
    file: Annotated[Path | None, Argument(help="By default, the box's own.")] = None,
    config: Annotated[Path | None, Option(hidden=True)] = None,
    model: Model = None,
) -> None:
    """Refuse a bad settings file, naming the key and the remedy."""
    from doodlebox.config.layers import read_layers
    from doodlebox.kiosk.loading import load_venue, remarks_on

    home = Home.find(file or config)
    venue = load_venue(home, model)
    files = " with ".join(str(layer.path) for layer in read_layers(home))
    if fault := venue.refused_pictures or venue.undrawable:
        raise DoodleboxError(f"{files}: {fault}")
    counts = f"{len(venue.vocabulary.prompts)} prompts, {len(venue.languages)} languages"
    print(f"{files or f'no {home.settings}, so the defaults'}: good; {counts}")
    for remark in remarks_on(venue, home):
        print(f"warning: {remark}", file=sys.stderr)


@group.command()
def install(
    source: Annotated[Path, Argument(help="A settings file.")],
    dry_run: DryRun = False,
    add: Add = False,
    drop: Drop = False,
    hardware: Hardware = False,
    wait: Wait = WAIT_S,
) -> None:
    """Lay a file over the box's own settings: self-test, switch between games and confirm."""
    from doodlebox.config.preview import Intent
    from doodlebox.updating.sent_settings import Delivery, install_settings, preview_settings

    delivery = Delivery.read(source, Intent(add, drop, hardware).checked())
    if not dry_run:
        run_update(lambda installer: install_settings(installer, delivery), wait)
        return
    found = preview_settings(Home.find(), delivery)
    print(*found.changes or ["no setting would change"], sep="\n")
    if found.refusal:
        raise DoodleboxError(f"{source}: {found.refusal}")


@group.command(hidden=True)
def receive(
    size: Annotated[int, Option(min=1)],
    dry_run: DryRun = False,
    add: Add = False,
    drop: Drop = False,
    hardware: Hardware = False,
    shared: bool = False,
    wait: Wait = WAIT_S,
) -> None:
    """What `doodlebox-tools fleet config` runs over SSH."""
    from doodlebox.config.preview import Intent
    from doodlebox.updating import receiving

    intent, source = Intent(add, drop, hardware, shared), sys.stdin.fileno()
    if dry_run:
        print(receiving.preview(Home.find(), source, size, intent).model_dump_json())
    else:
        run_update(
            lambda installer: receiving.receive(installer, Kind.SETTINGS, source, size, intent),
            wait,
            as_json=True,
        )
