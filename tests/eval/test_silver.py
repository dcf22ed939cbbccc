from itertools import pairwise

from eval.general.silver import with_invented_names
from eval.general.standard import Word
from eval.silver import mixed, with_invented_words
from tests import samples


def test_the_copies_of_a_gold_sentence_stay_in_one_tenth():
    assert mixed(list("0123456789"), list("abcdefghij"), 2)[:6] == list("00a11b")


def test_invented_words_replace_only_rare_ones_and_hold_no_pair_of_the_text():
    silver = [["今天", *words] for words in samples.sentences(50)]
    changed = with_invented_words(silver, [], 0.5, 40)
    pairs = zip(*(" ".join(map(" ".join, side)).split() for side in (silver, changed)), strict=True)
    replaced = [(old, new) for old, new in pairs if old != new]
    text = samples.as_lines(silver, "")
    assert len(replaced) > 50
    for old, new in replaced:
        assert old != "今天" and len(new) == len(old) > 1
        assert not any(first + second in text for first, second in pairwise(new))


def test_a_sentence_that_names_someone_comes_again_with_a_name_made_of_two_others():
    named, plain = [Word("林川", "PER"), Word("来", "VV")], [Word("兰州", "LOC")]
    found = list(with_invented_names([plain, *[named] * 40], [[Word("周小舟", "PER")]]))
    assert found[0] == ["兰州"] and found[1::2] == [["林川", "来"]] * 40
    assert {" ".join(words) for words in found[2::2]} == {"林川 来", "林小舟 来", "周川 来", "周小舟 来"}
