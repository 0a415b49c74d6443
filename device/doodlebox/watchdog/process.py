"""The watchdog process, which systemd watches in turn."""

import signal
import time
from contextlib import closing
from datetime import datetime
from threading import Event

from doodlebox.errors import DoodleboxError
from doodlebox.storage.home import Home
from doodlebox.system import locks
from doodlebox.system.notify import Notify
from doodlebox.watchdog.machine import Machine
from doodlebox.watchdog.service import Watchdog

TICK_S = 0.04
NOTIFY_S = 1.0


def run_watchdog(home: Home, notify: Notify, *, laptop: bool) -> None:
    """Returns on SIGTERM, or to be started again on new settings or a new release."""
    stop = Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    try:
        lock = locks.hold(home.watchdog_lock, "the watchdog")
        watchdog = Watchdog(home, Machine(), time.monotonic(), laptop=laptop)
    except OSError as error:
        raise DoodleboxError(f"{home.run}: cannot make the socket: {error.strerror}") from None
    with lock, closing(watchdog):
        notify("READY=1")
        notified_at = 0.0
        while not stop.is_set() and not watchdog.is_outdated:
            heard, now = watchdog.server.receive(TICK_S), time.monotonic()
            watchdog.tick(heard, now, datetime.now())
            if now - notified_at > NOTIFY_S:
                notified_at = now
                notify("WATCHDOG=1")
