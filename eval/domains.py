"""What each way of teaching the default model a domain gains, and what `adapt` does on every text."""

import sys

import segmenter
from eval.datasets import BUILD, Sentences, dataset
from eval.experiments import Record
from eval.recording import Recorder
from eval.reports.domains import ADAPTED, DOMAINS, gains
from eval.reports.records import Records
from segmenter.bundled.catalogue import DEFAULT_MODEL, OPEN_MODEL
from segmenter.formats.lines import read_lines

GIVEN = 300


def _texts(sentences: Sentences) -> list[str]:
    return ["".join(words) for words in sentences]


def _raw(name: str) -> list[str]:
    data = dataset(name)
    return _texts(data.words("test")) + (list(read_lines(data.paths["raw"])) if "raw" in data.paths else [])


def _f(model: segmenter.Segmenter, gold: Sentences) -> float:
    return segmenter.score(gold, model.cut_many(_texts(gold))).f


def _missed(model: segmenter.Segmenter, gold: Sentences) -> list[str]:
    """The list that a user would write after reading the model's output."""
    pairs = zip(gold, model.cut_many(_texts(gold)), strict=True)
    return sorted({word for words, found in pairs for word in words if len(word) > 1 and word not in found})


def _methods(domain: str) -> Record:
    data, model = dataset(domain), segmenter.load()
    gold, raw = data.words("test"), _raw(domain)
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
    parts = {"others": others, "pku": dataset("pku").words("test")}
    scores = {name: {part: _f(each, parts[part]) for part in parts} for name, each in models.items()}
    return {"data": data.description(), "listed_words": len(missed), "f": scores}


def _adapting(model: segmenter.Segmenter) -> Record:
    golds = {name: dataset(name).words("test") for name in ADAPTED}
    return {
        name: {"none": _f(model, gold), "adapt": _f(model.adapt(_raw(name)), gold)}
        for name, gold in golds.items()
    }


def main() -> None:
    recorder = Recorder(BUILD / "runs" / "domains.json")
    models = {name: segmenter.load(name) for name in (DEFAULT_MODEL, OPEN_MODEL)}
    record = {domain: _methods(domain) for domain in DOMAINS}
    record["adapt"] = {name: _adapting(model) for name, model in models.items()}
    recorder.write(
        {"models": {name: model.info["digest"] for name, model in models.items()}, "given": GIVEN, **record}
    )
    print(gains(Records(BUILD)))


if __name__ == "__main__":
    try:
        main()
    except segmenter.SegmenterError as error:
        sys.exit(str(error))
