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


def test_a_python_with_another_layout_of_str_is_noticed_and_gets_the_same_words(monkeypatch):
    cut = segmenter.load(words=TEXT.split()).cut
    assert strings.characters_at() > 0
    monkeypatch.setattr(sys, "getsizeof", lambda value, real=sys.getsizeof: real(value) - 8)
    found, strings.SINGLES[-1] = strings.SINGLES[-1], strings.characters_at()
    try:
        assert (strings.SINGLES[-1], cut(TEXT)) == (0, TEXT.split())
    finally:
        strings.SINGLES[-1] = found
