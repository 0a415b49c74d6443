import pytest
from hypothesis import given

from doodlebox.errors import DoodleboxError
from doodlebox.gallery.spotter import Spotter
from doodlebox.languages.language import load_language
from doodlebox_tools.gallery.captions import Caption, read_captions
from mangling import mangled, read_or_refused

PICTURES = ["birds/Héron.jpg", "a/vase.png", "b/vase.png"]
HERON = {"birds/Héron.jpg": Caption("Heron, grey", "12", ("bird", "water"))}
CELLS = '"Heron, grey",12,"bird, water"'
HEADER = "file,title,room,keywords\n"


@pytest.fixture
def read(tmp_path):
    def run(text, saved_as="utf-8", warn=pytest.fail, **options):
        (tmp_path / "c.csv").write_bytes(text.encode(saved_as))
        return read_captions(tmp_path / "c.csv", PICTURES, warn, **options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        f'{HEADER}Héron.jpg,"Heron, grey" ,12,"bird, water"  \r\n',
        f"\ufeff{HEADER}birds/Héron.jpg,{CELLS}\r\n,,,\r\n",
        'sep=;\nFile Name;Title;Room;Keywords;;\nHéron.jpg;Heron, grey;12;"bird; water";;',
        "Birds\r\rTags\tYear\tLocation\tCaption\tImage\rbird|water\t1\t12\tHeron, grey\théron\r",
        f"{HEADER}C:\\Photos\\birds\\HE\u0301RON.JPG,{CELLS}\n{HEADER}./birds/Héron.jpg,{CELLS}",
        f'{HEADER} Héron.jpg , "Heron,\ngrey\0", 12, "bird\nwater"',
    ],
)
def test_as_spreadsheets_save_it(read, text):
    assert read(text) == HERON


def test_another_encoding_must_be_named(read):
    text = f"{HEADER}Héron.jpg,{CELLS}"
    with pytest.raises(DoodleboxError, match=r"line 2: not UTF-8 text.*--encoding"):
        read(text, "cp1252")
    assert read(text, "cp1252", encoding="cp1252") == HERON


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row of column names"),
        ("file,title,Title\n", "line 1: two columns are named title"),
        ("file,title\nvase.png,Vase", "line 2: 'vase.png' could be a/vase.png or b/vase.png"),
        ("file,title\na/vase.png,A\n\na/vase.png,B", "line 4: .* another caption on line 2"),
        ("file,title\na/vase.png,Vase, blue", "line 2: 3 cells under 2 column names"),
        ('file,title\na/vase.png,"Vase\nb/vase.png,Urn', "line 2: .* check its quotes"),
        ("file,title\nurn.png,Urn", "line 2: no picture named 'urn.png', and no other row"),
        ("file,title\na/vase.png," + "x" * 501, "line 2: .* limit of 500 characters"),
    ],
)
def test_a_fault_names_its_line(read, text, cause):
    with pytest.raises(DoodleboxError, match=rf"c\.csv: {cause}"):
        read(text)


def test_an_accent_saved_on_its_own_is_joined_to_its_letter(read):
    assert read("file,title\nHéron,He\u0301ron")["birds/Héron.jpg"].title == "H\xe9ron"


@given(mangled(f"Birds\n{HEADER}Héron.jpg,{CELLS}\na/vase.png,Vase\n"))
def test_mangled_captions_are_read_or_refused(tmp_path_factory, content):
    (path := tmp_path_factory.getbasetemp() / "c.csv").write_bytes(content)
    captions = read_or_refused(lambda: read_captions(path, PICTURES, [].append), path)
    assert set(captions or ()) <= set(PICTURES)


def test_a_row_without_a_picture_is_named(read):
    warnings = []
    assert read(f"{HEADER}urn.png,Urn\nHéron,{CELLS}", warn=warnings.append) == HERON
    assert [line.partition("c.csv: ")[2] for line in warnings] == [
        "line 2: no picture named 'urn.png'; row skipped"
    ]


def test_whole_words_and_phrases_are_spotted(tmp_path):
    labels = ["dog", "hot dog", "cat", "butterfly", "The Eiffel Tower"]
    spotter = Spotter(labels, load_language("en", tmp_path))
    assert spotter.labels_in("Butterflies, cattle and a HOT-DOG at an Eiffel tower") == {1, 3, 4}
