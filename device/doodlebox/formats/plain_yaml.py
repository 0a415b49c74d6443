"""YAML as people type it. Every scalar stays text until a model types it, so `no`, `9:30` and
`017` hold no traps."""

import re
from typing import Any, Literal, get_args, get_origin

import yaml

from doodlebox.formats.braces import entries, fold
from doodlebox.formats.schema import Place, fields_of, item_kind, takes_key

MAX_DEPTH = 20
MAX_VALUES = 50_000  # with aliases written out
MAX_VALUE_CHARS = 10_000
TOO_BIG = f"too deep or too long; the limits are {MAX_DEPTH} levels and {MAX_VALUES:,} values"

LINE_START = re.compile(r"^[-\xa0 ]*(?:[\w -]+:[\xa0 ]+)?", re.MULTILINE)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
DECIMAL_COMMA = re.compile(r"0,\d+|\d+,\d\d?")  # not 1,000, which may be a thousand
HINTS = (
    (r"^\s*\t", "indent with spaces, not tabs"),
    (r"^```", "remove the ``` lines"),
    (r": +[^\"'\[{].*: |: +[*@%`]|: +\{\w+\}", "put quotes around the text"),
    (r"(^|[{,])[- ]*[A-Za-z]\w*:[^\s/]", "put a space after the colon"),
)


class BadYamlError(ValueError):
    def __init__(self, mark: Any, cause: str) -> None:
        super().__init__(f"line {mark.line + 1}: {cause}")


class Document:
    """Dicts, lists and text, with the keys spelled as `kind` has them."""

    def __init__(self, text: str, kind: Any) -> None:
        self._rows = text.splitlines()
        self._lines: dict[Place, int] = {}
        root = self._compose(text)
        self.value = None if root is None else self._plain(root, (), kind)

    def line_of(self, place: Place) -> int | None:
        """That of the nearest key which is written."""
        place = tuple(fold(part) if isinstance(part, str) else part for part in place)
        found = (self._lines.get(place[:length]) for length in range(len(place), 0, -1))
        return next(filter(None, found), None)

    def _compose(self, text: str) -> Any:
        if control := CONTROL.search(text):
            mark = yaml.Mark("", 0, text.count("\n", 0, control.start()), 0, None, 0)
            raise BadYamlError(mark, "holds a control character; save it as plain UTF-8 text")
        if "\xa0" in text:  # a web page's indents are no-break spaces
            text = LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
        try:
            _screen(text)
            return yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            raise BadYamlError(error.problem_mark, self._cause(error)) from None

    def _cause(self, error: Any) -> str:
        line, start = error.problem_mark.line, error.context_mark
        row = "".join(self._rows[line : line + 1])[:MAX_VALUE_CHARS]
        if hint := next((hint for sign, hint in HINTS if re.search(sign, row)), None):
            return f"{error.problem}; {hint}"
        if start and start.line != line:
            return f"{error.context} from line {start.line + 1}, {error.problem}"
        return str(error.problem)

    def _plain(self, node: yaml.Node, place: Place, kind: Any) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
            raise BadYamlError(node.start_mark, TOO_BIG)
        if isinstance(node, yaml.MappingNode):
            return {} if kind is str else self._mapping(node, place, kind)  # as in `title: {Art}`
        if isinstance(node, yaml.SequenceNode):
            inner, filled = item_kind(kind), (item for item in node.value if not _is_empty(item))
            return [self._plain(item, (*place, n), inner) for n, item in enumerate(filled)]
        if get_origin(kind) is Literal and node.value.lower() in get_args(kind):
            return node.value.lower()
        if kind is float and DECIMAL_COMMA.fullmatch(node.value):
            return node.value.replace(",", ".")
        return None if _is_empty(node) else node.value

    def _mapping(self, node: yaml.MappingNode, place: Place, kind: Any) -> dict[str, Any]:
        """Only a dict's keys stay as typed. A key left empty keeps its default."""
        mapping, fields, inner = {}, fields_of(kind), item_kind(kind)
        for key_node, value_node in entries(node, self._rows, fields):
            name = self._claim(key_node, place)
            if value_node is None:
                cause = "has no value; write `key: value`, and quote any text that holds a comma"
                raise BadYamlError(key_node.start_mark, f"{key_node.value} {cause}")
            field = fields.get(name)
            value = self._plain(value_node, (*place, name), field.annotation if field else inner)
            if value is None and field and str(field.default).startswith("#"):
                value = self._bare_colour(key_node)
            if value is not None or not takes_key(kind, name):  # the model will name that fault
                mapping[key_node.value if inner else name] = value
        return mapping

    def _claim(self, key: yaml.Node, place: Place) -> str:
        if not isinstance(key, yaml.ScalarNode):
            raise BadYamlError(key.start_mark, "a key must be plain text")
        name = fold(key.value)
        if first := self._lines.get((*place, name)):
            raise BadYamlError(key.start_mark, f"{key.value} is set twice; first on line {first}")
        self._lines[(*place, name)] = key.start_mark.line + 1
        return name

    def _bare_colour(self, key: yaml.Node) -> str | None:
        """YAML takes `ink: #223344` for an empty value and a comment."""
        found = re.match(r"\s*:\s+(#\w+)", self._rows[key.end_mark.line][key.end_mark.column :])
        return found[1] if found else None


def _screen(text: str) -> None:
    """Goes before `compose`, which drops tags and anchors, and recurses in C without a limit."""
    depth = 0
    unused_anchors: dict[str | None, Any] = {}
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or count > 3 * MAX_VALUES:
            raise BadYamlError(event.start_mark, TOO_BIG)
        if isinstance(event, yaml.AliasEvent):
            unused_anchors.pop(event.anchor, None)
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor:
                unused_anchors[event.anchor] = event.start_mark
            if event.tag:
                raise BadYamlError(event.start_mark, "put quotes around text that starts with !")
            if len(event.value) > MAX_VALUE_CHARS:
                raise BadYamlError(event.start_mark, f"a value over {MAX_VALUE_CHARS:,} characters")
            if event.style == '"' and CONTROL.search(event.value):
                raise BadYamlError(event.start_mark, "use single quotes around a backslash")
    for mark in unused_anchors.values():
        raise BadYamlError(mark, "put quotes around text that starts with &")


def _is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
