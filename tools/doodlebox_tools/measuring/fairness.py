"""How the kiosk judges honest drawings, drawings of another word, and scribbles."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.automation.replay import Referee, RoundResult
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.readers import Drawing
from doodlebox.sketch.strokes import Sketch
from doodlebox.system.cores import on_processes
from doodlebox_tools.data.answers import percent
from doodlebox_tools.data.scribbles import scribble
from doodlebox_tools.measuring.samples import evenly
from doodlebox_tools.progress import track

ROUNDS_A_JOB = 10
RING = Drawing(Sketch.from_lines([np.exp(1j * np.linspace(0, 2 * np.pi, 64))]))


def fairness(
    venue: Venue, drawings: Sequence[Drawing], levels: Sequence[int], sample: int
) -> dict[str, Any]:
    """Honest drawings play at every level; the others only at the first, which is the kindest."""
    prompts, rng = Referee(venue, min(levels)).prompts, np.random.default_rng(0)
    asked = evenly([drawing for drawing in drawings if drawing.word in prompts], sample)
    if not asked or len(prompts) < 2:
        raise DoodleboxError("fairness needs two prompts, and drawings of at least one of them")
    others = [str(rng.choice([word for word in prompts if word != d.word])) for d in asked]
    scribbles = [Drawing(scribble(rng)) for _ in asked]

    def play(
        title: str, level: int, played: Sequence[Drawing], words: Sequence[Any]
    ) -> list[RoundResult]:
        def play_some(first: int) -> list[RoundResult | None]:
            some = slice(first, first + ROUNDS_A_JOB)
            # A referee of its own, so that no result depends on which worker took the job.
            return list(map(Referee(venue, level).play, played[some], words[some]))

        results = chain.from_iterable(on_processes(play_some, range(0, len(played), ROUNDS_A_JOB)))
        return [r for r in track(results, f"{title}, level {level}", len(played)) if r]

    honest = {level: play("Honest", level, asked, [d.word for d in asked]) for level in levels}
    by_age = defaultdict(list)
    for drawing, result in zip(asked, honest[min(levels)], strict=True):
        if drawing.age is not None:
            by_age[drawing.age].append(result)
    ring = play("A ring", min(levels), [RING] * len(prompts), prompts)
    return {
        "rounds": len(asked),
        "levels": {str(level): _summary(results) for level, results in honest.items()},
        "ages": {str(age): _summary(by_age[age]) for age in sorted(by_age)},
        "ring": [word for word, result in zip(prompts, ring, strict=True) if result.won],
        "another_word": _summary(play("Another word", min(levels), asked, others)),
        "scribbles": _summary(play("Scribbles", min(levels), scribbles, others)),
    }


def _summary(results: Sequence[RoundResult]) -> dict[str, float | None]:
    seconds = [result.seconds for result in results if result.won]
    median_s = round(float(np.median(seconds)), 2) if seconds else None
    return {
        "rounds": len(results),
        "won": percent([result.won for result in results]),
        "median_s": median_s,
    }
