import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from doodlebox.storage.home import Home

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach a real box's state."""
    monkeypatch.setenv("DOODLEBOX_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return Home.find()


@pytest.fixture(scope="session")
def quickdraw():
    if not os.environ.get("QUICKDRAW_DIR"):
        pytest.skip("needs real drawings: set QUICKDRAW_DIR")
    return Path(os.environ["QUICKDRAW_DIR"])


def _command(module):
    def run(*arguments):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=300)

    return run


@pytest.fixture
def doodlebox():
    return _command("doodlebox")


@pytest.fixture
def tools():
    return _command("doodlebox_tools")
