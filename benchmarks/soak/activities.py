"""What is really happening on the screen. A tap on an activity's button does not count."""

from collections.abc import Iterator

from doodlebox.game.modes import ARCADE, FREE, IN_TIME, NORMAL
from doodlebox.kiosk import screens
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.screens.canvas import RoundScreen

USUAL = (
    *(f"{mode.name} round" for mode in (NORMAL, ARCADE, IN_TIME, FREE)),
    "duel round, at once",
    "duel round, by turns",
    "colouring",
    "souvenir",
    "Explore",
    "Teach Me, as far as a test",
    "staff tried a word",
    "staff kept a word",
    "taught word won",
    "correction learned",
    "round won with a correction",
)
WITH_AN_ARTIST = ("You Guess answered", "Show me", "tracing", "Finish it")

# An activity, and what tells one time from the next.
Happening = Iterator[tuple[str, object]]


def happening(kiosk: Kiosk) -> Happening:
    screen, learner = kiosk.screen, kiosk.venue.learner
    if learner and (rounds := int(learner.kept.counts.sum())):
        yield "correction learned", rounds
    match screen:
        case screens.RaceScreen() if all(seat.pad.lines for seat in screen.seats):
            yield "duel round, at once", screen
        case screens.PlayScreen():
            yield from _alone(screen)
        case screens.YouGuessScreen() if screen.round.is_praised:
            yield "You Guess answered", screen
        case screens.SouvenirScreen():
            yield "souvenir", screen
        case screens.ExploreScreen() if screen.pad.lines:
            yield "Explore", screen
        case screens.TeachMeScreen() if screen.room.matches:
            yield "Teach Me, as far as a test", screen
        case screens.TeachTryScreen() if screen.trial:
            yield "staff tried a word", screen
        case screens.TeachKeptScreen() if says_kept(screen):
            yield "staff kept a word", screen
    for seat in getattr(screen, "seats", [screen]):
        if isinstance(seat, RoundScreen):
            yield from _on_any_paper(seat)


def says_kept(screen: screens.TeachKeptScreen) -> bool:
    return any(hotspot.name == "done" for hotspot in screen.hotspots())


def _alone(screen: screens.PlayScreen) -> Happening:
    mode, show_me = screen.game.mode, screen.show_me
    if screen.pad.lines:
        yield f"{mode.name} round{', by turns' if mode.is_together else ''}", screen
    if show_me and show_me._pen:
        yield "Show me", screen
    if show_me and show_me.tracing and show_me.tracing.done:
        yield "tracing", screen
    if screen.pane.sheet.robot_ink:
        yield "Finish it", screen


def _on_any_paper(seat: RoundScreen) -> Happening:
    played, recognizer = seat.round, seat.context.venue.recognizer
    if seat.pane.colouring.picture:
        yield "colouring", played
    if played.is_own_win and recognizer.book.find(played.word or ""):
        yield "taught word won", played
    if played.is_own_win and recognizer.correction:
        yield "round won with a correction", played
