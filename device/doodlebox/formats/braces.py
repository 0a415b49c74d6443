"""The entries of a YAML mapping, as the person who typed them between braces meant them.

There YAML ends a value at any comma, and takes `pin:4821` for one word. Either way it makes a key
that has no value, and which nobody meant.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

import yaml

NO_SPACE = re.compile(r"([A-Za-z][\w -]*):([^\"'].*)")


def entries(
    node: yaml.MappingNode, rows: Sequence[str], fields: Collection[str]
) -> list[tuple[Any, Any]]:
    """`rows` are the file's lines. A key still without its colon gets None for a value."""
    found: list[tuple[Any, Any]] = []
    for key, value in node.value:
        if not node.flow_style or not _is_unquoted(key) or _has_colon(key, value, rows):
            found.append((key, value))
        elif glued := NO_SPACE.fullmatch(key.value):
            found.append((_with_text(key, glued[1]), _with_text(key, glued[2])))
        elif found and _is_unquoted(found[-1][1]) and _is_more_text(key.value, fields):
            last_key, last = found.pop()
            is_tight = key.start_mark.column == last.end_mark.column + 1
            text = f"{last.value}{',' if is_tight else ', '}{key.value}"
            found.append((last_key, _with_text(key, text)))
        else:
            found.append((key, None))
    return found


def fold(key: str) -> str:
    """`Round seconds` is `round_seconds`."""
    return "_".join(key.lower().split()).replace("-", "_")


def _is_more_text(text: str, fields: Collection[str]) -> bool:
    """Not if it starts as an entry would, as in `{name: attic, host ops@b}`."""
    return not any(fold(start) in fields for start in (text, re.split(r"[ :=]", text)[0]))


def _is_unquoted(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and bool(node.value)


def _has_colon(key: Any, value: Any, rows: Sequence[str]) -> bool:
    after = rows[key.end_mark.line][key.end_mark.column : key.end_mark.column + 80]
    return bool(value.value != "" or after.lstrip().startswith(":"))


def _with_text(node: Any, text: str) -> yaml.ScalarNode:
    return yaml.ScalarNode(node.tag, text, node.start_mark, node.end_mark)
