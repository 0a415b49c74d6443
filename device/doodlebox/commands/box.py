"""Looking after a running box."""

import sys
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Since, Until
from doodlebox.errors import DoodleboxError
from doodlebox.formats.labels import label_for, plain_word
from doodlebox.game.modes import mode_named, mode_names
from doodlebox.storage.home import Home

if TYPE_CHECKING:
    from doodlebox.ipc.status import Status

app = typer.Typer()
scores = typer.Typer(help="See and correct the boards.", no_args_is_help=True)
app.add_typer(scores, name="scores")


@app.command()
def status(as_json: AsJson = False) -> None:
    """Say whether the box is working. Exits non-zero if it is not."""
    from doodlebox.watchdog import client

    state = client.status(Home.find())
    print_json(state.known()) if as_json else print(*_status_lines(state), sep="\n")
    raise typer.Exit(not state.healthy)


@app.command()
def dismiss() -> None:
    """Clear the warnings about damaged files that were replaced."""
    from doodlebox.storage import recovery

    print(f"warnings dismissed: {recovery.dismiss_warnings(Home.find().root)}")


@app.command()
def mode(name: Annotated[str, Argument(help=", ".join(mode_names()))]) -> None:
    """Set the mode that is offered first, and that the start button plays."""
    from doodlebox.ipc.protocol import SetMode
    from doodlebox.watchdog import client

    try:
        chosen = mode_named(name).name
    except ValueError:
        raise DoodleboxError(
            f"{name} is not a mode; use one of {', '.join(mode_names())}"
        ) from None
    client.ask(Home.find(), SetMode(mode=chosen))
    print(f"mode: {chosen}")


@app.command()
def doctor(
    live: Annotated[bool, Option(help="Also open the test screen on the box.")] = False,
) -> None:
    """Check display, touch, GPIO, Coral, sound, power, storage and model, and say what to do."""
    from doodlebox.diagnostics.doctor import Grade, examine
    from doodlebox.ipc.protocol import StartTest
    from doodlebox.watchdog import client

    findings = examine(Home.find())
    for name, finding in findings.items():
        print(f"{finding.grade:<5} {name:<9} {finding.text}")
        if finding.remedy:
            print(f"{'':<16}-> {finding.remedy}")
    if live:
        client.ask(Home.find(), StartTest())
    raise typer.Exit(any(finding.grade is Grade.FAIL for finding in findings.values()))


@app.command()
def ban(
    words: Annotated[list[str] | None, Argument(help="In English, as `guess` spells them.")] = None,
) -> None:
    """Keep words out of the kiosk from now on, and list the banned ones."""
    _change_bans(add=words or [], drop=[])


@app.command()
def unban(words: list[str]) -> None:
    """Let banned words back in."""
    _change_bans(add=[], drop=words)


@app.command()
def stats(since: Since = None, until: Until = None) -> None:
    """Print the play counts as JSON, for `doodlebox-tools fleet stats`."""
    from doodlebox.storage import score_reports

    print_json({"format": 1} | score_reports.counts(Home.find().scores, since, until))


@scores.command("list")
def list_scores(
    today: Annotated[bool, Option(help="Today's boards, not the all-time ones.")] = False,
    top: Annotated[int, Option(min=1)] = 10,
) -> None:
    """Show each board, with the numbers that `remove` takes."""
    from doodlebox.storage import score_reports

    for row in score_reports.best_scores(
        Home.find().scores, top, date.today().isoformat() if today else None
    ):
        board = row["mode"] + (", little ones" if row["little"] else "")
        name = f"{row['mascot']} {row['number']}"
        print(f"{row['id']:>7}  {row['day']}  {board:<21} {row['score']:>5}  {name}")


@scores.command()
def remove(score_id: Annotated[int, Argument(metavar="ID")]) -> None:
    """Take a score off the boards."""
    from doodlebox.storage import score_reports

    score_reports.remove_score(Home.find().scores, score_id)
    print(f"score {score_id} is off the boards")


@scores.command()
def bring_back() -> None:
    """Undo every removal and board reset."""
    from doodlebox.storage import score_reports

    print(f"{score_reports.unhide_scores(Home.find().scores)} scores are back")


def _change_bans(add: list[str], drop: list[str]) -> None:
    from doodlebox.recognition.bundle import Bundle
    from doodlebox.storage import recovery, staff_choices
    from doodlebox.storage.staff_choices import Bans
    from doodlebox.storage.word_book import listed_in

    home = Home.find()
    if add or drop:
        taught: list[str] = []
        with suppress(DoodleboxError):  # damaged taught words must not stop another word's ban
            taught = [each.word for each in listed_in(home.words)] if home.words else []
        labels = [*taught, *Bundle.open(home.model).manifest.labels]  # the later spelling counts
        remedy = _quoting_remedy(add or drop, labels)
        with recovery.state_lock(home.root):
            banned = set(Bans.load(home.bans).words)
            words = banned | {label_for(w, [*banned, *labels], "ban", remedy=remedy) for w in add}
            words -= {label_for(w, [*labels, *banned], "unban", remedy=remedy) for w in drop}
            if words != banned:
                Bans(words=tuple(sorted(words))).save(home.bans)
    if trouble := (recovery.warnings(home.root) | staff_choices.troubles(home)).get("bans"):
        print(f"warning: {trouble}", file=sys.stderr)
    print(f"banned: {', '.join(Bans.load(home.bans).words) or 'nothing'}")


def _quoting_remedy(words: list[str], labels: list[str]) -> str:
    """For a word of two parts that the shell split."""
    known = set(map(plain_word, labels))
    whole = next((pair for pair in map(" ".join, pairwise(words)) if plain_word(pair) in known), "")
    return whole and f'put "{whole}" in quotes'


def _status_lines(state: "Status") -> list[str]:
    shown = {key: v for key, v in state.known().items() if not isinstance(v, dict | bool)}
    shown["kiosk"] = f"{'healthy' if state.kiosk.healthy else 'not healthy'}, pid {state.kiosk.pid}"
    lines = ["working" if state.healthy else "NOT WORKING"]
    lines += [f"  fault: {name}: {text}" for name, text in state.faults.items()]
    lines += [f"  warning: {name}: {text}" for name, text in state.warnings.items()]
    return lines + [
        f"{key.replace('_', ' '):<15}{'-' if v is None else v}" for key, v in shown.items()
    ]
