"""Every segmenter's accuracy, speed to lists, start-up time and memory."""

import functools
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import segmenter
from eval.bench import Line
from eval.bench.measure import best_seconds, over, process
from eval.datasets import dataset
from eval.experiments import Step
from segmenter.formats.conll import read_conll

TEST_SETS = ("pku", "msr", "cityu", "as", "gsd", "novel", "dermatology")
_MATCHING = str(Step("pku-matching").product)
# Each is a program that leaves a function `cut`, from a string to a list of words.
SYSTEMS = {
    "segmenter": "import segmenter; cut = segmenter.cut",
    "segmenter, general": "import segmenter; cut = segmenter.load('general').cut",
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
OURS = {"pku": "segmenter", "general": "segmenter, general"}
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
    runs = {name: functools.partial(over, cutter(name), texts) for name in names}
    return {name: sum(map(len, texts)) / seconds for name, seconds in best_seconds(runs, rounds).items()}


def whole_names(cut: Callable[[str], list[str]], path: Path | None = None) -> float:
    """The share of MSRA's personal names of two or three characters that come out as one word."""
    verdicts = []
    for sentence in read_conll(path or dataset("msra").paths["test"]):
        names = [
            (start, end)
            for start, end, label in sentence.entities
            if label == "PER" and 2 <= end - start <= 3
        ]
        words = set(pairwise([0, *accumulate(map(len, cut("".join(sentence.tokens))))])) if names else set()
        verdicts += [name in words for name in names]
    return sum(verdicts) / len(verdicts)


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
        found[name] = {
            "f": scores,
            "names": whole_names(cutter(name)),
            "characters_per_second": speeds[name],
            **start._asdict(),
        }
    return found


def lists() -> Iterator[Line]:
    lines = texts_of("pku")
    short = [text[i : i + 10] for text in lines for i in range(0, len(text) - 9, 10)]
    # Its words are too many for the processor's caches, and for our table of ready-made strings.
    long = ["".join(words) for words in dataset("msr").words("train")]
    kinds = {
        "PKU's test lines": (lines, "≥ 2.5; the goal is 3"),
        "ten-character strings": (short, "≥ 1.8"),
        "MSR's training lines": (long, ""),
    }
    cases = [
        (f"`{model}`, {kind}", name, *given) for kind, given in kinds.items() for model, name in OURS.items()
    ]
    cases.append(("`matching`, PKU's test lines", "segmenter, matching", lines, "≥ 0.9"))
    for label, name, texts, target in cases:
        ours, theirs = _speeds([name, "rjieba"], texts, 5 if texts is long else 30).values()
        yield Line(
            label, f"{ours / 1e6:.1f} M characters/s", f"rjieba {theirs / 1e6:.1f}", ours / theirs, target
        )


def entities() -> Iterator[Line]:
    data = dataset("msra")
    tagger, texts = (
        segmenter.train(data.paths["train"]),
        ["".join(each.tokens) for each in read_conll(data.paths["test"])],
    )
    for size, kind in ((20, "twenty sentences"), (1, "one sentence")):
        given = ["".join(texts[i : i + size]) for i in range(0, len(texts), size)]
        runs = {call: functools.partial(over, call, given) for call in (tagger.find, cutter("rjieba"))}
        ours, theirs = (sum(map(len, texts)) / seconds / 1e6 for seconds in best_seconds(runs, 10).values())
        yield Line(
            f"`find` on MSRA, {kind} a call",
            f"{ours:.1f} M characters/s",
            f"rjieba's `cut` {theirs:.1f}",
            ours / theirs,
            "≥ 0.2",
        )
