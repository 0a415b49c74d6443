"""The self-test: play the game with a candidate in place, in a process that is free to crash."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from doodlebox.errors import DoodleboxError
from doodlebox.home import SETTINGS_FILE, SHIPPED_MODEL, Home
from doodlebox.slots import Kind
from doodlebox.updating.releases import LAUNCHER

TIMEOUT_S = 300


def rehearse_in_child(home: Home, kind: Kind, folder: Path | None) -> None:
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
            command, env=environment, capture_output=True, text=True, timeout=TIMEOUT_S, check=False
        )
    except subprocess.TimeoutExpired:
        raise DoodleboxError(f"the self-test hung for {TIMEOUT_S} s") from None
    if done.returncode:
        said = done.stderr.strip().splitlines() or [
            f"the self-test died with code {done.returncode}"
        ]
        raise DoodleboxError(said[-1].removeprefix("doodlebox: "))


def rehearse(home: Home, kind: Kind, folder: Path | None) -> None:
    import pygame

    import doodlebox.kiosk.process
    import doodlebox.watchdog.process  # noqa: F401 - a release must be able to start both
    from doodlebox.kiosk.app import Kiosk
    from doodlebox.kiosk.geometry import Layout
    from doodlebox.kiosk.loading import load_venue
    from doodlebox.kiosk.painter import Painter
    from doodlebox.kiosk.robot import Robot
    from doodlebox.kiosk.tour import short_tour, tour_services
    from doodlebox.recognition.self_test import check_model

    if kind is Kind.SETTINGS:
        path = (folder or home.root) / SETTINGS_FILE
        home = replace(home, config=path if path.exists() else Path(os.devnull))
    venue = load_venue(home, (folder or SHIPPED_MODEL) if kind is Kind.MODEL else None)
    check_model(venue.recognizer)
    kiosk = Kiosk(venue, Layout(800, 480), tour_services())
    painter = Painter(pygame.Surface((800, 480)), venue.settings.theme.background)
    for _ in short_tour(Robot(kiosk)):
        painter.paint(kiosk.elements())
