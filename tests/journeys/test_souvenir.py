"""The whole way home: a screenshot, another maker's QR decoder, and a browser on a phone."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
import zxingcpp
from playwright.sync_api import sync_playwright
from pydantic import ValidationError

from doodlebox.config.settings import LONGEST_ADDRESS, Settings
from doodlebox.game.events import Ask, Ready, StartGame
from doodlebox.game.modes import DUEL, IN_TIME
from doodlebox.kiosk.automation import tour_souvenir
from doodlebox.kiosk.automation.tour_duel import race
from doodlebox.kiosk.ui.marks import portrait
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.ui.qr import souvenir_code
from doodlebox.sketch.artwork import Mark, Tool
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.link import SIDE, link_digits
from doodlebox.sketch.strokes import Sketch
from doodlebox.storage.home import DATA
from fitting import faults_in_any_language
from playing import robot

PAGE = "https://museum.example/souvenir.html"
CAT = [Mark(Tool.PEN, "#25234a", doodle("cat"), 1)]


@pytest.fixture(scope="module")
def site():
    """The page's address, and every path that its server is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=DATA)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/souvenir.html", asked
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert not errors


def scanned(surface):
    pixels = pygame.surfarray.array3d(surface).swapaxes(0, 1)
    return [code.text for code in zxingcpp.read_barcodes(np.ascontiguousarray(pixels))]


def scan(player):
    painter = Painter(pygame.Surface(player.kiosk.layout.screen[2:]), "white")
    painter.paint(player.kiosk.elements())
    return scanned(painter.surface)


def saved(phone, kind):
    with phone.expect_download() as download:
        phone.tap(f"#{kind}")
    assert download.value.suggested_filename == f"doodle.{kind}"
    return download.value.path()


def unlikeness(picture, artwork):
    """The share of what is drawn on either that has another colour on the other."""
    expected = pygame.Surface((SIDE, SIDE))
    expected.fill("white")
    expected.blit(portrait(artwork, SIDE))
    a, b = (
        pygame.surfarray.array3d(pygame.transform.smoothscale(each, (120, 120))).astype(int)
        for each in (picture, expected)
    )
    return (np.abs(a - b).max(2) > 90).sum() / (np.minimum(a, b).min(2) < 200).sum()


def test_a_coloured_drawing_gets_home_and_no_server_sees_it(site, phone):
    address, asked = site
    player = robot(souvenir={"page": address})
    next(name for name in tour_souvenir.tour(player) if name == "souvenir")
    house, fish = (drawn.artwork for drawn in player.kiosk.context.drawings)
    (link,) = scan(player)
    phone.goto(link)
    assert phone.inner_text("h1") == "House"
    phone.tap("#replay")
    assert phone.evaluate("document.getAnimations().length") == len(house[-1].sketch.starts) + 4
    for part in ("picture", "png", "svg"):
        box = phone.locator(f"#{part}").bounding_box()
        assert pygame.Rect(0, 0, 360, 640).contains([*box.values()])
    png = pygame.image.load(saved(phone, "png"), "png")  # whole, though the replay has just begun
    assert unlikeness(png, house) < 0.02
    assert unlikeness(png, fish) > 0.5
    svg = saved(phone, "svg")
    assert {each.tag.split("}")[1] for each in ElementTree.parse(svg).iter()} == {
        "svg",
        "rect",
        "path",
    }
    with open(svg, "rb") as file:
        assert unlikeness(pygame.image.load(file, "doodle.svg"), house) < 0.02
    player.tap("keepsake 1")
    phone.goto(scan(player)[0])
    assert unlikeness(pygame.image.load(saved(phone, "png"), "png"), fish) < 0.05
    assert set(asked) == {"/souvenir.html"}


def test_each_duellist_takes_their_own_drawing_the_right_way_up(site, phone):
    player = robot(souvenir={"page": site[0]}, display={"lies_flat": True})
    player.kiosk.send(StartGame(DUEL))
    player.kiosk.send(Ask("house", 1, DUEL))
    race(player, "house", "umbrella")
    for number in (0, 1):
        player.kiosk.send(Ready(number, to_quit=True))
    player.wait(1)
    theme = player.kiosk.settings.theme
    for number, (word, colour) in enumerate((("house", theme.accent), ("umbrella", theme.warning))):
        player.tap(f"souvenir {number}")
        phone.goto(scan(player)[0])
        (mark,) = player.kiosk.context.drawings[number].artwork
        ours, theirs = (sketch.fitted(0, 1).points[0] for sketch in (doodle(word), mark.sketch))
        assert (abs(ours - theirs) < 0.1, mark.colour) == (True, colour)
        assert unlikeness(pygame.image.load(saved(phone, "png"), "png"), [mark]) < 0.05
        player.tap("back")


