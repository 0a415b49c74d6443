"""The artist's figures. The judge is a network that had no part in choosing its drawings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from doodlebox.artist.artist import Artist
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch, Strokes
from doodlebox_tools.artist.copies import nearest_distances
from doodlebox_tools.artist.sheets import Tile
from doodlebox_tools.data.answers import percent
from doodlebox_tools.data.corpus import Corpus
from doodlebox_tools.measuring.tables import table
from doodlebox_tools.progress import track

GIVEN_SHARE = 1 / 3
WORST = 12
DRAWN = "drawn from the word"

Judge = Callable[[Strokes], Sequence[str]]  # gives its three likeliest words
Attempts = Mapping[str, Sequence[Tile | None]]  # None where the artist gave nothing


def drawings(artist: Artist, words: Sequence[str], count: int) -> Attempts:
    def attempt(word: str, seed: int) -> Tile | None:
        drawing = artist.draw(word, seed)
        return (drawing, 0) if drawing else None

    return {
        word: [attempt(word, seed) for seed in range(count)] for word in track(words, "Drawing")
    }


def endings(artist: Artist, players: Mapping[str, Sequence[Sketch]]) -> Attempts:
    def attempt(word: str, whole: Sketch, seed: int) -> Tile | None:
        given = whole.first_share(GIVEN_SHARE)
        added = artist.finish(word, given, seed)
        return (given.followed_by(added), len(given.starts)) if added else None

    return {
        word: [attempt(word, sketch, seed) for seed, sketch in enumerate(players[word])]
        for word in track(list(players), "Finishing")
    }


def first_of_each(found: Sequence[Drawing], count: int) -> dict[str, list[Sketch]]:
    by_word: dict[str, list[Sketch]] = {}
    for drawing in found:
        by_word.setdefault(drawing.word or "", []).append(drawing.sketch)
    return {word: sketches[:count] for word, sketches in by_word.items()}


def shown(attempts: Attempts) -> dict[str, list[Tile]]:
    return {word: [tile for tile in tiles if tile] for word, tiles in attempts.items()}


def judged(attempts: Attempts, judge: Judge) -> dict[str, Any]:
    """An attempt that gave nothing counts as a miss."""

    def rank(word: str, tile: Tile | None) -> float:
        return [*judge(tile[0].strokes()), word].index(word) if tile else np.inf

    ranks = {word: [rank(word, tile) for tile in tiles] for word, tiles in attempts.items()}
    every = np.concatenate(list(ranks.values()))
    return {
        "attempts": len(every),
        "none": percent(np.isinf(every)),
        "top1": percent(every < 1),
        "top3": percent(every < 3),
        "top3_by_word": {word: percent(np.less(own, 3)) for word, own in ranks.items()},
        "none_by_word": {word: percent(np.isinf(own)) for word, own in ranks.items()},
    }


def copies(attempts: Attempts, corpus: Corpus) -> dict[str, dict[str, float]]:
    drawn = {word: [tile[0] for tile in tiles] for word, tiles in shown(attempts).items()}
    shares = {"least": 0, "p1": 1, "p10": 10, "median": 50}
    return {
        name: {key: round(float(np.percentile(values, at)), 2) for key, at in shares.items()}
        for name, values in nearest_distances(drawn, corpus).items()
    }


def markdown(figures: Mapping[str, Any]) -> str:
    costs, named = figures["costs"], figures["named"]
    by_word = named[DRAWN]["top3_by_word"]
    worst = [word for word in sorted(by_word, key=by_word.get)[:WORST] if by_word[word] < 100]
    keys = ("attempts", "none", "top1", "top3")
    parts = [
        f"`{figures['artist']}`, {figures['bytes']:,} bytes, {figures['words']} words, "
        f"beside `{figures['model']}`.",
        table(
            ("Named by the peer, %", "Attempts", "Gave nothing", "Top-1", "Top-3"),
            ((name, *(row[key] for key in keys)) for name, row in named.items()),
        ),
        f"Worst words, by top-3: {', '.join(f'{w} ({by_word[w]:.0f})' for w in worst) or 'none'}.",
        table(
            ("Nearest neighbour, % of the side", "Least", "1st percentile", "10th", "Median"),
            ((name, *row.values()) for name, row in figures["copies"].items()),
        ),
        table(
            ("Processor time, ms", "p50", "p90", "p99"),
            ((name, *row.values()) for name, row in costs["ms"].items()),
        ),
        f"Loading the weights took {costs['load_ms']:.0f} ms, and memory rose by at most "
        f"{costs['memory_mb']:.0f} MB.",
    ]
    return "\n\n".join(parts)
