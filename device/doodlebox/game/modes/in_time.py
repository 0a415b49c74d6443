"""As many words as possible against one clock."""

from typing import TYPE_CHECKING

from doodlebox.game.modes.mode import MenuCard, Mode

if TYPE_CHECKING:
    from doodlebox.game.rules import Rules


class InTime(Mode):
    name = "in-time"
    card = MenuCard("in-time", "mode_in_time", "hint_in_time", "accent")
    scores_wins = True

    def game_seconds(self, rules: "Rules") -> float:
        return rules.in_time_seconds


IN_TIME = InTime()
