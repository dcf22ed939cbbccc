"""Every name, argument, flag and Make target that a release has offered. Add to it; never take from it."""

import inspect
import io
import json
import logging
import os
import subprocess
from pathlib import Path

import pytest

import segmenter
import segmenter.jieba as jieba
from tests import samples

ROOT = Path(__file__).parent.parent.parent
TEXT, WORDS = "我喜欢音乐", ["我", "喜欢", "音乐"]
GOLD = samples.sentences(60)
# A later release may add parameters after these.
SIGNATURES = {
    "cut": "text",
    "load": "model='pku' * words=None hints=None rules=True device='cpu'",
    "load_tagger": "path * device='cpu'",
    "score": "gold output=None vocabulary=None * encoding='utf-8'",
    "train": "corpus config=None * seed=1 settings=None dev=None lexicon=None vectors=None "
    "segment_vectors=None init=None format=None encoding='utf-8' device='cpu' checkpoint=None notice=None "
    "progress=None",
    "embed": "texts output * unit='characters' dimensions=100 window=5 negatives=5 min_count=5 epochs=5 "
    "seed=1 jobs=1 encoding='utf-8' progress=None",
    "Segmenter.cut": "self text",
    "Segmenter.cut_many": "self texts jobs=1",
    "Segmenter.tokenize": "self text search=False",
    "Segmenter.adapt": "self texts",
    "Segmenter.save": "self path",
    "Tagger.tag": "self tokens pos=None chunks=None",
    "Tagger.tag_many": "self sentences pos=None chunks=None",
    "Tagger.save": "self path",
    "Score.against": "self other",
    "Token": "text start end",
    "Span": "start end label",
}
KEYS = {
    "matching": "unigrams bigrams actions action_bigram fold dimensions own_share generic objective decoder "
    "history epochs learning_rate decay l2 initial_range",
    "lexicon-crf": "templates fold epochs learning_rate margin dropout lexicon_dropout prune fewest",
    "accurate": "output composer inputs bigram_vectors fold unit_size hidden_size layers longest "
    "composed_size length_size label_size segment_size tune_segments random_segments hide_segments optimiser "
    "learning_rate batch_units dropout rare_dropout lexicon_dropout clip epochs patience members",
}
CONFIGS = "matching matching-viterbi sparse-crf lexicon-crf nn-labeler nn-crf srnn scnn sconcate accurate"
# Each target, with the variables that it takes, and what its commands must then hold.
TARGETS = {
    "help": "Makefile",
    "install PYTHON=mypython": "mypython -m venv .venv",
    "segment INPUT=a OUTPUT=b MODEL=c": '-o "b" -m "c"',
    "data MIRROR=folder": '--mirror "folder"',
    "reproduce-table3 SEEDS=3": 'table3 --seeds "3"',
    "score": "pku msr",
    "score GOLD=a OUTPUT=b VOCABULARY=c": '"a" "b" --vocabulary "c"',
    "reproduce-ma RAW=folder": "eval.reports ma",
    "reproduce-liu CORPUS=pku CTB6=folder DEVICE=cuda": '--corpus "pku"',
    "reproduce-ours": "eval.domains",
    "run NAMES=srnn": "eval.plan 'srnn'",
    "models": "eval.bundle",
    "bench PARTS=lists DEVICE=cuda": "bench-cuda/bin/python -m eval.bench lists",
    "publish": "eval.publish",
    "test": "pytest",
    "test-cuda": "tests/cuda",
    "lint": "mypy",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_keeps_its_parameters_their_order_and_their_defaults(name):
    owner, _, method = name.partition(".")
    function = getattr(getattr(segmenter, owner), method) if method else getattr(segmenter, owner)
    positional, _, named = (part.split() for part in SIGNATURES[name].partition("*"))
    found = {
        each.name + ("" if each.default is each.empty else f"={each.default!r}"): each.kind
        for each in inspect.signature(function).parameters.values()
    }
    assert owner in segmenter.__all__
    assert [key for key, kind in found.items() if kind.name != "KEYWORD_ONLY"][
        : len(positional)
    ] == positional
    assert set(named) <= found.keys()
    assert all("=" in key for key in found.keys() - {*positional, *named})


def test_the_calls_on_words(tmp_path):
    model = segmenter.load("pku", words=["婴儿床"], hints=["云杉坪"], rules=True, device="cpu")
    assert isinstance(model, segmenter.Segmenter) and segmenter.__version__
    assert segmenter.cut(text=TEXT) == model(TEXT) == model.cut(text=TEXT) == WORDS
    assert list(model.cut_many([TEXT], jobs=2)) == [WORDS]
    assert model.tokenize(TEXT, search=True)[1] == segmenter.Token(text="喜欢", start=1, end=3)
    assert model.adapt([TEXT]).info["new_words"] == []
    assert segmenter.load().info["digest"] == model.info["digest"]
    with pytest.raises(segmenter.SegmenterError) as raised:
        segmenter.load(tmp_path / "absent")
    assert isinstance(raised.value, ValueError)


def test_the_calls_that_train_embed_tag_and_score(write, tmp_path):
    text, vectors, shares = write("text", samples.as_lines(GOLD)), tmp_path / "vectors", []
    sizes = {"dimensions": 4, "window": 2, "negatives": 2, "min_count": 1, "epochs": 1}
    segmenter.embed([text], vectors, unit="words", seed=2, jobs=1, encoding="utf-8", progress=None, **sizes)
    model = segmenter.train(
        text, "sconcate", seed=2, settings=samples.SMALL_NETWORK, dev=text, vectors=vectors,
        segment_vectors=vectors, format="text", encoding="utf-8", device="cpu",
        checkpoint=tmp_path / "checkpoint", notice="mine", progress=shares.append,
    )  # fmt: skip
    assert (model.info["notice"], shares[-1] > 0.5, "dev" in model.info["curve"][0]) == ("mine", True, True)
    assert segmenter.train(GOLD, lexicon=["地图"], init="gsd").info["init"]

    segmenter.train(write("e.conll", samples.as_conll(samples.entity_sentences(50)))).save(tmp_path / "ner")
    tagger, tokens = segmenter.load_tagger(tmp_path / "ner", device="cpu"), ["Bram", "left", "."]
    pos, expected = ["NNP", "VBD", "."], [segmenter.Span(start=0, end=1, label="PER")]
    assert isinstance(tagger, segmenter.Tagger) and tagger.info["entity_types"] == ["LOC", "PER"]
    assert [tagger.tag(tokens, pos=pos, chunks=None)] == tagger.tag_many([tokens], [pos]) == [expected]

    score = segmenter.score([WORDS], [["我", "喜欢音乐"]], vocabulary=["我"], encoding="utf-8")
    names = [
        "precision",
        "recall",
        "f",
        "ci",
        "oov_rate",
        "oov_recall",
        "iv_recall",
        "gold_words",
        "output_words",
        "correct",
    ]
    assert isinstance(score, segmenter.Score) and (score.types, score.warnings) == ({}, ())
    assert score.as_dict() == {name: getattr(score, name) for name in names} | {
        "bootstrap": score.bootstrap()
    }
    assert score.against(score).keys() == {"difference", "interval", "p"}


@pytest.mark.parametrize("config", CONFIGS.split())
def test_a_named_configuration_keeps_its_keys(config, trained):
    assert set(KEYS.get(config, "epochs").split()) <= trained(config).info["config"].keys()


def test_jiebas_calls(write, monkeypatch):
    monkeypatch.setattr(jieba.dt, "__dict__", vars(jieba.Tokenizer()))
    for each in (jieba, jieba.Tokenizer(dictionary=None)):
        each.initialize(dictionary=None)
        assert list(each.cut(TEXT, cut_all=False, HMM=True, use_paddle=False)) == each.lcut(TEXT) == WORDS
        assert list(each.cut_for_search(TEXT, HMM=True)) == each.lcut_for_search(sentence=TEXT) == WORDS
        assert next(each.tokenize(TEXT, mode="search", HMM=True)) == ("我", 0, 1)
        each.set_dictionary(dictionary_path=write("dict.txt", "音乐 3 n\n"))
        each.load_userdict(f=io.StringIO("我喜欢 3 n\n"))
        each.add_word("猫书", freq=None, tag=None)
        each.del_word(word="音乐")
        assert isinstance(each.suggest_freq("猫看", tune=False), int)
        assert each.lcut(TEXT + "猫书") == ["我喜欢", "音", "乐", "猫书"]
    jieba.setLogLevel(log_level=logging.INFO)
    jieba.enable_parallel(processnum=2)
    jieba.disable_parallel()
    assert jieba.dt.initialized and "猫" in jieba.cut_all("猫")
    assert (jieba.DEFAULT_DICT, jieba.DEFAULT_DICT_NAME, jieba.default_logger.level) == (None, "dict.txt", 20)


def test_every_command_takes_its_flags(run, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gold", samples.as_lines(GOLD))
    write("words", "地图\n")
    write("posts", '{"body": "猫"}\n')
    write("entities", samples.as_conll(samples.entity_sentences(20), (0, 2)))
    commands = [
        "--version",
        "cut gold -m gsd -o out --format text --words words --hints words --delimiter / --search --no-rules",
        "cut posts --model msr --output out --format jsonl --field body --encoding utf-8 --device cpu -j 1",
        "cut gold --format conllu --jobs 2",
        "embed gold -o vectors --unit words --dimensions 4 --window 2 --negatives 2 --min-count 1 -j 1",
        "embed gold --output other --unit bigrams --epochs 1 --seed 2 --jobs 1 --encoding utf-8",
        "train gold -o model --config sconcate --set epochs=1 --vectors vectors --segment-vectors vectors",
        "train gold --output model --init gsd --lexicon words --dev gold --format text --seed 2",
        "train entities -o ner --format conll --encoding utf-8 --device cpu",
        "tag entities -m ner -o out --format conll --encoding utf-8 --device cpu",
        "tag gold --model ner --output out --format text",
        "adapt gold -o adapted -m gsd --new-words found --encoding utf-8",
        "adapt gold --output adapted --model model",
        "info",
        "info adapted",
    ]
    for command in commands:
        assert run(*command.split()).status == 0, command
    figures = run(
        *[
            "score",
            "gold",
            "gold",
            "--vocabulary",
            "words",
            "--against",
            "gold",
            "--errors",
            "--json",
            "--encoding",
            "utf-8",
        ]
    )
    assert {"f", "against", "errors", "bootstrap"} <= json.loads(figures.out).keys()
    assert run("cut", "gold", "--scheduler", "nowhere", "--device", "cuda").refused("--scheduler")


@pytest.mark.parametrize("target", TARGETS)
def test_a_make_target_takes_its_variables(target, tmp_path):
    # A dry run still runs the lines that call make, so it happens far from the checkout, and ignores errors.
    for name in ("Makefile", "pyproject.toml", "requirements.txt", "requirements"):
        (tmp_path / name).symlink_to(ROOT / name)
    environment = {"PATH": os.environ["PATH"]}
    done = subprocess.run(
        ["make", "-ni", *target.split()], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert TARGETS[target] in done.stdout
