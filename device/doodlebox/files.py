"""Reading the files that people edit, and writing files that survive a power cut."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from doodlebox.errors import DoodleboxError

MAX_YAML_BYTES = 2_000_000
# YAML would take `ink: #223344` for an empty value and a comment.
BARE_COLOUR = re.compile(rb"^( *\w+: +)(#[0-9a-fA-F]{6})(?=\s|$)", re.MULTILINE)
Model = TypeVar("Model", bound=BaseModel)


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DoodleboxError(f"{path}: {error.strerror}") from None


def read_yaml(path: Path, model: type[Model]) -> Model:
    """Every scalar stays text until the model types it, so `no`, `9:30` and `017` hold no traps."""
    if path.is_file() and path.stat().st_size > MAX_YAML_BYTES:
        raise DoodleboxError(f"{path}: over the limit of {MAX_YAML_BYTES:,} bytes")
    lines: dict[tuple[object, ...], int] = {}
    try:
        root = yaml.compose(BARE_COLOUR.sub(rb'\1"\2"', read_bytes(path)), yaml.CBaseLoader)
        return model.model_validate(_plain(root, (), lines) or {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tab = "; indent with spaces, not tabs" if _line_has_tab(path, line) else ""
        raise DoodleboxError(f"{path}: line {line}: {error.problem}{tab}") from None
    except yaml.YAMLError:
        raise DoodleboxError(f"{path}: not UTF-8 text; save it again as UTF-8") from None
    except ValidationError as error:
        place = tuple(error.errors()[0]["loc"])
        known = [place[:n] for n in range(len(place), 0, -1) if place[:n] in lines]
        line_text = f"line {lines[known[0]]}: " if known else ""
        raise DoodleboxError(f"{path}: {line_text}{explain(error, model)}") from None


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    """The first fault, as `key: cause`."""
    fault = error.errors()[0]
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        keys = _keys_at(model, fault["loc"][:-1])
        close = difflib.get_close_matches(str(fault["loc"][-1]), keys, 1)
        cause = f"unknown key; did you mean {close[0]}?" if close else f"unknown key; use {keys}"
    elif fault["type"] == "model_type":
        cause = "expected lines of `key: value`"
    key = ".".join(str(part) for part in fault["loc"] if part != "[key]")
    return f"{key}: {cause}" if key else cause


def _plain(node: yaml.Node | None, place: tuple[object, ...], lines: dict[Any, int]) -> Any:
    """Dicts, lists and text, noting each place's line. A key left empty keeps its default."""
    if node is None:
        return None
    if len(place) > 20 or len(lines) > MAX_YAML_BYTES // 10:
        raise yaml.MarkedYAMLError(problem="too deep or too long", problem_mark=node.start_mark)
    lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*place, index), lines) for index, item in enumerate(node.value)]
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.style or node.value not in ("", "~", "null") else None
    mapping = {}
    for key_node, value_node in node.value:
        key = str(key_node.value)
        if (*place, key) in lines:
            problem = f"{key} is set twice; first on line {lines[(*place, key)]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=key_node.start_mark)
        lines[(*place, key)] = key_node.start_mark.line + 1
        if (value := _plain(value_node, (*place, key), lines)) is not None:
            mapping[key] = value
    return mapping


def _line_has_tab(path: Path, line: int) -> bool:
    return any(b"\t" in text for text in read_bytes(path).splitlines()[line - 1 : line])


def _keys_at(model: Any, place: Sequence[object]) -> list[str]:
    for part in place:
        if isinstance(part, str) and part in model.model_fields:
            kind = model.model_fields[part].annotation
            inner = (k for k in (kind, *get_args(kind)) if hasattr(k, "model_fields"))
            model = next(inner, model)
    return list(model.model_fields)
