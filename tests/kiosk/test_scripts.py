"""Text in any script: its order, fonts, wrapping and plurals, and what `config check` says."""

import subprocess
import sys

import pygame
import pytest

from doodlebox.errors import DoodleboxError
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.kiosk.ui.lettering import lettering
from doodlebox.kiosk.ui.runs import runs
from doodlebox.kiosk.ui.typefaces import Typeface, font_for, missing, sized
from doodlebox.languages import fonts
from doodlebox.languages.language import load_language
from doodlebox.storage.home import DATA
from playing import robot, texts

ARABIC = Typeface(language="ar", right_to_left=True)
needs_full_fonts = pytest.mark.skipif(not fonts.FULL_CJK.exists(), reason="needs fonts-noto-cjk")


def from_the_left(line, typeface):
    return [run.text.strip() for run in runs(line, typeface) if run.text.strip()]


def set_in(text, w, h, size=30, language=""):
    return lettering(text, Typeface(language=language), size, "#000000", w, h, 0.5)


def test_numbers_and_latin_names_keep_their_order_inside_arabic():
    assert from_the_left("المركز 12 في Doodle Box اليوم!", ARABIC) == [
        *("!", "اليوم", "Doodle Box", "في", "12", "المركز")
    ]
    assert from_the_left("قطة (كبيرة)", ARABIC) == ["(", "كبيرة", ")", "قطة"]
    assert from_the_left("Room قاعة 3", Typeface()) == ["Room 3", "قاعة"]


@pytest.mark.parametrize("word", ["قِطَّةً", "می\u200cخورم"])
def test_marks_and_joiners_stay_with_their_letters(word):
    assert from_the_left(word, ARABIC) == [word]


def test_mixed_text_takes_each_letter_from_a_font_that_has_it():
    found = runs("Cat 猫ねこ 고양이 बिल्ली", Typeface(language="zh"))
    assert [run.file for run in found] == [
        fonts.NUNITO,
        *(fonts.NOTO[code][0] for code in ("zh", "ja", "ko", "hi")),
    ]


def test_a_venues_font_comes_first_and_turns_nothing_into_boxes():
    ours = Typeface(font=fonts.NOTO["hi"][0].path)
    assert font_for("क", ours).path == ours.font
    assert font_for("A", ours) == fonts.NUNITO


def test_chinese_and_japanese_each_get_their_own_form_of_a_character():
    chinese, japanese = (set_in("直", 99, 99, language=code).surface for code in ("zh", "ja"))
    assert pygame.image.tobytes(chinese, "RGBA") != pygame.image.tobytes(japanese, "RGBA")


@needs_full_fonts
@pytest.mark.parametrize("code", ["zh", "ja", "ko"])
def test_a_rare_character_comes_from_the_languages_own_full_font(code):
    subset, full = fonts.NOTO[code]
    assert font_for("饕", Typeface(language=code)) == full
    assert sized(full, 20).name == sized(subset, 20).name


@needs_full_fonts
def test_scripts_that_do_not_ship_find_a_full_font():
    assert missing("Ελληνικά עברית ไทย বাংলা தமிழ் 博物館 \ue123\u200f", Typeface()) == "\ue123"


def test_the_subsets_add_less_than_3_mb():
    assert sum(subset.path.stat().st_size for subset, _ in fonts.NOTO.values()) < 3_000_000


def test_chinese_wraps_and_korean_keeps_its_words_whole():
    chinese = set_in("我只能看到这些小方格。蓝色是先画的", 200, 200)
    assert (chinese.size_px, chinese.surface.get_height() > 100) == (30, True)
    korean = set_in("고양이를 그려요", 105, 200)
    assert (korean.size_px < 30, korean.surface.get_height() < 80) == (True, True)


@pytest.mark.parametrize(
    "text", ["", " ", "\u200d", "\u064e", "\u2067ب\u2069 \u202e!", "a\tb", "😀"]
)
def test_odd_text_is_set_without_an_error(text):
    assert set_in(text, 100, 40).surface.get_height() <= 40


