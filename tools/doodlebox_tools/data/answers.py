"""Figures from a model's answers. All are percentages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from doodlebox.recognition.runtime import Vector

CALIBRATION_BINS = 10
LISTED = 15


@dataclass(frozen=True)
class Answers:
    truths: NDArray[np.intp]
    bests: NDArray[np.intp]
    places: NDArray[np.intp]  # of the right word; 0 is first
    confidences: NDArray[np.float64]

    @classmethod
    def of(cls, probabilities: Iterable[Vector], truths: Sequence[int]) -> Self:
        rows = [
            # int8 answers can tie; as in `guess`, the earlier label then comes first.
            (p.argmax(), (p > p[truth]).sum() + (p[:truth] == p[truth]).sum(), p.max())
            for p, truth in zip(probabilities, truths, strict=True)
        ]
        bests, places, confidences = map(np.array, zip(*rows, strict=True))
        return cls(np.array(truths), bests, places, confidences)

    def accuracy(self, among: NDArray[np.bool_] | slice = slice(None)) -> dict[str, float]:
        places = self.places[among]
        tops = {f"top{k}": percent(places < k) for k in (1, 3, 5)}
        return tops | {"map3": percent((places < 3) / (places + 1))}

    def calibration(self) -> dict[str, Any]:
        """How often the first guess is right, for each band of its p; and the mean gap."""
        bins = np.minimum(self.confidences * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(int)
        rows = [
            {
                "p": percent(self.confidences[inside]),
                "right": percent(self.places[inside] == 0),
                "drawings": int(inside.sum()),
            }
            for inside in (bins == number for number in np.unique(bins))
        ]
        gap = sum(abs(row["p"] - row["right"]) * row["drawings"] for row in rows) / len(bins)
        return {"error": round(gap, 2), "bins": rows}

    def worst_words(self, labels: Sequence[str]) -> dict[str, float]:
        top1 = {
            labels[t]: percent(self.places[self.truths == t] == 0) for t in np.unique(self.truths)
        }
        return dict(sorted(top1.items(), key=lambda item: item[1])[:LISTED])

    def confusions(self, labels: Sequence[str]) -> list[dict[str, Any]]:
        wrong = self.places > 0
        pairs = Counter(zip(self.truths[wrong].tolist(), self.bests[wrong].tolist(), strict=True))
        shares = {
            pair: 100 * count / int((self.truths == pair[0]).sum()) for pair, count in pairs.items()
        }
        return [
            {
                "drawn": labels[truth],
                "guessed": labels[best],
                "share": round(shares[truth, best], 1),
            }
            for (truth, best), _ in pairs.most_common(LISTED)
        ]


def percent(values: Any) -> float:
    return round(100 * float(np.mean(values)), 2)
