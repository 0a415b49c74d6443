"""Renders every screen to PNG files, with no window."""

from dataclasses import replace
from pathlib import Path

import pygame

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.automation.robot import Robot
from doodlebox.kiosk.automation.tour import tour, tour_kiosk
from doodlebox.kiosk.geometry import Layout
from doodlebox.kiosk.ui.painter import Painter
from doodlebox.kiosk.venue import Venue
from doodlebox.languages.language import Language


def save_screenshots(
    venue: Venue, size: tuple[int, int], language: Language, out: Path
) -> list[Path]:
    others = [other for other in venue.languages if other != language]
    kiosk = tour_kiosk(replace(venue, languages=[language, *others]), Layout(*size))
    painter, paths = Painter(pygame.Surface(size), venue.settings.theme.background), []
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name in tour(Robot(kiosk)):
            painter.paint(kiosk.elements())
            paths.append(out / f"{name}.png")
            pygame.image.save(painter.surface, paths[-1])
    except (OSError, pygame.error) as error:
        raise DoodleboxError(f"{out}: cannot write: {error}") from None
    return paths
