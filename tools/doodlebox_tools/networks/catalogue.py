"""Every network, by the name that a recipe gives it."""

from pydantic import ValidationError

from doodlebox.formats.files import explain
from doodlebox.formats.labels import plain_word
from doodlebox_tools.networks.architecture import Architecture
from doodlebox_tools.networks.baselines import Inception, ResNet, ShallowCnn
from doodlebox_tools.networks.doodlenet import DoodleNet
from doodlebox_tools.networks.mobilenets import MobileNetV1, MobileNetV2, StandardCnn
from doodlebox_tools.networks.recurrent import ConvLstm, Hybrid, StrokeLstm

KINDS: tuple[type[Architecture], ...] = (
    *(DoodleNet, MobileNetV1, MobileNetV2, StandardCnn),
    *(ShallowCnn, ResNet, Inception),
    *(StrokeLstm, ConvLstm, Hybrid),
)
NETWORKS: dict[str, type[Architecture]] = {
    kind.model_fields["network"].default: kind for kind in KINDS
}


def network_name(typed: object) -> str:
    """`MobileNetV1` and `mobilenet_v1` are `mobilenet-v1`."""
    known = {_letters(name): name for name in NETWORKS}
    if name := known.get(_letters(str(typed))):
        return name
    raise ValueError(f"no network is called {typed!r}; use one of {', '.join(NETWORKS)}")


def architecture_from(fields: object) -> Architecture:
    """From a recipe's keys, or from a network's name alone."""
    if isinstance(fields, Architecture):
        return fields
    if not isinstance(fields, dict):
        fields = {"network": fields}
    name = network_name(fields.get("network", "doodlenet"))
    try:
        return NETWORKS[name].model_validate(fields | {"network": name})
    except ValidationError as error:
        raise ValueError(explain(error, NETWORKS[name])) from None


def _letters(name: str) -> str:
    return plain_word(name).replace(" ", "")
