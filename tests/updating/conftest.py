import pytest

from doodlebox.updating import installer, self_test


@pytest.fixture
def no_self_test(monkeypatch):
    """Saves a second for each install in this process. A command in its own still self-tests."""
    for module in (installer, self_test):
        monkeypatch.setattr(module, "self_test_in_child", lambda *_: None)
