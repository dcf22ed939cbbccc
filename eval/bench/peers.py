"""Every segmenter's accuracy, speed to lists, start-up time and memory."""

import functools
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import segmenter
from eval.bench import Line
from eval.bench.measure import best_seconds, process
from eval.datasets import dataset
from eval.experiments import Step

TEST_SETS = ("pku", "msr", "cityu", "as", "gsd", "novel", "dermatology")
_MATCHING = str(Step("pku-matching").product)
# Each is a program that leaves a function `cut`, from a string to a list of words.
SYSTEMS = {
    "segmenter": "import segmenter; cut = segmenter.cut",
    "segmenter, rules off": "import segmenter; cut = segmenter.load(rules=False).cut",
    "segmenter, msr": "import segmenter; cut = segmenter.load('msr').cut",
    "segmenter, gsd": "import segmenter; cut = segmenter.load('gsd').cut",
    "segmenter, matching": f"import segmenter; cut = segmenter.load({_MATCHING!r}, rules=False).cut",
    "rjieba": "import rjieba; cut = rjieba.cut",
    "jieba": "import jieba; jieba.setLogLevel(60); cut = jieba.lcut",
    "thulac": "import thulac; m = thulac.thulac(seg_only=True); cut = lambda s: [w for w, _ in m.cut(s)]",
    "wapic": "import wapic; cut = wapic.Segmenter().segment",
}
_SLOW = ("jieba", "thulac", "wapic")
FIRST_SENTENCE = "; cut('猫占领了婴儿床。')"


@functools.cache
def cutter(name: str) -> Callable[[str], list[str]]:
    names: dict[str, Any] = {}
    exec(SYSTEMS[name] + FIRST_SENTENCE, names)
    return names["cut"]


def texts_of(corpus: str) -> list[str]:
    return ["".join(words) for words in dataset(corpus).words("test")]


def _speeds(names: list[str], texts: list[str], rounds: int) -> dict[str, float]:
    """Characters a second, line by line, with each list dropped."""
    runs = {name: functools.partial(lambda cut: deque(map(cut, texts), 0), cutter(name)) for name in names}
    return {name: sum(map(len, texts)) / seconds for name, seconds in best_seconds(runs, rounds).items()}


def systems() -> dict[str, Any]:
    texts = texts_of("pku")
    speeds = _speeds([name for name in SYSTEMS if name not in _SLOW], texts, 30) | _speeds(
        list(_SLOW), texts, 2
    )
    found = {}
    for name, program in SYSTEMS.items():
        start = process("-c", program + FIRST_SENTENCE, rounds=3)
        scores = {
            corpus: segmenter.score(dataset(corpus).words("test"), map(cutter(name), texts_of(corpus))).f
            for corpus in TEST_SETS
        }
        found[name] = {"f": scores, "characters_per_second": speeds[name], **start._asdict()}
    return found


def lists() -> Iterator[Line]:
    lines = texts_of("pku")
    short = [text[i : i + 10] for text in lines for i in range(0, len(text) - 9, 10)]
    cases = [
        ("`segmenter.cut`, PKU's lines", "segmenter", lines, "≥ 1.5; the goal is 3"),
        ("`segmenter.cut`, ten-character strings", "segmenter", short, "≥ 1.0"),
        ("`matching`, PKU's lines", "segmenter, matching", lines, "≥ 0.9"),
    ]
    for label, name, texts, target in cases:
        ours, theirs = _speeds([name, "rjieba"], texts, 30).values()
        yield Line(
            label, f"{ours / 1e6:.1f} M characters/s", f"rjieba {theirs / 1e6:.1f}", ours / theirs, target
        )
