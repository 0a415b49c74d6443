import pytest

from fleet.museum import Museum
from fleet.sshd import running_sshd
from updating import specimens


@pytest.fixture(scope="session")
def sshd(tmp_path_factory):
    with running_sshd(tmp_path_factory.mktemp("sshd")) as server:
        yield server


@pytest.fixture
def museum(tmp_path, sshd):
    return Museum(tmp_path, sshd)


@pytest.fixture
def new(tmp_path):
    return specimens.bundle(tmp_path / "new")
