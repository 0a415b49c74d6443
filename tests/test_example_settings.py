from pathlib import Path

import yaml

from doodlebox.config.settings import Action, Light, Settings
from doodlebox.formats.files import read_yaml

FIRMWARE = Path(__file__).parents[1] / "firmware_cfg"


def keys(tree):
    return {key: keys(value) if isinstance(value, dict) else None for key, value in tree.items()}


def test_the_example_shows_every_key_with_its_default():
    example = FIRMWARE / "doodlebox.yaml"
    assert read_yaml(example, Settings) == Settings()
    assert keys(yaml.safe_load(example.read_text())) == keys(Settings().model_dump())


def test_the_wiring_profile_has_every_button_and_led():
    pins = read_yaml(FIRMWARE / "wiring.yaml", Settings).gpio
    assert (set(pins.buttons), set(pins.leds)) == (set(Action), set(Light))
