import inspect
import io
import types

import pytest

import segmenter.jieba as jieba

TEXT = "我在 图书馆\r\n看书\t"


@pytest.fixture
def tokenizer():
    return jieba.Tokenizer()


def test_the_signatures_are_jiebas():
    theirs = pytest.importorskip("jieba")
    names = "cut cut_for_search tokenize load_userdict add_word del_word suggest_freq set_dictionary"
    for name in [*names.split(), "initialize", "setLogLevel", "enable_parallel", "Tokenizer"]:
        ours, other = (
            inspect.signature(getattr(module, name)).parameters.values() for module in (jieba, theirs)
        )
        assert [(each.name, each.default) for each in ours] == [
            (each.name, each.default) for each in other
        ], name


def test_white_space_comes_back_as_tokens():
    assert isinstance(jieba.cut(TEXT), types.GeneratorType)
    assert jieba.lcut(TEXT)[:5] == ["我", "在", " ", "图书馆", "\r\n"]
    assert "".join(jieba.cut(TEXT)) == TEXT
    assert jieba.lcut(TEXT.encode()) == jieba.lcut(TEXT) == [word for word, _, _ in jieba.tokenize(TEXT)]
    assert jieba.lcut("") == []


@pytest.mark.parametrize("mode", ["default", "search"])
def test_offsets_slice_their_words(mode):
    assert all(TEXT[start:end] == word for word, start, end in jieba.tokenize(TEXT, mode))


def test_search_puts_inner_words_first_and_cut_all_overlaps():
    assert (
        jieba.lcut_for_search("图书馆") == list(jieba.cut_for_search("图书馆")) == ["图书", "书馆", "图书馆"]
    )
    everything = jieba.lcut("研究生命", cut_all=True)
    assert everything == list(jieba.cut_all("研究生命")) == ["研究", "研究生", "生命"]


def test_changes_reach_one_tokenizer_alone(tokenizer):
    tokenizer.add_word("在图")
    assert "在图" in tokenizer.lcut("我在图书馆")
    assert "在图" not in jieba.lcut("我在图书馆")
    tokenizer.del_word("在图")
    tokenizer.del_word("图书馆")
    assert tokenizer.lcut("我在图书馆") == ["我", "在", "图书", "馆"]


def test_suggest_freq_applies_only_when_tuned(tokenizer):
    assert isinstance(tokenizer.suggest_freq(("图", "书馆")), int)
    assert tokenizer.lcut("图书馆") == ["图书馆"]
    tokenizer.suggest_freq(("图", "书馆"), tune=True)
    tokenizer.suggest_freq("我在", tune=True)
    assert tokenizer.lcut("我在图书馆") == ["我在", "图", "书馆"]


def test_a_user_dictionary_may_be_a_path_a_file_or_lines(write):
    content = "\ufeff在图 5 n\r\n"
    path = write("dict.txt", content)
    for source in (path, str(path), io.BytesIO(content.encode()), io.StringIO(content), ["在图"]):
        tokenizer = jieba.Tokenizer()
        tokenizer.load_userdict(source)
        assert "在图" in tokenizer.lcut("我在图书馆")


def test_a_main_dictionary_gives_hints(tokenizer, write):
    tokenizer.set_dictionary(write("dict.txt", "追风腿 3 n\n和服 9 n\n"))
    tokenizer.initialize()
    assert "追风腿" in tokenizer.lcut("他们练习追风腿的时候")
    assert "和服" not in tokenizer.lcut("我们提供产品和服务")


def test_adding_words_in_a_loop_builds_one_segmenter(tokenizer, monkeypatch):
    from segmenter.cutting import engine

    tries = []
    monkeypatch.setattr(
        engine, "user_trie", lambda *given, real=engine.user_trie: tries.append(1) or real(*given)
    )
    for number in range(10_000):
        tokenizer.add_word(f"词{number}条")
    assert tokenizer.lcut("词9999条") == ["词9999条"]
    assert len(tries) == 1


def test_what_is_missing_says_so():
    with pytest.raises(ImportError, match="keep jieba for parts of speech"):
        import segmenter.jieba.posseg  # noqa: F401
    with pytest.raises(ImportError, match="keep jieba for keywords"):
        jieba.analyse.extract_tags("猫")
