"""Settings, languages and word packs, as people write them."""

import re
import shutil
from datetime import time
from unittest.mock import Mock

import pygame
import pytest

from doodlebox.config.settings import Settings
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_yaml
from doodlebox.game.vocabulary import WordLists
from doodlebox.kiosk.heartbeat import Heartbeat
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.kiosk.ui import art
from doodlebox.kiosk.ui.typefaces import Typeface, font_for
from doodlebox.languages.language import Language, gaps, wrong_text
from doodlebox.storage.home import DATA
from doodlebox.storage.shipped import shipped
from playing import venue

SHIPPED = venue(languages=Settings().languages)
ENGLISH = SHIPPED.languages[0]


def load(home, text, **files):
    home.settings.write_bytes(text.encode())
    for name, content in files.items():
        (home.root / f"{name}.yaml").write_text(content)
    return load_venue(home)


def test_yaml_traps_are_no_traps(home):
    text = (
        "\ufefftheme:\r\n  title: no\r\n\r\nstaff: {pin: 0170}\r\nhours: {Monday: 9:30-17:00}\r\n"
    )
    settings = load(
        home, text + "sound: {speech: off, volume: 070%}\r\ngame:\r\n  modes: In-Time, free"
    ).settings
    assert (settings.theme.title, settings.staff.pin) == ("no", "0170")
    assert (settings.sound.speech, settings.sound.volume) == (False, 70)
    assert settings.hours == {"monday": (time(9, 30), time(17))}
    assert settings.game.modes == ("in-time", "free")


def test_a_colour_needs_no_quotes(home):
    theme = load(
        home, "theme:\n  accent: #CC5500 # ours\n  ink: 000000\n  paper: # white\n"
    ).settings.theme
    assert (theme.accent, theme.ink, theme.paper) == ("#cc5500", "#000000", "#ffffff")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "game:\n  round_second: 9",
            "line 2: game.round_second: unknown key; did you mean round_seconds",
        ),
        ("sound:\n  volume: 1\n  volume: 2", "line 3: volume is set twice"),
        ("sound:\n\tvolume: 1", "line 2: .*not tabs"),
        ("sound: {volume: 500}", "sound.volume: .*100"),
        ("display: {rotation: 45}", "display.rotation: use 0, 90"),
        ("game: {modes: [free], default_mode: arcade}", "not among modes"),
        ("gpio: {buttons: {start: 5}, leds: {mode: 5}}", "GPIO 5 is used twice"),
        ("hours: {monday: 9:00-5:00}", "hours.monday: .*24-hour"),
        ("words: {block: [dogg]}", "words.block: .*did you mean dog"),
        ("words: {packs: [space]}", "packs: space is neither"),
        ("languages: [xx]", "languages: xx is neither"),
        ("theme: {logo: gone.png}", "gone.png: not a usable"),
        ("theme: {font: doodlebox.yaml}", "not a usable TrueType font"),
        ("format: 2", "format"),
        ("- a list", "key: value"),
    ],
)
def test_a_bad_setting_names_file_key_and_remedy(home, text, message):
    with pytest.raises(DoodleboxError, match=f"doodlebox.yaml: .*{message}"):
        load(home, text)


@pytest.mark.parametrize("code", shipped("languages"))
def test_shipped_languages_are_whole_and_the_shipped_fonts_have_their_letters(code):
    language = read_yaml(shipped("languages")[code], Language)  # before English fills its gaps
    assert gaps(language, ENGLISH) == ""
    assert wrong_text(language, ENGLISH) is None
    assert set(language.words) == set(ENGLISH.words) >= set(SHIPPED.recognizer.labels)
    files = {letter: font_for(letter, Typeface(language=code)) for letter in language.letters()}
    assert [c for c, file in files.items() if not (file and DATA in file.path.parents)] == []


def test_no_two_prompts_read_the_same_unless_either_wins():
    vocabulary = SHIPPED.vocabulary
    for language in venue(languages=list(shipped("languages"))).languages:
        first = {}
        for word in vocabulary.prompts:
            twin = first.setdefault(language.printed(language.noun(word)), word)
            assert vocabulary.index(twin) in vocabulary.accepted(word), (language.name, word, twin)


def test_articles_agree():
    assert [language.text("draw", "lion") for language in SHIPPED.languages] == [
        *("Draw a lion!", "¡Dibuja un león!", "Dessine un lion\u00a0!"),
        *("Male einen Löwen!", "Desenhe um leão!", "Disegna un leone!"),
    ]


def test_there_are_200_prompts_each_with_a_picture():
    assert len(SHIPPED.vocabulary.prompts) >= 200
    for word in SHIPPED.vocabulary.prompts:
        assert (
            pygame.mask.from_surface(art.picture(SHIPPED.pictures[word], 48, 48)).count() > 100
        ), word


