"""Right to left mirrors the layout, and never the drawing."""

import numpy as np
import pytest

from doodlebox.game.events import Choice
from doodlebox.game.round import Outcome
from doodlebox.kiosk.automation.tour import tour
from doodlebox.kiosk.ui.art import icon
from doodlebox.kiosk.ui.elements import Card, Ink, Picture
from fitting import OTHER_SCRIPTS, faults_in_any_language
from playing import buttons, draw, robot

UNMIRRORED = {"pin", "test", "settings-rotation", "settings-staff-pin", "teach-name"}


def test_buttons_change_sides_and_arrows_turn_round():
    english, arabic = (robot(languages=code) for code in ("en", "ar"))
    for player in (english, arabic):
        player.ask("cat")
        player.wait(1)
    assert buttons(arabic) == {
        name: box._replace(x=800 - box.x - box.w) for name, box in buttons(english).items()
    }
    flipped = {e.path for e in arabic.kiosk.elements() if isinstance(e, Picture) and e.flipped}
    assert flipped == {icon("undo"), icon("skip")}


def test_the_model_sees_the_drawing_as_it_was_drawn():
    sketches = []
    for code in ("en", "ar"):
        player = robot(languages=code)
        screen = player.ask("fish")
        draw(player)
        player.wait(1)
        assert screen.round.outcome is Outcome.WON
        sketches.append(screen.pane.sketch().points - screen.pad.box.corner)
    assert np.allclose(*sketches, atol=1)


def test_the_chooser_offers_all_eleven_and_the_next_visitor_starts_afresh():
    player = robot(languages="en, es, fr, de, pt, it, zh, ja, ko, ar, hi")
    kiosk = player.kiosk
    kiosk.send(Choice.MENU)
    for language in kiosk.venue.languages[::-1][:3]:
        player.tap("language")
        assert not list(faults_in_any_language(kiosk, kiosk.venue.languages))
        kiosk.context.venue = kiosk.venue
        player.tap(language.name)
        assert kiosk.context.language is language
        assert kiosk.screen.viewport.mirrored == (language.locale == "ar")
    kiosk.context.language = kiosk.venue.languages[-2]
    kiosk.send(Choice.LEAVE)
    assert not kiosk.screen.viewport.mirrored


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)], ids=str)
def test_every_screen_is_mirrored_with_ink_on_its_paper_and_fits_in_every_script(size):
    player, found = robot(size, doodles_only=False, languages="ar, en"), set()
    kiosk = player.kiosk
    for name in tour(player):
        parts = getattr(kiosk.screen, "seats", [kiosk.screen])
        assert all(part.viewport.mirrored for part in parts) != (name in UNMIRRORED), name
        elements = kiosk.elements()
        papers = [e.box.inset(-10 * kiosk.layout.unit) for e in elements if isinstance(e, Card)]
        for box in (e.box for e in elements if isinstance(e, Ink)):
            corners = (box.corner, 2 * box.centre - box.corner)
            assert any(all(map(paper.holds, corners)) for paper in papers), name
        found |= {f"{name}, {fault}" for fault in faults_in_any_language(kiosk, OTHER_SCRIPTS)}
        kiosk.context.venue, kiosk.context.language = kiosk.venue, kiosk.venue.languages[0]
    assert not found, "\n".join(sorted(found))
