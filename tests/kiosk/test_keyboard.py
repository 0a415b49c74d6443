"""The keyboard on which staff name a word."""

import pytest

from doodlebox.kiosk.ui.keyboard import letters_of
from playing import venue


@pytest.mark.parametrize(
    ("code", "name", "foreign"), [("ja", "たんぽぽぐみゼリー", "क"), ("hi", "मृगऋषि", "あ")]
)
def test_it_has_the_letters_of_its_script_that_no_text_uses(code, name, foreign):
    letters = set(letters_of(venue(languages=code).languages[0]))
    assert set(name + foreign) - letters == {foreign}
