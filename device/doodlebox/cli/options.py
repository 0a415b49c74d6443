"""Options that several commands take."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from doodlebox.sketch.layout import Layout


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadParameter("write a day as year-month-day, such as 2027-01-31") from None


Config = Annotated[Path | None, Option(help="A settings file, in place of the box's own.")]
Model = Annotated[Path | None, Option(help="A model bundle's folder, in place of the active one.")]
Files = Annotated[
    list[Path], Argument(help="Files or folders of strokes or pictures; - reads stdin.")
]
StrokeLayout = Annotated[
    Layout | None, Option(help="How JSON holds its strokes, where they do not show it.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Wait = Annotated[float, Option(min=0, help="Seconds to wait for a visitor to finish.")]
ReplaceScores = Annotated[
    bool, Option("--replace-scores", help="Go ahead on another box that has scores of its own.")
]
Since = Annotated[date | None, Option(parser=_day, metavar="DAY", help="The first day to count.")]
Until = Annotated[date | None, Option(parser=_day, metavar="DAY", help="The last day to count.")]
WAIT_S = 600
DryRun = Annotated[bool, Option("--dry-run", help="Say what would change, and change nothing.")]
Add = Annotated[bool, Option("--add", help="Keep what was sent earlier, and add this to it.")]
Drop = Annotated[bool, Option("--drop", help="Let go of what was sent earlier and is not in this.")]
Hardware = Annotated[
    bool, Option("--hardware", help="Let the file change rotation, wiring and other hardware.")
]
