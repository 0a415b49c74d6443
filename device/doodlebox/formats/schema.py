"""What a pydantic model expects at each place, and its faults in a user's words."""

import difflib
import re
from collections.abc import Collection
from enum import EnumType
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

Place = tuple[int | str, ...]

CAUSES = {
    "missing": "missing; add it",
    "model_type": "expected lines of `key: value`",
    "dict_type": "expected lines of `key: value`",
    "tuple_type": "expected a list, such as [one, another]",
    "string_type": "expected one text; put quotes around it if it starts with { or [",
}


def fields_of(kind: Any) -> dict[str, FieldInfo]:
    """Empty unless `kind` is a model, or a choice of them."""
    models = (getattr(choice, "model_fields", {}) for choice in _choices(kind))
    return {name: field for fields in models for name, field in fields.items()}


def item_kind(kind: Any) -> Any:
    """The type of a list's items or a dict's values."""
    inner = [arg for choice in _choices(kind) for arg in get_args(choice) if arg is not ...]
    return inner[-1] if inner else None


def takes_key(kind: Any, key: str) -> bool:
    """False if `kind` is a model, or a dict with a fixed set of keys, and lacks this one."""
    names: Collection[str] = fields_of(kind)
    if get_origin(kind) is dict:
        (keys,) = _choices(get_args(kind)[0])
        names = list(keys) if isinstance(keys, EnumType) else get_args(keys)
    return not names or key in names


def first_fault(error: ValidationError, model: type[BaseModel]) -> tuple[Place, str]:
    """Its place, and `key: cause`. A newer format or a mistyped key explains the other faults."""
    fault = min(
        error.errors(), key=lambda f: (f["loc"] != ("format",), f["type"] != "extra_forbidden")
    )
    place = tuple(part for part in fault["loc"] if part != "[key]")
    cause = CAUSES.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    if fault["type"] == "extra_forbidden":
        cause = _unknown_key(model, place)
    if fault["type"] in ("model_type", "dict_type") and re.match(
        r"[\w -]+:\S", str(fault["input"])
    ):
        cause += "; put a space after the colon"
    return place, f"{'.'.join(map(str, place))}: {cause}" if place else cause


def _unknown_key(kind: Any, place: Place) -> str:
    for part in place[:-1]:
        fields = fields_of(kind)
        kind = fields[str(part)].annotation if part in fields else item_kind(kind) or kind
    keys = list(fields_of(kind))
    if close := difflib.get_close_matches(str(place[-1]), keys, 1):
        return f"unknown key; did you mean {close[0]}?"
    return f"unknown key; use {', '.join(keys)}"


def _choices(kind: Any) -> list[Any]:
    if get_origin(kind) is Annotated:
        return _choices(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [choice for arg in get_args(kind) for choice in _choices(arg)]
    return [kind]
