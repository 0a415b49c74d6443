"""From pictures and captions to an index."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.cards import Card
from doodlebox.gallery.index import Manifest, Tables
from doodlebox.gallery.shapes import Bits, Codes, encode, hash_bits, unit
from doodlebox.gallery.spotter import Spotter
from doodlebox.languages.language import Language
from doodlebox_tools.gallery import affinities, projections
from doodlebox_tools.gallery.analysis import Analyst, batches
from doodlebox_tools.gallery.captions import Caption
from doodlebox_tools.gallery.pictures import Warn
from doodlebox_tools.gallery.writer import Origin, check_destination, write_index

CHUNK = 4096  # pictures in memory at once
FITTED_PICTURES = 10_000


def build_index(
    analyst: Analyst,
    folder: Path,
    paths: Sequence[str],
    out: Path,
    captions: Mapping[str, Caption],
    language: Language,
    warn: Warn,
) -> Manifest:
    """Indexes `paths` below `folder`. A picture's name never affects where it ranks."""
    check_destination(out)
    digests = analyst.study(folder, paths, warn)
    if not digests:
        raise DoodleboxError(f"{folder}: none of its {len(paths):,} pictures can be read")
    notes = [captions.get(path, Caption()) for path in digests]
    recognizer = analyst.recognizer
    tables = _tables(analyst, list(digests.values()), notes, Spotter(recognizer.labels, language))
    cards = (
        Card(path, note.title, note.room, analyst.thumbnail(digest))
        for (path, digest), note in zip(digests.items(), notes, strict=True)
    )
    origin = Origin(recognizer.bundle.version, analyst.image_text.name, recognizer.labels)
    return write_index(out, origin, tables, cards)


def shape_bits(codes: Codes) -> Bits:
    return np.ascontiguousarray(hash_bits(codes).transpose(1, 2, 0))


def _tables(
    analyst: Analyst, digests: Sequence[str], notes: Sequence[Caption], spotter: Spotter
) -> Tables:
    sample = digests[:: len(digests) // FITTED_PICTURES + 1]
    centre, projection = projections.shape_projection(np.concatenate(analyst.shapes(sample)))
    look_centre, look_turn = projections.look_projection(analyst.looks(sample))
    words, rows, codes = analyst.words(), [], []
    for chunk, chunk_notes in zip(batches(digests, CHUNK), batches(notes, CHUNK), strict=True):
        looks = analyst.looks(chunk)
        seen = affinities.seen_affinities(looks, words)
        affinities.add_captions(seen, chunk_notes, spotter)
        look_bits = hash_bits((unit(looks) - look_centre) @ look_turn).T
        rows.append((*affinities.strongest(seen), look_bits))
        codes.append(encode(analyst.shapes(chunk), centre, projection))
    classes, strengths, look_bits = map(np.hstack, zip(*rows, strict=True))
    joined, no_cards_yet = np.concatenate(codes), np.zeros(0, np.int64)
    return Tables(
        classes, strengths, look_bits, shape_bits(joined), joined, centre, projection, no_cards_yet
    )
