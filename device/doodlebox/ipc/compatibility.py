"""Lets a kiosk and a watchdog of different releases hear each other, as they must in an update.

Release 1.0 drops a whole message for one value that it does not know, and its watchdog kills a
kiosk whose heartbeats it drops. So such a value is sent as `newer_KEY`, which 1.0 ignores, and
`KEY` holds a stand-in. Later releases read `newer_KEY` first, and never drop a heartbeat or orders.
"""

from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field, ValidationError, WrapValidator

from doodlebox.storage.slots import Kind
from doodlebox.storage.staff_choices import MODES_OF_1_0

PHASES_OF_1_0 = ("attract", "choosing", "drawing", "hurry", "won", "closed", "starting", "testing")
LIGHTS_OF_1_0 = {"start", "mode", "confidence", "time", "fault"}
USUAL_MODE = "normal"
MAX_TEXT_BYTES = 2_000


def safe_for_1_0(message: dict[str, Any]) -> dict[str, Any]:
    stand_ins: dict[str, object] = {}
    if message["kind"] == "beat":
        if message["phase"] not in PHASES_OF_1_0:
            stand_ins["phase"] = "drawing"
        if message["mode"] not in (*MODES_OF_1_0, None):
            stand_ins["mode"] = None
        if Kind.WORDS in message["versions"]:  # 1.0 restarts a kiosk whose versions are not its own
            stand_ins["versions"] = without_words(message["versions"])
    elif message["kind"] == "orders":
        if message["mode"] not in MODES_OF_1_0:
            stand_ins["mode"] = USUAL_MODE
        if not message["leds"].keys() <= LIGHTS_OF_1_0:
            stand_ins["leds"] = {}
    return message | {f"newer_{key}": message[key] for key in stand_ins} | stand_ins


def without_words(versions: dict[str, str]) -> dict[str, str]:
    """As release 1.0 lists them, which has no taught words."""
    return {kind: version for kind, version in versions.items() if kind != Kind.WORDS}


def newer_first(key: str) -> Any:
    return Field(validation_alias=AliasChoices(f"newer_{key}", key))


def or_else(stand_in: object) -> WrapValidator:
    """For a field that a later release may give values that this one does not know."""

    def validate(value: object, check: Any) -> object:
        try:
            return check(value)
        except ValidationError:
            return stand_in

    return WrapValidator(validate)


def _shortened(text: object) -> object:
    """A fault may quote a file's name or contents, and an overlong line ends the connection."""
    if not isinstance(text, str):
        return text
    return text.encode(errors="backslashreplace")[:MAX_TEXT_BYTES].decode(errors="ignore")


ShortText = Annotated[str, BeforeValidator(_shortened)]
