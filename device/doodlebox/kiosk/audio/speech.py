"""Text to a WAV file's bytes: Piper where its voice is installed, else espeak-ng, else nothing."""

import io
import logging
import os
import shutil
import subprocess
import wave
from collections.abc import Callable
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from doodlebox.languages.language import Language
from doodlebox.system.child import Child, ChildError

TIMEOUT_S = 20
PIPER_TRIES = 3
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
        engine = self.engine(language)
        try:
            if engine == "piper":
                return self._with_piper(text, language)
            return _with_espeak(text, str(language.espeak_voice)) if engine else None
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
        command, input=text.encode(), capture_output=True, check=True, timeout=TIMEOUT_S
    )
    return spoken.stdout
