import pytest

from doodlebox.errors import DoodleboxError
from doodlebox_tools.fleet.inventory import choose

INVENTORY = """format: 1
boxes:
  - name: Foyer & café
    host: ops@foyer.local
    groups: [ground]
  - name: 017
    host: ssh://ops@annex:2222
    groups: ground, east
  - no
"""


@pytest.fixture
def hosts(tmp_path):
    def find(*words, text=INVENTORY, **options):
        (tmp_path / "fleet.yaml").write_text(text)
        return [box.host for box in choose(tmp_path / "fleet.yaml", words, **options)]

    return find


def test_boxes_are_chosen_by_name_or_group_each_once(hosts):
    assert hosts() == ["ops@foyer.local", "ssh://ops@annex:2222", "no"]
    assert hosts("017", "Ground") == ["ssh://ops@annex:2222", "ops@foyer.local"]
    assert hosts("foyer & café", "pi@spare", or_hosts=True) == ["ops@foyer.local", "pi@spare"]


def test_case_accents_and_semicolons_make_no_difference(hosts):
    text = "Boxes:\n- Name: Cafe\u0301\xa0bar\n  HOST: a\n  Groups: ground; east\n"
    assert hosts("café bar", text=text) == hosts("east", text=text) == ["a"]


def test_a_missing_space_or_a_comma_between_braces_is_read_as_meant(hosts):
    text = "boxes:\n- {name: attic, host:ops@b, groups: east, upstairs}"
    assert hosts("attic", text=text) == hosts("upstairs", text=text) == ["ops@b"]


def test_a_box_has_its_groups_settings_under_its_own(tmp_path):
    (tmp_path / "fleet.yaml").write_text(
        "groups:\n  East:\n    settings:\n"
        "      {sound: {volume: 10}, words: {block: cat}, theme: {logo: e.svg}}\n"
        "  up: {settings: {sound: {volume: 20}, words: {block: dog}}}\n"
        "boxes:\n- {name: a, groups: [east, up], settings: {sound: {volume: 30}}}\n- b"
    )
    a, b = (box.settings for box in choose(tmp_path / "fleet.yaml", []))
    assert (a.sound.volume, a.words.block, a.theme.logo) == (30, ("cat", "dog"), tmp_path / "e.svg")
    assert b is None


def test_a_mistyped_name_is_not_taken_for_a_host(hosts):
    with pytest.raises(
        DoodleboxError, match="no box or group is called grund; did you mean ground"
    ):
        hosts("grund")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nboxes: [a]", "line 1: format"),
        ("boxes:\n- {name: a, host ops@b}", "line 2: host ops@b has no value"),
        ("boxes:\n- host:ops@b", "line 2: .*put a space after the colon"),
        ("boxes:\n- name: a\n  hots:", "line 3: .*did you mean host"),
        ("boxes:\n- name: a\n  settings:\n    wrods:", "line 4: .*did you mean words"),
        ("boxes: [a]\ngroups: {up: {settings: {}}}", "no box is in up"),
        (
            "boxes: [{name: a, groups: [x, y]}]\n"
            "groups: {x: {settings: {languages: en}}, y: {settings: {languages: fr}}}",
            "a is in x and y, which differ in languages",
        ),
        ("boxes: []", "list at least one"),
        ("boxes:\n  a: ops@a", "line 1: boxes: start each box"),
        ("boxes:\n- name: a\n  hots: b", "line 3: .*did you mean host"),
        ("boxes:\n- {name: a, host: b}\n- {name: A, host: c}", "the name a is used twice"),
        ("boxes:\n- {name: a, host: b}\n- b", "the host b is used twice"),
        ("boxes:\n- {name: a, groups: a}", "the name a is used twice"),
        ("boxes:\n- ops@a:2222", "line 2: .*write ssh://ops@a:2222"),
        ("boxes:\n- -oProxyCommand=true", "line 2: .*is not an SSH host"),
        ("boxes:\n- name: a\n  host: $(true)", "line 3: .*is not an SSH host"),
    ],
)
def test_a_bad_inventory_is_refused_with_place_and_cause(hosts, text, cause):
    with pytest.raises(DoodleboxError, match=f"fleet.yaml: .*{cause}"):
        hosts(text=text)
