"""`fleet build` with the real pip, on a toy project and a folder in place of the index."""

import zipfile

import pytest

from doodlebox.errors import DoodleboxError
from doodlebox_tools.fleet.wheels import build

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """import shutil
def build_wheel(folder, *_, **__):
    shutil.copy(name := "doodlebox-1.0-py3-none-any.whl", folder)
    return name
"""


def wheel(folder, name, version, tag, needs=""):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as archive:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}"
        archive.writestr(f"{info}/METADATA", metadata)
        archive.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    for version in ("1", "2"):
        for system in ("2_28_aarch64", "2_28_x86_64", "2_39_aarch64"):
            wheel(tmp_path, "native", version, f"cp313-cp313-manylinux_{system}")
    (project := tmp_path / "project").mkdir()
    wheel(project, "doodlebox", "1.0", "py3-none-any", "Requires-Dist: native\n")
    (project / "pyproject.toml").write_text(PYPROJECT)
    (project / "backend.py").write_text(BACKEND)
    (project / "requirements.lock").write_text("native==1\n")
    return project


def test_a_release_holds_the_locked_wheels_for_the_boxs_platform(project, tmp_path):
    build(project, tmp_path / "out", "3.13", "aarch64")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "doodlebox-1.0-py3-none-any.whl",
        "native-1-cp313-cp313-manylinux_2_28_aarch64.whl",
    ]


def test_a_missing_wheel_leaves_no_half_release(project, tmp_path):
    with pytest.raises(DoodleboxError, match=r"pip download failed: .*native"):
        build(project, tmp_path / "out", "3.11", "aarch64")
    assert not (tmp_path / "out").exists()
