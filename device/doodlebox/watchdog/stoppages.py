"""When the kiosk last froze or crashed, so that a box that has recovered still says so."""

from contextlib import suppress
from pathlib import Path

RECENT_S = 3600


class Stoppages:
    """Kept in /run, by the monotonic clock: a new watchdog reads them, and a boot clears them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: list[tuple[float, str]] = []
        with suppress(OSError, ValueError):
            lines = map(str.split, path.read_text().splitlines())
            self._known = [(float(at), how) for at, how in lines]

    def add(self, how: str, now: float) -> None:
        self._known = [*self._recent(now), (now, how)]
        with suppress(OSError):
            self._path.write_text("".join(f"{at} {how}\n" for at, how in self._known))

    def warnings(self, now: float) -> dict[str, str]:
        if not (recent := self._recent(now)):
            return {}
        at, how = recent[-1]
        text = f"the kiosk {how} {(now - at) // 60:.0f} min ago, and was restarted"
        return {"restarts": text + (f" ({len(recent)} times this hour)" if recent[1:] else "")}

    def _recent(self, now: float) -> list[tuple[float, str]]:
        return [(at, how) for at, how in self._known if 0 <= now - at < RECENT_S]
