"""A set number of rounds, each a level above the last."""

from typing import TYPE_CHECKING

from doodlebox.game.modes.mode import MenuCard, Mode, Progress

if TYPE_CHECKING:
    from doodlebox.game.rules import Rules


class Normal(Mode):
    name = "normal"
    card = MenuCard("normal", "mode_normal", "hint_normal", "highlight", is_front=True)

    def level(self, progress: Progress) -> int:
        return 1 + progress.rounds

    def round_count(self, rules: "Rules") -> int:
        return rules.normal_rounds


NORMAL = Normal()
