"""Everything that a settings file brings in, loaded and checked: model, words, languages, theme."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from doodlebox.artist.artist import Artist
from doodlebox.config.attachments import Pack
from doodlebox.config.settings import SettingError, Settings, blaming
from doodlebox.config.themes import readable
from doodlebox.errors import DoodleboxError
from doodlebox.formats.files import read_yaml
from doodlebox.formats.labels import label_for
from doodlebox.gallery.search import Gallery
from doodlebox.game.classifier import Classifier
from doodlebox.game.modes import FREE, Mode, mode_named
from doodlebox.game.vocabulary import Vocabulary, WordLists
from doodlebox.kiosk.taught_words import pictures_of, taught_by_label, with_names
from doodlebox.languages.language import Language, load_language
from doodlebox.languages.naming import language_key
from doodlebox.recognition.learner import Learner
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.storage.home import DATA
from doodlebox.storage.shipped import data_file

TEACH_IT = "teach it with `doodlebox teach` or on the staff screen"


@dataclass(frozen=True)
class Venue:
    settings: Settings
    source: Path  # the settings file; relative paths start from its folder
    recognizer: Recognizer
    vocabulary: Vocabulary
    pictures: dict[str, Path]
    languages: list[Language]
    gallery: Gallery | None = None
    artist: Artist | None = None
    language_keys: dict[str, str] = field(default_factory=dict)  # by name, for taught words
    learner: Learner | None = None  # if the venue wants it to learn from visitors
    warning: str | None = None  # what a language file lacks
    undrawable: str | None = None  # the characters of its texts that no font has
    refused_pictures: str | None = None  # why the logo or a pack's picture is left out

    @property
    def classifier(self) -> Classifier:
        """What the game judges with."""
        return self.recognizer

    @property
    def modes(self) -> list[Mode]:
        """Those that the venue has chosen, and that this box has the parts for."""
        enabled = map(mode_named, self.settings.game.enabled_modes)
        return [mode for mode in enabled if not mode.needs or getattr(self, mode.needs)] or [FREE]

    @classmethod
    def load(cls, settings: Settings, source: Path, recognizer: Recognizer) -> Self:
        folder, theme = source.parent, settings.theme
        files = {
            "logo": theme.logo and folder / theme.logo,
            "font": theme.font and folder / theme.font,
        }
        settings = settings.model_copy(update={"theme": readable(theme).model_copy(update=files)})
        gaps: list[str] = []
        with blaming("languages"):
            languages = [
                load_language(name, folder, recognizer.labels, gaps.append)
                for name in settings.languages
            ]
        taught = taught_by_label(recognizer)
        keyed = list(zip(languages, map(language_key, settings.languages), strict=True))
        languages = [with_names(language, key, taught, gaps.append) for language, key in keyed]
        pictures = shipped_pictures(recognizer.labels) | pictures_of(recognizer)
        with blaming("words.packs"):
            asked = _pack_words(settings, folder, recognizer.labels, pictures)
        asked |= set(taught) if asked else set()
        lists = _word_lists(settings, recognizer.labels, asked, languages[0].words)
        vocabulary = Vocabulary(
            recognizer.score_deciles,
            lists,
            asked or pictures,
            recognizer.usual_points,
            recognizer.usual_ink,
        )
        if artist := Artist.of(recognizer, vocabulary):
            vocabulary.let_draw(artist.known_words)
        if not vocabulary.prompts:
            raise SettingError("words", "words: none is left to ask for; add a pack or block fewer")
        warning = "; ".join(gaps) or None
        return cls(
            settings,
            source,
            recognizer,
            vocabulary,
            pictures,
            languages,
            artist=artist,
            language_keys={language.name: key for language, key in keyed},
            warning=warning,
        )


def shipped_pictures(labels: Iterable[str]) -> dict[str, Path]:
    found = {path.stem: path for path in (DATA / "pictures").iterdir()}
    stems = {label: label.lower().replace(" ", "-") for label in labels}
    return {label: found[stem] for label, stem in stems.items() if stem in found}


def _pack_words(
    settings: Settings, folder: Path, labels: Collection[str], pictures: dict[str, Path]
) -> set[str]:
    """The words that the packs limit prompts to, if any. Their pictures join `pictures`."""
    asked, is_limited = set(), False
    for name in settings.words.packs:
        path = data_file("packs", name, folder)
        pack = read_yaml(path, Pack)
        for word, picture in pack.pictures.items():
            label = label_for(word, labels, f"{path}: pictures", remedy=TEACH_IT)
            pictures[label] = path.parent / picture
        if not (pack.words or pack.pictures):
            raise DoodleboxError(f"{path}: it has neither words nor pictures")
        is_limited |= bool(pack.words)
        # A shipped pack must still work with a model that was cut down to fewer words.
        words = set(pack.words) & set(labels) if path.is_relative_to(DATA) else pack.words
        asked |= {label_for(word, labels, f"{path}: words", remedy=TEACH_IT) for word in words}
        if bare := sorted(asked - set(pictures)):
            raise DoodleboxError(f"{path}: words: {bare[0]} has no picture; add it under pictures")
    if is_limited and not asked:
        raise DoodleboxError("words.packs: the model knows none of their words")
    return asked


def _word_lists(
    settings: Settings, labels: Collection[str], asked: set[str], named: Iterable[str]
) -> WordLists:
    lists, known = read_yaml(DATA / "words.yaml", WordLists), {*labels, *named}
    with blaming("words.block"):
        block = {label_for(word, known, "words.block") for word in settings.words.block}
    with blaming("words.unblock"):
        unblock = {label_for(word, known, "words.unblock") for word in settings.words.unblock}
    changes = {"blocked": lists.blocked - unblock | block, "never_asked": lists.never_asked - asked}
    return lists.model_copy(update=changes)
