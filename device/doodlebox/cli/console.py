"""What both commands share: one message for a user's mistake, and a non-zero exit."""

import io
import os
import sys

import orjson
import typer

from doodlebox.errors import DoodleboxError


def new_app(help_text: str) -> typer.Typer:
    return typer.Typer(
        help=help_text, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
    )


def print_json(value: object) -> None:
    sys.stdout.write(orjson.dumps(value).decode() + "\n")


def run_app(app: typer.Typer, name: str) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # it would land in stdout
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # as JSON must be
    try:
        app(prog_name=name)
    except DoodleboxError as error:
        sys.exit(f"{name}: {error}")
    except OSError as error:
        sys.exit(
            f"{name}: {error.filename}: {error.strerror}" if error.filename else f"{name}: {error}"
        )
