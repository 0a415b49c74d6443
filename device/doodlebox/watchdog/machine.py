"""What the Pi says of itself, and its backlight."""

import shutil
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

UNDERVOLTAGE_NOW, UNDERVOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
EARLIEST_TIME = 1_798_761_600  # 2027-01-01: a clock before this was never set
CLOCK_AGREEMENT_S = 120


@dataclass(frozen=True)
class Machine:
    root: Path = Path("/")

    def temperature_c(self) -> float | None:
        millidegrees = self._number("sys/class/thermal/thermal_zone0/temp")
        return None if millidegrees is None else round(millidegrees / 1000, 1)

    def undervoltage(self) -> str | None:
        """One of "now", "since boot" and "no"; None where the firmware cannot be asked."""
        try:
            command = ["vcgencmd", "get_throttled"]
            answer = subprocess.run(command, capture_output=True, text=True, timeout=1, check=True)
            flags = int(answer.stdout.partition("=")[2], 16)
        except (OSError, ValueError, subprocess.SubprocessError):
            return None
        if flags & UNDERVOLTAGE_NOW:
            return "now"
        return "since boot" if flags & UNDERVOLTAGE_SINCE_BOOT else "no"

    def clock_is_trusted(self) -> bool:
        """Without a network or a clock module, a Pi resumes from when it was switched off."""
        hardware = self._number("sys/class/rtc/rtc0/since_epoch") or 0
        kept = hardware > EARLIEST_TIME and abs(hardware - time.time()) < CLOCK_AGREEMENT_S
        return kept or (self.root / "run/systemd/timesync/synchronized").exists()

    def set_brightness(self, percent: int) -> None:
        for light in (self.root / "sys/class/backlight").glob("*"):  # its name differs by model
            with suppress(OSError, ValueError):
                most = int((light / "max_brightness").read_text())
                (light / "brightness").write_text(str(max(round(most * percent / 100), 1)))

    def _number(self, name: str) -> int | None:
        try:
            return int((self.root / name).read_text())
        except (OSError, ValueError):
            return None


def free_mb(folder: Path) -> int:
    existing = next(path for path in (folder, *folder.parents) if path.exists())
    return shutil.disk_usage(existing).free // 1_000_000
