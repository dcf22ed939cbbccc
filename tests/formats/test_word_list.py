import pytest

import segmenter
from segmenter import SegmenterError
from segmenter.formats import word_list
from segmenter.formats.word_list import Banned, entries_of


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        *(
            (line, "云计算")
            for line in ["云计算", " 云计算\u3000", "云计算 5", "云计算 n", "云计算 5 nz", "云计算\t5\tNZ"]
        ),
        ("云计算\u30005", "云计算"),
        ("iPhone 15 3 nz", "iPhone 15"),
        ("iPhone 15\t3", "iPhone 15"),
        ('"iPhone 15"', "iPhone 15"),
        ("Los Altos", "Los Altos"),
        ("C++ 3 nz", "C++"),
        ("#话题#", "#话题#"),
        ("图书 | 馆", ("图书", "馆")),
        ("图书馆 0", Banned("图书馆")),
        ("图书馆\t0", Banned("图书馆")),
    ],
)
def test_a_line_of_a_plain_list_or_of_jiebas_dictionary(line, entry, write):
    assert entries_of(write("words.txt", f"\ufeff{line}\r\n\r\n")) == [entry]


@pytest.mark.parametrize("line", ["iPhone 15", "hello world", "维生素 C"])
def test_an_ambiguous_line_is_reported_with_how_to_write_it(line, write):
    with pytest.raises(SegmenterError, match=f'words.txt, line 2: .*write "{line}" in quotes'):
        entries_of(write("words.txt", f"猫\n{line}\n"))


def test_a_list_past_its_limits_is_refused(write, monkeypatch):
    with pytest.raises(SegmenterError, match=r"line 1: .*longer than 200 characters"):
        entries_of(write("words.txt", "猫" * 201))
    with pytest.raises(SegmenterError, match="first 60 characters"):
        segmenter.load(words=[("猫" * 61, "书")])
    monkeypatch.setattr(word_list, "MOST_ENTRIES", 2)
    with pytest.raises(SegmenterError, match="more than 2 entries"):
        entries_of(write("words.txt", "甲\n乙\n丙\n"))


def test_a_list_in_another_encoding_gets_a_cure_that_works(run, write):
    words = write("words.txt", "云计算\n".encode("gbk"))
    assert run("cut", write("text", ""), "--words", words, "--encoding", "gbk").refused("save it as UTF-8")


@pytest.mark.parametrize(
    "line",
    [
        "云计算,5,n",
        "云计算;5",
        "云计算 5 nr1",
        "云计算 n 5",
        "云计算/n",
        "1\t云计算",
        "1. 云计算",
        '"云计算",5',
    ],
)
def test_a_list_with_other_columns_gives_its_word(line, write):
    assert entries_of(write("words.txt", f"{line}\n")) == ["云计算"]


@pytest.mark.parametrize("line", ["云计算 婴儿床 区块链", "云计算，婴儿床", "云计算、婴儿床"])
def test_many_words_on_one_line_are_refused(line, write):
    with pytest.raises(SegmenterError, match=r"line 1: .*write one a line"):
        entries_of(write("words.txt", line))


def test_an_open_file_and_its_lines_read_as_its_path(write):
    path = write("words.txt", "\ufeff云计算 5 n\r\n\n\ufeff婴儿床\n")
    with path.open(encoding="utf-8") as text, path.open("rb") as raw, path.open(encoding="utf-8") as again:
        assert [entries_of(each) for each in (path, text, raw, again.readlines())] == [
            ["云计算", "婴儿床"]
        ] * 4


def test_a_word_may_have_200_characters_and_no_more(write):
    word = "地图-" * 66 + "地图"
    assert segmenter.load(words=write("fits", f"{word} 5\n")).cut(word) == [word]
    with pytest.raises(SegmenterError, match="longer than 200"):
        segmenter.load(words=write("long", f"{word}册 5\n"))


@pytest.mark.parametrize("as_jieba", [False, True])
@pytest.mark.parametrize("line", ["云计算 5 n", "云计算 0", "云计算 nz", "一 007 m"])
def test_the_short_way_with_a_usual_line_reads_what_the_long_way_does(line, as_jieba):
    assert word_list._USUAL.fullmatch(line)
    assert list(word_list.read_word_list([line], as_jieba)) == [word_list._listed(line, "", as_jieba)]


@pytest.mark.parametrize("mark", ",;")
def test_a_long_run_of_a_column_mark_is_tried_only_one_way(mark, write):
    line = f"云a{mark * 100}猫"
    assert entries_of(write("words", f"{line}\n书\n")) == [line, "书"]
