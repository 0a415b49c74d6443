import pytest

from doodlebox.updating import installer


@pytest.fixture
def no_self_test(monkeypatch):
    """Saves a second for each install in this process. A command in its own still self-tests."""
    monkeypatch.setattr(installer, "self_test_in_child", lambda *_: None)
