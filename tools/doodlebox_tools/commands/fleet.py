"""Sending things to boxes, and asking them how they are."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import WAIT_S, Add, AsJson, Drop, DryRun, Hardware, ReplaceScores, Wait
from doodlebox.storage.slots import Kind

if TYPE_CHECKING:
    from doodlebox_tools.fleet.rollout import Fleet

app = typer.Typer()
fleet = typer.Typer(help="Look after the boxes in an inventory, over SSH.", no_args_is_help=True)
app.add_typer(fleet, name="fleet")

Boxes = Annotated[list[str] | None, Argument(help="Boxes or groups; by default, all.")]
Inventory = Annotated[
    Path, Option("--inventory", "-i", envvar="DOODLEBOX_INVENTORY", help="The list of boxes.")
]
SshConfig = Annotated[
    Path | None, Option(exists=True, dir_okay=False, help="In place of ~/.ssh/config.")
]
Timeout = Annotated[int, Option(min=1, help="Seconds for a box to accept the connection.")]
Parallel = Annotated[int, Option(min=1, help="Boxes to work on at once.")]
Part = StrEnum("Part", [kind.command for kind in Kind])  # type: ignore[misc]
INVENTORY, TIMEOUT_S, PARALLEL = Path("fleet.yaml"), 10, 50


@contextmanager
def _fleet(
    names: list[str] | None,
    inventory: Path,
    ssh_config: Path | None,
    timeout_s: int,
    parallel: int = PARALLEL,
    *,
    or_hosts: bool = False,
    quiet: bool = False,
) -> Iterator["Fleet"]:
    """Ends the command with 1 unless every box came out ok."""
    from doodlebox_tools.fleet.inventory import choose
    from doodlebox_tools.fleet.results import Board
    from doodlebox_tools.fleet.rollout import Fleet
    from doodlebox_tools.fleet.ssh import Ssh

    boxes = choose(inventory, names or [], or_hosts=or_hosts)
    board = Board(boxes, results_to_stderr=quiet)
    with board.live:
        yield Fleet(boxes, Ssh(ssh_config, timeout_s), board, parallel)
    board.sum_up()
    raise typer.Exit(not board.all_ok)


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
        with _fleet(hosts, inventory, ssh_config, timeout, parallel, or_hosts=True) as chosen:
            changes.update(chosen, Kind.MODEL, bundle, wait, dry_run=dry_run)


@fleet.command()
def status(
    boxes: Boxes = None,
    as_json: AsJson = False,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Say which boxes are working, which only answer, and which do not."""
    from doodlebox_tools.fleet import readings

    with _fleet(boxes, inventory, ssh_config, timeout, quiet=as_json) as chosen:
        found = {n: {"last_play": None} | s.known() for n, s in readings.statuses(chosen).items()}
        if as_json:
            print_json({"format": 1, "boxes": {b.name: found.get(b.name) for b in chosen.boxes}})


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
    from doodlebox_tools.fleet import changes

    with _fleet(boxes, inventory, ssh_config, timeout, parallel) as chosen:
        changes.update(chosen, changes.kind_of(source), source, wait, dry_run=dry_run)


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

    with _fleet([box], inventory, ssh_config, timeout, or_hosts=True) as chosen:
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
    with _fleet(boxes, inventory, ssh_config, timeout, parallel) as chosen:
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
    with _fleet(boxes, inventory, ssh_config, timeout) as chosen:
        changes.rollback(chosen, kind, only, wait, dry_run=dry_run)


@fleet.command()
def stats(
    boxes: Boxes = None,
    out: Annotated[Path, Option(help="The folder for the report and its CSVs.")] = Path("stats"),
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Count plays by day, hour, mode and language, and success by word."""
    from doodlebox_tools.fleet import readings, report

    with _fleet(boxes, inventory, ssh_config, timeout) as chosen:
        if any((counts := readings.counts(chosen)).values()):  # else the last report is better
            print(f"wrote {report.write_report(counts, out)}, and CSV files beside it")


@fleet.command()
def logs(
    boxes: Boxes = None,
    lines: Annotated[int, Option(min=1, help="The last so many, from each box.")] = 50,
    since: Annotated[str | None, Option(help='As journalctl takes it: "2 hours ago".')] = None,
    out: Annotated[Path | None, Option(help="Write a file for each box in this folder.")] = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Show the kiosk's and the watchdog's journal."""
    from doodlebox_tools.fleet import readings

    with _fleet(boxes, inventory, ssh_config, timeout) as chosen:
        readings.logs(chosen, lines, since, out)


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

    with _fleet(boxes, inventory, ssh_config, timeout) as chosen:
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

    with _fleet([box], inventory, ssh_config, timeout, or_hosts=True) as chosen:
        changes.restore(chosen, file, wait, replace_scores=replace_scores, dry_run=dry_run)
