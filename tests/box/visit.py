"""What a visitor, or the box's owner, does to the guest."""

import json
import time
from pathlib import Path

import pygame
import yaml

from box.guest import HEIGHT, WIDTH
from doodlebox.config.settings import WEEKDAYS, Theme
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.input.pen_script import pen_script
from doodlebox.kiosk.screens.panels import places
from doodlebox.sketch import doodles
from doodlebox.sketch.readers import Drawing

WIRING = yaml.safe_load((Path(__file__).parents[2] / "firmware_cfg/wiring.yaml").read_text())
BUTTONS, LEDS = WIRING["gpio"]["buttons"], WIRING["gpio"]["leds"]
DATA = "/var/lib/doodlebox"
SERVICES = ("kiosk", "watchdog")
THEME, LAYOUT = Theme(), Layout(WIDTH, HEIGHT)
PAPER = places(LAYOUT).paper
ONLY_HOUSES = {
    "words": {"packs": ["house.yaml"]},
    "game": {"round_seconds": 600, "idle_seconds": 3600},
    "sound": {"volume": 100},
}
# A still screen leaves the guest's one slow processor to the job in hand.
CLOSED = {"hours": dict.fromkeys(WEEKDAYS, "closed")}
SLOW_MOTION = 3  # the guest draws a few frames a second, and its event queue is short


def in_phase(phase):
    return lambda status: status["healthy"] and status["kiosk"]["phase"] == phase


def configure(guest, settings, phase):
    """Edits the settings as an owner would, and waits for both services to load them."""
    guest.run(f"echo 'words: [house]' >{DATA}/house.yaml")
    text = json.dumps(WIRING | settings)
    if guest.run(f"cat {DATA}/doodlebox.yaml") != text:
        before = guest.wait_for()
        guest.run(f"cat >{DATA}/new && mv {DATA}/new {DATA}/doodlebox.yaml", given=text.encode())
        if before["kiosk"]["phase"] not in ("attract", "closed"):
            guest.run("systemctl restart doodlebox-kiosk")  # an earlier test's visitor
        guest.wait_for(lambda now: all(now[s]["pid"] != before[s]["pid"] for s in SERVICES))
    elif guest.wait_for()["kiosk"]["phase"] != phase:
        guest.run("systemctl restart doodlebox-kiosk")
    return guest.wait_for(in_phase(phase))


def start_round(guest):
    configure(guest, ONLY_HOUSES, "attract")
    guest.press(BUTTONS["start"])
    return guest.wait_for(in_phase("drawing"))


def draw_house(finger, papers=(PAPER,)):
    """On each paper with a finger of its own, all at once."""
    began, house = time.monotonic(), Drawing(doodles.doodle("house"))
    for moment in zip(*(pen_script(house, paper.inset(20)) for paper in papers), strict=True):
        time.sleep(max(began + SLOW_MOTION * moment[0][0] - time.monotonic(), 0))
        for slot, (_, contact) in enumerate(moment):
            finger(contact.stage, contact.at, slot)


def share(picture, colour, box=LAYOUT.screen):
    """How much of a box is exactly this colour."""
    found = pygame.mask.from_threshold(picture.subsurface(box), colour, (1, 1, 1, 255))
    return found.count() / (box.w * box.h)


def rounds_won(guest):
    return sum(row["wins"] for row in json.loads(guest.run("doodlebox stats"))["plays"])
