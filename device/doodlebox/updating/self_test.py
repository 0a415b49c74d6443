"""The self-test: play the game with a candidate in place, in a process that is free to crash."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import SHIPPED_MODEL, Home
from doodlebox.storage.slots import Kind
from doodlebox.updating.releases import LAUNCHER

if TYPE_CHECKING:
    from doodlebox.kiosk.venue import Venue

TIMEOUT_S = 300
SERVICE_MODULES = ("kiosk.process", "watchdog.process", "updating.receiving")


class Refusal(BaseModel):
    refused: str  # the cause, as the child prints it for its parent


def self_test_in_child(home: Home, kind: Kind, folder: Path | None) -> None:
    """`folder` is the candidate; None is the built-in one."""
    command = [sys.executable, "-P", "-m", "doodlebox"]
    if kind is Kind.RELEASE:
        if folder is None:
            raise DoodleboxError(f"{home.slot(kind).root}: there is no earlier release")
        command = [str(folder / LAUNCHER)]
    command += ["self-test", kind, *([str(folder)] if folder else [])]
    environment = os.environ | {"DOODLEBOX_HOME": str(home.root)}
    try:
        done = subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=TIMEOUT_S,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise DoodleboxError(f"the self-test hung for {TIMEOUT_S} s") from None
    if done.returncode:
        raise DoodleboxError(_cause(done))


def _cause(done: subprocess.CompletedProcess[str]) -> str:
    with suppress(ValidationError):
        return Refusal.model_validate_json(done.stdout.strip().rpartition("\n")[2]).refused
    said = done.returncode > 0 and done.stderr.strip().rpartition("\n")[2]
    return f"the self-test died: {said or f'exit code {done.returncode}'}"


def run_self_test(home: Home, kind: Kind, folder: Path | None) -> None:
    try:
        _play(home, kind, folder)
    except DoodleboxError as error:
        print(Refusal(refused=str(error)).model_dump_json())
        raise


def _play(home: Home, kind: Kind, folder: Path | None) -> None:
    import pygame

    from doodlebox.artist.artist import Artist
    from doodlebox.gallery.index import Index
    from doodlebox.gallery.search import Gallery
    from doodlebox.kiosk.automation.robot import Robot
    from doodlebox.kiosk.automation.tour import short_tour, tour_kiosk
    from doodlebox.kiosk.geometry import Layout
    from doodlebox.kiosk.ui.painter import Painter
    from doodlebox.recognition.self_test import check_model
    from doodlebox.sketch.doodles import doodle

    if kind is Kind.RELEASE:
        _test_services()
    venue = _venue_with(home, kind, folder)
    check_model(venue.recognizer)
    if kind is Kind.MODEL and (artist := Artist.of(venue.recognizer, venue.vocabulary)):
        artist.load()
    if kind is Kind.GALLERY and folder:
        Gallery(venue.recognizer, Index.open(folder)).search(doodle("house"), 1)
    kiosk = tour_kiosk(venue, Layout(800, 480))
    painter = Painter(pygame.Surface((800, 480)), venue.settings.theme.background)
    for _ in short_tour(Robot(kiosk)):
        painter.paint(kiosk.elements())


def _venue_with(home: Home, kind: Kind, folder: Path | None) -> "Venue":
    from doodlebox.kiosk.loading import load_venue
    from doodlebox.storage.word_book import WordBook

    def loads(home: Home, model: Path) -> bool:
        with suppress(DoodleboxError):
            return bool(load_venue(home, model))
        return False

    def tried(home: Home) -> Home:
        return replace(home, candidate_words=folder or home.root) if kind is Kind.WORDS else home

    if kind is Kind.SETTINGS:
        home = replace(home, candidate=folder or home.root)
    new_model = (folder or SHIPPED_MODEL) if kind is Kind.MODEL else None
    try:
        return load_venue(tried(home), new_model)
    except DoodleboxError:
        if kind is Kind.RELEASE:  # the release in use may read what this one refuses
            raise
    # Swap other broken parts for shipped ones, or a bad model and bad settings block each other.
    try:
        WordBook.of(home)
    except DoodleboxError:
        home = replace(home, candidate_words=home.root)
    on_defaults = replace(home, config=Path(os.devnull), candidate=None)
    model = home.model if loads(on_defaults, home.model) else SHIPPED_MODEL
    if kind is not Kind.SETTINGS and not loads(home, model):
        home = on_defaults
    return load_venue(tried(home), new_model or model)


def _test_services() -> None:
    """A trial runs only the new kiosk; the new watchdog and updater first run once it is over."""
    from doodlebox.watchdog.machine import Machine
    from doodlebox.watchdog.service import Watchdog

    for module in SERVICE_MODULES:
        import_module(f"doodlebox.{module}")
    with tempfile.TemporaryDirectory() as scratch:  # the real home's socket and pins are in use
        home = Home(Path(scratch))
        home.run.mkdir()
        with closing(Watchdog(home, Machine(), 0, laptop=True)) as watchdog:
            watchdog.tick([], 0, datetime.now())
            watchdog.status(0)
