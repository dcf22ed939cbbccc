"""`segmenter.jieba` beside jieba: parts of speech, keywords and user dictionaries."""

import functools
import random
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

import segmenter
import segmenter.jieba as ours
from eval.bench import Line
from eval.bench.measure import best_seconds, over
from eval.bench.peers import texts_of
from eval.datasets import dataset
from eval.word_lists import jieba_entries


def _speeds(calls: list[Any], texts: list[str], rounds: int) -> list[float]:
    runs = {number: functools.partial(over, call, texts) for number, call in enumerate(calls)}
    return [sum(map(len, texts)) / seconds / 1e6 for seconds in best_seconds(runs, rounds).values()]


def _cuts_inside_words(cut: Callable[[str], list[str]]) -> int:
    lines = dataset("pku").words("test")
    return sum(
        len(set(accumulate(map(len, cut("".join(gold))))) - set(accumulate(map(len, gold)))) for gold in lines
    )


def switching() -> Iterator[Line]:
    import jieba.analyse
    import jieba.posseg

    texts = texts_of("pku")
    for name, pair, target in (
        ("posseg.lcut", [ours.posseg.lcut, jieba.posseg.lcut], "≥ 30"),
        ("extract_tags", [ours.analyse.extract_tags, jieba.analyse.extract_tags], "≥ 8"),
    ):
        own, other = _speeds(pair, texts, 4)
        yield Line(
            f"`{name}`, PKU's test lines",
            f"{own:.1f} M characters/s",
            f"jieba {other:.2f}",
            own / other,
            target,
        )

    entries = sorted(jieba_entries().items(), key=lambda entry: -entry[1][0])[:100_000]
    for call in ("add_word", "del_word"):
        tokenizer = ours.Tokenizer()
        for word, _ in random.Random(1).sample(entries, 10_000):
            getattr(tokenizer, call)(word)
        after, before = _speeds([tokenizer.lcut, ours.Tokenizer().lcut], texts, 20)
        yield Line(
            f"`lcut` after 10,000 `{call}`s, time",
            f"{after:.1f} M characters/s",
            f"before {before:.1f}",
            before / after,
            "≤ 1.3",
        )
    tokenizer = ours.Tokenizer()
    tokenizer.load_userdict(f"{word} {count} {tag}" for word, (count, tag) in entries)
    own, other = _cuts_inside_words(tokenizer.lcut), _cuts_inside_words(segmenter.cut)
    yield Line(
        "cuts inside PKU's gold words, with jieba's 100,000 commonest as a dictionary",
        str(own),
        f"without {other}",
        target="≤ 911",
    )
