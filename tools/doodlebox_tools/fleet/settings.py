"""Sends settings. Every box first says what would change, and one refusal stops them all."""

import tempfile
from pathlib import Path

from doodlebox.config.attachments import portable
from doodlebox.config.layers import Layer, Source, merged
from doodlebox.config.preview import HARDWARE_REMEDY, Intent, Preview, is_hardware
from doodlebox.config.values import named_values
from doodlebox.storage.slots import Kind
from doodlebox.updating import archive
from doodlebox.updating.sent_settings import Delivery, layer_files
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.remote import Remote, UnknownCommandError
from doodlebox_tools.fleet.results import Result, Verdict
from doodlebox_tools.fleet.rollout import Fleet

NO_LAYERS = "it runs 1.0, where these replace all of its settings, wiring and rotation included"


def send(fleet: Fleet, file: Path, intent: Intent, wait_s: float, *, dry_run: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sender = _Sender(file, intent._replace(shared=len(fleet.boxes) > 1), Path(scratch))
        for box in fleet.boxes:  # a fault in the files is found before any box is asked
            sender.pack(box)
        with fleet.asked(sender.preview) as answers:
            previews = {box: said.result() for box, said in answers.items() if not said.exception()}
        is_refused = any(preview.refusal for preview in previews.values())

        def report(remote: Remote) -> Result:
            return _result(answers[remote.box].result(), dry_run=dry_run)

        if dry_run or is_refused:
            fleet.each(report)
            return
        fleet.each(report, [box for box in fleet.boxes if box not in previews])
        if previews:
            fleet.only(list(previews)).canary_first(lambda box, _: sender.install(box, wait_s))


def _result(preview: Preview, *, dry_run: bool) -> Result:
    lines = "".join(f"\n    {change}" for change in preview.changes if dry_run)
    if preview.refusal:
        return Result(Verdict.FAILED, f"refused, as {preview.refusal}{lines}")
    if not dry_run:
        return Result(Verdict.HELD_BACK, "unchanged, since another box refused")
    return Result(Verdict.OK, f"would change{lines}" if lines else "no setting would change")


class _Sender:
    def __init__(self, file: Path, intent: Intent, scratch: Path) -> None:
        self._sent, self._intent, self._scratch = (
            Delivery.read(file, intent).layers[0],
            intent,
            scratch,
        )
        self._options = [f"--{name}" for name, is_given in intent._asdict().items() if is_given]
        self._on_1_0: set[ListedBox] = set()

    def pack(self, box: ListedBox) -> None:
        own_values = named_values(box.settings) if box.settings else {}
        layers = [self._sent, Layer(Source.INVENTORY, Path(box.name), own_values)]
        files = portable(merged(layers)) if box in self._on_1_0 else layer_files(layers)
        with self._parcel(box).open("wb") as out:
            archive.pack(Kind.SETTINGS, files, out)

    def preview(self, remote: Remote) -> Preview:
        try:
            return remote.preview_settings(self._parcel(remote.box), self._options)
        except UnknownCommandError:
            self._on_1_0.add(remote.box)
            self.pack(remote.box)
            return Preview(
                changes=["all of its settings, as it runs 1.0"], refusal=self._on_1_0_refusal()
            )

    def install(self, remote: Remote, wait_s: float) -> Result:
        parcel = self._parcel(remote.box)
        if remote.box in self._on_1_0:
            return Result.of(remote.send(Kind.SETTINGS, parcel, wait_s))
        return Result.of(remote.send_settings(parcel, self._options, wait_s))

    def _on_1_0_refusal(self) -> str | None:
        intent, hardware = self._intent, ", ".join(filter(is_hardware, self._sent.values))
        if not intent.drop:
            return f"{NO_LAYERS}: update its software first, or send them with --drop"
        if hardware and intent.shared and not intent.hardware:
            return f"it would get the file's hardware settings ({hardware}): {HARDWARE_REMEDY}"
        return None

    def _parcel(self, box: ListedBox) -> Path:
        return self._scratch / f"{box.file_name}.zip"
