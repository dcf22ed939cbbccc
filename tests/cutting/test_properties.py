"""Whatever the text and the user's words. `make fuzz` runs these far longer, with each index checked."""

import json

import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

import segmenter
import segmenter.jieba as jieba
from segmenter.files.render import Renderer
from segmenter.formats.lines import Block

PIECES = [
    *"猫图书馆圖\u2f24aZé15０.,:/@-_+#&()%·—…。！ \t\u3000\x85\u2028\x1c\0²₂\u200b\u200d\ufe0f\u0301👩🇧𩸽|=",
    "http://",
    "www.",
    ".com",
    "1,000",
]
texts = st.lists(
    st.sampled_from(PIECES) | st.characters(codec="utf-8", exclude_characters="\n\r"), max_size=30
).map("".join)
words = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join).filter(str.strip)


@given(texts, st.lists(words | st.tuples(words, words), max_size=3), st.booleans())
def test_every_way_through_gives_the_same_words_and_loses_nothing(text, entries, rules):
    model = segmenter.load(words=entries, rules=rules)
    found = model.cut(text)
    assert "".join("".join(found).split()) == "".join(text.split()) and all(
        word == word.strip() != "" for word in found
    )
    assert model._engine.word_lists([text, "", text]) == [found, [], found]
    assert (
        Renderer(model._engine, delimiter="¦")(Block(f"{text}\n", "", 1, 1)).decode()
        == "¦".join(found) + "\n"
    )
    assert set(model.tokenize(text)) <= set(model.tokenize(text, search=True))


@given(texts, st.lists(st.tuples(words, st.sampled_from([None, 0, 1, 10**9])), max_size=3))
def test_jiebas_tokens_spell_the_text(text, entries):
    tokenizer = jieba.Tokenizer()
    for word, frequency in entries:
        tokenizer.add_word(word, frequency)
    found = tokenizer.lcut(text)
    assert "".join(found) == text and [word for word, _, _ in tokenizer.tokenize(text)] == found
    assert [word for word, _ in jieba.posseg.POSTokenizer(tokenizer).cut(text)] == found
    assert set(found) <= set(tokenizer.lcut_for_search(text))


@pytest.mark.parametrize("tag", [None, lambda words: segmenter.load_pos().tag(words)], ids=["plain", "pos"])
@given(texts)
def test_outside_readers_parse_what_we_write_and_rebuild_the_text(tag, text):
    model, block = segmenter.load(words=["a 1"]), Block(f"{text}\n", "", 1, 1)
    record = json.loads(Renderer(model._engine, "jsonl", tag=tag)(block))
    assert (record["text"], record["words"]) == (text, model.cut(text))
    assert [text[start:end] for start, end in record["offsets"]] == record["words"]
    sentences = conllu.parse(Renderer(model._engine, "conllu", tag=tag)(block).decode())
    assert len(sentences) == bool(text.strip())
    for sentence in sentences:
        rebuilt = "".join(token["form"] + " " * (not token["misc"]) for token in sentence)
        assert rebuilt.strip() == sentence.metadata["text"] == " ".join(text.split())
        assert [token["xpos"] for token in sentence] == record.get("tags", [None] * len(sentence))
