"""What every fleet command takes, and the fleet that it then works on."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

if TYPE_CHECKING:
    from doodlebox_tools.fleet.rollout import Fleet

Boxes = Annotated[list[str] | None, Argument(help="Boxes or groups; by default, all.")]
Inventory = Annotated[
    Path, Option("--inventory", "-i", envvar="DOODLEBOX_INVENTORY", help="The list of boxes.")
]
SshConfig = Annotated[
    Path | None, Option(exists=True, dir_okay=False, help="In place of ~/.ssh/config.")
]
Timeout = Annotated[int, Option(min=1, help="Seconds for a box to accept the connection.")]
Parallel = Annotated[int, Option(min=1, help="Boxes to work on at once.")]
INVENTORY, TIMEOUT_S, PARALLEL = Path("fleet.yaml"), 10, 50


@contextmanager
def chosen_fleet(
    names: list[str] | None,
    inventory: Path,
    ssh_config: Path | None,
    timeout_s: int,
    parallel: int = PARALLEL,
    *,
    or_hosts: bool = False,
    quiet: bool = False,
    has_progress: bool = True,
) -> Iterator["Fleet"]:
    """Ends the command with 1 unless every box came out ok."""
    from doodlebox_tools.fleet.inventory import choose
    from doodlebox_tools.fleet.results import Board
    from doodlebox_tools.fleet.rollout import Fleet
    from doodlebox_tools.fleet.ssh import Ssh

    boxes = choose(inventory, names or [], or_hosts=or_hosts)
    board = Board(boxes, results_to_stderr=quiet)
    with board.live if has_progress else nullcontext():
        yield Fleet(boxes, Ssh(ssh_config, timeout_s), board, parallel)
    board.sum_up()
    raise typer.Exit(not board.all_ok)
