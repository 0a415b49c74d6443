"""The settings in force, for people and for programs. The PIN shows only as set or not."""

from collections.abc import Iterator, Sequence
from typing import Any

from doodlebox.config.layers import Layer, Source, deciding
from doodlebox.config.settings import Settings
from doodlebox.config.values import as_text

VALUE_COLUMNS = 44


def as_tree(settings: Settings) -> dict[str, Any]:
    tree = settings.model_dump(mode="json")
    tree["staff"]["pin"] = settings.staff.pin and "set"
    return tree


def with_sources(settings: Settings, layers: Sequence[Layer]) -> Iterator[str]:
    """Lines that are nested as in a file, each value followed by the layer that it comes from."""

    def lines(tree: dict[str, Any], prefix: str) -> Iterator[str]:
        for name, value in tree.items():
            key, start = prefix + name, f"{'  ' * prefix.count('.')}{name}:"
            if value and isinstance(value, dict):
                yield start
                yield from lines(value, f"{key}.")
            else:
                sources = " and ".join(layer.source for layer in deciding(layers, key))
                shown = f"{start} {as_text(key, value)}"
                yield f"{shown:<{VALUE_COLUMNS}}  # {sources or Source.DEFAULT}"

    yield from (f"# {layer.source}: {layer.path}" for layer in layers)
    yield from lines({k: v for k, v in as_tree(settings).items() if k != "format"}, "")
