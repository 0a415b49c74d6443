"""Logos and packs' pictures, as drawing programs and cameras save them."""

import base64
import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image

from doodlebox.config import pictures
from doodlebox.kiosk.loading import load_any_venue, load_venue
from doodlebox.kiosk.ui import art
from doodlebox.storage.home import DATA

RED, BLUE, GREY, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (128, 128, 128, 255), (0, 0, 0, 0)
LEFT = '<rect id="left" width="4" height="4" fill="red"/>'
WORDS = f"{LEFT}<text y='3'>Museum</text>"


def svg(body, size='viewBox="0 0 8 4"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>".encode()


def saved(image, kind, **options):
    image.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def halves():
    image = Image.new("RGB", (80, 40), "red")
    image.paste("blue", (40, 0, 80, 40))
    return image


def on_its_side(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(halves().transpose(Image.Transpose.ROTATE_90), kind, exif=exif)


def vast_png():
    """It has only one pixel's data, so decoding it would fail for another cause."""
    png = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def embedded(content, mime="image/png"):
    data = base64.encodebytes(content).decode()
    return svg(f'<image width="8" height="4" xlink:href="data:{mime};base64,{data}"/>')


SHOWN = {
    "use.svg": (svg(f'<defs>{LEFT}</defs><use xlink:href="#left" x="4"/>'), CLEAR, RED),
    "symbol.svg": (
        svg(f'<g display="none"><symbol id="s">{LEFT}</symbol></g><use href="#s"/>'),
        RED,
        CLEAR,
    ),
    "embedded.svg": (embedded(saved(halves(), "PNG")), RED, BLUE),
    "photoshop.svg": (embedded(saved(halves(), "PNG"), "img/png"), RED, BLUE),
    "nested.svg": (embedded(svg(LEFT), "image/svg+xml"), RED, CLEAR),
    "styled and clipped.SVG": (
        svg(
            f"<style>path {{fill: blue; clip-path: url(#c)}}</style><clipPath id='c'>{LEFT}"
            "</clipPath><path d='M0 0h8v4h-8z'/>"
        ),
        BLUE,
        CLEAR,
    ),
    "inkscape.svg": (
        svg(
            f"{LEFT}<text> </text><g style='display:none'><text>draft</text></g>",
            'width="80mm" height="40mm" viewBox="0 0 8 4"',
        ),
        RED,
        CLEAR,
    ),
    "utf-16.svg": (svg(LEFT).decode().encode("utf-16"), RED, CLEAR),
    "phone.jpg": (on_its_side("JPEG"), RED, BLUE),
    "phone.png": (on_its_side("PNG"), RED, BLUE),
    "print.jpg": (saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
    "really webp.png": (saved(halves(), "WEBP", lossless=True), RED, BLUE),
    "palette.gif": (saved(halves(), "GIF"), RED, BLUE),
    "deep grey.png": (saved(Image.new("I;16", (8, 4), 128 * 257), "PNG"), GREY, GREY),
}
REFUSED = {
    "text.svg": (svg(WORDS), "its <text> needs a font"),
    "nested text.svg": (embedded(svg(WORDS), "image/svg+xml"), "its <text> needs a font"),
    "linked.svg": (svg(f'{LEFT}<image href="photo.png"/>'), "its <image> links to photo.png"),
    "sheet.svg": (svg(f'{LEFT}<use href="icons.svg#a"/>'), "its <use> links to icons.svg#a"),
    "empty.svg": (svg(""), "it is blank"),
    "cut.svg": (svg(LEFT)[:-9], "not a usable"),
    "deep.svg": (svg("<g>" * 5000 + LEFT + "</g>" * 5000), "not a usable"),
    "vast.png": (vast_png(), "it has 20,000 × 20,000 pixels, over the limit of 25,000,000"),
    "vast.svg": (embedded(vast_png()), "the images in it have 400,000,000 pixels, over the limit"),
    "cut.png": (saved(halves(), "PNG")[:60], "not a usable"),
    "notes.jpg": (b"hello", "not a usable"),
}


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    for name, (content, *_) in (SHOWN | REFUSED).items():
        (folder / name).write_bytes(content)
    return folder, pictures.prepare(sorted(folder.iterdir()))


@pytest.mark.parametrize("name", SHOWN)
def test_it_is_shown_rightly(prepared, name):
    shown = art.picture(prepared[0] / name, 200, 200)
    assert shown.get_size() == (200, 100)
    for x, colour in zip((50, 150), SHOWN[name][1:], strict=True):
        assert tuple(shown.get_at((x, 50))) == pytest.approx(colour, abs=4)


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_by_name(prepared, name):
    folder, refused = prepared
    assert refused[folder / name].startswith(f"{folder / name}: {REFUSED[name][1]}")


def test_a_light_logo_has_no_dark_fringe(tmp_path):
    (path := tmp_path / "logo.svg").write_bytes(svg('<circle cx="4" cy="2" r="1.7" fill="white"/>'))
    shown = art.picture(path, 50, 50)
    row = [shown.get_at((x, 7)) for x in range(50)]
    assert {pixel.r for pixel in row if 0 < pixel.a < 255} == {255}


def test_a_decoder_that_crashes_costs_only_that_picture(tmp_path, monkeypatch):
    (tmp_path / "crashing.py").write_text(
        "import os\nstart = lambda: lambda path: path.read_bytes() or os._exit(9)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(pictures, "DECODER", "crashing:start")
    (bad := tmp_path / "bad.png").touch()
    (good := tmp_path / "good.png").write_bytes(saved(halves(), "PNG"))
    assert list(pictures.prepare([bad, good])) == [bad]


@pytest.fixture
def old_box(home):
    """Release 1.0 accepted all of this."""
    (home.root / "words.svg").write_bytes(svg(WORDS))
    (home.root / "sun.svg").write_bytes(svg(LEFT))
    (home.root / "ours.yaml").write_text(
        "words: [anvil, cat, sun]\npictures: {anvil: words.svg, cat: words.svg, sun: sun.svg}"
    )
    home.settings.write_text("theme: {title: Ours, logo: words.svg}\nwords: {packs: [ours.yaml]}")
    return home


def test_a_box_that_has_such_a_picture_keeps_the_rest_of_its_settings(old_box):
    venue = load_any_venue(old_box, faults := {})
    assert (faults, venue.settings.theme.title, venue.settings.theme.logo) == ({}, "Ours", None)
    assert set(venue.vocabulary.prompts) == {"anvil", "cat", "sun"}
    shown = [venue.pictures.get(word) for word in ("anvil", "cat", "sun")]
    assert shown == [None, DATA / "pictures/cat.svg", old_box.root / "sun.svg"]
    assert "words.svg: its <text>" in venue.refused_pictures


def test_and_passes_a_new_releases_self_test(old_box, doodlebox):
    done = doodlebox("self-test", "release")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("command", ["check", "install"])
def test_new_settings_with_such_a_picture_are_refused(old_box, doodlebox, command):
    new = old_box.settings.rename(old_box.root / "new.yaml")
    done = doodlebox("config", command, new)
    assert (done.returncode, "words.svg: its <text> needs a font" in done.stderr) == (1, True)
    assert load_venue(old_box).settings.theme.title != "Ours"
