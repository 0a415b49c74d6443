import pytest

from doodlebox.diagnostics import doctor
from doodlebox.diagnostics.doctor import Grade, examine
from doodlebox.ipc.status import Status
from watchdog.rig import WIRING, lay

SOUND_BOX = {
    "sys/class/drm/card1-DSI-1/status": "connected",
    "sys/class/input/input0/properties": "0",
    "sys/class/input/input4/properties": "2",
    "sys/class/input/input4/name": "Goodix Capacitive TouchScreen",
    "proc/asound/cards": " 0 [Headphones     ]: bcm2835",
    "dev/snd/pcmC0D0p": "",
}
CORAL = {"sys/bus/usb/devices/2-1/idVendor": "1a6e", "sys/bus/usb/devices/2-1/idProduct": "089a"}


@pytest.fixture
def findings(rig, home, monkeypatch):
    def look(files=SOUND_BOX, settings=WIRING, **status):
        box = rig(settings)
        lay(box.root, files)
        monkeypatch.setattr(doctor.client, "status", lambda _: Status(**box.status | status))
        return examine(home, box.root)

    return look


def failures(found):
    assert all(finding.remedy for finding in found.values() if finding.grade is not Grade.OK)
    return {name for name, finding in found.items() if finding.grade is Grade.FAIL}


def test_a_sound_box_passes(findings):
    found = findings(undervoltage="no")
    assert failures(found) == set()
    assert found["touch"].text == "Goodix Capacitive TouchScreen"
    assert set(found) >= {"display", "touch", "gpio", "coral", "sound", "power", "model"}


def test_each_fault_is_found_with_a_remedy(findings):
    faults = {"kiosk": "not running", "buttons": "stuck: skip", "disk": "0 MB free"}
    found = findings({}, "model: {backend: coral}", undervoltage="since boot", faults=faults)
    assert failures(found) == {"services", "display", "touch", "gpio", "coral", "power", "storage"}


@pytest.mark.parametrize(("fault", "finding"), [("gallery", "gallery"), ("update", "storage")])
def test_it_does_not_pass_a_box_that_status_calls_faulty(findings, fault, finding):
    assert failures(findings(undervoltage="no", faults={fault: "broken"})) == {finding}


def test_it_does_not_pass_a_box_whose_ink_could_reach_swap(findings):
    assert failures(findings(undervoltage="no", warnings={"privacy": "swap"})) == {"privacy"}


def test_a_file_that_was_lost_is_pointed_out(findings, home):
    home.bans.write_text("")
    assert "bans.json: empty" in findings()["storage"].text


def test_a_coral_with_nothing_to_run_is_pointed_out(findings):
    assert "no Edge TPU twin" in findings(SOUND_BOX | CORAL)["coral"].text


def test_the_command_fails_on_bad_settings_and_says_where(home, doodlebox):
    home.settings.write_text("display: {rotation: 45}")
    done = doodlebox("doctor")
    assert done.returncode == 1
    assert "display.rotation: use 0, 90, 180 or 270" in done.stdout
