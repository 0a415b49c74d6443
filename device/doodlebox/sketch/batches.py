"""A stream of sketches, a few at a time."""

from collections.abc import Iterable, Iterator

from doodlebox.sketch.strokes import Sketch

BATCH_SKETCHES = 128
BATCH_POINTS = 100_000  # keeps memory flat when the drawings are huge


def in_batches(sketches: Iterable[Sketch]) -> Iterator[list[Sketch]]:
    """A fault in the stream is raised after the batch of those that came before it."""
    batch, points = list[Sketch](), 0
    try:
        for sketch in sketches:
            batch.append(sketch)
            points += len(sketch.points)
            if len(batch) == BATCH_SKETCHES or points >= BATCH_POINTS:
                yield batch
                batch, points = [], 0
    except Exception:
        if batch:
            yield batch
        raise
    if batch:
        yield batch
