"""From a bundle to one that a Coral can run."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer()

NO_COMPILER_EXIT = 3  # apart from a refusal, so that a script can go on without the twin


@app.command()
def check(model: Annotated[Path, Argument(help="A bundle's folder, or a .tflite file.")]) -> None:
    """Say, without the compiler, whether the Edge TPU will map every operator."""
    from doodlebox_tools.edgetpu.check import check_file

    print(check_file(model))


@app.command("compile")
def compile_for_edge_tpu(
    bundle: Annotated[Path, Argument(help="A bundle's folder.")],
    compiler: Annotated[str, Option(help="The compiler's name or path.")] = "edgetpu_compiler",
    check: Annotated[bool, Option(help="Run `check` first.")] = True,
) -> None:
    """Add the Edge TPU twin to a bundle. Exits with 3 if the compiler is not installed."""
    from doodlebox_tools.edgetpu.compiler import NoCompilerError, compile_bundle

    try:
        print(compile_bundle(bundle, compiler, check_first=check))
    except NoCompilerError as error:
        print(f"doodlebox-tools: {error}", file=sys.stderr)
        raise typer.Exit(NO_COMPILER_EXIT) from None
