"""A word in, a drawing out: the network draws several, and the recogniser picks the best."""

from collections.abc import Iterable, Iterator
from typing import Self
from zipfile import BadZipFile

import numpy as np
from numpy.random import Generator

from doodlebox.artist import sampling
from doodlebox.artist.framing import Box, likely_frames, outline
from doodlebox.artist.hand import smoothed
from doodlebox.artist.moves import GO_ON, GRID, PEN, TOLERANCE_SHARE, sketch_of
from doodlebox.artist.network import Network
from doodlebox.artist.weights import CARD_FILE, WEIGHTS_FILE, Card, unpack
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import parse_json
from doodlebox.game.vocabulary import Vocabulary
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.strokes import Sketch

SIDE = 255
SAMPLES = 8
ENOUGH = 6  # of them: the last few take many steps, and have often lost their way
TRIES = 5  # batches of samples, before it gives up
LEAST_P = 0.8
LEAST_P_FINISHED = 0.5  # the visitor's part is not the artist's to mend
LEAST_ADDED = 0.1  # of the finished drawing's side, in line length
SURE_P = 0.997  # past this, only tidiness counts
OVERDRAWN_COST = 10.0  # in nats, were all of a drawing's ink on top of other ink
INK_CELLS = 32
TOLERANCE = TOLERANCE_SHARE * GRID

# What would be shown, what the recogniser is to judge, and the network's surprise at it.
Candidate = tuple[Sketch, Sketch, float]


class Artist:
    """Thread-safe, and too slow for the frame loop. The same seed gives the same drawing."""

    def __init__(self, card: Card, recognizer: Recognizer, vocabulary: Vocabulary) -> None:
        self._card, self._recognizer, self._vocabulary = card, recognizer, vocabulary
        self._network: Network | None = None

    @classmethod
    def of(cls, recognizer: Recognizer, vocabulary: Vocabulary) -> Self | None:
        """The one in the recogniser's bundle, if any. Its weights wait for the first drawing."""
        bundle = recognizer.bundle
        if not {CARD_FILE, WEIGHTS_FILE} <= bundle.files.keys():
            return None
        card = parse_json(bundle.files[CARD_FILE], bundle.folder / CARD_FILE, Card)
        return cls(card, recognizer, vocabulary)

    @property
    def version(self) -> str:
        return f"artist-{self._recognizer.bundle.manifest.sha256[WEIGHTS_FILE][:8]}"

    @property
    def known_words(self) -> tuple[str, ...]:
        return tuple(self._card.words)

    @property
    def words(self) -> list[str]:
        """What it may draw now: no word that is blocked, banned or never asked for."""
        allowed = set(self._vocabulary.labels) - self._vocabulary.barred
        return [word for word in self._card.words if word in allowed]

    def load(self) -> Network:
        """Unpacks and tries the weights, once. The first drawing does so, if nothing else has."""
        if self._network:
            return self._network
        bundle, card = self._recognizer.bundle, self._card
        try:
            network = Network(card.shape, unpack(bundle.files[WEIGHTS_FILE]))
            longest = np.zeros((1, card.shape.most_points + 1, 3), np.intp)
            sampling.surprise_at(network, len(card.words), longest)
        except (BadZipFile, EOFError, LookupError, TypeError, ValueError):
            cause = f"not the weights that {CARD_FILE} describes; export the artist again"
            raise DoodleboxError(f"{bundle.folder / WEIGHTS_FILE}: {cause}") from None
        self._network = network
        return network

    def draw(self, word: str, seed: int) -> Sketch | None:
        """Centred in a square from 0 to 255. None for another word, or if no try was good."""
        if word not in self.words:
            return None
        rng = np.random.default_rng((seed, *word.encode()))
        tries = (self._drawings(word, rng) for _ in range(TRIES))
        return self._first_good(word, tries, LEAST_P)

    def finish(self, word: str, sketch: Sketch, seed: int, pad: Box | None = None) -> Sketch | None:
        """The strokes to add to `sketch`, in its own coordinates, and inside `pad` if given."""
        if word not in self.words or sketch.is_blank:
            return None
        strokes = outline(sketch, self._card.shape.most_points // 2)
        if strokes.is_blank or not strokes.side:
            return None
        rng = np.random.default_rng((seed, *word.encode()))
        tries = (self._endings(word, sketch, strokes, pad, rng) for _ in range(TRIES))
        return self._first_good(word, tries, LEAST_P_FINISHED)

    def _drawings(self, word: str, rng: Generator) -> Iterator[Candidate]:
        nothing = np.empty((SAMPLES, 0, 3), np.intp)
        for sample in sampling.go_on(self.load(), self._card.words.index(word), nothing, rng):
            drawing = smoothed(sketch_of(sample.moves), TOLERANCE).fitted(SIDE / 2 * (1 + 1j), SIDE)
            yield drawing, drawing, sample.surprise

    def _endings(
        self, word: str, sketch: Sketch, strokes: Sketch, pad: Box | None, rng: Generator
    ) -> Iterator[Candidate]:
        network, index = self.load(), self._card.words.index(word)
        frames = likely_frames(network, index, strokes, pad, rng)
        picks = rng.choice(len(frames.odds), SAMPLES, p=frames.odds)
        origins, scales = frames.origins[picks], frames.scales[picks]
        for row, moves, surprise in sampling.go_on(network, index, frames.moves[picks], rng):
            added = sketch_of(moves)
            points = origins[row] + added.points / scales[row]
            lines = added.moved_to(points).lines()
            if moves[0, PEN] == GO_ON:
                lines[0] = np.append(strokes.points[-1], lines[0])
            added = smoothed(Sketch.from_lines(lines), TOLERANCE / scales[row])
            whole = sketch.followed_by(added)
            if added.ink_so_far()[-1] >= LEAST_ADDED * whole.side and _is_on(pad, added):
                yield added, whole, surprise

    def _first_good(
        self, word: str, tries: Iterable[Iterable[Candidate]], least_p: float
    ) -> Sketch | None:
        own, accepted = self._vocabulary.index(word), self._vocabulary.accepted(word)
        for candidates in tries:
            good = []
            for number, (shown, judged, surprise) in enumerate(candidates, 1):
                p = self._recognizer.probabilities(judged)
                if p[accepted].sum() >= least_p:
                    doubt = 1 - min(float(p[own]), SURE_P)
                    mess = surprise + OVERDRAWN_COST * _overdrawn(shown)
                    good.append((np.log(doubt) + mess, shown))
                if good and number >= ENOUGH:
                    break
            if good:
                return min(good, key=lambda pair: pair[0])[1]
        return None


def _overdrawn(sketch: Sketch) -> float:
    """The share of the pen's steps into cells of a coarse grid that find ink there already."""
    cells = sketch.fitted(0j, INK_CELLS).resampled(0.5).points.round()
    return 1 - len(np.unique(cells)) / (1 + np.count_nonzero(np.diff(cells)))


def _is_on(pad: Box | None, sketch: Sketch) -> bool:
    if not pad:
        return True
    low, high = sketch.bounds()
    return all(gap.real >= 0 and gap.imag >= 0 for gap in (low - pad[0], pad[1] - high))
