"""The vectors that runs start from: of characters, of English tokens, and of whole segments."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import segmenter
from eval.datasets import ENGLISH, dataset, raw_files
from eval.experiments import Record, Step
from eval.outside_vectors import outside_vectors
from segmenter.cli.options import progress_bar
from segmenter.formats.atomic import writing
from segmenter.formats.conll import Span, read_conll
from segmenter.formats.lines import read_lines
from segmenter.text.sentences import TOKEN
from segmenter.text.tokens import JOINER, normalised

_OPTIONS = ("unit", "dimensions", "epochs", "min_count")


def make(step: Step) -> Record:
    line, english = step.line, step.corpus == ENGLISH
    if "outside" in line:
        return {"settings": line, "rows": outside_vectors(step)}
    texts = raw_files("en" if english else "zh")
    if english or "segmenter" in line:
        raw = (
            text
            for number, text in enumerate(chain(*map(read_lines, texts)))
            if number % 100 < 100 * line.get("share", 1)
        )
        texts = [step.product.with_suffix(".text")]
        with writing(texts[0]) as file:
            for items in (_english if english else _chinese)(step, raw):
                file.write(f"{' '.join(items)}\n".encode())
    with progress_bar(step.name) as advance:
        segmenter.embed(
            texts, step.product, progress=advance, **{key: line[key] for key in _OPTIONS if key in line}
        )
    return {
        "settings": line,
        "raw_text": step.raw_text(),
        "rows": int(next(read_lines(step.product)).split()[0]),
    }


def _chinese(step: Step, raw: Iterable[str]) -> Iterator[list[str]]:
    """The raw text as a base model cuts it, and the training split, often enough for each word to be kept."""
    yield from segmenter.load(step.sibling(step.line["segmenter"]).product, rules=False).cut_many(raw)
    yield from dataset(step.corpus).split()[0] * step.line["min_count"]


def _english(step: Step, raw: Iterable[str]) -> Iterator[list[str]]:
    """Normalised tokens, of the raw text and the training split. For segments, an entity is one item."""
    sentences = (
        TOKEN.findall(text) for line in raw for text in re.split(r"(?<=[a-z ]\.) (?=[A-Z])", _plain(line))
    )
    training = read_conll(dataset(step.corpus).paths["train"])
    if "segmenter" not in step.line:
        yield from (
            _items(tokens, []) for tokens in chain(sentences, (sentence.tokens for sentence in training))
        )
        return
    tagger = segmenter.load_tagger(step.sibling(step.line["segmenter"]).product)
    while group := list(islice(sentences, 2000)):
        yield from map(_items, group, tagger.tag_many(group))
    yield from [_items(sentence.tokens, sentence.entities) for sentence in training] * step.line["min_count"]


def _plain(line: str) -> str:
    """Undo WikiText's marks."""
    return re.sub(r" @(.)@ ", r"\1", line).replace("<unk>", "unk")


def _items(tokens: list[str], entities: list[Span]) -> list[str]:
    items = normalised(" ".join(tokens)).split()
    for start, end, _ in reversed(entities):
        items[start:end] = [JOINER.join(items[start:end])]
    return items
