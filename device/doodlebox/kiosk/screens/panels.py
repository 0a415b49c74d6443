"""What stands beside the canvas: where each panel goes, the standing and the reward."""

import math
from functools import cache
from typing import NamedTuple

from doodlebox.game.game import HURRY_S, Game
from doodlebox.game.round import Round
from doodlebox.kiosk.geometry import Box, Layout
from doodlebox.kiosk.ui.page import Page


class Places(NamedTuple):
    prompt: Box
    status: Box
    talk: Box
    guesses: Box
    paper: Box
    tray: Box  # after a win, these two replace status and guesses
    reward: Box
    robot_prompt: Box  # while the robot shows how, these three replace all that is beside them
    robot_talk: Box
    robot_paper: Box


@cache
def places(layout: Layout) -> Places:
    u, gap = layout.unit, layout.gap
    if layout.portrait:
        status, rest = layout.low_strip(layout.body)  # the crayons will need to be in reach
        top, paper = rest.top(222 * u, gap)
        prompt, rest = top.top(96 * u, gap)
        talk, guesses = rest.left(rest.w * 0.5, gap)
        robot_paper, rest = top.right(170 * u, gap)
        robot_prompt, robot_talk = rest.top(prompt.h, gap)
        won = status, guesses
    else:
        side, paper = layout.body.left(272 * u, gap)
        side = side.centred(side.w, 420 * u)
        prompt, rest = side.top(side.h * 0.3, gap * 0.8)
        robot_talk, robot_paper = rest.top(side.h * 0.155, gap * 0.8)
        status, rest = rest.top(side.h * 0.155, gap * 0.8)
        talk, guesses = rest.top(side.h * 0.185, gap * 0.8)
        robot_prompt, won = prompt, (guesses, status)
    return Places(prompt, status, talk, guesses, paper, *won, robot_prompt, robot_talk, robot_paper)


def teaching_places(layout: Layout) -> tuple[Box, Box, Box]:
    """Of the robot's talk, the examples and the paper."""
    side, paper = layout.halves(layout.body, 0.5 if layout.portrait else 0.46)
    return (*side.top(96 * layout.unit, layout.gap), paper)


def standing(page: Page, box: Box, game: Game, now: float) -> None:
    """The level, the points and the clock."""
    theme, text = page.theme, page.language.text
    played, left_s = game.rounds[-1], game.left_s(now)
    if not game.mode.asks_words:
        page.text(box, text(game.mode.card.title), 24)
        return
    is_narrow, has_clock = box.w < 3 * box.h, left_s is not None
    if box.w > 7 * box.h and has_clock:
        rows = list(box.left(box.w * 0.6))
    else:
        rows = box.grid(1, 1 + is_narrow + has_clock)
    level, points = rows[:2] if is_narrow else rows[0].left(rows[0].w * 0.56)
    stage = text("little_ones") if game.little else text("level", number=played.level)
    if game.round_count:
        stage = f"{len(game.rounds) if game.little else stage} / {game.round_count}"
    if game.little:
        page.labelled(level, stage, 19, theme.ink, lambda b: page.icon(b, "little"))
    else:
        page.text(level, stage, 19, align=0.5 if is_narrow else 0)
    page.labelled(points, str(game.points), 19, theme.accent, lambda b: page.icon(b, "trophy"))
    if left_s is not None:
        _clock(page, rows[-1], left_s, game.game_seconds or played.limit_s or 1)


def reward(page: Page, box: Box, played: Round) -> None:
    hint, row = box.bottom(box.h * 0.42)
    if played.is_helped:
        page.stars(row, played.stars)
        page.text(hint, page.language.text("helped"), 16)
        return
    points, stars = row.right(row.w * 0.36)
    page.stars(stars.centred(stars.w, stars.w / 3), played.stars)
    page.text(points, f"+{played.points}", 32, page.theme.success)
    page.text(hint, page.language.text("finish_it" if played.stars < 3 else "results"), 16)


def _clock(page: Page, box: Box, left_s: float, whole_s: float) -> None:
    colour = page.theme.warning if left_s <= HURRY_S else page.theme.ink
    figure, bar = box.right(48 * page.unit, 4 * page.unit)
    minutes, seconds = divmod(math.ceil(left_s), 60)
    page.text(figure, f"{minutes}:{seconds:02}", 18, colour, align=1)
    page.bar(bar.centred(bar.w, 12 * page.unit), left_s / whole_s, colour)