def test_arabic_has_its_plurals():
    arabic = load_language("ar", DATA)
    said = {n: arabic.printed(arabic.text("average_text", number=n)) for n in (2, 3, 11, 2000)}
    assert "هنا رسمتان" in said[2]
    assert "3 رسمات" in said[3]
    assert "11 رسمةً" in said[11]
    assert "2000 رسمة،" in said[2000]


def test_a_venues_language_has_plurals_by_its_locale(tmp_path):
    def polish(plurals, locale="pl-PL"):
        text = f"name: Polski\nbased_on: ar\nlocale: {locale}\nplurals: {plurals}\n"
        (tmp_path / "pl.yaml").write_text(text + "texts: {level: '{number} poziomów'}")
        return load_language("pl.yaml", tmp_path)

    language = polish("{level: {one: poziom, few: '{number} poziomy'}}")
    assert [language.text("level", number=n) for n in (1, 22, 12)] == [
        *("poziom", "22 poziomy", "12 poziomów")
    ]
    with pytest.raises(DoodleboxError, match=r"plurals\.skip: only a text that holds \{number\}"):
        polish("{skip: {one: x}}")
    with pytest.raises(DoodleboxError, match=r"plurals\.level\.one: its \{slots\}"):
        polish("{level: {one: '{thing}'}}")
    with pytest.raises(DoodleboxError, match=r"pl\.yaml: locale: plurals need"):
        polish("{level: {one: x}}", "qq")


def test_a_file_from_1_0_runs_right_to_left_by_its_letters(tmp_path):
    (tmp_path / "he.yaml").write_text("name: עברית\nbased_on: en\ntexts: {draw: 'צייר {thing}'}")
    assert load_language("he.yaml", tmp_path).right_to_left
    assert not load_language("hi", tmp_path).right_to_left


def test_the_title_is_translated():
    theme = {"title": "Scribbles", "titles": {"zh-CN": "涂鸦盒"}}
    assert "涂鸦盒" in texts(robot(languages="zh, en", theme=theme))
    assert "Scribbles" in texts(robot(languages="en, zh", theme=theme))


def test_check_names_a_character_that_no_font_has_and_the_box_still_starts(home, doodlebox):
    (home.root / "ours.yaml").write_text("name: 中文\nbased_on: zh\ntexts: {skip: 跳\ue123}")
    home.settings.write_text("languages: [ours.yaml]\ntheme: {titles: {zh: 涂\ue124}}")
    checked = doodlebox("config", "check")
    assert checked.returncode == 1
    assert "ours.yaml: no font has \ue123 (U+E123)" in checked.stderr
    assert "theme.titles.zh: no font has \ue124 (U+E124)" in checked.stderr
    faults = {}
    assert "U+E123" in load_any_venue(home, faults).undrawable
    assert faults == {}


def test_a_broken_file_does_not_cost_a_box_its_other_scripts(home):
    (home.root / "ours.yaml").write_text("name: Ours\nbased_on: en")
    home.settings.write_text("languages: [ours.yaml, ar]")
    assert load_venue(home).undrawable is None
    load_any_venue(home, {})
    (home.root / "ours.yaml").unlink()
    assert [language.locale for language in load_any_venue(home, {}).languages] == ["ar"]


def test_the_six_usual_languages_load_none_of_the_libraries():
    play = """
import sys
from doodlebox.kiosk.ui.lettering import Typeface, lettering
from doodlebox.kiosk.venue import Settings, load_language
for code in Settings().languages:
    text = load_language(code, __import__("pathlib").Path()).text("average_text", number=2)
    lettering(text, Typeface(language=code), 40, "#000000", 200, 100, 0).surface
sys.exit(" ".join({"babel", "bidi", "unicode_segmentation_rs"} & set(sys.modules)) or 0)"""
    done = subprocess.run([sys.executable, "-c", play], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
