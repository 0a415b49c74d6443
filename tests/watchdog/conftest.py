import pytest

from watchdog.rig import Rig


@pytest.fixture(autouse=True)
def mock_pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")


@pytest.fixture
def rig(home, tmp_path):
    """Call it with the settings' text."""
    rigs = []

    def build(settings="", **options):
        rigs.append(Rig(home, tmp_path / "machine", settings, **options))
        return rigs[-1]

    yield build
    for built in rigs:
        built.close()
