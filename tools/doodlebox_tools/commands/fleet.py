"""Sending things to boxes, and fetching them back."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.options import WAIT_S, Add, Drop, DryRun, Hardware, ReplaceScores, Wait
from doodlebox.storage.slots import Kind
from doodlebox_tools.commands import fleet_watching
from doodlebox_tools.commands.fleet_options import (
    INVENTORY,
    PARALLEL,
    TIMEOUT_S,
    Boxes,
    Inventory,
    Parallel,
    SshConfig,
    Timeout,
    chosen_fleet,
)

app = typer.Typer()
fleet = typer.Typer(help="Look after the boxes in an inventory, over SSH.", no_args_is_help=True)
app.add_typer(fleet, name="fleet")
fleet.add_typer(fleet_watching.fleet)

Part = StrEnum("Part", [kind.command for kind in Kind])  # type: ignore[misc]


@app.command()
def flash(
    bundle: Annotated[Path, Argument(help="A bundle's folder.")],
    targets: Annotated[
        list[str], Argument(help="SSH hosts, boxes or groups; or the path of a mounted SD card.")
    ],
    dry_run: DryRun = False,
    wait: Wait = WAIT_S,
    parallel: Parallel = PARALLEL,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Put a model on boxes: one canary first, then the rest at once."""
    from doodlebox_tools.fleet import card, changes

    cards = {mount: card.find_home(Path(mount)) for mount in filter(card.is_card, targets)}
    for mount, home in cards.items():
        print(f"{mount}: {card.flash(home, Kind.MODEL, bundle, dry_run=dry_run)}")
    if hosts := [target for target in targets if target not in cards]:
        with chosen_fleet(hosts, inventory, ssh_config, timeout, parallel, or_hosts=True) as chosen:
            changes.update(chosen, Kind.MODEL, bundle, wait, dry_run=dry_run)


@fleet.command()
def build(
    out: Annotated[Path, Argument(help="A new folder for the wheels.")],
    python: Annotated[str, Option(help="The boxes': 3.11 on Bookworm, 3.13 on Trixie.")] = "3.11",
    machine: Annotated[str, Option(help="The boxes' processor.")] = "aarch64",
    voices: Annotated[bool, Option(help="Add Piper, for boxes installed with --voices.")] = False,
    project: Annotated[Path, Option(help="Doodlebox's source folder.")] = Path(),
) -> None:
    """Gather a release's wheels, for `fleet update`. Needs the network; the boxes do not."""
    from doodlebox_tools.fleet import wheels

    print(wheels.build(project, out, python, machine, voices=voices))


@fleet.command()
def update(
    source: Annotated[Path, Argument(help="A folder: wheels, a bundle, a picture index or words.")],
    boxes: Boxes = None,
    dry_run: DryRun = False,
    wait: Wait = WAIT_S,
    parallel: Parallel = PARALLEL,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Send software, a model, a picture index or words: one canary first, then the rest at once."""
    from doodlebox.updating.contents import kind_of
    from doodlebox_tools.fleet import changes

    with chosen_fleet(boxes, inventory, ssh_config, timeout, parallel) as chosen:
        changes.update(chosen, kind_of(source), source, wait, dry_run=dry_run)


@fleet.command()
def words(
    box: Annotated[str, Argument(help="The box, or the SSH host, that was taught them.")],
    out: Annotated[Path, Option(help="A folder, for `fleet update`.")] = Path("words"),
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Fetch a box's taught words, to send them to others."""
    from doodlebox_tools.fleet import readings

    with chosen_fleet([box], inventory, ssh_config, timeout, or_hosts=True) as chosen:
        readings.taught_words(chosen, out)


@fleet.command()
def config(
    file: Annotated[Path, Argument(help="A settings file. The files that it names go with it.")],
    boxes: Boxes = None,
    dry_run: DryRun = False,
    add: Add = False,
    drop: Drop = False,
    hardware: Hardware = False,
    wait: Wait = WAIT_S,
    parallel: Parallel = PARALLEL,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Lay settings over the boxes' own: one canary first, then the rest at once."""
    from doodlebox.config.preview import Intent
    from doodlebox_tools.fleet import settings

    intent = Intent(add, drop, hardware).checked()
    with chosen_fleet(boxes, inventory, ssh_config, timeout, parallel) as chosen:
        settings.send(chosen, file, intent, wait, dry_run=dry_run)


@fleet.command()
def rollback(
    part: Part,
    boxes: Boxes = None,
    only: Annotated[str | None, Option("--from", help="Only boxes on this version.")] = None,
    dry_run: DryRun = False,
    wait: Wait = WAIT_S,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Return to the version before, on all boxes at once."""
    from doodlebox_tools.fleet import changes

    kind = next(kind for kind in Kind if kind.command == part)
    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        changes.rollback(chosen, kind, only, wait, dry_run=dry_run)


@fleet.command()
def backup(
    boxes: Boxes = None,
    out: Annotated[Path, Option(help="The folder for a dated zip of each box.")] = Path("backups"),
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Fetch each box's scores, settings, bans, model, picture index and taught words."""
    from doodlebox_tools.fleet import readings

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        readings.backups(chosen, out)


@fleet.command()
def restore(
    file: Annotated[Path, Argument(help="A file from `fleet backup`.")],
    box: Annotated[str, Argument(help="The box, or the SSH host, to put it on.")],
    replace_scores: ReplaceScores = False,
    dry_run: DryRun = False,
    wait: Wait = WAIT_S,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Make a replacement box the one in a backup, scores included."""
    from doodlebox_tools.fleet import changes

    with chosen_fleet([box], inventory, ssh_config, timeout, or_hosts=True) as chosen:
        changes.restore(chosen, file, wait, replace_scores=replace_scores, dry_run=dry_run)
