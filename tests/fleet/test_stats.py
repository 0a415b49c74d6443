import base64
import csv
import re
from xml.etree import ElementTree

import pytest

from doodlebox_tools.fleet.answers import Counts
from doodlebox_tools.fleet.report import write_report
from fleet.sshd import free_port
from updating import specimens


def table(folder, name):
    with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_counts_are_gathered_and_a_missing_box_is_named(museum, tmp_path):
    specimens.add_scores(museum.add("foyer"), 1)
    museum.add("attic")
    museum.add("annex", ssh=f"Port {free_port()}")
    out = tmp_path / "stats"
    assert museum.run("fleet", "stats", "--out", out).code == 1
    assert table(out, "by-day") == [
        ["box", "day", "rounds", "prompted", "wins", "success"],
        ["attic", "2027-01-02", "2", "2", "1", "0.500"],
        ["attic", "2027-01-03", "1", "1", "1", "1.000"],
        ["foyer", "2027-01-02", "3", "3", "1", "0.333"],
        ["foyer", "2027-01-03", "1", "1", "1", "1.000"],
    ]
    assert ["foyer", "10", "2", "2", "0", "0.000"] in table(out, "by-hour")
    for name, value in (("mode", "normal"), ("language", "en"), ("word", "house")):
        assert ["foyer", value, "4", "4", "2", "0.500"] in table(out, f"by-{name}")
    page = (out / "report.html").read_text()
    assert "7 rounds from 2027-01-02 to 2027-01-03" in page
    assert "did not answer: annex" in page


def test_names_stay_text_in_csv_html_and_charts(tmp_path):
    box, word = '=SUM(1,2) "<script>', "$x^$ <b>猫"
    play = {"day": "2027-01-02", "hour": 9, "mode": "free", "language": "@de"}
    tally = {"rounds": 9, "wins": 3}
    counts = Counts(format=1, plays=[play | tally], words=[{"word": word} | tally])
    page = write_report({box: counts, "<i>": None}, tmp_path).read_text()
    assert table(tmp_path, "plays")[1][:5] == [f"'{box}", "2027-01-02", "9", "free", "'@de"]
    assert table(tmp_path, "by-word")[1][1] == word
    assert not re.search("<(script|b|i)>", page)
    charts = [base64.b64decode(chart) for chart in re.findall('base64,([^"]+)', page)]
    assert len(charts) == 6
    assert word in ElementTree.fromstring(charts[-1]).itertext()


def test_boxes_that_nobody_played_on_still_get_a_report(tmp_path):
    page = write_report({"foyer": Counts(format=1, plays=[], words=[])}, tmp_path).read_text()
    assert "No rounds have been played" in page


@pytest.mark.parametrize("mode", ["free", "explore"])
def test_drawing_with_no_word_counts_as_play_but_not_against_success(tmp_path, mode):
    when = {"day": "2027-01-02", "hour": 9, "language": "en"}
    free, normal = (
        {"mode": mode, "rounds": 6, "wins": 0},
        {"mode": "normal", "rounds": 4, "wins": 3},
    )
    write_report({"a": Counts(format=1, plays=[when | free, when | normal], words=[])}, tmp_path)
    assert table(tmp_path, "by-day")[1] == ["a", "2027-01-02", "10", "4", "3", "0.750"]
    assert table(tmp_path, "by-mode")[1] == ["a", mode, "6", "0", "0", ""]
