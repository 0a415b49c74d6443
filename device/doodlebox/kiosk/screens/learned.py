"""For staff: what learning from visitors has gained, and the way to undo it."""

from doodlebox.game.events import Choice
from doodlebox.kiosk.screens.base import Backstage, Context
from doodlebox.kiosk.screens.confirming import Confirming
from doodlebox.kiosk.ui.page import Button, Page
from doodlebox.recognition.correction import Correction


class LearnedScreen(Backstage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.venue.learner
        self._learner, self._confirming = context.venue.learner, Confirming(context)

    def build(self, page: Page) -> None:
        kept, u, text = self._learner.kept, page.unit, page.language.text
        room = page.heading(text("learned"))
        count, bars = page.panel(room.centred(700 * u, 310 * u)).inset(24 * u, 14 * u).top(80 * u)
        page.text(count, text("learned_rounds", number=int(kept.counts.sum())), 26)
        if not kept.played:
            page.text(bars, text("learned_none"), 21)
        for row, (key, share) in zip(bars.grid(1, 2), _shares(kept), strict=False):
            label, bar = row.top(row.h * 0.55)
            figure, label = label.right(90 * u)
            page.text(label, text(key), 21, align=0)
            page.text(figure, f"{share:.0%}", 26, page.theme.accent, align=1)
            colour = page.theme.success if key == "learned_with" else page.pale(page.theme.ink, 0.5)
            page.bar(bar.top(20 * u)[0], share, colour)
        page.controls(
            self._confirming.button(page, "learned_undo", "undo", self._undo),
            Button("done", "done", self.sending(Choice.LEAVE), primary=True),
        )

    def _undo(self) -> None:
        self.context.services.disk_worker.submit(self._learner.undo)


def _shares(kept: Correction) -> list[tuple[str, float]]:
    wins = {"learned_without": kept.won_without, "learned_with": kept.won}
    return [(key, won / kept.played) for key, won in wins.items() if kept.played]
