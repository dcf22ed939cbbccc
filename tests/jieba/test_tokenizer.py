import inspect
import io
import multiprocessing
import pickle
import random
import subprocess
import sys
import threading
import time
import types

import pytest

import segmenter.jieba as jieba
from segmenter.jieba.__main__ import _parser
from segmenter.jieba.tokenizer import _changing
from tests import samples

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
        assert [(each.name, each.default) for each in ours if each.name != "model"] == [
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
    tokenizer.add_word("我在")
    assert "我在" in tokenizer.lcut("我在图书馆")
    assert "我在" not in jieba.lcut("我在图书馆")
    tokenizer.del_word("我在")
    tokenizer.del_word("图书馆")
    assert tokenizer.lcut("我在图书馆") == ["我", "在", "图书", "馆"]


def test_suggest_freq_applies_only_when_tuned(tokenizer):
    assert isinstance(tokenizer.suggest_freq(("图", "书馆")), int)
    assert tokenizer.lcut("图书馆") == ["图书馆"]
    tokenizer.suggest_freq(("图", "书馆"), tune=True)
    tokenizer.suggest_freq("我在", tune=True)
    assert tokenizer.lcut("我在图书馆") == ["我在", "图", "书馆"]


def test_a_user_dictionary_may_be_a_path_a_file_or_lines(write):
    content = "\ufeff我在 5 n\r\n"
    path = write("dict.txt", content)
    for source in (path, str(path), io.BytesIO(content.encode()), io.StringIO(content), ["我在"]):
        tokenizer = jieba.Tokenizer()
        tokenizer.load_userdict(source)
        assert "我在" in tokenizer.lcut("我在图书馆")


def test_a_main_dictionary_gives_hints(tokenizer, write):
    tokenizer.set_dictionary(write("dict.txt", "追风腿 3 n\n和服 9 n\n"))
    tokenizer.initialize()
    assert "追风腿" in tokenizer.lcut("他们练习追风腿的时候")
    assert "和服" not in tokenizer.lcut("我们提供产品和服务")


def test_a_relative_dictionary_survives_a_change_of_folder(tokenizer, write, monkeypatch):
    monkeypatch.chdir(write("here/dict.txt", "追风腿 3 n\n").parent)
    tokenizer.set_dictionary("dict.txt")
    monkeypatch.chdir("..")
    assert "追风腿" in tokenizer.lcut("他们练习追风腿的时候") and tokenizer.get_FREQ("追风腿") == 3


@pytest.mark.parametrize(
    ("word", "frequency", "text", "expected"),
    [
        ("喜欢音乐", 1, "我喜欢音乐", "我 喜欢音乐"),
        ("喜欢音乐", 0.5, "我喜欢音乐", "我 喜欢音乐"),
        ("和服", 152, "产品和服务", "产品 和 服务"),
        ("和服", None, "产品和服务", "产品 和 服务"),
        ("和服", 10**8, "产品和服务", "产品 和服 务"),
        ("万元", 7476, "花了30万元", "花 了 30万 元"),  # as in jieba's list
        ("万元", 10**6, "花了30万元", "花 了 30 万元"),
        ("图书", "50", "去图书馆", "去 图书馆"),
        ("图书", 10**8, "去图书馆", "去 图书 馆"),
        ("图书", 0, "图书和图书馆", "图 书 和 图书馆"),
        ("Edu Box", None, "用Edu Box 看", "用 Edu Box   看"),
    ],
)
def test_an_added_word_beats_its_parts_and_other_words_only_by_its_frequency(
    word, frequency, text, expected, tokenizer
):
    tokenizer.add_word(word, frequency)
    assert " ".join(tokenizer.lcut(text)) == expected


def test_a_single_character_breaks_no_word_whatever_else_was_added(tokenizer):
    for word in ("的", "的确良"):
        tokenizer.add_word(word, 10**8)
        assert tokenizer.lcut("他的确来了") == ["他", "的确", "来", "了"]


def test_the_filter_that_saves_looking_for_added_words_changes_no_cut(tokenizer):
    choose, texts = random.Random(0), ["".join(words) + " 書 A" for words in samples.sentences(200, 0)]
    plain = list(map(tokenizer.lcut, texts))
    for text in texts[:100]:
        start = choose.randrange(len(text) - 4)
        tokenizer.add_word(text[start : start + choose.randint(1, 5)], choose.choice([None, 0, 5, 10**7]))
    filtered = list(map(tokenizer.lcut, texts))
    tokenizer._engine().user.words.pairs[:] = 255
    assert list(map(tokenizer.lcut, texts)) == filtered != plain


def test_a_tuple_splits_its_word_and_leaves_the_neighbours(tokenizer):
    tokenizer.suggest_freq(("图", "书"), True)
    assert tokenizer.lcut("图书在图书馆，地图书写好了") == [
        "图",
        "书",
        "在",
        "图书馆",
        *jieba.lcut("，地图书写好了"),
    ]


def test_frequencies_and_suggestions_are_jiebas(tokenizer):
    theirs = pytest.importorskip("jieba").Tokenizer()
    theirs.initialize()
    assert tokenizer.get_FREQ("音乐") == theirs.FREQ["音乐"] and tokenizer.get_FREQ("乐乐乐猫", 7) == 7
    for word in ("音乐", "我的", "的了"):
        assert tokenizer.suggest_freq(word) == pytest.approx(theirs.suggest_freq(word), abs=1)
    tokenizer.add_word("猫书", 12)
    tokenizer.del_word("音乐")
    assert (tokenizer.get_FREQ("猫书"), tokenizer.get_FREQ("音乐")) == (12, 0)


@pytest.mark.parametrize(
    "line", ["维生素C 5", "5G 10", "卡拉OK 5", "python eng", "iPhone 15", "Edu Box 2000 nz"]
)
def test_a_line_is_read_as_jieba_reads_it(line, tokenizer):
    theirs, added = pytest.importorskip("jieba").Tokenizer(), []
    theirs.initialized, theirs.add_word = True, lambda *entry: added.append(entry)
    theirs.load_userdict([line])
    tokenizer.load_userdict([line])
    ((word, frequency, tag),) = added
    assert (list(tokenizer._entries.values()), tokenizer.user_word_tag_tab.get(word)) == (
        [(word, int(frequency or 0))],
        tag,
    )


def test_adding_between_cuts_rebuilds_the_table_only_as_it_doubles(tokenizer):
    tables = []
    for number in range(2000):
        word = f"猫{chr(0x4E00 + number)}书"
        tokenizer.add_word(word)
        assert tokenizer.lcut(word) == [word]
        tables.append(len(tokenizer._engine().user.words.trie))
    assert len(set(tables)) < 15 and tokenizer.lcut("猫一书") == ["猫一书"]


def test_bytes_may_be_gbk():
    assert jieba.lcut("我喜欢音乐".encode("gbk")) == ["我", "喜欢", "音乐"]


def test_a_tokenizer_takes_a_model_and_pickles_with_it_and_its_words():
    tokenizer = jieba.Tokenizer(model="general")
    tokenizer.add_word("我和", tag="x")
    copy = pickle.loads(pickle.dumps(tokenizer))
    assert copy.lcut("我和王小明") == ["我和", "王小明"] and copy.user_word_tag_tab == {"我和": "x"}
    copy.set_model("pku")
    assert copy.lcut("我和王小明") == ["我和", "王", "小明"]


def test_hasattr_never_raises():
    for owner in (jieba, jieba.dt, jieba.posseg, jieba.posseg.dt, jieba.analyse):
        assert not any(hasattr(owner, name) for name in ("absent", "__wrapped__", "get_DAG"))


def test_a_fork_while_another_thread_changes_words_does_not_hang(tokenizer):
    tokenizer.add_word("我在")
    tokenizer.lcut("")
    held = threading.Event()

    def hold():
        with _changing:
            held.set()
            time.sleep(0.2)

    threading.Thread(target=hold).start()
    held.wait()
    child = multiprocessing.get_context("fork").Process(target=tokenizer.add_word, args=["猫书"], daemon=True)
    child.start()
    child.join(30)
    assert child.exitcode == 0


def test_after_install_every_import_of_jieba_gives_the_open_model():
    script = """import segmenter.jieba; segmenter.jieba.install()
import jieba, jieba.posseg as pseg; from jieba.analyse import extract_tags
print(jieba is segmenter.jieba, *jieba.Tokenizer().cut("王小明来了"), end=" ")
print(*pseg.cut("王小明"), *extract_tags("王小明"))"""
    assert (
        subprocess.check_output([sys.executable, "-c", script]).decode()
        == "True 王小明 来 了 王小明/nr 王小明\n"
    )


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", "我 / 喜欢 / 图书馆"),
        ("-d -n -q", "我 喜欢 图书馆"),
        ("-d , -p", "我_r,喜欢_v,图书馆_n"),
        ("-u words -D words", "我喜欢 / 图书馆"),
        ("-a -d", "我 喜欢 图书 图书馆 书馆"),
    ],
)
def test_the_command_takes_jiebas_flags(flags, expected, write, capsys, monkeypatch):
    monkeypatch.chdir(write("words", "我喜欢 9 n\n").parent)
    options = _parser().parse_args([str(write("text", "我喜欢图书馆\r\n")), *flags.split()])
    options.run(options)
    assert capsys.readouterr().out == f"{expected}\n"
