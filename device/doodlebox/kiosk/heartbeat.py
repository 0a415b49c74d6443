"""What the kiosk tells the watchdog about itself: twice a second, and at once when it changes."""

import time
from dataclasses import dataclass, field

from doodlebox.ipc.link import Link
from doodlebox.ipc.protocol import Beat, Phase
from doodlebox.kiosk.app import Kiosk
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.coral import GuardedCoral
from doodlebox.storage.scores import Scores

BEAT_S = 0.5


@dataclass
class Heartbeat:
    link: Link
    venue: Venue
    scores: Scores
    coral: GuardedCoral | None
    versions: dict[str, str]
    faults: dict[str, str]
    details: dict[str, str | None] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)
    _state: tuple[Phase, float, bool] = (Phase.STARTING, 0.0, False)
    _sent_at: float = -BEAT_S

    def beat(self, kiosk: Kiosk | None) -> None:
        """There is no `kiosk` until there is a display."""
        now, state = time.monotonic(), self._state
        if kiosk:
            state = (kiosk.screen.phase, round(kiosk.screen.confidence, 1), kiosk.is_on_menu)
        is_due = state != self._state or now - self._sent_at >= BEAT_S
        if is_due and self.link.send(self._message(kiosk, *state)):
            self._state, self._sent_at = state, now

    def _message(self, kiosk: Kiosk | None, phase: Phase, confidence: float, on_menu: bool) -> Beat:
        details = self.details | {"model": self.venue.recognizer.bundle.version}
        faults, gallery = self.faults | _present(scores=self.scores.fault), self.venue.gallery
        details["backend_note"] = why_not = self._why_not_coral()
        details["backend"] = "coral" if self.coral and not why_not else "cpu"
        if self.venue.settings.model.backend == "coral" and (not self.coral or self.coral.failed):
            faults["coral"] = str(why_not)
        if kiosk and kiosk.last_play:
            details["last_play"] = kiosk.last_play.isoformat(timespec="seconds")
        mode = kiosk.context.visit.mode if kiosk else None
        return Beat(
            phase=phase,
            confidence=confidence,
            mode=mode.name if mode else None,
            modes=tuple(each.name for each in self.venue.modes),
            on_menu=on_menu,
            versions=self.versions,
            details=details,
            faults=faults,
            warnings=_present(
                **self.warnings,
                languages=self.venue.warning,
                fonts=self.venue.undrawable,
                pictures=self.venue.refused_pictures,
                gallery=gallery.note if gallery else None,
            ),
        )

    def _why_not_coral(self) -> str | None:
        if self.coral:
            return self.coral.why_not
        if self.venue.settings.model.backend == "cpu":
            return None
        return "the model has no Edge TPU twin; add one with `doodlebox-tools compile`"


def _present(**texts: str | None) -> dict[str, str]:
    return {name: text for name, text in texts.items() if text}
