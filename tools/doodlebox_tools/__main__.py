"""The `doodlebox-tools` command."""

import sys

from doodlebox.console import new_app, run_app
from doodlebox_tools.commands import model

TOOLS_EXTRA = {"torch", "matplotlib", "PIL", "httpx", "onnxruntime", "cairocffi"}

app = new_app("Train, measure and ship Doodlebox models.")
app.add_typer(model.app)


def main() -> None:
    try:
        run_app(app, "doodlebox-tools")
    except ModuleNotFoundError as error:
        if error.name not in TOOLS_EXTRA:
            raise
        sys.exit(f'doodlebox-tools: {error.name} is missing; run: pip install ".[tools]"')


if __name__ == "__main__":
    main()
