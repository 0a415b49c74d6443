"""Lays sent settings over a box's own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from doodlebox.config.attachments import portable, write_files
from doodlebox.config.layers import (
    Layer,
    Source,
    installed_files,
    installed_layer,
    merged,
    own_layer,
)
from doodlebox.config.pictures import check_pictures
from doodlebox.config.preview import Intent, Preview, differences, preview
from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import check_layers
from doodlebox.storage.home import INVENTORY_LAYER, SENT_LAYER, SETTINGS_FILE, Home, has_layers
from doodlebox.storage.slots import Kind
from doodlebox.updating.installer import Installer, Outcome

PLACES = {Source.SENT: SENT_LAYER, Source.INVENTORY: INVENTORY_LAYER}


class Delivery(NamedTuple):
    layers: list[Layer]  # without one from the inventory, the box keeps the one it has
    intent: Intent

    @classmethod
    def read(cls, source: Path, intent: Intent) -> Self:
        """`source` is a settings file, a folder that holds one, or a folder of layers."""
        paths = {Source.SENT: source / SETTINGS_FILE if source.is_dir() else source}
        if has_layers(source):
            paths = {name: source / at for name, at in PLACES.items() if (source / at).exists()}
        for path in paths.values():
            check_pictures(path)
        return cls([Layer.read(*found) for found in paths.items()], intent)


def layer_files(layers: list[Layer]) -> dict[str, bytes]:
    """A folder of layers, as the host sends it and the box keeps it."""
    files: dict[str, bytes] = {}
    for source, place in PLACES.items():
        if chosen := [layer for layer in layers if layer.source is source]:
            try:
                copies = portable(merged(chosen))
            except DoodleboxError as error:
                raise DoodleboxError(f"{chosen[-1].path}: {error}") from None
            files |= {f"{place.parent}/{name}": content for name, content in copies.items()}
    return files


def preview_settings(home: Home, delivery: Delivery) -> Preview:
    return preview(*_before_and_after(home, delivery), delivery.intent)


def install_settings(installer: Installer, delivery: Delivery) -> Outcome:
    home, folder = installer.home, installer.incoming / "layers"
    with installer.saying_what_stays(Kind.SETTINGS):
        installer.tell("comparing")
        before, after = _before_and_after(home, delivery)
        if refusal := preview(before, after, delivery.intent).refusal:
            raise DoodleboxError(f"{delivery.layers[0].path}: {refusal}")
        installer.make_incoming()
        write_files(folder, layer_files([x for x in after if x.values or x.source is Source.SENT]))
    was_set_aside = not home.uses_own_settings
    outcome = installer.install(Kind.SETTINGS, folder)
    without_own = [layer for layer in after if layer.source is not Source.OWN]
    revived = [key for key in differences(without_own, after) if key in differences(before, after)]
    if was_set_aside and revived:
        note = f"the box's own file counts again, and sets {', '.join(revived)}"
        return outcome._replace(text=f"{outcome.text}; {note}")
    return outcome


def _before_and_after(home: Home, delivery: Delivery) -> tuple[list[Layer], list[Layer]]:
    """Raises DoodleboxError unless the box could play on the second."""
    own, earlier = own_layer(home), []
    for source, path in installed_files(home).items():
        with suppress(DoodleboxError):  # sending again is how a damaged copy is repaired
            earlier.append(installed_layer(home, source, path))
    after = list(own)
    for source in PLACES:
        new = [layer for layer in delivery.layers if layer.source is source]
        is_kept = delivery.intent.add or not new
        after += [layer for layer in earlier if layer.source is source and is_kept] + new
    check_layers(home, after)
    return [*(own if home.uses_own_settings else ()), *earlier], after
