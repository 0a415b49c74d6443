"""Installing, listing and rolling back models, picture indexes and releases."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import orjson
import typer
from typer import Argument, Option

from doodlebox.cli.options import WAIT_S, AsJson, ReplaceScores, Wait
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind

if TYPE_CHECKING:
    from doodlebox.updating.installer import Installer, Outcome

app = typer.Typer()

DESCRIPTIONS = {
    Kind.MODEL: ("the model", "A bundle's folder."),
    Kind.GALLERY: ("the picture index", "An index's folder."),
    Kind.RELEASE: ("the software", "A folder of wheels."),
}


def run_update(
    job: Callable[["Installer"], "Outcome"], wait_s: float, as_json: bool = False
) -> None:
    from doodlebox.updating.installer import exclusive_installer

    def tell(step: str) -> None:
        if as_json:
            _send({"step": step})
        elif sys.stderr.isatty():
            print(f"{step}...", file=sys.stderr)

    with exclusive_installer(Home.find(), wait_s, tell) as installer:
        outcome = job(installer)
    _send({"format": 1, **outcome._asdict()}) if as_json else print(outcome.text)


def _send(message: dict[str, object]) -> None:
    with suppress(OSError):  # once it has all arrived, an update does not need its sender
        os.write(sys.stdout.fileno(), orjson.dumps(message) + b"\n")


def version_commands(kind: Kind, help_text: str) -> typer.Typer:
    group = typer.Typer(help=help_text, no_args_is_help=True)

    @group.command("list")
    def list_versions() -> None:
        """Show the active version, and the one that `rollback` returns to."""
        slot = Home.find().slot(kind)
        roles = {slot.named("previous"): "previous", slot.named("current"): "on trial"}
        for version, role in reversed((roles | {slot.named("good"): "active"}).items()):
            print(f"{role:<9} {version}")

    @group.command()
    def rollback(wait: Wait = WAIT_S, as_json: AsJson = False) -> None:
        """Return to the version before."""
        run_update(lambda installer: installer.rollback(kind), wait, as_json)

    return group


def _add_commands(kind: Kind, thing: str, source_help: str) -> None:
    group = version_commands(kind, f"Install, list or roll back {thing}.")
    app.add_typer(group, name=kind.command)

    @group.command()
    def install(source: Annotated[Path, Argument(help=source_help)], wait: Wait = WAIT_S) -> None:
        """Check, stage, self-test, switch between games and confirm; or else go back."""
        run_update(lambda installer: installer.install(kind, source), wait)


for described, texts in DESCRIPTIONS.items():
    _add_commands(described, *texts)


@app.command(hidden=True)
def receive(
    what: str,
    size: Annotated[int, Option(min=1)],
    wait: Wait = WAIT_S,
    replace_scores: ReplaceScores = False,
) -> None:
    """What `doodlebox-tools` runs over SSH. Prints a JSON line for each step, and for the end."""
    from doodlebox.updating.receiving import receive

    run_update(
        lambda installer: receive(
            installer, what, sys.stdin.fileno(), size, replace_scores=replace_scores
        ),
        wait,
        True,
    )


@app.command(hidden=True)
def stick(folder: Path) -> None:
    """What doodlebox-stick.service runs, once it has mounted a USB stick."""
    from doodlebox.ipc.stick import ANSWER_FILE, JOB_FILE, Request
    from doodlebox.system.durable import write_durably
    from doodlebox.updating.stick import serve

    home = Home.find()
    answer = serve(home, Request.model_validate_json((home.run / JOB_FILE).read_bytes()), folder)
    write_durably(home.run / ANSWER_FILE, answer.model_dump_json().encode())


@app.command(hidden=True)
def self_test(kind: Kind, folder: Annotated[Path | None, Argument()] = None) -> None:
    from doodlebox.updating.self_test import run_self_test

    run_self_test(Home.find(), kind, folder)
