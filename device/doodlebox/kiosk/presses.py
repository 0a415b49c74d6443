"""Fingers on buttons. A button acts when the finger that landed on it lifts, on it or near it."""

import math
from collections.abc import Callable, Hashable

from doodlebox.kiosk.input.pad import JOIN_S
from doodlebox.kiosk.input.touch import Contact, Stage
from doodlebox.kiosk.ui.elements import Hotspot

Hotspots = Callable[[], list[Hotspot]]


class Presses:
    def __init__(self, gap_px: int) -> None:
        self._gap_px = gap_px
        self._held: dict[Hashable, Hotspot] = {}
        self._last_lift = (-math.inf, 0j)

    @property
    def names(self) -> set[str]:
        """Of the buttons that are held down."""
        return {hotspot.name for hotspot in self._held.values()}

    def cancel(self) -> None:
        self._held.clear()

    def touch(
        self, contact: Contact, now: float, hotspots: Hotspots, *, may_land: bool
    ) -> Hotspot | None:
        """The button that this contact has pressed, if any."""
        stage, who, at = contact
        if stage is Stage.DOWN and may_land and not self._is_bounce(at, now):
            if under := [hotspot for hotspot in hotspots() if hotspot.box.holds(at)]:
                self._held[who] = under[-1]
        elif stage is Stage.UP:
            self._last_lift, hotspot = (now, at), self._held.pop(who, None)
            near = hotspot and hotspot.box.inset(-2 * self._gap_px).holds(at)
            if near and hotspot in hotspots():  # it may have gone while it was held
                # Two fingers on one button are one press.
                self._held = {w: held for w, held in self._held.items() if held != hotspot}
                return hotspot
        return None

    def _is_bounce(self, at: complex, now: float) -> bool:
        """Some panels report one press as a run of separate touches."""
        lifted_at, place = self._last_lift
        return now - lifted_at <= JOIN_S and abs(at - place) < 4 * self._gap_px
