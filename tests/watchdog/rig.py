"""A real watchdog on mock pins and a virtual clock, with the test in the kiosk's place."""

from datetime import datetime
from pathlib import Path

from doodlebox.ipc.protocol import Beat, Line, Orders, Phase, Reply
from doodlebox.system import locks
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.service import Watchdog

WIRING = (Path(__file__).parents[2] / "firmware_cfg/wiring.yaml").read_text()
STEP_S = 0.05


def lay(root, files):
    """Imitates /sys and /proc."""
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(str(text))


class Rig:
    def __init__(self, home, root, settings, laptop=False):
        home.settings.write_text(settings)
        self.home, self.root, self._laptop = home, root, laptop
        self.now, self.today = 0.0, datetime(2027, 3, 1, 12)  # a Monday
        self.beat, self.heard = Beat(phase=Phase.ATTRACT, versions=home.versions()), []
        self._lock = locks.hold(home.kiosk_lock, "the kiosk")
        self._start()

    def restart(self):
        self._stop()
        self._start()

    def close(self):
        self._stop()
        self._lock.close()

    def run(self, seconds=0.5, **beat):
        self.beat = self.beat.model_copy(update=beat)
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            self._line.send(self.beat)
            self.watchdog.tick(self.watchdog.server.receive(0), self.now, self.today)
            self.heard += self._line.receive()

    def ask(self, message) -> Reply:
        line = Line.dial(self.home.run)
        with line.socket:
            line.send(message)
            self.run()
            return line.receive()[0]

    def pin(self, number):
        return self.watchdog.panel._factory.pin(number)

    def press(self, number):
        self.pin(number).drive_low()
        self.pin(number).drive_high()
        self.run()

    @property
    def orders(self) -> Orders:
        return [message for message in self.heard if isinstance(message, Orders)][-1]

    @property
    def status(self):
        return self.watchdog.status(self.now).known()

    def _start(self):
        self.watchdog = Watchdog(self.home, Machine(self.root), self.now, laptop=self._laptop)
        self._line = Line.dial(self.home.run)
        self.run()

    def _stop(self):
        self._line.socket.close()
        self.watchdog.close()
