"""Writes an index. Parts are named by their content and the manifest goes last, so the folder
holds the old index or the new one, whole, at every moment."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.cards import Card
from doodlebox.gallery.index import FORMAT, MANIFEST_FILE, Manifest, Part, Tables, sha256_of
from doodlebox.system.durable import rename_durably, sync, write_durably

TABLES_FILE, CARDS_FILE = "tables-{}.npz", "cards-{}.bin"
DIGEST_CHARS = 12


class Origin(NamedTuple):
    model: str
    image_text_model: str
    labels: tuple[str, ...]


def check_destination(out: Path) -> None:
    """Called before the slow work, so that a wrong --out costs nothing."""
    if out.exists() and not out.is_dir():
        raise DoodleboxError(f"{out}: not a folder")
    if (out / MANIFEST_FILE).exists() and not _parts(out):
        cause = "not part of a picture index, and it would be replaced; choose another --out"
        raise DoodleboxError(f"{out / MANIFEST_FILE}: {cause}")
    out.mkdir(parents=True, exist_ok=True)


def write_index(out: Path, origin: Origin, tables: Tables, cards: Iterable[Card]) -> Manifest:
    """The tables' card offsets are filled in here."""
    sizes = [0]
    cards_part = _write(out, CARDS_FILE, lambda f: sizes.extend(f.write(c.packed()) for c in cards))
    tables = tables._replace(card_offsets=np.cumsum(sizes, dtype=np.int64))
    arrays: dict[str, Any] = {k: np.ascontiguousarray(v) for k, v in tables._asdict().items()}
    manifest = Manifest(
        format=FORMAT,
        **origin._asdict(),
        pictures=len(sizes) - 1,
        tables=_write(out, TABLES_FILE, lambda file: np.savez(file, **arrays)),
        cards=cards_part,
    )
    write_durably(out / MANIFEST_FILE, manifest.model_dump_json().encode() + b"\n")
    for path in _parts(out):
        if path.name not in (manifest.tables.file, manifest.cards.file):
            path.unlink()
    return manifest


def _write(out: Path, name: str, fill: Callable[[BinaryIO], None]) -> Part:
    partial = out / f".{name.format('partial')}"
    try:
        with partial.open("wb") as file:
            fill(file)
        sync(partial)
        digest, size = sha256_of(partial), partial.stat().st_size
        part = Part(file=name.format(digest[:DIGEST_CHARS]), size=size, sha256=digest)
        rename_durably(partial, out / part.file)
    except OSError as error:
        raise DoodleboxError(f"{out}: cannot write: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    return part


def _parts(out: Path) -> list[Path]:
    patterns = (name.format("[0-9a-f]" * DIGEST_CHARS) for name in (TABLES_FILE, CARDS_FILE))
    return [path for pattern in patterns for path in out.glob(pattern)]
