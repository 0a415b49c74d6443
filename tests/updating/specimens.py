"""Things to install, good and bad, and a box with something to lose."""

import os
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import numpy as np

import doodlebox
from doodlebox.gallery import index, shapes
from doodlebox.gallery.cards import Card
from doodlebox.game.names import Name
from doodlebox.recognition.bundle import Bundle
from doodlebox.recognition.recognizer import Recognizer
from doodlebox.sketch.doodles import doodle
from doodlebox.storage.home import SHIPPED_MODEL
from doodlebox.storage.scores import Board, Entry, Scores
from doodlebox.updating import backup, restoring
from doodlebox.updating.contents import contents
from doodlebox.updating.installer import exclusive_installer
from doodlebox.updating.staging import stage

PACKAGE = Path(doodlebox.__file__).parent


def bundle(folder, **changes):
    """The shipped model under the folder's name, which makes it another version."""
    shipped = Bundle.open(SHIPPED_MODEL)
    manifest = shipped.manifest.model_copy(update={"name": folder.name} | changes)
    Bundle(folder, manifest, shipped.files).save()
    return folder


def bundle_with_a_word(folder, word):
    """The shipped model, with `word` as the name of its last class."""
    manifest = Bundle.open(SHIPPED_MODEL).manifest
    labels = (*manifest.labels[:-1], word)
    stats = (manifest.words[label] for label in manifest.labels)
    return bundle(folder, labels=labels, words=dict(zip(labels, stats, strict=True)))


def nonsense_bundle(folder):
    """Whole, and it loads; but its labels are shuffled."""
    labels = Bundle.open(SHIPPED_MODEL).manifest.labels
    return bundle(folder, labels=tuple(random.Random(0).sample(labels, len(labels))))


def release(folder, version, appended=None, tag="py3-none-any"):
    """This source as a wheel, with code `appended` to some files. Dependencies are the tests'."""
    folder.mkdir()
    info = f"doodlebox-{version}.dist-info"
    with zipfile.ZipFile(folder / f"doodlebox-{version}-{tag}.whl", "w") as wheel:
        for parent, _, names in os.walk(PACKAGE, followlinks=True):
            for path in (Path(parent, name) for name in names if not name.endswith(".pyc")):
                name = path.relative_to(PACKAGE).as_posix()
                extra = (appended or {}).get(name, "").encode()
                wheel.writestr(f"doodlebox/{name}", path.read_bytes() + extra)
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: doodlebox\nVersion: {version}\n"
        )
        wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{info}/RECORD", "")
    return folder


def settings(folder, title):
    folder.mkdir()
    shutil.copy(PACKAGE / "data/pictures/cat.svg", folder / "our logo.svg")
    (folder / "venue.yaml").write_text(f"theme:\n  title: '{title}'\n  logo: our logo.svg\n")
    return folder / "venue.yaml"


def add_scores(home, count=3):
    with closing(Scores(home.scores)) as scores:
        for number in range(count):
            when = datetime(2027, 1, 2 + number % 2, 10 + number)
            scores.add(Board("normal", False), Entry(Name("cat", number), number, number), when)
            scores.count("normal", "en", "house", number > 0, when)


def all_scores(home):
    with closing(sqlite3.connect(home.scores)) as db:
        return [db.execute(f"SELECT * FROM {t}").fetchall() for t in ("scores", "plays", "words")]


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0xFF
    path.write_bytes(content)


def put(home, kind, source):
    """Makes `source` the confirmed version, with no self-test."""
    slot = home.slot(kind)
    version = stage(kind, slot, contents(kind, source))
    slot.switch(version)
    slot.confirm(version)
    return version


def picture_index(folder):
    """One blank picture."""
    folder.mkdir()
    card, top = Card("cat.jpg", "Cat", "Hall", b"").packed(), index.CLASSES_A_PICTURE
    recognizer = Recognizer(SHIPPED_MODEL)
    width = recognizer.outputs(doodle("house")).embedding.size
    tables = index.Tables(
        classes=np.zeros((top, 1), np.uint16),
        affinities=np.ones((top, 1), np.float32),
        looks=np.zeros((index.LOOK_WORDS, 1), np.uint64),
        bits=np.zeros((shapes.VIEWS, shapes.HASH_WORDS, 1), np.uint64),
        codes=np.ones((1, shapes.VIEWS, shapes.CODE_LENGTH), np.int8),
        centre=np.zeros(width, np.float32),
        projection=np.ones((width, shapes.CODE_LENGTH), np.float32),
        card_offsets=np.array([0, len(card)], np.int64),
    )
    np.savez(folder / "tables.npz", **tables._asdict())
    (folder / "cards.bin").write_bytes(card)
    parts = {
        path.stem: index.Part(
            file=path.name, size=path.stat().st_size, sha256=index.sha256_of(path)
        )
        for path in folder.iterdir()
    }
    manifest = index.Manifest(
        format=index.FORMAT,
        model=recognizer.bundle.version,
        image_text_model="none",
        labels=recognizer.labels,
        pictures=1,
        **parts,
    )
    (folder / index.MANIFEST_FILE).write_text(manifest.model_dump_json())
    return folder


def backup_of(home, file):
    with file.open("wb") as out:
        backup.save(home, out)
    return file


def restore(home, file, wait_s=0, **options):
    with exclusive_installer(home, wait_s, print) as update:
        return restoring.restore(update, file, **options)
