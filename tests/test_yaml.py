"""YAML as people type it, with settings as the example."""

from datetime import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doodlebox.config.attachments import Pack
from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import MAX_YAML_BYTES, read_yaml
from doodlebox.languages.language import Language
from doodlebox_tools.fleet.inventory import Inventory
from mangling import mangled, read_or_refused

SETTINGS = """\
languages: [fr, en]
theme:
  title: Musée
  accent: #ff8800
game:
  round_seconds: 30
  modes:
    - normal
    - free
model:
  backend: cpu
hours: {monday: 9:30-17:00}
gpio: {buttons: {start: 17}}
"""
EXPECTED = Settings(
    languages=("fr", "en"),
    theme={"title": "Musée", "accent": "#ff8800"},
    game={"round_seconds": 30, "modes": ("normal", "free")},
    model={"backend": "cpu"},
    hours={"monday": (time(9, 30), time(17))},
    gpio={"buttons": {"start": 17}},
)
HABITS = [
    lambda text: text.upper().replace("MUSÉE", "Musée").replace("FR, EN", "fr, en"),
    lambda text: text.replace("round_seconds", "Round seconds"),
    lambda text: text.replace("[fr, en]", "fr; en;"),
    lambda text: text.replace("9:30-17:00", "9h30 \u2013 17h"),
    lambda text: text.replace("#ff8800", "#f80"),
    lambda text: text.replace("é", "e\u0301"),
    lambda text: text.replace("- free\n", "- free\n    -\n"),
    lambda text: text.replace("  ", "\xa0 ").replace("title: ", "title:\xa0"),
    lambda text: text.replace("\n", "  # ours\n"),
    lambda text: text.replace("\n", "  \n\n"),
    lambda text: text.replace("\n", "\r\n"),
    lambda text: "# Our settings\n---\n" + text,
    lambda text: "\ufeff" + text,
]
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def read(folder, content, model=Settings):
    (folder / "a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_yaml(folder / "a.yaml", model)


@given(st.lists(st.booleans(), min_size=len(HABITS), max_size=len(HABITS)))
def test_habits_of_typing_and_saving_make_no_difference(tmp_path_factory, chosen):
    text = SETTINGS
    for habit, is_chosen in zip(HABITS, chosen, strict=True):
        text = habit(text) if is_chosen else text
    assert read(tmp_path_factory.getbasetemp(), text) == EXPECTED


@pytest.mark.parametrize("typed", ["no", "on", "9:30", "017", "1e3", "2027-01-02", "0x1F"])
def test_text_stays_as_typed(tmp_path, typed):
    assert read(tmp_path, f"theme:\n  title: {typed}").theme.title == typed


def test_only_a_colour_is_taken_from_a_comment(tmp_path):
    assert read(tmp_path, "staff:\n  pin: #123456\ntheme:\n  logo: #decade") == Settings()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("words: {block: spider, snake}", {"words": {"block": ["spider", "snake"]}}),
        (
            "words: {block:cat,dog, unblock:sword}",
            {"words": {"block": "cat;dog", "unblock": "sword"}},
        ),
        ("staff: {pin:4821}", {"staff": {"pin": "4821"}}),
        ("theme: {title: Draw, guess, win}", {"theme": {"title": "Draw, guess, win"}}),
        ("theme: {title: Été, été,\n  été, logo: }", {"theme": {"title": "Été, été, été"}}),
        ("theme: {title: 1,000 cats}", {"theme": {"title": "1,000 cats"}}),
        ("game: {visit_minutes: 2,5}", {"game": {"visit_minutes": 2.5}}),
        ("game:\n  visit_minutes: 2,5", {"game": {"visit_minutes": 2.5}}),
        ("game: {modes: arcade, free}", {"game": {"modes": ["arcade", "free"]}}),
        ("gpio: {buttons: {start:17, mode: }}", {"gpio": {"buttons": {"start": 17}}}),
        (
            "hours: {saturday: 10:00-12:00, 14:00-17:00, Sunday:9:30-12, monday: }",
            {"hours": {"saturday": tuple(map(time, (10, 12, 14, 17))), "sunday": "9:30-12:00"}},
        ),
        ("{languages: fr, en, sound: }", {"languages": ["fr", "en"]}),
        (
            "hours: {monday: &usual 9-17, friday: *usual}",
            {"hours": {"monday": "9-17", "friday": "9-17"}},
        ),
    ],
)
def test_commas_and_missing_spaces_are_read_as_meant(tmp_path, typed, meant):
    assert read(tmp_path, typed) == Settings(**meant)


