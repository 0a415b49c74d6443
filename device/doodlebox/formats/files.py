"""Reading files into checked models. A fault names the file, the place and the cause."""

import math
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from doodlebox.errors import DoodleboxError
from doodlebox.formats.plain_yaml import BadYamlError, Document
from doodlebox.formats.schema import first_fault

MAX_YAML_BYTES = 2_000_000
MAX_JSON_BYTES = 20_000_000
SAVE_AS_UTF8 = "save it again as UTF-8"
Model = TypeVar("Model", bound=BaseModel)


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def known_format(ours: int) -> AfterValidator:
    """The check for a stored file's `format` field."""

    def check(found: int) -> int:
        if found != ours:
            cause = "needs a newer Doodlebox" if found > ours else "is unknown"
            raise ValueError(f"{found} {cause}; this release reads format {ours}")
        return found

    return AfterValidator(check)


def read_bytes(path: Path, max_bytes: int | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(-1 if max_bytes is None else max_bytes + 1)
    except OSError as error:
        raise DoodleboxError(f"{path}: {error.strerror}") from None
    if max_bytes is not None and len(content) > max_bytes:
        raise DoodleboxError(f"{path}: over the limit of {max_bytes:,} bytes")
    return content


def read_text(
    path: Path, max_bytes: int, encoding: str = "utf-8-sig", remedy: str = SAVE_AS_UTF8
) -> str:
    try:
        return read_bytes(path, max_bytes).decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"not {error.encoding.upper()} text; {remedy}"
        raise DoodleboxError(f"{path}: line {line}: {cause}") from None


def read_json(path: Path, model: type[Model]) -> Model:
    return parse_json(read_text(path, MAX_JSON_BYTES), path, model)


def parse_json(content: str | bytes, path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(content)
    except ValidationError as error:
        raise DoodleboxError(f"{path}: {explain(error, model)}") from None


def read_yaml(path: Path, model: type[Model]) -> Model:
    try:
        document = Document(read_text(path, MAX_YAML_BYTES), model)
    except BadYamlError as error:
        raise DoodleboxError(f"{path}: {error}") from None
    try:
        return model.model_validate(document.value or {})
    except ValidationError as error:
        place, fault = first_fault(error, model)
        line = document.line_of(place)
        raise DoodleboxError(f"{path}: {f'line {line}: ' if line else ''}{fault}") from None


def yaml_bytes(tree: dict[str, Any]) -> bytes:
    return yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=math.inf).encode()


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    """The first fault, as `key: cause`."""
    return first_fault(error, model)[1]
