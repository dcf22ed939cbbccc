"""Corpora as people really lay them out: each is read right, or refused with the cure."""

import pytest

from segmenter import SegmenterError
from segmenter.models.corpus import read_corpus

WORDS = read_corpus([["他", "看", "地图册"], ["小猫", "睡"]])
ENTITIES = "林 B-PER\n川 I-PER\n来 O\n\n去 O\n兰 B-LOC\n州 I-LOC\n"


def places(tags, separator="\t"):
    rows = [separator.join(row) for row in zip("他看地图册小猫睡", tags.split(), strict=True)]
    return "\n".join([*rows[:5], "", *rows[5:]])


@pytest.mark.parametrize(
    ("content", "form"),
    [
        (places("S S B M E B E S"), None),
        (places("s s b m e b e s", " "), None),
        (places("S S B I E B E S"), "conll"),
        (places("B B B I I B I B"), None),
        (places("S-CWS S-CWS B-CWS I-CWS E-CWS B-CWS E-CWS S-CWS"), None),
        ("他_PN 看_VV 地图册_NN\n小猫_NN 睡_VV\n", "tagged"),
        ("他/ 看/ 地图册\n小猫/ 睡\n", "tagged"),
        ("20290101-01-001-001/m 他/r 看{kan4}/v 地图册/n\n20290101-01-001-002/m [小猫/n 睡/v]l\n", "tagged"),
        ("\ufeff他\u3000看\t地图册\r\n\r\n\ufeff小猫  睡", None),
    ],
)
def test_a_layout_of_words_reads_as_the_plain_one(content, form, write):
    assert read_corpus(write("corpus", content), form=form).digest() == WORDS.digest()


@pytest.mark.parametrize(
    ("content", "form"),
    [
        (ENTITIES.replace("-", "_"), None),
        ("1\t林\tB-PER\n2\t川\tI-PER\n3\t来\tO\n\n1\t去\tO\n2\t兰\tB-LOC\n3\t州\tI-LOC\n", None),
        ("# id 1\n" + ENTITIES.replace(" ", " _ _ ").replace("\n\n", "\n\n# id 2\n"), None),
        ("林/B-PER 川/I-PER 来/O\n去/O 兰/B-LOC 州/I-LOC\n", "tagged"),
    ],
)
def test_a_layout_of_entities_reads_as_the_plain_one(content, form, write):
    assert (
        read_corpus(write("corpus", content), form=form).digest()
        == read_corpus(write("plain", ENTITIES)).digest()
    )


@pytest.mark.parametrize("token", ["#", "\u3000"])
def test_a_token_may_be_a_hash_or_white_space(token, write):
    for content, place in ((f"{token} O\n{ENTITIES}", 0), (f"{ENTITIES}{token} O\n", -1)):
        assert read_corpus(write("corpus", content)).tokens[place] == token


def test_a_bracket_that_is_a_word_stays(write):
    assert (
        read_corpus(write("corpus", "[/w 注/v ]/w\n"), form="tagged").digest()
        == read_corpus([["[", "注", "]"]]).digest()
    )


@pytest.mark.parametrize(
    ("content", "cure"),
    [
        ("小猫_NN 睡_VV\n", "--format tagged"),
        ("他/ 看/ 地图册\n", "--format tagged"),
        ("林/B-PER 川/I-PER\n", "--format tagged"),
        ("他 / 看 / 地图册\n", "spaces alone"),
        ("他\tPN\n看\tVV\n地图册\tNN\n", "word/TAG"),
    ],
)
def test_markup_is_never_learnt_as_words(content, cure, write):
    with pytest.raises(SegmenterError, match=f"corpus, line 1: .*{cure}"):
        read_corpus(write("corpus", content))


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (
            places("S S B M E B E S"),
            "read as bmes, 2 sentences and 5 words, such as 他 | 看 | 地图册 | 小猫 | 睡",
        ),
        (ENTITIES, "read as conll, 2 sentences and 2 entities of 2 types, such as 林 川 (PER) | 兰 州 (LOC)"),
    ],
)
def test_training_first_says_what_it_understood(content, line, write, run, tmp_path):
    corpus = write("corpus", content)
    assert run("train", corpus, "-o", tmp_path / "model").err.splitlines()[0] == f"{corpus}: {line}"