def test_the_word_lists_name_real_words():
    lists = read_yaml(DATA / "words.yaml", WordLists)
    assert lists.blocked.union(lists.never_asked, *lists.same, *lists.kinds.values()) < set(
        ENGLISH.words
    )
    assert lists.little_ones.union(lists.mascots) < set(SHIPPED.vocabulary.prompts)


@pytest.mark.parametrize("pack", ["animals", "food", "transport"])
def test_a_shipped_pack_narrows_the_prompts(pack):
    assert 20 < len(venue(words={"packs": [pack]}).vocabulary.prompts) < 60


def test_a_venue_adds_a_pack_with_its_own_picture(home):
    shutil.copy(DATA / "pictures/cat.svg", home.root / "anvil.svg")
    pack = "words: [Anvil, Teddy Bear, cat]\npictures: {anvil: anvil.svg}"
    assert set(
        load(home, "words: {packs: [ours.yaml], block: cat}", ours=pack).vocabulary.prompts
    ) == {
        "anvil",
        "teddy-bear",
    }
    with pytest.raises(DoodleboxError, match=r"ours\.yaml: words: anvil has no picture"):
        load(home, "words: {packs: [ours.yaml]}", ours="words: [anvil]")


def test_a_venue_adds_a_language(home):
    dutch = "name: Nederlands\nbased_on: en\ntexts: {draw: 'Teken {thing}!'}\n"
    dutch += "words: {Cat: [kat, een kat]}"
    (language,) = load(home, "languages: [nl.yaml]", nl=dutch).languages
    assert (language.text("draw", "cat"), language.text("skip")) == ("Teken een kat!", "Skip")
    with pytest.raises(DoodleboxError, match=r"texts\.draw: its \{slots\}"):
        load(home, "languages: [nl.yaml]", nl=dutch.replace("{thing}", "{ding}"))


def test_english_fills_what_a_once_whole_language_lacks_with_a_warning(home, doodlebox):
    german = (DATA / "languages/de.yaml").read_text()
    assert load(home, "languages: [ours.yaml]", ours=german).warning is None
    older = re.sub(r"(?m)^  (skip|zebra):.*\n", "", german)
    loaded = load(home, "languages: [ours.yaml]", ours=older)
    (language,) = loaded.languages
    assert (language.text("skip"), language.text("draw", "zebra")) == ("Skip", "Male a zebra!")
    said = "ours.yaml: 1 of the texts (skip) and 1 of the words (zebra) will show in English"
    checked = doodlebox("config", "check")
    assert (checked.returncode, said in checked.stderr) == (0, True)
    link = Mock()
    Heartbeat(link, loaded, Mock(fault=None, warning=None), None, {}, {}).beat(None)
    assert said in link.send.call_args.args[0].warnings["languages"]


def test_a_language_is_read_as_people_type_it(home):
    text = "Name: Nederlands\nBased on: EN\nTexts: {Play Again: E\u0301e\u0301n keer}\n"
    text += "Words:\n  CAT: kat; een kat"
    (language,) = load(home, "languages: nl.yaml", nl=text).languages
    assert (language.text("play_again"), language.noun("cat")) == ("\xc9\xe9n keer", "kat")
    with pytest.raises(DoodleboxError, match=r"line 5: words\.CAT: give two forms"):
        load(home, "languages: nl.yaml", nl=text.replace(";", ""))
    with pytest.raises(
        DoodleboxError, match=r"nl\.yaml: based_on: English is not one of ar, de, en"
    ):
        load(home, "languages: nl.yaml", nl=text.replace("EN", "English"))


def test_an_added_language_keeps_its_own_voice_and_its_typos_are_caught(home):
    dutch = (
        "name: Nederlands\nbased_on: en\nespeak_voice: nl\nwords: {teddy bear: [beer, een beer]}"
    )
    (language,) = load(home, "languages: [nl.yaml]", nl=dutch).languages
    assert (language.piper_voice, language.noun("teddy-bear")) == (None, "beer")
    with pytest.raises(DoodleboxError, match=r"nl\.yaml: words: .*did you mean teddy-bear"):
        load(home, "languages: [nl.yaml]", nl=dutch.replace("teddy", "tedy"))


def test_a_broken_language_file_costs_a_running_box_only_that_language(home):
    text = (
        "languages: [nl.yaml, de]\ndisplay: {rotation: 90}\nwords: {block: spider, packs: animals}"
    )
    load(home, text, nl="name: Nederlands\nbased_on: en")
    load_any_venue(home, {})
    (home.root / "nl.yaml").write_text("nmae: Nederlands")
    faults = {}
    running = load_any_venue(home, faults)
    assert ([language.name for language in running.languages], list(faults)) == (
        ["Deutsch"],
        ["settings"],
    )
    assert (running.settings.display.rotation, running.settings.words.packs) == (90, ("animals",))
    assert "spider" in running.vocabulary.blocked
