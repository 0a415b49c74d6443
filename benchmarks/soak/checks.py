"""What both soaks measure, and how they judge it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

from benchmarks.soak import activities, ink
from benchmarks.soak.sightings import Sightings
from benchmarks.soak.witness import audit

from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.venue import Venue
from doodlebox.storage.home import Home

MOST_GROWTH_MB = 5


class Checks:
    def __init__(self) -> None:
        self.failed = False

    def check(self, what: str, passed: object, figures: str) -> None:
        self.failed |= not passed
        print(f"{'ok' if passed else 'FAILED':<7}{what}: {figures}", flush=True)

    def what_is_stored(
        self, home: Home, sightings: Sightings, log: str, killed_at: Mapping[int, float]
    ) -> None:
        """Once the kiosk has stopped."""
        found = audit(sightings, home.scores, killed_at)
        for kind in ("score", "round"):
            seen, lost, invented, cut_short = (counts[kind] for counts in found)
            figures = f"{seen:,} seen, {lost} lost, {invented} invented, {cut_short} cut short"
            self.check(f"no lost {kind}", seen and not lost and not invented, figures)

        self._no_lost_word(load_venue(home), sightings)
        suspects = list(ink.suspects(home.root.parent, sightings, log))
        self.check("no visitor's ink", not suspects, "\n".join(suspects) or "every file is known")

    def _no_lost_word(self, venue: Venue, sightings: Sightings) -> None:
        """A kiosk started now must ask for each, and have every drawing of every lesson."""
        book, asked = venue.recognizer.book, venue.vocabulary.prompts
        held = {(t.word, ink.mark_of(one)) for t in book.words for one in book.examples_of(t)}
        kept = [(word, marks) for word, marks, is_kept in sightings.of("lesson") if is_kept]
        lost = sum(w not in asked or not held >= {(w, m) for m in marks} for w, marks in kept)
        self.check("no lost taught word", kept and not lost, f"{len(kept)} kept, {lost} lost")

    def flat_memory(
        self, who: str, samples_mb: Sequence[float], most_mb: float = MOST_GROWTH_MB
    ) -> None:
        """The first quarter fills the caches, so the last is held against the second."""
        quarter = len(samples_mb) // 4
        early, late = median(samples_mb[quarter : 2 * quarter]), median(samples_mb[-quarter:])
        figures = f"{early:.1f} MB, then {late:.1f} MB; {max(samples_mb):.1f} MB at most"
        self.check(f"flat memory, {who}", late - early <= most_mb, figures)


def print_activities(home: Home, sightings: Sightings) -> list[str]:
    """Returns those that this box offers, and that nobody reached."""
    times = Counter(name for (name,) in sightings.of("activity"))
    has_artist = load_venue(home).artist is not None
    offered = activities.USUAL + activities.WITH_AN_ARTIST * has_artist
    for name in offered:
        print(f"{times[name]:>7,} {name}")
    if not has_artist:
        print(f"the bundle has no artist, for: {', '.join(activities.WITH_AN_ARTIST)}")
    return [name for name in offered if not times[name]]


def private_mb(pid: int) -> float:
    """Without mapped files, since the kernel dropping their pages could hide a leak."""
    return sum(_field(pid, "status", name) for name in ("RssAnon", "VmSwap")) * 1024 / 1e6


def written_mb(pid: int) -> float:
    """Whole pages handed to the disk, without the file system's own journal."""
    return _field(pid, "io", "write_bytes") / 1e6


def size_mb(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def _field(pid: int, file: str, name: str) -> int:
    text = Path(f"/proc/{pid}/{file}").read_text()
    if not (found := re.search(rf"^{name}:\s*(\d+)", text, re.MULTILINE)):
        raise ProcessLookupError(f"process {pid} has ended")
    return int(found[1])
