import io
import shutil
import subprocess

import numpy as np
import pygame
import pytest

from doodlebox.config.settings import Settings
from doodlebox.kiosk.audio.speech import Speech, espeak_reads, for_espeak
from fitting import OTHER_SCRIPTS
from playing import venue

LANGUAGES = venue(languages=Settings().languages).languages
PIPER = """
class PiperVoice:
    @staticmethod
    def load(path):
        return PiperVoice()

    def synthesize_wav(self, text, wav):
        if text == "abort":
            __import__("os").abort()
        wav.setparams((1, 1, 22050, 0, "NONE", ""))
        wav.writeframes(text.encode())
"""


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize("language", LANGUAGES + OTHER_SCRIPTS, ids=lambda language: language.name)
def test_every_language_is_spoken_as_sound_that_the_mixer_plays(tmp_path, language):
    pygame.mixer.init()
    sound = pygame.mixer.Sound(
        io.BytesIO(Speech(tmp_path).wav(language.text("draw", "cat"), language))
    )
    length_s, peak = sound.get_length(), np.abs(pygame.sndarray.array(sound)).max()
    pygame.mixer.quit()
    assert 0.4 < length_s < 4
    assert peak > 3000


def test_without_a_voice_it_is_silent(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Speech(tmp_path).wav("hello", LANGUAGES[0]) is None


def test_piper_is_preferred_and_survives_a_crash(tmp_path, monkeypatch):
    (tmp_path / "piper.py").write_text(PIPER)
    (tmp_path / f"{LANGUAGES[0].piper_voice}.onnx").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    speech = Speech(tmp_path)
    assert speech.wav("abort", LANGUAGES[0]) is None
    assert speech.wav("hello!", LANGUAGES[0]).endswith(b"hello!")


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.parametrize("language", OTHER_SCRIPTS, ids=lambda language: language.locale)
def test_every_prompt_in_another_script_is_pronounced_and_not_spelled(language):
    prompts = [language.text("draw", word) for word in language.words]
    assert all(espeak_reads(prompt, language.espeak_voice) for prompt in prompts)
    command = ["espeak-ng", "-q", "--ipa", "-v", language.espeak_voice, "--stdin"]
    sounds = subprocess.run(command, input="\n".join(prompts), capture_output=True, text=True)
    assert len(sounds.stdout) > 8 * len(prompts)
    assert "(en)" not in sounds.stdout  # it turns to English to name a letter that it cannot read


@pytest.mark.parametrize(
    ("code", "text"), [("ja", "猫をかいてね"), ("en", "青花瓷"), ("ar", "أحسنت"), ("hi", "고양이")]
)
def test_a_voice_that_would_talk_gibberish_stays_silent(tmp_path, code, text):
    assert Speech(tmp_path).wav(text, venue(languages=code).languages[0]) is None


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_an_arabic_vowel_after_a_doubled_letter_is_spoken():
    sun = for_espeak(venue(languages="ar").languages[0].noun("sun"))
    command = ["espeak-ng", "-q", "-x", "-v", "ar", sun]
    assert "Sams" in subprocess.check_output(command, text=True).replace("'", "")
