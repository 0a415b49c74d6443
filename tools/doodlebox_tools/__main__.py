"""The `doodlebox-tools` command."""

import sys

from doodlebox.cli.console import new_app, run_app
from doodlebox_tools.commands import artist, card, edgetpu, fleet, gallery, lab, measure, model

EXTRAS = {
    "fleet": ("jinja2", "flatbuffers", "nobodd"),
    "tools": ("torch", "httpx", "joblib", "matplotlib"),
    "gallery": ("transformers", "sentencepiece", "cv2"),
    "lab": ("torchvision", "onnx", "onnxruntime"),
    "bench": ("cairocffi",),
}

app = new_app("Train, measure and ship Doodlebox models.")
for group in (model, measure, lab, edgetpu, card, fleet, gallery):
    app.add_typer(group.app)
app.add_typer(artist.app, name="artist")


def main() -> None:
    try:
        run_app(app, "doodlebox-tools")
    except ModuleNotFoundError as error:
        for extra, modules in EXTRAS.items():
            if error.name in modules:
                sys.exit(f'doodlebox-tools: {error.name} is missing; run: pip install ".[{extra}]"')
        raise


if __name__ == "__main__":
    main()
