"""The study's results beside their targets."""

from dataclasses import dataclass

from doodlebox_tools.gallery.evaluation.retrieval import BOTH, CLASS, HOG, Scores
from doodlebox_tools.gallery.evaluation.study import Results

TOP_FIVE = 0.93
TIMES_BETTER = 2
FRAME_MS = 1000 / 60
SEARCH_MB = 50


@dataclass(frozen=True)
class Target:
    name: str
    measured: str
    met: bool


def targets(results: Results) -> list[Target]:
    ours, large = results.drawings[BOTH], results.scale
    precision, baseline = ours.mean_average_precision, results.drawings[HOG].mean_average_precision
    traced, by_class = results.tracings[BOTH].first, results.tracings[CLASS].first
    return [
        Target(
            f"right class in the top five for {TOP_FIVE:.0%}",
            f"{ours.top_five:.1%}",
            ours.top_five >= TOP_FIVE,
        ),
        Target(
            f"mAP {TIMES_BETTER} times HOG's",
            f"{precision:.3f} against {baseline:.3f}",
            precision >= TIMES_BETTER * baseline,
        ),
        Target(
            f"a traced picture first {TIMES_BETTER} times as often as by class alone",
            f"{traced:.1%} against {by_class:.1%}",
            traced > 0 and traced >= TIMES_BETTER * by_class,
        ),
        Target(
            f"a query over {large.pictures:,} pictures in {FRAME_MS:.1f} ms of one core",
            f"{large.p99_cpu_ms:.1f} ms at the 99th percentile",
            large.p99_cpu_ms <= FRAME_MS,
        ),
        Target(
            f"under {SEARCH_MB} MB of search data",
            f"{large.search_bytes / 1e6:.1f} MB",
            large.search_bytes < SEARCH_MB * 1e6,
        ),
    ]


def show(results: Results) -> None:
    print(
        f"{results.model}: {results.pictures} pictures, {results.pictures_with_a_class} of them "
        f"in {results.classes} classes"
    )
    _table(f"{results.queries:,} drawings", results.drawings)
    if feedback := results.feedback:
        rows = {"before": feedback.before, "after": feedback.after}
        _table(f"{feedback.queries:,} touches, on the rest", rows)
    _table(f"{results.pictures} tracings", results.tracings)
    matches, large = results.matches, results.scale
    print(f"\nSure matches for {matches.words} words: {matches.same_class} of that very class, and")
    for word, caption in matches.others.items():
        print(f"  {word}: {caption}")
    print(
        f"\n{large.pictures:,} pictures: opens in {large.open_ms:.0f} ms; by the clock, "
        f"{large.queries} queries take {large.median_ms:.1f} ms at the median and "
        f"{large.p99_ms:.1f} ms at the 99th percentile; peak memory {large.peak_bytes / 1e6:.1f} "
        f"MB; the shortlist keeps {large.shortlist_recall:.1%} of an exhaustive search's top\n"
    )
    for target in targets(results):
        print(f"{'met   ' if target.met else 'MISSED'} {target.name}: {target.measured}")


def _table(heading: str, rows: dict[str, Scores]) -> None:
    print(f"\n{heading:<32}{'first':>8}{'top five':>10}{'mAP':>8}")
    for name, row in rows.items():
        print(f"{name:<32}{row.first:>8.1%}{row.top_five:>10.1%}{row.mean_average_precision:>8.3f}")
