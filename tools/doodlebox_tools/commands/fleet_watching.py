"""Seeing how boxes are, and steering them."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import WAIT_S, AsJson, Since, Until, Wait
from doodlebox.errors import DoodleboxError
from doodlebox.game.modes import mode_names
from doodlebox_tools.commands.fleet_options import (
    INVENTORY,
    TIMEOUT_S,
    Boxes,
    Inventory,
    SshConfig,
    Timeout,
    chosen_fleet,
)

fleet = typer.Typer()

Words = Annotated[str, Argument(help='One, or several with commas: "spider, hot dog".')]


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

    with chosen_fleet(boxes, inventory, ssh_config, timeout, quiet=as_json) as chosen:
        found = {n: {"last_play": None} | s.known() for n, s in readings.statuses(chosen).items()}
        if as_json:
            print_json({"format": 1, "boxes": {b.name: found.get(b.name) for b in chosen.boxes}})


@fleet.command()
def stats(
    boxes: Boxes = None,
    out: Annotated[Path, Option(help="The folder for the report and its CSVs.")] = Path("stats"),
    since: Since = None,
    until: Until = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Count visits and plays by day, hour, activity and language, and success by word."""
    from doodlebox_tools.fleet import readings, report
    from doodlebox_tools.fleet.tallies import Period

    if since and until and until < since:
        raise DoodleboxError(f"--until {until} is before --since {since}")
    period = Period(since, until)
    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        counts = readings.counts(chosen, period)
        if any(counts.values()):  # else the last report is better
            print(f"wrote {report.write_report(counts, period, out)}, and CSV files beside it")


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

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        readings.logs(chosen, lines, since, out)


@fleet.command()
def screen(
    boxes: Boxes = None,
    out: Annotated[Path, Option(help="The folder for a PNG of each box.")] = Path("screens"),
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Fetch a picture of each box's screen, with all that visitors drew left out."""
    from doodlebox_tools.fleet import readings

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        readings.screens(chosen, out)


@fleet.command()
def doctor(
    boxes: Boxes = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Run each box's own checks, and show what to do."""
    from doodlebox_tools.fleet import steering

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        steering.doctor(chosen)


@fleet.command()
def ban(
    words: Words,
    boxes: Boxes = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Keep words out of the game from now on."""
    from doodlebox_tools.fleet import steering

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        steering.change_bans(chosen, "ban", words)


@fleet.command()
def unban(
    words: Words,
    boxes: Boxes = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Let banned words back in."""
    from doodlebox_tools.fleet import steering

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        steering.change_bans(chosen, "unban", words)


@fleet.command()
def mode(
    name: Annotated[str, Argument(help=", ".join(mode_names()))],
    boxes: Boxes = None,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Set the mode that is offered first, and that the start button plays."""
    from doodlebox_tools.fleet import steering

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        steering.set_mode(chosen, name)


@fleet.command()
def restart(
    boxes: Boxes = None,
    wait: Wait = WAIT_S,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Start the game again on each box, as soon as no visitor is playing there."""
    from doodlebox_tools.fleet import steering

    with chosen_fleet(boxes, inventory, ssh_config, timeout) as chosen:
        steering.restart(chosen, wait)


@fleet.command()
def watch(
    boxes: Boxes = None,
    run: Annotated[
        str | None, Option(help="A shell command for when a box goes down or comes back.")
    ] = None,
    every: Annotated[float, Option(min=0, max=86_400, help="Seconds between checks.")] = 30,
    after: Annotated[int, Option(min=1, help="Checks that it takes to change a state.")] = 3,
    checks: Annotated[int, Option(min=0, help="Stop after so many; by default, never.")] = 0,
    inventory: Inventory = INVENTORY,
    ssh_config: SshConfig = None,
    timeout: Timeout = TIMEOUT_S,
) -> None:
    """Keep a live table of the boxes, and run a command when one goes down or comes back."""
    from doodlebox_tools.fleet import watch

    with chosen_fleet(boxes, inventory, ssh_config, timeout, has_progress=False) as chosen:
        watch.watch(chosen, every, after, run, checks)
