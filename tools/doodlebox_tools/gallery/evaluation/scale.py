"""Time and memory for a large collection, made of varied copies of a small one."""

import time
import tracemalloc
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from doodlebox.gallery.cards import Card
from doodlebox.gallery.index import Index
from doodlebox.gallery.ranking import MAX_LIKED, rank
from doodlebox.gallery.search import Gallery
from doodlebox.gallery.shapes import as_codes
from doodlebox.sketch.strokes import Sketch
from doodlebox_tools.gallery.builder import shape_bits
from doodlebox_tools.gallery.pictures import thumbnail
from doodlebox_tools.gallery.writer import Origin, write_index

PICTURES = 100_000
TOP = 12
CODE_NOISE = 12  # leaves a copy's cosine to its original near 0.88
EXHAUSTIVE_QUERIES = 20


@dataclass(frozen=True)
class Scale:
    pictures: int
    queries: int
    open_ms: float
    median_ms: float  # strokes in, hits out, by the clock, with as many likes as count
    p99_ms: float
    p99_cpu_ms: float  # the same without the time that other programs had the core
    search_bytes: int
    peak_bytes: int  # allocated while opening and searching
    shortlist_recall: float  # of the top that re-ranking every picture gives


def measure(small: Gallery, sketches: Sequence[Sketch], out: Path, pictures: int) -> Scale:
    _write_copies(small.index, out, pictures)
    tracemalloc.start()
    Gallery(small.recognizer, Index.open(out)).search(sketches[0], TOP, [0])
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    began = time.perf_counter()
    gallery = Gallery(small.recognizer, Index.open(out))
    open_ms = (time.perf_counter() - began) * 1000
    clock_ms, cpu_ms = np.array([_time(gallery, sketch) for sketch in sketches]).T * 1000
    checked = sketches[:: max(1, len(sketches) // EXHAUSTIVE_QUERIES)]
    return Scale(
        pictures=len(gallery.index),
        queries=len(sketches),
        open_ms=open_ms,
        median_ms=float(np.median(clock_ms)),
        p99_ms=float(np.percentile(clock_ms, 99)),
        p99_cpu_ms=float(np.percentile(cpu_ms, 99)),
        search_bytes=sum(table.nbytes for table in gallery.index.tables),
        peak_bytes=peak_bytes,
        shortlist_recall=float(np.mean([_recall(gallery, sketch) for sketch in checked])),
    )


def _time(gallery: Gallery, sketch: Sketch) -> tuple[float, float]:
    clock, cpu = time.perf_counter(), time.process_time()
    gallery.search(sketch, TOP, liked=range(MAX_LIKED))
    return time.perf_counter() - clock, time.process_time() - cpu


def _recall(gallery: Gallery, sketch: Sketch) -> float:
    tables, query = gallery.index.tables, gallery.query(sketch)
    exhaustive = rank(tables, query, len(gallery.index)).numbers[:TOP]
    return float(np.isin(exhaustive, rank(tables, query, TOP).numbers).mean())


def _write_copies(index: Index, out: Path, pictures: int) -> None:
    rng, tables, manifest = np.random.default_rng(0), index.tables, index.manifest
    sources = np.arange(pictures) % len(index)
    codes = tables.codes[sources]
    noisy = codes + rng.standard_normal(codes.shape, np.float32) * CODE_NOISE
    codes = as_codes(noisy)
    copies = tables._replace(
        classes=tables.classes[:, sources],
        affinities=tables.affinities[:, sources] * rng.uniform(0.5, 1, pictures).astype(np.float32),
        looks=tables.looks[:, sources],
        bits=shape_bits(codes),
        codes=codes,
    )
    dot = thumbnail(Image.new("RGBA", (1, 1)))  # real ones would take a gigabyte of disk
    cards = (Card(f"{number}.jpg", "", "", dot) for number in range(pictures))
    out.mkdir()
    write_index(
        out, Origin(manifest.model, manifest.image_text_model, manifest.labels), copies, cards
    )
