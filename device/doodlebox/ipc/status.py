"""A box's status, as the watchdog builds it and as commands and the fleet tools read it."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from doodlebox.storage.slots import BUILT_IN, Kind


class Report(BaseModel):
    # A fleet runs several releases, so keys that this one does not know are passed on.
    model_config = ConfigDict(extra="allow", defer_build=True)


class Links(Report):
    current: str
    good: str
    previous: str


class KioskStatus(Report):
    pid: int | None = None
    healthy: bool
    phase: str | None = None


class WatchdogStatus(Report):
    pid: int


class Status(Report):
    """A field with a default is left unset while the service that knows it is down."""

    version: str
    box_id: str | None = None  # release 1.0 has none
    settings: str
    installed: dict[str, Links]
    temperature_c: float | None
    undervoltage: str | None
    disk_free_mb: int
    faults: dict[str, str]
    warnings: dict[str, str]
    model: str | None = None
    backend: str | None = None
    speech: str | None = None
    video_driver: str | None = None
    backend_note: str | None = None
    healthy: bool
    kiosk: KioskStatus
    watchdog: WatchdogStatus | None = None
    mode: str | None = None
    open: bool | None = None
    volume: int | None = None
    last_play: str | None = None
    restarts: int | None = None

    def links(self, kind: Kind) -> Links:
        """An earlier release lists fewer kinds."""
        return self.installed.get(kind) or Links(current=BUILT_IN, good=BUILT_IN, previous=BUILT_IN)

    def on_trial(self) -> list[Kind]:
        return [kind for kind in Kind if self.links(kind).current != self.links(kind).good]

    def known(self) -> dict[str, Any]:
        """The fields that are set, ready for JSON."""
        return self.model_dump(exclude_unset=True)
