import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from segmenter.native.arrays import pack
from segmenter.native.hashing import Index, build_trie
from segmenter.text.phrases import Phrases, phrase_keys
from segmenter.text.word_trie import words_within

KEYS = st.one_of(st.integers(0, 30), st.integers(0, 2**62))
WORDS = st.sets(st.text("abc", min_size=2, max_size=4), max_size=8)


@given(st.lists(KEYS, unique=True), st.lists(KEYS))
def test_an_index_answers_like_a_dictionary(keys, others):
    rows = {key: row for row, key in enumerate(keys, 1)}
    found = Index(np.array(keys, np.int64)).rows(np.array(keys + others, np.int64))
    assert found.tolist() == [rows.get(key, 0) for key in keys + others]


@given(WORDS, st.text("abc", max_size=12))
def test_a_trie_and_a_table_of_phrases_find_what_slicing_finds(words, text):
    expected = [[i, j] for i in range(len(text)) for j in range(i, len(text) + 1) if text[i:j] in words]
    trie = build_trie(*pack(list(words)), np.ones(len(words), np.int64))
    assert words_within(trie, 1, *pack([text])).tolist() == expected
    rows = Phrases(phrase_keys(*pack(list(words)))).rows(*pack([text]), 4)
    assert [[start, start + length + 1] for start, length in np.argwhere(rows.T).tolist()] == expected
