"""`doodlebox doctor`: each part of a box, and what to do if it is not right."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.status import Status
from doodlebox.kiosk.audio.speakers import sound_cards
from doodlebox.kiosk.audio.speech import Speech
from doodlebox.kiosk.input.touch import DIRECT_INPUT
from doodlebox.kiosk.loading import load_venue
from doodlebox.kiosk.venue import Venue
from doodlebox.recognition.bundle import EDGE_TPU_FILE
from doodlebox.recognition.coral import Coral
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.recognition.self_test import check_model
from doodlebox.storage.home import Home
from doodlebox.system.child import ChildError
from doodlebox.watchdog import client

STATE_FILES = ("scores", "bans", "choices")
CORAL_USB_IDS = {("1a6e", "089a"), ("18d1", "9302")}  # before and after its firmware loads


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    grade: Grade
    text: str
    remedy: str = ""


class BoxFacts(NamedTuple):
    home: Home
    venue: Venue
    status: Status
    root: Path

    def read(self, pattern: str) -> dict[Path, str]:
        texts = {}
        for path in sorted(self.root.glob(pattern)):
            with suppress(OSError):  # a device may leave while it is being read
                texts[path] = path.read_text().strip()
        return texts


def examine(home: Home, root: Path = Path("/")) -> dict[str, Finding]:
    try:
        model = Finding(Grade.OK, check_model(Recognizer(home.model)))
    except DoodleboxError as error:
        return {"model": Finding(Grade.FAIL, str(error), "run `doodlebox model rollback`")}
    try:
        box = BoxFacts(home, load_venue(home), client.status(home), root)
    except DoodleboxError as error:
        settings = Finding(Grade.FAIL, str(error), "mend it, then run `doodlebox config check`")
        return {"model": model, "settings": settings}
    checks: dict[str, Callable[[BoxFacts], Finding]] = {
        "services": _services,
        "display": _display,
        "touch": _touch,
        "gpio": _gpio,
        "coral": _coral,
        "sound": _sound,
        "power": _power,
        "storage": _storage,
    }
    findings = {name: check(box) for name, check in checks.items()} | {"model": model}
    if fault := box.status.faults.get("gallery"):
        findings["gallery"] = Finding(Grade.FAIL, fault, "install the picture index again")
    if warning := box.status.warnings.get("privacy"):
        findings["privacy"] = Finding(Grade.FAIL, warning, "sudo firmware_cfg/install.sh")
    return findings


def _services(box: BoxFacts) -> Finding:
    for name in ("watchdog", "kiosk"):
        if fault := box.status.faults.get(name):
            remedy = f"read `journalctl -u doodlebox-{name}`; on a laptop, start `doodlebox run`"
            return Finding(Grade.FAIL, f"{name}: {fault}", remedy)
    return Finding(Grade.OK, "the watchdog and the kiosk are running")


def _display(box: BoxFacts) -> Finding:
    remedy = "check its cable and power, then run the installer again with the right --display"
    if fault := box.status.faults.get("display"):
        return Finding(Grade.FAIL, fault, remedy)
    if driver := box.status.video_driver:
        return Finding(Grade.OK, f"showing through {driver}")
    states = box.read("sys/class/drm/*/status")
    if connected := [path.parent.name for path, state in states.items() if state == "connected"]:
        return Finding(Grade.OK, f"connected: {', '.join(connected)}")
    return Finding(Grade.FAIL, "no display is connected", remedy)


def _touch(box: BoxFacts) -> Finding:
    for path, properties in box.read("sys/class/input/input*/properties").items():
        if int(properties, 16) & DIRECT_INPUT:
            return Finding(Grade.OK, path.with_name("name").read_text().strip())
    remedy = "reseat the ribbon cable; an HDMI touchscreen also needs its USB cable"
    return Finding(Grade.FAIL, "no touchscreen found", remedy)


def _gpio(box: BoxFacts) -> Finding:
    pins, faults = box.venue.settings.gpio, box.status.faults
    if "buttons" in faults:
        return Finding(Grade.FAIL, faults["buttons"], "free the button, and use its NO contact")
    if "gpio" in faults:
        remedy = "install python3-lgpio, and see that no overlay or program holds the pin"
        return Finding(Grade.FAIL, faults["gpio"], remedy)
    if not pins.buttons and not pins.leds:
        return Finding(
            Grade.NOTE, "no buttons or LEDs are set", "add them under gpio: in the settings"
        )
    if "watchdog" in faults:
        return Finding(Grade.NOTE, "not checked", "start the watchdog, which owns the pins")
    return Finding(
        Grade.OK, f"{len(pins.buttons)} buttons, {len(pins.leds)} LEDs; try them with --live"
    )


def _coral(box: BoxFacts) -> Finding:
    bad = Grade.FAIL if box.venue.settings.model.backend == "coral" else Grade.NOTE
    vendors = box.read("sys/bus/usb/devices/*/idVendor")
    ids = {
        (vendor, path.with_name("idProduct").read_text().strip())
        for path, vendor in vendors.items()
    }
    bundle = box.venue.recognizer.bundle
    if not ids & CORAL_USB_IDS and not (box.root / "dev/apex_0").exists():
        return Finding(
            bad, "none is plugged in; the CPU does the guessing", "plug it into a blue USB port"
        )
    if EDGE_TPU_FILE not in bundle.files:
        return Finding(
            bad, "the model has no Edge TPU twin", "run `doodlebox-tools compile`, then `flash`"
        )
    if box.status.backend == "coral":
        return Finding(Grade.OK, "in use")
    try:
        Coral(bundle.folder / EDGE_TPU_FILE, box.home.coral_packages).close()
    except ChildError as error:
        return Finding(
            Grade.FAIL, str(error), "run the installer again with --coral, then replug it"
        )
    return Finding(Grade.OK, box.status.backend_note or "it works")


def _sound(box: BoxFacts) -> Finding:
    if not (cards := sound_cards(box.root)):
        return Finding(Grade.NOTE, "no speaker; the box plays silently", "plug in a USB speaker")
    card, speech = cards[0].name, Speech(box.home.voices)
    if plain := [
        language.name
        for language in box.venue.languages
        if language.piper_voice and speech.engine(language) != "piper"
    ]:
        remedy = "run the installer again with --voices"
        return Finding(Grade.NOTE, f"{card}; no natural voice for {', '.join(plain)}", remedy)
    return Finding(Grade.OK, f"{card}, with natural voices")


def _storage(box: BoxFacts) -> Finding:
    faults = box.status.faults
    if fault := faults.get("disk") or faults.get("scores") or faults.get("update"):
        remedy = f"free some space in {box.home.root}; replace a card that has turned read-only"
        return Finding(Grade.FAIL, fault, remedy)
    if replaced := [box.status.warnings[n] for n in STATE_FILES if n in box.status.warnings]:
        return Finding(Grade.NOTE, "; ".join(replaced), "restore a backup if anything is missing")
    return Finding(Grade.OK, f"{box.status.disk_free_mb} MB free")


def _power(box: BoxFacts) -> Finding:
    state = box.status.undervoltage
    if state is None:
        return Finding(
            Grade.NOTE, "not known: vcgencmd does not answer", "on a Pi, join the video group"
        )
    if state == "no":
        return Finding(Grade.OK, "no undervoltage since boot")
    return Finding(
        Grade.FAIL, f"undervoltage {state}", "use the official power supply, with no extension"
    )
