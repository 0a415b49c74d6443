"""Two players on one word at once: who is ahead, who was first, and what the robot says of it."""

from collections.abc import Sequence

from doodlebox.game.commentary import Remark
from doodlebox.game.player import Player

FIRST_BONUS = 10
CLEAR_LEAD = 0.25  # in `Round.confidence`
GAP_S = 3.0


class Race:
    def __init__(self, players: Sequence[Player], now: float) -> None:
        self._players, self._said_at = players, now
        self._winners = 0
        self._leader: Player | None = None

    def watch(self, now: float) -> Remark | None:
        winners = [player for player in self._players if player.round.is_praised]
        if len(winners) > self._winners:
            is_first, self._winners = not self._winners, len(winners)
            if not is_first:
                return Remark("race_both")
            winners[0].round.bonus = FIRST_BONUS
            return Remark("race_first", winners[0].name.mascot)
        *_, behind, ahead = sorted(self._players, key=lambda player: player.round.confidence)
        is_clear = ahead.round.confidence - behind.round.confidence >= CLEAR_LEAD
        if is_clear and ahead is not self._leader and not winners and now - self._said_at >= GAP_S:
            self._leader, self._said_at = ahead, now
            return Remark("race_ahead", ahead.name.mascot)
        return None
