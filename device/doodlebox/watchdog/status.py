"""The box's state, as `doodlebox status` and Prometheus see it."""

from contextlib import suppress
from importlib.metadata import version

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import KioskStatus, Links, Status
from doodlebox.storage import recovery, score_database, staff_choices
from doodlebox.storage.disk import disk_fault
from doodlebox.storage.home import Home
from doodlebox.storage.slots import LINKS, Kind
from doodlebox.system import locks
from doodlebox.watchdog.machine import Machine, free_mb

LOW_DISK_MB = 50
HOT_C = 80


def machine_status(home: Home, machine: Machine) -> Status:
    """All that can be known without the watchdog, which alone can call the box healthy."""
    faults: dict[str, str] = {}
    warnings = recovery.warnings(home.root) | staff_choices.troubles(home)
    disk_mb, temperature_c, undervoltage = (
        free_mb(home.root),
        machine.temperature_c(),
        machine.undervoltage(),
    )
    if disk_mb < LOW_DISK_MB:
        faults["disk"] = f"{disk_mb} MB free"
    if fault := disk_fault(home):
        faults["disk"] = fault
    try:
        if recovery.was_stored(home.scores):
            score_database.require_present(home.scores)
    except (DoodleboxError, OSError) as error:
        warnings["scores"] = str(error)
    if undervoltage in ("now", "since boot"):
        (faults if undervoltage == "now" else warnings)["power"] = f"undervoltage {undervoltage}"
    if temperature_c and temperature_c > HOT_C:
        warnings["temperature"] = f"{temperature_c} °C; clear the vents"
    warnings |= _unused_or_lost(home)
    return Status(
        version=version("doodlebox"),
        box_id=home.box_id,
        settings=str(home.settings),
        installed={k.value: Links(**{n: home.slot(k).named(n) for n in LINKS}) for k in Kind},
        temperature_c=temperature_c,
        undervoltage=undervoltage,
        disk_free_mb=disk_mb,
        faults=faults,
        warnings=warnings,
        healthy=False,
        kiosk=KioskStatus(pid=locks.holder(home.kiosk_lock), healthy=False),
    )


def _unused_or_lost(home: Home) -> dict[str, str]:
    warnings, own = {}, home.own_settings
    for kind in Kind:
        if (slot := home.slot(kind)).has_lost_current:
            mend = "any update puts it back"
            warnings[f"{kind} link"] = (
                f"{slot.root}/current is missing, so `good` is in use; {mend}"
            )
    if not home.uses_own_settings:
        with suppress(OSError):
            if own.stat().st_mtime > (home.slot(Kind.SETTINGS).root / "current").lstat().st_mtime:
                warnings["settings"] = f"{own} is not in use until settings are next sent"
    return warnings


def prometheus_text(status: Status, plays: dict[str, tuple[int, int]]) -> str:
    gauges = {
        "healthy": status.healthy,
        "kiosk_healthy": status.kiosk.healthy,
        "faults": len(status.faults),
        "temperature_celsius": status.temperature_c,
        "undervoltage": None if status.undervoltage is None else status.undervoltage == "now",
        "disk_free_bytes": status.disk_free_mb * 1_000_000,
    }
    lines = []
    for name, value in gauges.items():
        if value is not None:
            lines += [f"# TYPE doodlebox_{name} gauge", f"doodlebox_{name} {value * 1}"]
    lines += [
        "# TYPE doodlebox_restarts_total counter",
        f"doodlebox_restarts_total {status.restarts}",
    ]
    for index, name in enumerate(("rounds", "wins")):
        lines.append(f"# TYPE doodlebox_{name}_total counter")
        lines += [
            f'doodlebox_{name}_total{{mode="{mode}"}} {n[index]}' for mode, n in plays.items()
        ]
    return "\n".join(lines) + "\n"
