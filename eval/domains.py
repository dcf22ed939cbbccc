"""What each way of teaching the default model a domain gains there, and what it costs on PKU."""

import sys

import segmenter
from eval.datasets import BUILD, Sentences, dataset
from eval.experiments import Record
from eval.recording import Recorder
from eval.reports.domains import DOMAINS, gains
from eval.reports.records import Records
from segmenter.bundled.catalogue import DEFAULT_MODEL
from segmenter.formats.lines import read_lines

GIVEN = 300


def _texts(sentences: Sentences) -> list[str]:
    return ["".join(words) for words in sentences]


def _f(model: segmenter.Segmenter, gold: Sentences) -> float:
    return segmenter.score(gold, model.cut_many(_texts(gold))).f


def _missed(model: segmenter.Segmenter, gold: Sentences) -> list[str]:
    """The list that a user would write after reading the model's output."""
    pairs = zip(gold, model.cut_many(_texts(gold)), strict=True)
    return sorted({word for words, found in pairs for word in words if len(word) > 1 and word not in found})


def _methods(domain: str) -> Record:
    data, model = dataset(domain), segmenter.load()
    gold = data.words("test")
    raw = _texts(gold) + (list(read_lines(data.paths["raw"])) if "raw" in data.paths else [])
    given, others = gold[:GIVEN], gold[GIVEN:]
    corrected, missed = segmenter.train(given, init=DEFAULT_MODEL), _missed(model, given)
    models = {
        "none": model,
        "words": segmenter.load(words=missed),
        "hints": segmenter.load(hints=missed),
        "adapt": model.adapt(raw),
        "init": corrected,
        "init-adapt": corrected.adapt(raw),
    }
    parts = {"all": gold, "others": others, "pku": dataset("pku").words("test")}
    scores = {name: {part: _f(each, parts[part]) for part in parts} for name, each in models.items()}
    return {"data": data.description(), "listed_words": len(missed), "f": scores}


def main() -> None:
    recorder = Recorder(BUILD / "runs" / "domains.json")
    model, news = segmenter.load(), dataset("pku").words("test")
    record = {domain: _methods(domain) for domain in DOMAINS}
    record["pku"] = {"none": _f(model, news), "adapt": _f(model.adapt(_texts(news)), news)}
    recorder.write({"model": model.info["digest"], "given": GIVEN, **record})
    print(gains(Records(BUILD)))


if __name__ == "__main__":
    try:
        main()
    except segmenter.SegmenterError as error:
        sys.exit(str(error))
