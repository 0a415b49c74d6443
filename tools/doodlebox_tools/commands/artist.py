"""The network that draws."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from doodlebox.cli.console import print_json
from doodlebox.cli.options import AsJson, Config, Model, StrokeLayout
from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox_tools.commands.measure import Peer, Source, Validation
from doodlebox_tools.commands.model import Data, Device, Words

app = typer.Typer(help="Train, export and measure the network that draws.", no_args_is_help=True)


@app.command()
def train(
    data: Data,
    out: Annotated[Path, Option(help="The run's folder. A run found there is resumed.")],
    recipe: Annotated[Path | None, Option(help="Network and schedule, in YAML.")] = None,
    minutes: Annotated[float | None, Option(min=0.001, help="The whole run's budget.")] = None,
    start_from: Annotated[Path | None, Option(help="Train on from this checkpoint.")] = None,
    words: Words = None,
    layout: StrokeLayout = None,
    config: Config = None,
    model: Model = None,
    device: Device = Device.AUTO,
) -> None:
    """Learn to draw the game's prompts. Ctrl-C saves the run; the same command resumes it."""
    from doodlebox.formats.files import read_yaml
    from doodlebox.formats.labels import label_for
    from doodlebox.kiosk.loading import load_venue
    from doodlebox_tools.artist import runs
    from doodlebox_tools.artist.checkpoint import ArtistRecipe
    from doodlebox_tools.data.corpus import VALIDATION_PER_WORD, Corpus
    from doodlebox_tools.training.devices import choose_device

    plan = read_yaml(recipe, ArtistRecipe) if recipe else ArtistRecipe()
    plan = plan.model_copy(update={"minutes": minutes} if minutes else {})
    venue = load_venue(Home.find(config), model)
    prompts = venue.vocabulary.prompts
    chosen = [label_for(word, prompts, "--word", "the list of prompts") for word in words or ()]
    corpus = Corpus(data, chosen, layout)
    if not (found := [word for word in corpus.labels if word in prompts]):
        raise DoodleboxError(f"{data[0]}: no drawings of a word that the game asks for")
    corpus = corpus.part(found, VALIDATION_PER_WORD, plan.tried)
    state, processor = (
        runs.starting_state(plan, corpus.labels, out, start_from),
        choose_device(device),
    )
    runs.train(state, runs.lessons_for(state, corpus, venue.recognizer, out), out, processor)


@app.command()
def export(
    checkpoint: Annotated[Path, Argument(help="A float.pt from `artist train`.")],
    bundle: Annotated[Path, Argument(help="The bundle's folder.")],
    without: Annotated[Path | None, Option(help="YAML that lists `words` to leave out.")] = None,
) -> None:
    """Add the artist to a bundle, in place of any that it has."""
    from doodlebox.recognition.bundle import Bundle
    from doodlebox_tools.artist.checkpoint import ArtistCheckpoint
    from doodlebox_tools.artist.export import artist_files, left_out

    state = ArtistCheckpoint.load(checkpoint)
    dropped = left_out(without, state.words) if without else set()
    files = artist_files(state, dropped)
    Bundle.open(bundle).with_files(files).save()
    size = sum(map(len, files.values()))
    print(f"{bundle}: an artist of {len(state.words) - len(dropped)} words, {size:,} bytes")


@app.command()
def sheets(
    out: Annotated[Path, Option(help="The folder for the pictures.")],
    words: Words = None,
    config: Config = None,
    model: Model = None,
) -> None:
    """Draw every word a few times, on contact sheets to look through."""
    from doodlebox.artist.choosing import artist_of, drawable
    from doodlebox.kiosk.loading import load_venue
    from doodlebox_tools.artist import evaluation
    from doodlebox_tools.artist.sheets import EACH, save_sheets

    venue = load_venue(Home.find(config), model)
    artist = artist_of(venue.recognizer, venue.vocabulary)
    chosen = [drawable(word, artist, venue.vocabulary, "--word") for word in words or artist.words]
    save_sheets(evaluation.shown(evaluation.drawings(artist, chosen, EACH)), out, "drawn")
    print(f"{out}: {len(chosen)} words")


@app.command()
def measure(
    source: Source,
    peer: Peer,
    trained_on: Annotated[Path, Option(help="The training data, to look for copies in.")],
    validation: Validation = False,
    count: Annotated[int, Option(min=1, help="Drawings, and endings, of each word.")] = 8,
    out: Annotated[Path | None, Option(help="A folder for contact sheets.")] = None,
    card: Annotated[Path | None, Option(help="A model card whose figures to rewrite.")] = None,
    layout: StrokeLayout = None,
    config: Config = None,
    model: Model = None,
    as_json: AsJson = False,
) -> None:
    """Have the peer name its drawings, and its endings of SOURCE's; look for copies; time it."""
    from doodlebox.artist.choosing import artist_of
    from doodlebox.artist.weights import CARD_FILE, WEIGHTS_FILE
    from doodlebox.diagnostics.artist_costs import artist_costs
    from doodlebox.kiosk.loading import load_venue
    from doodlebox_tools.artist import evaluation
    from doodlebox_tools.artist.sheets import save_sheets
    from doodlebox_tools.data.corpus import Corpus
    from doodlebox_tools.measuring.race import peer_ranker
    from doodlebox_tools.measuring.samples import labelled
    from doodlebox_tools.measuring.tables import Section

    venue = load_venue(Home.find(config), model)
    artist, bundle = artist_of(venue.recognizer, venue.vocabulary), venue.recognizer.bundle
    section = Section(card, "artist's figures") if card else None
    judge, corpus = peer_ranker(peer, venue.recognizer.labels), Corpus([trained_on], layout=layout)
    found = labelled(source, artist.words, validation=validation, layout=layout)
    players = evaluation.first_of_each(found, count)
    drawn, ended = (
        evaluation.drawings(artist, artist.words, count),
        evaluation.endings(artist, players),
    )
    named = {
        evaluation.DRAWN: drawn,
        "finished from a player's first third": ended,
        "the same drawings, as the players finished them": {
            word: [(sketch, 0) for sketch in sketches] for word, sketches in players.items()
        },
    }
    figures = {
        "artist": artist.version,
        "model": bundle.version,
        "bytes": len(bundle.files[CARD_FILE]) + len(bundle.files[WEIGHTS_FILE]),
        "words": len(artist.words),
        "named": {name: evaluation.judged(attempts, judge) for name, attempts in named.items()},
        "copies": evaluation.copies(drawn, corpus),
        "costs": artist_costs(venue, len(artist.words)),
    }
    print_json(figures) if as_json else print(evaluation.markdown(figures))
    if out:
        save_sheets(evaluation.shown(drawn), out, "drawn")
        save_sheets(evaluation.shown(ended), out, "finished")
    if section:
        section.rewrite(evaluation.markdown(figures))
