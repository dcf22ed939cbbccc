import sys
import tracemalloc

import segmenter
from segmenter.native import strings

TEXT = "猫 ab é 研究 生命 𩸽鱼 图书馆 ÿ猫 aé"


def test_the_strings_are_as_python_itself_makes_them():
    words = segmenter.load(words=TEXT.split()).cut(TEXT)
    assert [(word, hash(word), word.isascii(), word.encode()) for word in words] == [
        (word, hash(word), word.isascii(), word.encode()) for word in TEXT.split()
    ]


def test_cutting_leaks_neither_memory_nor_references():
    single, cut = segmenter.cut(TEXT)[0], segmenter.load().cut
    cut(TEXT)
    references = sys.getrefcount(TEXT), sys.getrefcount(single)
    tracemalloc.start()
    for _ in range(5000):
        cut(TEXT)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 5000
    assert (sys.getrefcount(TEXT), sys.getrefcount(single)) == references


def test_words_that_take_each_others_slots_stay_themselves():
    words = [chr(0x4E00 + n % 251) + chr(0x5E00 + n // 251) + "猫\0𩸽"[n % 4 :][:1] for n in range(50_000)]
    assert len(words) > 1 << strings.SLOT_BITS
    cut = segmenter.load(words=words, rules=False).cut
    assert cut(" ".join(words * 2)) == words * 2


def test_without_a_gil_no_string_is_shared():
    cut = segmenter.load(words=TEXT.split()).cut
    assert cut(TEXT)[3] is cut(TEXT)[3]
    strings.STRINGS[-1] = 0
    try:
        assert cut(TEXT) == TEXT.split() and cut(TEXT)[3] is not cut(TEXT)[3]
    finally:
        strings.STRINGS[-1] = 1


def test_words_that_differ_in_one_character_keep_their_own_strings():
    words = ["图书馆", "图书室", "图画馆", "藏书馆", "图书", "图", "图书馆员", "图书馆长"]
    assert segmenter.load(words=words).cut(" ".join(words * 2)) == words * 2