def test_the_page_takes_its_address_as_data(site, phone):
    markup = "<img src=x onerror=alert(1)>猫"
    whole = link_digits(CAT, "#ffffff", markup, 2000)
    cut_short = str(int(whole) >> 3)
    for fragment in ("", markup, "12", "9" * 9000, cut_short, f"{whole}x"):
        phone.goto(f"{site[0]}#{whole}")
        phone.wait_for_selector("#picture")
        assert (phone.inner_text("h1"), phone.locator("img").count()) == (markup, 0)
        phone.goto(f"{site[0]}#{fragment}")
        phone.wait_for_selector("#missing")
        assert phone.is_hidden("#picture")


def test_colour_gives_way_before_the_lines_do(site, phone):
    scribble = Sketch.from_lines([np.random.default_rng(0).uniform(0, 99, 4000).view(complex)])
    fill = Mark(Tool.FILL, "#ff0000", Sketch.from_lines([[20j, 50, 50 + 50j]]))
    digits = link_digits(
        [fill, Mark(Tool.CRAYON, "#00ff00", scribble, 3), *CAT], "#ffffff", "", 1900
    )
    phone.goto(f"{site[0]}#{digits}")
    counts = [phone.locator(f"[{key}]").count() for key in ("fill='#ff0000'", "stroke='#00ff00'")]
    assert counts == [1, 0]
    assert phone.locator("[stroke='#25234a']").count() == len(doodle("cat").starts)


@pytest.mark.parametrize(("strokes", "points"), [(1, 1), (1, 10_000), (1000, 1), (40, 12)])
def test_any_drawing_fits_a_code_of_three_pixels_a_module(strokes, points):
    lines = np.random.default_rng(2).uniform(0, 400, (strokes, 2 * points)).view(complex)
    artwork = [Mark(Tool.PEN, "#000000", Sketch.from_lines(list(lines)), 2.8)]
    page = PAGE.ljust(LONGEST_ADDRESS, "x")
    code = souvenir_code(page, artwork, "#ffffff", "é" * 99, 315)
    assert scanned(code)[0].startswith(f"{page}#")
    quiet_px = np.flatnonzero(pygame.surfarray.array_red(code).min(0) == 0)[0]
    assert (quiet_px >= 4 * 3, code.get_width() <= 315) == (True, True)


@pytest.mark.parametrize("size", [(800, 480), (480, 800), (1024, 768)], ids=str)
def test_a_card_with_a_logo_and_a_code_fits_and_scans(size):
    logo = DATA / "pictures/castle.svg"
    player = robot(size, souvenir={"page": PAGE}, theme={"logo": logo})
    for name in tour_souvenir.tour(player):
        if name.startswith("souvenir"):
            assert scan(player)[0].startswith(f"{PAGE}#")
            assert logo in [getattr(element, "path", None) for element in player.kiosk.elements()]
            assert not list(faults_in_any_language(player.kiosk))


@pytest.mark.parametrize("size", [(800, 480), (480, 800)], ids=str)
def test_a_long_games_results_and_card_fit(size):
    player = robot(size)
    player.ask("sun", mode=IN_TIME)
    for _ in range(9):
        player.tap_at(player.kiosk.screen.pad.box.centre)
        player.kiosk.send(Ask("sun", 1))
    for button in ("home", "turn", "souvenir", "keepsake 5"):
        player.tap(button)
        player.wait(1)
        assert not list(faults_in_any_language(player.kiosk))


def test_without_an_address_there_is_no_code():
    player = robot()
    next(name for name in tour_souvenir.tour(player) if name == "souvenir")
    assert not scan(player)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("museum.example/souvenir.html", PAGE),
        (f" {PAGE}# ", PAGE),
        ("https://musée.example/mon dessin", "https://xn--muse-dpa.example/mon%20dessin"),
    ],
)
def test_an_address_is_read_as_meant(typed, meant):
    assert Settings(souvenir={"page": typed}).souvenir.page == meant


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1)", "file:///a.html", "/a.html", "souvenir.html", f"{PAGE}#top", PAGE * 9],
)
def test_what_a_phone_could_not_open_is_refused(typed):
    with pytest.raises(ValidationError):
        Settings(souvenir={"page": typed})
