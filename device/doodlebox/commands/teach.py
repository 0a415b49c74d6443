"""Teaching the box a word from files, and moving taught words between boxes."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import WAIT_S, AsJson, StrokeLayout, Wait
from doodlebox.commands.updates import run_update, version_commands
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind

if TYPE_CHECKING:
    from doodlebox.recognition.lessons import Picture, Review
    from doodlebox.updating.installer import Installer, Outcome

app = typer.Typer()
group = version_commands(Kind.WORDS, "Export, install or roll back the taught words.")
app.add_typer(group, name=Kind.WORDS.command)


@app.command()
def teach(
    word: Annotated[str | None, Argument(help="In the box's first language.")] = None,
    files: Annotated[list[Path] | None, Argument(help="About ten drawings or photos.")] = None,
    names: Annotated[
        list[str] | None,
        Option("--name", metavar="LANGUAGE=NAME", help='As es="un cohete"; may be repeated.'),
    ] = None,
    picture: Annotated[Path | None, Option(help="In place of its best example.")] = None,
    afresh: Annotated[bool, Option("--afresh", help="Drop the examples that it has.")] = False,
    listing: Annotated[bool, Option("--list", help="Show the taught words.")] = False,
    forget: Annotated[bool, Option("--forget", help="Forget WORD.")] = False,
    layout: StrokeLayout = None,
    wait: Wait = WAIT_S,
    as_json: AsJson = False,
) -> None:
    """Teach a new word, or give a taught one more examples, names or a picture."""
    if (listing or forget) and (files or names or picture or afresh or (listing and word)):
        raise DoodleboxError("--list stands alone, and --forget takes only a word")
    if listing:
        _list_words(as_json)
        return
    if not word or not (files or names or picture or forget):
        raise DoodleboxError("name a word and its drawings: doodlebox teach rocket rockets.ndjson")
    from doodlebox.recognition.lessons import prepare
    from doodlebox.recognition.recognizer import Recognizer
    from doodlebox.updating import teaching
    from doodlebox.updating.given_examples import GivenExamples, check_word_and_files
    from doodlebox.updating.typed_names import read_names

    def learn(installer: "Installer") -> "Outcome":
        recognizer = Recognizer()
        if not recognizer.book.find(word):
            check_word_and_files(word, files or [])
        label, named = read_names(installer.home, recognizer, word, names or [])
        examples = GivenExamples(files or [], layout)
        shown = _picture(picture) if picture else None
        book, review = prepare(recognizer, label, named, examples, shown, afresh=afresh)
        places = [examples.place_of(kept) for kept in book.examples_of(book.words[0])]
        for warning in _warnings(review, places):
            print(f"warning: {label}: {warning}", file=sys.stderr)
        outcome = teaching.add_words(installer, book)
        return _after(f"{label} is taught, from {len(places)} drawings", outcome)

    def unlearn(installer: "Installer") -> "Outcome":
        return _after(f"{word} is forgotten", teaching.forget(installer, word))

    run_update(unlearn if forget else learn, wait, as_json)


@group.command()
def install(
    source: Annotated[Path, Argument(help="A folder from `words export`.")], wait: Wait = WAIT_S
) -> None:
    """Add these words to the box's own: self-test, switch between games and confirm."""
    from doodlebox.storage.word_book import WordBook
    from doodlebox.updating.teaching import add_words

    run_update(lambda installer: add_words(installer, WordBook.open(source)), wait)


@group.command()
def export(out: Annotated[Path, Argument(help="A folder, for `words install`.")]) -> None:
    """Copy the taught words, with their examples, names and pictures."""
    from doodlebox.storage.word_book import WordBook

    book = WordBook.open(_folder())
    book.save(out)
    print(f"{out}: {', '.join(taught.word for taught in book.words)}")


@group.command(hidden=True)
def send() -> None:
    """What `doodlebox-tools fleet words` runs over SSH."""
    from doodlebox.updating import archive
    from doodlebox.updating.contents import contents

    archive.pack(Kind.WORDS, contents(Kind.WORDS, _folder()).files, sys.stdout.buffer)


def _after(news: str, outcome: "Outcome") -> "Outcome":
    return outcome._replace(text=f"{news}; {outcome.text}")


def _folder() -> Path:
    if folder := Home.find().words:
        return folder
    raise DoodleboxError("this box has no taught words")


def _list_words(as_json: bool) -> None:
    from doodlebox.storage.word_book import listed_in

    folder = Home.find().words
    words = listed_in(folder) if folder else ()
    if as_json:
        print_json(
            {"words": [{"word": w.word, "examples": w.count, "names": w.names} for w in words]}
        )
        return
    for taught in words:
        names = ", ".join(f"{key}: {thing}" for key, (_, thing) in taught.names.items())
        print(f"{taught.word}: {taught.count} examples; {names}")
    if not words:
        print("no taught words")


def _picture(path: Path) -> "Picture":
    from doodlebox.config import pictures
    from doodlebox.recognition.lessons import Picture

    return Picture(pictures.as_png(path), ".png")


def _warnings(review: "Review", places: list[str]) -> list[str]:
    from doodlebox.recognition.lessons import ENOUGH_EXAMPLES

    found = []
    if review.disagree:
        odd = "; ".join(dict.fromkeys(places[index] for index in review.odd))
        found.append("its examples disagree" + (f"; the least alike are {odd}" if odd else ""))
    if review.resembles:
        found.append(f"its examples look like {review.resembles}, so the two will be mixed up")
    if len(places) < ENOUGH_EXAMPLES:
        found.append(f"it will be known better from about {ENOUGH_EXAMPLES} drawings")
    return found
