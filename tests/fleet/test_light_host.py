"""The host side with no PyTorch, and with no more of the system than Windows has."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from doodlebox.kiosk.loading import load_venue

PROJECT = Path(__file__).parents[2]
LINKS = ("device/doodlebox/recognition/model", "tools/doodlebox_tools/recipe.yaml")
AS_IF_LIGHT = """
import os, pkgutil, signal, socket, sys
import numpy  # which asks for os.uname on Linux alone

HEAVY = "torch torchvision httpx joblib matplotlib onnx cv2 transformers"
UNIX = "fcntl resource pwd grp termios"
sys.modules.update(dict.fromkeys(f"{HEAVY} {UNIX}".split()))
del os.uname, os.sync, os.geteuid, os.lchown, os.pread, os.statvfs
del socket.AF_UNIX, signal.SIGHUP

from doodlebox.config import pictures
from doodlebox_tools import __main__, fleet

pictures.sys = type("OnWindows", (), {"platform": "win32"})
for module in pkgutil.iter_modules(fleet.__path__, "doodlebox_tools.fleet."):
    __import__(module.name)
__main__.main()
"""


def light(*arguments):
    command = [sys.executable, "-c", AS_IF_LIGHT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_a_light_host_checks_sends_and_fetches(museum, new, tmp_path):
    home = museum.add("foyer")
    options = ["--ssh-config", museum.ssh_config, "--inventory", tmp_path / "fleet.yaml"]
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png")
    (tmp_path / "venue.yaml").write_text("theme: {logo: logo.png}")
    for command in (
        ["check", new],
        ["flash", new, "foyer", *options],
        ["fleet", "config", tmp_path / "venue.yaml", *options],
        ["fleet", "stats", "--out", tmp_path, *options],
        ["fleet", "backup", "--out", tmp_path, *options],
    ):
        done = light(*command)
        assert done.returncode == 0, done.stdout + done.stderr
    assert museum.model_of(home) == "new"
    assert load_venue(home).settings.theme.logo.name == "logo.png"


def test_a_command_that_needs_pytorch_says_how_to_get_it(tmp_path):
    assert 'run: pip install ".[tools]"' in light("train", tmp_path, "--out", tmp_path).stderr


@pytest.mark.parametrize("has_links", [True, False])
def test_any_checkout_builds_a_whole_wheel(tmp_path, has_links):
    unneeded = shutil.ignore_patterns("__pycache__", "*.svg", "*.pt")
    for folder in ("device", "tools", "models"):
        shutil.copytree(PROJECT / folder, tmp_path / folder, symlinks=True, ignore=unneeded)
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / file, tmp_path)
    for link in (tmp_path / name for name in LINKS if not has_links):
        target = link.readlink()
        link.unlink()
        link.write_text(str(target))  # as Git for Windows leaves it
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-twheel"], cwd=tmp_path, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        for file in (PROJECT / "models/doodlenet").iterdir():
            assert wheel.read(f"doodlebox/recognition/model/{file.name}") == file.read_bytes()
        assert "doodlebox/recognition/model" not in wheel.namelist()
        recipe = wheel.read("doodlebox_tools/recipe.yaml")
    assert recipe == (PROJECT / "models/recipe.yaml").read_bytes()
