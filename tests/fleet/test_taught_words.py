from doodlebox.recognition.lessons import lesson
from doodlebox.storage.slots import Kind
from doodlebox.storage.word_book import WordBook, as_kept
from playing import recognizer
from teaching import creature
from updating import specimens


def test_one_boxs_words_reach_another_which_keeps_its_own(museum, tmp_path):
    boxes = {"boatcycle": museum.add("foyer"), "fishflower": museum.add("attic")}
    for word, box in boxes.items():
        examples = [as_kept(creature(word, seed)) for seed in range(3)]
        lesson(recognizer(), word, {}, examples)[0].save(tmp_path / word)
        specimens.put(box, Kind.WORDS, tmp_path / word)
    assert museum.run("fleet", "words", "foyer", "--out", tmp_path / "fetched").code == 0
    ran = museum.run("fleet", "update", tmp_path / "fetched", "attic")
    assert ran.code == 0, ran.text
    assert [taught.word for taught in WordBook.of(boxes["fishflower"]).words] == list(boxes)
