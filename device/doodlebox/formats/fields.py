"""Types for the values that people type into more than one kind of file."""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from doodlebox.formats.files import known_format


def as_list(value: Any) -> Any:
    """`languages: en, fr` and `en; fr` mean what `[en, fr]` does."""
    if not isinstance(value, str):
        return value
    return [part.strip() for part in re.split(r"[,;\n]", value) if part.strip()]


Version1 = Annotated[int, known_format(1)]
# A Mac may save an accent as a character of its own.
Composed = AfterValidator(lambda text: unicodedata.normalize("NFC", text))
Percent = Annotated[int, Field(ge=0, le=100), BeforeValidator(lambda v: str(v).rstrip("% "))]
# A language's code, such as `zh`. A country after it makes no difference to us.
Locale = Annotated[
    str,
    Field(pattern=r"^[a-z]{2,3}$"),
    BeforeValidator(lambda code: re.split(r"[-_]", str(code).strip().lower())[0]),
]
Names = Annotated[tuple[str, ...], BeforeValidator(as_list)]
