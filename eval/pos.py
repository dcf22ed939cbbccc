"""The accuracy of `pos` on two corpora, and of the bundled tagger beside jieba's.

The words are the gold ones.
"""

import sys
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import segmenter
from eval.datasets import BUILD, data_file, dataset
from eval.experiments import Record
from eval.general.standard import treebank
from eval.recording import Recorder
from segmenter.formats.conllu import read_conllu
from segmenter.formats.segmented import Tagged, read_tagged

Sentences = Sequence[Sequence[Tagged]]


def accuracy(tagger: Any, gold: Sentences) -> Any:
    lines = [[word for word, _ in pairs] for pairs in gold]
    return segmenter.score(
        gold, [list(zip(words, tagger.tag(words), strict=True)) for words in lines]
    ).accuracy


def tenths() -> tuple[Sentences, ...]:
    """PFR's first eight tenths, its ninth and its last."""
    lines = list(filter(None, read_tagged(data_file("tagged/pfr_199801.txt"))))
    tenth = len(lines) // 10
    return lines[: -2 * tenth], lines[-2 * tenth : -tenth], lines[-tenth:]


def gsd() -> tuple[Sentences, ...]:
    training = [
        [(row[0], row[2]) for row in rows] for rows in treebank() if all(row[2] != "_" for row in rows)
    ]
    return training, *(read_conllu(dataset("gsd").paths[part]) for part in ("dev", "test"))


def beside_jieba(gold: Sentences) -> Record:
    """By a tag's first letter, on the words that jieba cuts right. Its tag for punctuation is not PFR's."""
    from jieba import posseg

    tagger, verdicts = segmenter.load_pos(), []
    for pairs in gold:
        words = [word for word, _ in pairs]
        found = posseg.lcut("".join(words))
        ends = accumulate(len(each.word) for each in found)
        theirs = {(end, each.word): each.flag for end, each in zip(ends, found, strict=True)}
        for end, (word, tag), ours in zip(accumulate(map(len, words)), pairs, tagger.tag(words), strict=True):
            if tag != "w" and (end, word) in theirs:
                verdicts.append([guess[0] == tag[0].lower() for guess in (ours, theirs[end, word])])
    own, other = (sum(column) / len(verdicts) for column in zip(*verdicts, strict=True))
    return {"words": len(verdicts), "ours": own, "jieba": other, "model": tagger.info["digest"]}


def main() -> None:
    recorder, record = Recorder(BUILD / "runs" / "pos.json"), Record()
    for name, (training, dev, test) in (("gsd", gsd()), ("pfr", tenths())):
        first = segmenter.train(training, "pos")
        final = segmenter.train([*training, *dev], "pos") if name == "pfr" else first
        record[name] = {"dev": accuracy(first, dev), "test": accuracy(final, test)}
    print(recorder.write(record | {"config": final.info["config"], "bundled": beside_jieba(tenths()[2])}))


if __name__ == "__main__":
    try:
        main()
    except segmenter.SegmenterError as error:
        sys.exit(str(error))
