from doodlebox.kiosk.loading import load_venue
from doodlebox.sketch.doodles import doodle
from doodlebox.sketch.readers import Drawing
from doodlebox.system import cores
from doodlebox_tools.measuring import fairness


def test_its_figures_are_the_same_on_any_number_of_cores(home, monkeypatch):
    venue, found = load_venue(home), []
    monkeypatch.setattr(fairness, "ROUNDS_A_JOB", 1)
    monkeypatch.setattr(venue.vocabulary, "prompts", ["cat", "house", "sun"])
    drawings = [Drawing(doodle(word), word) for word in venue.vocabulary.prompts]
    for count in (1, 3):
        monkeypatch.setattr(cores, "cores", lambda count=count: count)
        found.append(fairness.fairness(venue, drawings, [1], 10))
    assert found[0] == found[1]
    assert (found[0]["levels"]["1"]["won"], found[0]["another_word"]["won"]) == (100, 0)