FAULTS = {
    "line 1: wrods: unknown key; did you mean words": "wrods:",
    "line 2: words.blcok: unknown key": "words:\n  blcok:",
    "line 1: hours.mondya: Input should be 'monday'": "hours: {mondya: }",
    "line 1: gpio.leds.strat: Input should be 'start'": "gpio: {leds: {strat: }}",
    "line 1: staff.pni: unknown key; did you mean pin": "staff: {pni:4821}",
    "line 1: pin 4821 has no value": "staff: {pin 4821}",
    "line 1: snake has no value": "words: {block: [spider], snake}",
    "line 1: ink has no value; .*quote": "theme: {title: Paper, ink}",
    "line 1: font=a.ttf has no value": "theme: {title: Art, font=a.ttf}",
    "line 1: saturday has no value": "hours: {saturday, sunday: closed}",
    "line 1: staff: .*put a space after the colon": "staff:\n  pin:4821",
    "line 1: game.in_time_seconds: .*number": "game: {in_time_seconds: 1,000}",
    "line 2: put quotes around text that starts with &": "theme:\n  title: &Co",
    "line 2: theme.ink: write a colour": "theme:\n  ink: #22334",
    "line 2: put quotes around text that starts with !": "theme:\n  title: !Hola",
    "line 2: .*put quotes": "theme:\n  title: Art: a game",
    "line 2: theme.title: .*put quotes": "theme:\n  title: {Art}",
    "line 2: use single quotes": 'theme:\n  logo: "art\\0.png"',
    "line 2: Sound is set twice; first on line 1": "sound: {}\nSound: {}",
    "line 1: .*remove the ```": "```yaml\nsound: {}\n```",
    "line 2: .*from line 1, did not find": "languages: [en\nsound: {}",
    "line 1: display.size: write it as": "display: {size: [0, 0]}",
    "line 1: hours.monday: write 9:30": "hours: {monday: [09:30Z, 17:00]}",
    "line 2: format: 2 needs a newer Doodlebox": "novelty: 1\nformat: 2",
    "line 2: not UTF-8": "theme:\n  title: Musée".encode("cp1252"),
    "line 2: holds a control character": "theme:\n  title: \x1b[1m",
    "line 1: a key must be plain text": "? [a]\n: b",
    "line 1: a value over 10,000": "a: " + "x" * 10_001,
    "line 1: .*(deep|depth)": "a: " + "[" * 100_000,
    "line 1: too deep or too long": "a: &a [*a]",
    r"line \d+: too deep or too long": BOMB,
    "over the limit of 2,000,000 bytes": "#" * (MAX_YAML_BYTES + 1),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_names_its_line_and_cause(tmp_path, message):
    with pytest.raises(DoodleboxError, match=f"a.yaml: {message}"):
        read(tmp_path, FAULTS[message])


def test_an_endless_file_is_refused():
    with pytest.raises(DoodleboxError, match="over the limit"):
        read_yaml(Path("/dev/zero"), Settings)


def test_a_mistyped_key_is_named_before_the_one_that_it_leaves_missing(tmp_path):
    with pytest.raises(DoodleboxError, match="line 1: wrods: unknown key; did you mean words"):
        read(tmp_path, "wrods: [cat]", Pack)


@pytest.mark.parametrize(
    ("model", "text"),
    [
        (Settings, SETTINGS),
        (Pack, "format: 1\nwords: [cat, anvil]\npictures: {anvil: anvil.png}"),
        (Language, "name: NL\ntexts: {draw: 'Teken {thing}!'}\nwords:\n  cat: [kat, een kat]"),
        (Inventory, "boxes:\n- name: a\n  host: ops@a\n  groups: [east]\n- b"),
    ],
    ids=["settings", "pack", "language", "inventory"],
)
@given(data=st.data())
def test_a_mangled_file_is_read_or_refused(tmp_path_factory, model, text, data):
    folder, content = tmp_path_factory.getbasetemp(), data.draw(mangled(text))
    found = read_or_refused(lambda: read(folder, content, model), folder / "a.yaml")
    assert isinstance(found, model | None)
