"""Boxes behind the test sshd, and the laptop that looks after them."""

import json
from typing import NamedTuple

from typer.testing import CliRunner

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_venue
from doodlebox.storage.home import Home
from doodlebox.storage.slots import Kind
from doodlebox.updating import archive
from doodlebox_tools.__main__ import app
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.ssh import Ssh
from updating.specimens import add_scores, all_scores


class Ran(NamedTuple):
    code: int
    text: str

    def line(self, box):
        (line,) = (line for line in self.text.splitlines() if line.startswith(f"{box}  "))
        return " ".join(line.removeprefix(box).split())


class Museum:
    def __init__(self, folder, sshd):
        self.folder, self.sshd, self.ssh_config = folder, sshd, folder / "ssh_config"
        self._boxes, self._hosts, self._scores = [], "", {}

    def add(self, name, *, ssh="", env="", home=None, **listed):
        """A box with scores. `ssh` is a line for its entry in the SSH configuration."""
        host = f"box{len(self._boxes)}"
        home = Home(home or self.folder / host)
        add_scores(home)
        self._scores[home] = all_scores(home)
        self._boxes.append({"name": name, "host": host, **listed})
        self._hosts += f"Host {host}\n{ssh}\nSetEnv DOODLEBOX_HOME={home.root} {env}\n"
        self.ssh_config.write_text(self._hosts + self.sshd.client_config())
        (self.folder / "fleet.yaml").write_text(json.dumps({"format": 1, "boxes": self._boxes}))
        return home

    def run(self, *arguments):
        """`doodlebox-tools`, in this process to save its start-up."""
        options = ["--ssh-config", self.ssh_config, "--inventory", self.folder / "fleet.yaml"]
        done = CliRunner().invoke(app, list(map(str, [*arguments, *options])))
        if done.exception and not isinstance(done.exception, SystemExit):
            if not isinstance(done.exception, DoodleboxError):
                raise done.exception
            return Ran(1, str(done.exception))
        return Ran(done.exit_code, done.stdout)

    def remote(self, name, tell=lambda step: None):
        """For sending what the host's own checks would not let out."""
        (box,) = (box for box in self._boxes if box["name"] == name)
        return Remote(ListedBox(**box), Ssh(self.ssh_config), tell)

    def parcel(self, folder, what="model"):
        path = self.folder / f"{folder.name}.zip"
        with path.open("wb") as out:
            archive.pack(what, {file.name: file for file in folder.iterdir()}, out)
        return path

    def model_of(self, home):
        """The name of the model that a kiosk started now would play with, all scores intact."""
        assert all_scores(home) == self._scores[home]
        return load_venue(home).recognizer.bundle.manifest.name


def leftovers(home):
    """Whatever an update wrote that no link names."""
    slots = [home.slot(kind) for kind in Kind]
    linked = {slot.folder(link) for slot in slots for link in ("current", "good", "previous")}
    return {*home.root.glob("*/versions/*"), *home.root.glob("incoming")} - linked
