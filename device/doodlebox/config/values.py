"""Settings as a table, from `display.rotation` to 90: the form in which files are compared."""

from collections.abc import Mapping
from typing import Any

from doodlebox.config.settings import Settings
from doodlebox.formats.files import yaml_bytes

PIN = "staff.pin"

Values = dict[str, Any]


def named_values(settings: Settings) -> Values:
    """Only those that their file names."""
    return flattened(settings.model_dump(mode="json", exclude_unset=True, exclude={"format"}))


def all_values(settings: Settings) -> Values:
    return flattened(settings.model_dump(mode="json", exclude={"format"}))


def as_yaml(values: Values) -> bytes:
    return yaml_bytes({"format": 1} | nested(values))


def as_text(key: str, value: Any) -> str:
    """For a person to read, so never the PIN itself."""
    if value is None or key == PIN:
        return "not set" if value is None else "set"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return f"[{', '.join(value)}]"
    return f"{value:g}" if isinstance(value, float) else str(value)


def flattened(tree: Mapping[str, Any], prefix: str = "") -> Values:
    values: Values = {}
    for name, value in tree.items():
        key = f"{prefix}{name}"
        values |= flattened(value, f"{key}.") if isinstance(value, dict) else {key: value}
    return values


def nested(values: Values) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, value in values.items():
        *sections, name = key.split(".")
        branch = tree
        for section in sections:
            branch = branch.setdefault(section, {})
        branch[name] = value
    return tree
