"""How the kiosk judges honest drawings, drawings of another word, and scribbles."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.automation.replay import Referee, RoundResult
from doodlebox.kiosk.venue import Venue
from doodlebox.sketch.readers import Drawing
from doodlebox_tools.data.answers import percent
from doodlebox_tools.data.scribbles import scribble
from doodlebox_tools.measuring.samples import evenly
from doodlebox_tools.progress import track


def fairness(
    venue: Venue, drawings: Sequence[Drawing], levels: Sequence[int], sample: int
) -> dict[str, Any]:
    """Honest drawings play at every level; the others only at the first, which is the kindest."""
    prompts, rng = venue.vocabulary.prompts, np.random.default_rng(0)
    asked = evenly([drawing for drawing in drawings if drawing.word in prompts], sample)
    if not asked or len(prompts) < 2:
        raise DoodleboxError("fairness needs two prompts, and drawings of at least one of them")
    others = [str(rng.choice([word for word in prompts if word != d.word])) for d in asked]
    scribbles = [Drawing(scribble(rng)) for _ in asked]

    def play(
        title: str, level: int, played: Sequence[Drawing], words: Sequence[Any]
    ) -> list[RoundResult]:
        referee = Referee(venue, level)
        verdicts = map(referee.play, track(played, f"{title}, level {level}"), words)
        return [verdict for verdict in verdicts if verdict]

    honest = {level: play("Honest", level, asked, [d.word for d in asked]) for level in levels}
    return {
        "rounds": len(asked),
        "levels": {str(level): _summary(verdicts) for level, verdicts in honest.items()},
        "another_word": _summary(play("Another word", min(levels), asked, others)),
        "scribbles": _summary(play("Scribbles", min(levels), scribbles, others)),
    }


def _summary(verdicts: Sequence[RoundResult]) -> dict[str, float | None]:
    seconds = [verdict.seconds for verdict in verdicts if verdict.won]
    median_s = round(float(np.median(seconds)), 2) if seconds else None
    return {"won": percent([verdict.won for verdict in verdicts]), "median_s": median_s}
