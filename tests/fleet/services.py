"""Does systemd's job for a box under test: runs both services, and starts them again."""

import os
import subprocess
import sys
from contextlib import contextmanager
from threading import Event, Thread

from doodlebox.storage.slots import Kind
from doodlebox.watchdog import client
from waiting import until

RELEASE_LINKS = {"kiosk": "current", "watchdog": "good"}


def playing(home):
    """The status, once the kiosk is healthy on what is installed and nothing is on trial."""
    found = {}

    def is_settled():
        found.update(client.status(home).known())
        return found["kiosk"]["healthy"] and not any(home.slot(kind).on_trial for kind in Kind)

    until(is_settled, 120, or_say=lambda: found)
    return found


@contextmanager
def running_services(home):
    stop = Event()
    threads = [Thread(target=_keep_running, args=(home, name, stop)) for name in RELEASE_LINKS]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def _keep_running(home, name, stop):
    environment = os.environ | {"DOODLEBOX_HOME": str(home.root)}
    while not stop.is_set():
        launcher = home.slot(Kind.RELEASE).root / RELEASE_LINKS[name] / "doodlebox"
        command = [launcher] if launcher.exists() else [sys.executable, "-m", "doodlebox"]
        with subprocess.Popen([*command, name], env=environment) as service:
            while service.poll() is None and not stop.wait(0.1):
                pass
            service.kill()
        stop.wait(0.5)
