"""Text to a WAV file's bytes: Piper where its voice is installed, else espeak-ng, else nothing."""

import io
import logging
import os
import re
import shutil
import subprocess
import wave
from collections.abc import Callable
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from doodlebox.languages.language import Language
from doodlebox.languages.scripts import ARABIC_VOWELS, scripts_in
from doodlebox.system.child import Child, ChildError

TIMEOUT_S = 20
PIPER_TRIES = 3
# The languages whose voices can read each of these scripts. Any other names the letters one by one.
READERS = {
    "Hani": {"cmn", "zh", "yue", "hak"},
    "Kana": {"ja"},
    "Hang": {"ko"},
    "Arab": {"ar", "fa", "ur", "sd", "ps", "ug"},
    "Deva": {"hi", "mr", "ne", "kok"},
}
log = logging.getLogger(__name__)


class Speech:
    """Blocks while it works, so call it from a worker thread."""

    def __init__(self, voices: Path) -> None:
        self._voices = voices
        self._piper: Child | None = None
        self._piper_failures = 0

    def engine(self, language: Language) -> str | None:
        usable = self._piper_failures < PIPER_TRIES and language.piper_voice
        if usable and self._voice_file(language).exists() and find_spec("piper"):
            return "piper"
        return "espeak-ng" if language.espeak_voice and shutil.which("espeak-ng") else None

    def wav(self, text: str, language: Language) -> bytes | None:
        """None if there is no voice, or if it would make gibberish of this text."""
        engine = self.engine(language)
        try:
            if engine == "piper":
                tongue = str(language.piper_voice).partition("_")[0]
                return self._with_piper(text, language) if _knows_scripts(tongue, text) else None
            voice = str(language.espeak_voice)
            return _with_espeak(text, voice) if engine and espeak_reads(text, voice) else None
        except (ChildError, OSError, subprocess.SubprocessError) as error:
            log.warning("speech: %s: %s", engine, error)
            return None

    def _voice_file(self, language: Language) -> Path:
        return self._voices / f"{language.piper_voice}.onnx"

    def _with_piper(self, text: str, language: Language) -> bytes:
        piper, self._piper = self._piper, None
        self._piper_failures += 1
        piper = piper or Child(f"{__name__}:piper_in_child", timeout_s=TIMEOUT_S)
        wav: bytes = piper.call(text, str(self._voice_file(language)), timeout_s=TIMEOUT_S)
        self._piper, self._piper_failures = piper, 0
        return wav


def espeak_reads(text: str, voice: str) -> bool:
    """Its Japanese knows no kanji, and its Arabic cannot supply vowels that are not written."""
    tongue = re.split(r"[-+]", voice.lower())[0]
    lacks_vowels = tongue == "ar" and "Arab" in scripts_in(text) and ARABIC_VOWELS.isdisjoint(text)
    return _knows_scripts(tongue, text) and not lacks_vowels


def for_espeak(text: str) -> str:
    """Unicode puts an Arabic vowel before the doubling mark, where espeak-ng loses it."""
    return re.sub("([\u064b-\u0650])\u0651", "\u0651\\1", text)


def _knows_scripts(tongue: str, text: str) -> bool:
    return all(tongue in READERS[script] for script in scripts_in(text) & READERS.keys())


def piper_in_child() -> Callable[[str, str], bytes]:
    from piper import PiperVoice

    os.nice(10)  # the pen comes first
    load = lru_cache(maxsize=2)(PiperVoice.load)

    @lru_cache(maxsize=200)
    def synthesise(text: str, voice_file: str) -> bytes:
        buffer = io.BytesIO()
        with wave.open(buffer, "wb") as wav:
            load(voice_file).synthesize_wav(text, wav)
        return buffer.getvalue()

    return synthesise


def _with_espeak(text: str, voice: str) -> bytes:
    command = ["espeak-ng", "-v", voice, "-s", "155", "--stdout", "--stdin"]
    spoken = subprocess.run(
        command, input=for_espeak(text).encode(), capture_output=True, check=True, timeout=TIMEOUT_S
    )
    return spoken.stdout
