"""Model-labelled text: choosing open sentences of many kinds, and having the teacher label them."""

import functools
import json
import random
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

import segmenter
from eval.datasets import BUILD, data_file
from eval.general.standard import Word, by_table, gold
from eval.word_lists import word_list
from segmenter.formats.atomic import write_text
from segmenter.formats.lines import read_lines
from segmenter.native.arrays import pack
from segmenter.text.batch import Batch

FOLDER = BUILD / "general"
FOLDS = ["width", "digits", "letters", "traditional"]
# Thousands of characters from each file of raw-open/.
SHARES = {
    "zh_wiki_2019": 280, "zh_wiki_cpp": 320, "zh_sentences_commonvoice": 250, "zh_dialog_kdconv": 140,
    "zh_dialog_crosswoz": 40, "zh_fiction_luxun": 170, "zh_law_prc": 130, "zh_docs_python": 40,
    "zh_docs_tidb": 50, "zh_docs_kubernetes": 20, "zh_textbook_d2l": 60, "zh_recipes_howtocook": 60,
    "zht_encyclopedia_taiwanmd": 500, "zht_wiki_drcd": 160, "zht_sentences_cc0": 80,
}  # fmt: skip
PARTS = 10
# The teacher gets the least sure of so many times as much text.
_CHOICE = 3
_SENTENCE = re.compile(r"[^。！？；]{0,90}(?:[。！？；]+[”」]?|$)|[^。！？；]{1,90}[，、]|.{1,90}")
_TEACHER = ["build/envs/teacher/bin/python", str(Path(__file__).with_name("teacher.py"))]


def silver() -> Iterator[list[Word]]:
    """The teacher's words. Each step leaves a file, and is skipped if that is there."""
    model, parts = FOLDER / "teacher.pt", [FOLDER / f"part-{number}.jsonl" for number in range(PARTS)]
    if not model.exists():
        subprocess.run([*_TEACHER, "train", _written(FOLDER / "gold.jsonl", gold()), model], check=True)
    if not (chosen := FOLDER / "chosen.jsonl").exists():
        _written(chosen, _chosen())
    texts = list(map(json.loads, read_lines(chosen)))
    for number, part in enumerate(parts):
        own = texts[number::PARTS]
        if not part.exists():
            given = _written(part.with_suffix(".texts"), map(_simplified, own))
            subprocess.run([*_TEACHER, "label", model, given, part], check=True)
        for text, found in zip(own, map(json.loads, read_lines(part)), strict=True):
            bounds = pairwise([0, *accumulate(length for length, _ in found)])
            yield by_table(Word(text[a:b], tag) for (a, b), (_, tag) in zip(bounds, found, strict=True))


def with_invented_names(sentences: list[list[Word]], others: list[list[Word]]) -> Iterator[list[str]]:
    """Each sentence's words; and if it names people, the same again with names that no lexicon has.

    Each is the first character of one name and the rest of another, from these sentences or the `others`.
    """
    names = sorted({word.text for words in others + sentences for word in words if _is_name(word)})
    choose = random.Random(1).choice
    for words in sentences:
        yield [word.text for word in words]
        if any(map(_is_name, words)):
            yield [choose(names)[0] + choose(names)[1:] if _is_name(word) else word.text for word in words]


def _is_name(word: Word) -> bool:
    return word.tag == "PER" and bool(re.fullmatch("[一-鿿]{2,3}", word.text))


def _written(path: Path, items: Iterable[Any]) -> Path:
    write_text(path, "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items))
    return path


def _chosen() -> list[str]:
    """From each file, the sentences that a model of the gold alone is least sure of."""
    words = [[word.text for word in sentence] for sentence in gold()]
    lexicon = word_list("jieba") + word_list("cedict")
    model = segmenter.train(words, lexicon=lexicon, settings={"fold": FOLDS})._trained.model
    chosen, order = [], random.Random(1)
    for name, share in SHARES.items():
        lines = read_lines(data_file(f"raw-open/{name}.txt"))
        found = (
            text for line in lines for text in _SENTENCE.findall(re.sub(r"(?<![!-~]) | (?![!-~])", "", line))
        )
        pool = sorted({text for text in found if _is_prose(text)})
        pool = _first(order.sample(pool, len(pool)), _CHOICE * share)
        batch = Batch.unmasked(*pack(pool))
        chances = model.start_chances(batch, 3.0)
        doubt = np.add.reduceat(np.minimum(chances, 1 - chances), batch.starts[:-1]) / (batch.lengths + 10)
        chosen += _first([pool[i] for i in np.argsort(-doubt, kind="stable")], share)
    return order.sample(chosen, len(chosen))


def _is_prose(text: str) -> bool:
    return len(text) >= 5 and " " not in text and len(re.findall("[一-鿿]", text)) > 0.6 * len(text)


def _first(texts: Sequence[str], thousands: int) -> list[str]:
    totals = accumulate(map(len, texts))
    return [text for text, total in zip(texts, totals, strict=True) if total <= 1000 * thousands]


def _simplified(text: str) -> str:
    converted = _converter().convert(text).translate(str.maketrans("「」『』", "“”‘’"))
    return converted if len(converted) == len(text) else text


@functools.cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("tw2s")
