import csv
import re
from contextlib import closing
from datetime import date, datetime

import pytest

import playing
from doodlebox.game.events import Choice
from doodlebox.storage import score_reports
from doodlebox.storage.scores import Scores
from doodlebox_tools.fleet.answers import Counts
from doodlebox_tools.fleet.inventory import ListedBox
from doodlebox_tools.fleet.remote import Remote
from doodlebox_tools.fleet.report import write_report
from doodlebox_tools.fleet.ssh import Done
from doodlebox_tools.fleet.tallies import BoxCounts, Period
from fleet.sshd import free_port
from updating import specimens


def report(folder, **answers):
    boxes = {n: a and BoxCounts.of(Counts(format=1, **a)) for n, a in answers.items()}
    return write_report(boxes, Period(), folder).read_text()


def play(day, rounds=1):
    return {"day": day, "hour": 9, "mode": "normal", "language": "en", "rounds": rounds, "wins": 0}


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
    counts = {"plays": [play | tally], "words": [{"word": word} | tally]}
    page = report(tmp_path, **{box: counts, "<u>": None})
    assert table(tmp_path, "plays")[1][:5] == [f"'{box}", "2027-01-02", "9", "free", "'@de"]
    assert table(tmp_path, "by-word")[1][1] == word
    assert not re.search("<script>|<u>|<b>猫", page)
    assert "$x^$ &lt;b&gt;猫" in page


def test_boxes_that_nobody_played_on_still_get_a_report(tmp_path):
    page = report(tmp_path, foyer={"plays": [], "words": []})
    assert "No rounds have been played" in page


@pytest.mark.parametrize("mode", ["free", "explore"])
def test_drawing_with_no_word_counts_as_play_but_not_against_success(tmp_path, mode):
    when = {"day": "2027-01-02", "hour": 9, "language": "en"}
    free, normal = (
        {"mode": mode, "rounds": 6, "wins": 0},
        {"mode": "normal", "rounds": 4, "wins": 3},
    )
    page = report(tmp_path, a={"plays": [when | free, when | normal], "words": []})
    assert "<td>10</td><td>3 of 4</td><td>75%</td>" in page
    assert table(tmp_path, "by-day")[1] == ["a", "2027-01-02", "10", "4", "3", "0.750"]
    assert table(tmp_path, "by-mode")[1] == ["a", mode, "6", "0", "0", ""]


def test_a_period_holds_its_own_visits_rounds_and_childrens_words(museum, tmp_path):
    with closing(Scores(museum.add("foyer").scores)) as scores:
        for day, seconds in ((9, 900), (10, 50), (10, 130), (11, 150), (12, 900)):
            scores.count_visit(seconds, when := datetime(2027, 3, day))
            for little in (True, True, False):
                scores.count("normal", "en", "owl", not little, when, little)
    out = tmp_path / "stats"
    ran = museum.run("fleet", "stats", "--out", out, "--since=2027-03-10", "--until=2027-03-11")
    assert ran.line("foyer") == "ok 9 rounds"
    assert table(out, "visits")[1:] == [
        ["foyer", "2027-03-10", "2", "180"],
        ["foyer", "2027-03-11", "1", "150"],
    ]
    assert table(out, "by-word")[1:] == [["foyer", "owl", "9", "9", "3", "0.333"]]
    assert table(out, "by-word-little-ones")[1:] == [["foyer", "owl", "6", "6", "0", "0.000"]]
    page = (out / "report.html").read_text()
    assert all(text in page for text in ("<b>3</b> visits", "1 min 50 s", "lost 6 of 6"))
    assert (
        "is before" in museum.run("fleet", "stats", "--since=2027-03-10", "--until=2027-03-01").text
    )


def test_a_box_on_1_0_gives_a_period_its_plays_and_no_undated_words(tmp_path):
    words = [{"word": "owl", "rounds": 3, "wins": 0}]
    answer = Counts(format=1, plays=[play("2027-01-01"), play("2027-02-01", 2)], words=words)

    class OldBox:
        def run(self, host, command, hear, timeout_s):
            if command[2:]:
                return Done(2, ["No such option: --since"])
            hear.write(b"Welcome!\n" + answer.model_dump_json(exclude_unset=True).encode())
            return Done(0, [])

    period = Period(since=date(2027, 2, 1))
    found = Remote(ListedBox(host="old"), OldBox(), print).counts(period)
    assert "leave out: old" in write_report({"old": found}, period, tmp_path).read_text()
    assert table(tmp_path, "by-mode")[1:] == [["old", "normal", "2", "2", "0", "0.000"]]
    assert table(tmp_path, "by-word")[1:] == []


@pytest.mark.parametrize("stray", ["1970-01-01", "2094-05-06"])
def test_a_stray_date_is_counted_but_does_not_stretch_the_chart(tmp_path, stray):
    plays = [play(stray), play("2027-01-01", 5), play("2027-01-04", 5)]
    page = report(tmp_path, a={"plays": plays, "words": []})
    assert re.findall(r'title="(\d{4}-\d\d-\d\d)', page) == [f"2027-01-0{n}" for n in "1234"]
    assert "11 rounds from 2027-01-01 to 2027-01-04" in page
    assert f"such as {stray}" in page


def test_a_visit_lasts_to_its_last_touch_and_a_passer_by_makes_none(home):
    player = playing.robot()
    player.kiosk.services.scores = scores = Scores(home.scores)
    player.tap("start")
    player.kiosk.send(Choice.LEAVE)
    player.kiosk.context.visit.players[0].little = True
    began = player.kiosk.now
    player.tap("start")
    player.choose("normal")
    word = player.kiosk.screen.round.word
    playing.draw(player)
    stayed_s = player.kiosk.now - began
    player.frame_s = 1
    player.wait(120)
    scores.close()
    counts = score_reports.counts(home.scores, None, None)
    assert [(v["visits"], v["seconds"]) for v in counts["visits"]] == [
        (1, pytest.approx(stayed_s, abs=2))
    ]
    assert [(row["word"], row["rounds"]) for row in counts["little_words"]] == [(word, 1)]
