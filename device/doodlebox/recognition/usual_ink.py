"""How much ink players use for each word, which tells a finished drawing from a mere start."""

from typing import Annotated, Self

from pydantic import NonNegativeFloat

from doodlebox.formats.files import StrictModel, known_format, parse_json
from doodlebox.recognition.bundle import INK_FILE, Bundle
from doodlebox.sketch.strays import without_strays
from doodlebox.sketch.strokes import Sketch

FORMAT = 1


def ink_of(sketch: Sketch) -> float:
    """The length of its lines, in its own longer side."""
    return 0 if sketch.is_blank else float(without_strays(sketch).fitted(0j, 1).ink_so_far()[-1])


class UsualInk(StrictModel):
    """A file of its own, since release 1.0 refuses a manifest with a new key."""

    format: Annotated[int, known_format(FORMAT)] = FORMAT
    words: dict[str, NonNegativeFloat] = {}  # noqa: RUF012 - pydantic copies defaults

    @classmethod
    def of(cls, bundle: Bundle) -> Self:
        return parse_json(bundle.files.get(INK_FILE, b"{}"), bundle.folder / INK_FILE, cls)
