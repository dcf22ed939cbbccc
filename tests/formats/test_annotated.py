import numpy as np
import pytest

from segmenter import SegmenterError, Span
from segmenter.formats.conll import entities_of, read_conll
from segmenter.formats.conllu import read_conllu
from segmenter.formats.segmented import read_tagged
from segmenter.formats.vectors import Vectors, read_vectors, write_vectors


@pytest.mark.parametrize(
    "tags", ["I-PER I-PER B-PER O I-LOC", "B-PER I-PER B-PER O B-LOC", "B-PER E-PER S-PER O S-LOC"]
)
def test_iob1_iob2_and_bioes_mark_the_same_entities(tags):
    assert entities_of(tags.split()) == [Span(0, 2, "PER"), Span(2, 3, "PER"), Span(4, 5, "LOC")]


def test_conll_columns_are_optional_and_document_marks_are_not_sentences(write):
    content = "\ufeff-DOCSTART- -X- -X- O\r\n\r\nBram\tNNP\tI-NP\tI-PER\r\n \r\n\r\nran VBD I-VP O"
    first, second = read_conll(write("full", content))
    assert first == (["Bram"], ["NNP"], ["I-NP"], [Span(0, 1, "PER")], 3)
    assert (second.tokens, second.line) == (["ran"], 6)
    assert read_conll(write("bare", "Bram B-PER\n"))[0][:3] == (["Bram"], None, None)


@pytest.mark.parametrize(
    ("reader", "content", "message"),
    [
        (read_conll, "a X O\nb O\n", "line 2: 2 columns"),
        (read_conll, "a O\nb PERSON\n", "line 2: the last column, 'PERSON'"),
        (read_conllu, "1 猫 _\n", "line 1: not CoNLL-U"),
        (read_tagged, "猫/n 看\n", "line 1: '看' is not word/TAG"),
        (read_vectors, "猫 1 2\n书 1\n", "line 2: expected a word and 2 finite numbers"),
        (read_vectors, "猫 1 nan\n", "line 1: expected"),
        (read_vectors, "3 2\n猫 1 2\n", "holds 1 vectors, where its first line says 3"),
    ],
)
def test_a_malformed_file_names_its_line(reader, content, message, write):
    with pytest.raises(SegmenterError, match=message):
        reader(write("file", content))


def test_conllu_gives_the_words_as_the_text_has_them(write):
    rows = [("1-2", "del"), ("1", "de"), ("2", "el"), ("3", "#"), ("3.1", "gap"), ("1", "猫")]
    content = "".join(f"{number}\t{form}" + "\t_" * 8 + "\n" for number, form in rows)
    assert read_conllu(write("file", content)) == [[("del", ""), ("#", "")], [("猫", "")]]


def test_tagged_text_keeps_slashes_in_words_and_drops_compounds_brackets(write):
    assert read_tagged(write("file", "1/2/m //w [中央/n 公园/n]ns [/w\n")) == [
        [("1/2", "m"), ("/", "w"), ("中央", "n"), ("公园", "n"), ("[", "w")]
    ]


def test_vectors_go_through_word2vecs_format_with_or_without_its_first_line(write, tmp_path):
    write_vectors(tmp_path / "out", Vectors(["猫", "7"], np.array([[0.5, -1], [2, 0.25]], np.float32)))
    assert (tmp_path / "out").read_text() == "2 2\n猫 0.5 -1\n7 2 0.25\n"
    for path in (tmp_path / "out", write("glove", "\ufeff猫\t0.5\t-1 \r\n\r\n7 2 0.25")):
        words, values = read_vectors(path)
        assert (words, values.tolist()) == (["猫", "7"], [[0.5, -1], [2, 0.25]])


@pytest.mark.parametrize("word", ["甲\u00a0乙", "甲\u3000乙", ". . .", "\u3000", "at name@host"])
def test_a_vectors_word_may_hold_white_space(word, write):
    for heading in ("", "2 2\n"):
        words, values = read_vectors(write("file", f"{heading}猫 1 2\n{word} 3 4\n"))
        assert (words, values.tolist()) == (["猫", word], [[1, 2], [3, 4]])


def test_binary_vectors_are_named_as_such(write):
    with pytest.raises(SegmenterError, match="binary"):
        read_vectors(write("file", "1 2\n猫 ".encode() + np.array([0.3, -0.7], np.float32).tobytes()))
