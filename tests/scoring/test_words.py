import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import segmenter
from segmenter import SegmenterError
from tests import samples

GOLD = "研究 生命 的 起源\n猫 看 书\n"
OUTPUT = "研究生 命 的 起源\n猫 看书\n"


def test_a_worked_example_in_the_official_scripts_lines(run, write):
    files = (
        write("gold", GOLD),
        write("output", OUTPUT),
        "--vocabulary",
        write("words", "研究\n的\n猫\n看\n书\n"),
    )
    assert run("score", *files).out.splitlines()[:9] == [
        "=== SUMMARY:",
        "=== TOTAL TRUE WORD COUNT:\t7",
        "=== TOTAL TEST WORD COUNT:\t6",
        "=== TOTAL TRUE WORDS RECALL:\t0.429",
        "=== TOTAL TEST WORDS PRECISION:\t0.500",
        "=== F MEASURE:\t0.462",
        "=== OOV Rate:\t0.286",
        "=== OOV Recall Rate:\t0.500",
        "=== IV Recall Rate:\t0.400",
    ]
    figures = json.loads(run("score", *files, "--json").out)
    assert (figures["correct"], figures["f"]) == (3, pytest.approx(6 / 13))
    assert figures["ci"] == pytest.approx(2 * (6 / 13 * 7 / 13 / 7) ** 0.5)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=20))
def test_the_correct_words_are_the_shared_spans(cuts):
    sides = ["的" + "".join(" 的" if cut[side] else "的" for cut in cuts) for side in (0, 1)]
    spans = [
        {(end - len(word), end) for word, end in zip(words, np.cumsum(list(map(len, words))), strict=True)}
        for words in map(str.split, sides)
    ]
    assert segmenter.score([sides[0].split()], [sides[1].split()]).correct == len(spans[0] & spans[1])


def test_layout_does_not_change_a_score(write):
    messy = "\ufeff\u3000" + GOLD.replace(" ", "\u3000\t").replace("\n", "  \r\n\r\n")
    score = segmenter.score(write("gold", messy), write("output", OUTPUT.rstrip()))
    assert (score.correct, score.gold_words, score.warnings, score.oov_recall) == (3, 7, (), None)


@pytest.mark.parametrize(
    ("gold", "output", "warning"),
    [
        ("猫 “\n书 ”\n", "猫\n“ 书 ”\n", "lines break in other places"),
        ("猫\n看 c\n", "猫\n看 ｃ\n", "width, first in line 2"),
    ],
)
def test_a_moved_line_break_or_another_width_is_only_a_warning(gold, output, warning, run, write):
    result = run("score", write("gold", gold), write("output", output), "--json")
    assert json.loads(result.out)["f"] == 1 and warning in result.err


@pytest.mark.parametrize(
    ("output", "line"),
    [("研究 生命 的 起源\n", 2), ("研究 生命 的 起源\n狗 看 书\n", 2), (GOLD + "多\n", 3), ("", 1)],
)
def test_any_other_difference_is_refused_at_its_line(output, line, run, write):
    assert run("score", write("gold", GOLD), write("output", output)).refused(f"output, line {line}:")


def test_errors_are_shown_commonest_first_and_in_context(run, write):
    out = run(
        "score", write("gold", GOLD + "他 看 书\n"), write("output", OUTPUT + "他 看书\n"), "--errors"
    ).out
    assert out.splitlines()[-2:] == [
        "2\t看 书\t看书\t2\t猫[看书]",
        "1\t研究 生命\t研究生 命\t1\t[研究生命]的起源",
    ]


def spoiled(gold, every):
    return [["".join(words)] if number % every == 0 else words for number, words in enumerate(gold)]


def test_the_bootstrap_interval_is_near_the_binomial_one_for_independent_words():
    gold = [["甲", "乙"]] * 1000
    output = [["甲乙"]] * 200 + gold[200:]
    low, high = segmenter.score(gold, output).bootstrap()
    ends = [0.8 + sign * 1.96 * (0.8 * 0.2 / 1000) ** 0.5 for sign in (-1, 1)]
    assert (low, high) == pytest.approx([4 * share / (3 + share) for share in ends], abs=0.004)


def test_a_paired_test_tells_a_real_difference_from_none(run, write):
    gold = samples.sentences(200)
    better, worse = (segmenter.score(gold, spoiled(gold, every)) for every in (10, 5))
    test = better.against(worse)
    assert 0 < test["interval"][0] < test["difference"] < test["interval"][1] and test["p"] < 0.01
    assert better.against(better) == {"difference": 0, "interval": (0, 0), "p": 1}
    with pytest.raises(SegmenterError, match="same gold"):
        better.against(segmenter.score(gold[1:], gold[1:]))
    assert (
        "F +0.5385 against"
        in run("score", write("a", GOLD), write("b", GOLD), "--against", write("c", OUTPUT)).out
    )


def test_scoring_does_not_import_numba(write):
    script = "import sys, segmenter.cli as c; c.main(['score', *sys.argv[1:]]); print('numba' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script, write("a", GOLD), write("b", OUTPUT)])
    assert b"F MEASURE" in output and output.endswith(b"False\n")


@pytest.mark.parametrize(("corpus", "official"), [("pku", 0.81827), ("msr", 0.81321)])
def test_jiebas_output_gets_the_official_scripts_figure(corpus, official, sighan):
    jieba = pytest.importorskip("jieba")
    lines = sighan(f"{corpus}_test.utf8").read_text("utf-8").splitlines()
    score = segmenter.score(sighan(f"{corpus}_test_gold.utf8"), map(jieba.lcut, lines))
    assert score.f == pytest.approx(official, abs=0.0002)


@pytest.mark.parametrize(
    ("corpus", "words"), [("pku", 104_372), ("msr", 106_873), ("cityu", 40_936), ("as", 122_610)]
)
def test_the_official_files_score_as_they_come(corpus, words, sighan, run, tmp_path):
    gold = sighan("as_testing_gold.utf8" if corpus == "as" else f"{corpus}_test_gold.utf8")
    run("cut", sighan(f"{corpus}_test.utf8"), "-o", tmp_path / "output")
    assert segmenter.score(gold, tmp_path / "output").gold_words == words
