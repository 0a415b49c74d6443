"""A QEMU guest with a screen, a speaker, a GPIO header and a mains switch."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from doodlebox.errors import DoodleboxError
from doodlebox.ipc.protocol import SOCKET_NAME, AskStatus
from doodlebox.storage.home import Home
from doodlebox.watchdog import client
from waiting import until

WIDTH, HEIGHT = 800, 480
PATIENCE_S = 600  # emulation is slow, and slower still on a busy machine
PINS = "/sys/bus/gpio/devices/gpiochip0"
SSH_CONFIG = """
Host box
    User ops
Host *
    User root
    HostName 127.0.0.1
    Port {port}
    IdentityFile {key}
    IdentitiesOnly yes
    BatchMode yes
    ConnectTimeout 20
    StrictHostKeyChecking no
    UserKnownHostsFile /dev/null
    LogLevel error
"""


class Guest:
    """`box` is the operator's SSH host, and `box-root` is root's."""

    def __init__(self, system: Path, disk: Path, scratch: Path) -> None:
        self._system, self._disk, self._scratch = system, disk, scratch
        self.ssh_config, self.speaker = scratch / "ssh_config", scratch / "speaker.wav"
        self._home, self._link = Home(scratch), None
        self._home.run.mkdir()
        self.processor = "cortex-a72"  # a Pi 4's
        self.more_disks: list[Path] = []

    def power_on(self, boot_partition: Path | None = None) -> None:
        """Given a FAT image, it reads cmdline.txt as a Pi does, and stops at a reboot."""
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.ssh_config.write_text(SSH_CONFIG.format(port=port, key=self._system / "key"))
        options = {
            "-M": "virt",
            "-cpu": self.processor,
            "-m": "2048",
            # Its clock counts instructions, a billion to the second. Otherwise a busy host would
            # look to the watchdog like a frozen kiosk.
            "-icount": "shift=0",
            "-rtc": "clock=vm",
            "-display": "none",
            "-kernel": self._system / "vmlinuz",
            "-initrd": self._system / "initrd",
            "-dtb": self._system / "pi.dtb",
            "-append": "console=ttyAMA0 quiet",
            "-drive": f"file={self._disk},if=virtio",
            "-nic": f"user,model=virtio,restrict=on,hostfwd=tcp:127.0.0.1:{port}-:22",
            "-audiodev": f"wav,id=speaker,path={self.speaker}",
            "-serial": f"file:{self._disk.with_name('console.log')}",
            "-qmp": f"unix:{self._scratch}/qmp,server,nowait",
        }
        if boot_partition:
            cmdline = subprocess.check_output(["mtype", "-i", boot_partition, "::cmdline.txt"])
            options["-append"] += f" {cmdline.decode().strip()}"
            options["-action"] = "reboot=shutdown"
        command = ["qemu-system-aarch64", *(str(x) for pair in options.items() for x in pair)]
        for disk in filter(None, (*self.more_disks, boot_partition)):
            command += ["-drive", f"file={disk},format=raw,if=virtio"]
        gpu = f"virtio-gpu-pci,xres={WIDTH},yres={HEIGHT}"
        for device in (gpu, "intel-hda", "hda-output,audiodev=speaker"):
            command += ["-device", device]
        self.qemu = subprocess.Popen([*command, "-global", "virtio-net-pci.romfile="])

    def connect(self) -> None:
        """Keeps one connection open, since each new one costs the guest seconds."""
        control, watchdog = self._scratch / "ssh", self._home.run / SOCKET_NAME

        def is_connected():
            assert self.qemu.poll() is None, "QEMU has stopped"
            if not self._link or self._link.poll() is not None:
                for stale in (control, watchdog):
                    stale.unlink(missing_ok=True)
                forward = f"{watchdog}:/run/doodlebox/{SOCKET_NAME}"
                master = self._ssh("box-root", "-MN", "-L", forward)
                self._link = subprocess.Popen(master, stderr=subprocess.DEVNULL)
            return control.exists() and watchdog.exists()

        until(is_connected, PATIENCE_S, 1)

    def cut_power(self) -> None:
        for process in filter(None, (self.qemu, self._link)):
            process.kill()
            process.wait()

    def start(self, command: str, **pipes) -> subprocess.Popen:
        return subprocess.Popen([*self._ssh("box-root"), command], **pipes)

    def run(self, command: str, *, host="box-root", check=True, given=b"") -> str:
        done = subprocess.run(
            [*self._ssh(host), command], input=given, capture_output=True, timeout=3 * PATIENCE_S
        )
        assert not (check and done.returncode), (done.stdout + done.stderr).decode()
        return done.stdout.decode() + ("" if check else done.stderr.decode())

    def send(self, folder: Path, names: list[str], target: str) -> None:
        archive = subprocess.check_output(["tar", "-ch", "-C", folder, *names])
        self.run(f"mkdir -p {target} && tar -x -C {target}", given=archive)

    def wait_for(self, wanted=lambda status: status["healthy"]) -> dict:
        """The watchdog's status, once it is as wanted. Asked over the socket, which is quick."""
        last = {}

        def is_wanted():
            with suppress(DoodleboxError):
                last.update(client.ask(self._home, AskStatus()).status)
                return wanted(last)

        until(is_wanted, PATIENCE_S, 2, or_say=lambda: f"{last}\n{self.journal()}")
        return last

    def operate(self, *arguments, check=True) -> subprocess.CompletedProcess:
        """Runs `doodlebox-tools` on the host, with this guest as its whole fleet."""
        (inventory := self._scratch / "fleet.yaml").write_text("boxes: [box]\n")
        options = ["--inventory", inventory, "--ssh-config", self.ssh_config, "--timeout", "120"]
        command = [sys.executable, "-m", "doodlebox_tools", *arguments, *options]
        done = subprocess.run(command, capture_output=True, text=True, timeout=6 * PATIENCE_S)
        assert not (check and done.returncode), done.stdout + done.stderr + self.journal()
        return done

    def journal(self) -> str:
        return self.run("journalctl -b -n 60 -o short-monotonic -u 'doodlebox-*'", check=False)

    def settle(self, seconds: float = 0.3) -> None:
        """A screen that has just come up ignores input."""
        self.run(f"sleep {seconds}")

    def press(self, pin: int) -> None:
        pull = f"{PINS}/sim_gpio{pin}/pull"
        self.settle()
        self.run(f"echo pull-down >{pull}; sleep 0.1; echo pull-up >{pull}")

    @contextmanager
    def touchscreen(self):
        """Plugs one in, and gives the function that touches it."""
        self.send(Path(__file__).parent, ["finger.py"], "/run")
        command = f"python3 /run/finger.py {WIDTH} {HEIGHT}"
        with self.start(command, stdin=subprocess.PIPE, text=True) as panel:
            events = "/sys/devices/virtual/input/*/event*"
            in_use = f"ls -l /proc/$(cat /run/doodlebox/kiosk.pid)/fd | grep $(basename {events})"
            until(lambda: "/dev/input/" in self.run(in_use, check=False), 120, 1)

            def touch(stage, at, slot=0):
                print(
                    stage.name, round(at.real), round(at.imag), slot, file=panel.stdin, flush=True
                )

            yield touch

    def led(self, pin: int, seconds: int = 1) -> set[int]:
        """The levels that it shows over a while."""
        sample = f"read level <{PINS}/sim_gpio{pin}/value; echo $level; sleep 0.1"
        return set(map(int, self.run(f"for _ in $(seq {seconds * 10}); do {sample}; done").split()))

    def screen(self, name: str) -> pygame.Surface:
        """What the display shows. It is kept beside the disk, for a person to look at."""
        dump = self._scratch / "screen.ppm"
        with socket.socket(socket.AF_UNIX) as monitor:
            monitor.connect(str(self._scratch / "qmp"))
            answers = (line for line in monitor.makefile() if '"event"' not in line)
            next(answers)
            for order in (
                {"execute": "qmp_capabilities"},
                {"execute": "screendump", "arguments": {"filename": str(dump)}},
            ):
                monitor.sendall(json.dumps(order).encode())
                assert "return" in json.loads(next(answers))
        picture = pygame.image.load(dump)
        pygame.image.save(picture, self._disk.with_name(f"{name}.png"))
        return picture

    def clock_s(self) -> float:
        return float(self.run("cat /proc/uptime").split()[0])

    def boot_to_game(self, boot_partition: Path | None = None) -> float:
        self.power_on(boot_partition)
        self.connect()
        self.wait_for()
        return self.clock_s()

    def _ssh(self, host: str, *options: str) -> list:
        shared = ["-S", self._scratch / "ssh"] if host == "box-root" else []
        return ["ssh", "-F", self.ssh_config, *shared, *options, host]
