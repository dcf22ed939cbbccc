"""Carry out one step of `experiments.yaml`, and write its record."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import segmenter
from eval import vectors
from eval.datasets import ENGLISH, Dataset, Sentences, dataset
from eval.experiments import Record, Step
from eval.recording import Recorder
from eval.word_lists import list_file, word_list
from segmenter.cli.options import progress_bar
from segmenter.formats.atomic import write_text
from segmenter.formats.conll import iob2_tags, read_conll
from segmenter.formats.lines import read_lines
from segmenter.models.config import read_config


def run(step: Step) -> Record:
    data, line = dataset(step.corpus), step.line
    if "best_of" in line:
        best = max(map(step.sibling, line["best_of"]), key=lambda candidate: candidate.read()["dev"]["f"])
        record = best.read() | {"chosen": best.name}
        step.product.write_bytes(best.product.read_bytes())
    else:
        record = _train(step, data)
    if line.get("test", True):
        record |= _test(step, data)
    return record


def _train(step: Step, data: Dataset) -> Record:
    training, dev = data.split()
    if step.line.get("tokens_only"):
        training, dev = (_tokens_only(path, step.output.with_suffix(path.suffix)) for path in (training, dev))
    model, seconds = _fit(step, training, {"dev": dev})
    curve = model.info["curve"]
    dev_output = step.output.with_suffix(".dev.txt")
    write_text(dev_output, _labeller(step, dev)()[0])
    vocabulary = None if data.has_entities else {word for words in training for word in words}
    record = {"dev": segmenter.score(dev, dev_output, vocabulary).as_dict(), "curve": curve}
    if step.line.get("whole"):
        judges = {"test": data.paths["test"]} if step.line.get("test_curve") else {}
        whole = data.paths["train"] if data.has_entities else data.words("train")
        model, seconds = _fit(step, whole, judges)
        record |= {} if data.has_entities else {"corpus": _sizes(data.words("train"))}
        record["whole_curve"] = curve = model.info["curve"]

    info = model.info
    sources = {key: made.read() for key in ("vectors", "segments") if (made := step.vectors(key))}
    outside = [f"the list '{name}'" for name in step.line.get("lists", [])]
    outside += [f"{step.line['lexicon']}'s word list"] if step.line.get("lexicon") else []
    outside += [each["settings"]["outside"] for each in sources.values() if "outside" in each["settings"]]
    return record | {
        "config": {"name": info["name"], "kind": info["kind"], **info["config"]},
        "device": _device(step),
        "init": step.line.get("init"),
        "data": data.description()
        | {"trained_on": "all" if step.line.get("whole") else "training split", **info["data"]},
        "outside_resources": outside + (["raw text"] if sources else []),
        **sources,
        "training_seconds": seconds,
        "training_units_per_second": info["data"]["units"]
        * len(curve)
        / sum(point["seconds"] for point in curve),
    }


def _unseen_entities(training: Path, test: Path) -> float:
    known, met = (
        [
            tuple(sentence.tokens[start:end])
            for sentence in read_conll(path)
            for start, end, _ in sentence.entities
        ]
        for path in (training, test)
    )
    return 1 - sum(map(set(known).__contains__, met)) / len(met)


def _sizes(sentences: Sentences) -> dict[str, int]:
    words = [word for sentence in sentences for word in sentence]
    text = "".join(words)
    return {
        "word_types": len(set(words)),
        "words": len(words),
        "character_types": len(set(text)),
        "characters": len(text),
    }


def _tokens_only(source: Path, target: Path) -> Path:
    rows = map(str.split, read_lines(source))
    write_text(target, "".join(f"{row[0]} {row[-1]}\n" if row else "\n" for row in rows))
    return target


def _device(step: Step) -> str:
    neural = read_config(step.line["config"])["kind"] == "neural"
    return os.environ.get("DEVICE") or "cpu" if neural else "cpu"


def _fit(step: Step, corpus: Any, judges: dict[str, Any]) -> tuple[Any, float]:
    line, started = step.line, time.process_time()
    checkpoint = step.product.with_suffix(f".{len(judges)}.checkpoint")
    given = {
        "vectors": step.vectors("vectors"),
        "segment_vectors": step.vectors("segments"),
        "init": step.sibling(line["init"]) if "init" in line else None,
    }
    products: Record = {key: made.product for key, made in given.items() if made}
    with progress_bar(step.name) as advance:
        model = segmenter.train(
            corpus,
            line["config"],
            seed=step.seed,
            settings=line.get("set"),
            dev=judges,
            lexicon=word_list(line["lexicon"])
            if line.get("lexicon")
            else map(list_file, line.get("lists", [])),
            device=_device(step),
            checkpoint=checkpoint,
            progress=advance,
            **products,
        )
    model.save(step.product)
    checkpoint.unlink(missing_ok=True)
    return model, time.process_time() - started


def _labeller(step: Step, gold: Any) -> Callable[[], tuple[str, float]]:
    """A function that runs the saved model, alone, on the gold's text, for its output and speed."""
    if dataset(step.corpus).has_entities:
        tagger, sentences = segmenter.load_tagger(step.product), read_conll(gold)
        columns = [
            [getattr(sentence, name) for sentence in sentences]
            for name in ("tokens", "pos", "chunks")
            if getattr(sentences[0], name)
        ]
        size = sum(map(len, columns[0]))

        def label() -> list[str]:
            if step.corpus == ENGLISH:
                spans: list[Any] = tagger.tag_many(*columns)
            else:
                spans = [[entity[1:] for entity in tagger.find("".join(tokens))] for tokens in columns[0]]
            tagged = zip(columns[0], spans, strict=True)
            return [
                "".join(map("{} {}\n".format, tokens, iob2_tags(found, len(tokens))))
                for tokens, found in tagged
            ]
    else:
        model, texts = segmenter.load(step.product, rules=False), ["".join(words) for words in gold]
        size = sum(map(len, texts))

        def label() -> list[str]:
            return [" ".join(words) for words in model.cut_many(texts)]

    def timed() -> tuple[str, float]:
        started = time.process_time()
        return "\n".join(label()) + "\n", size / (time.process_time() - started)

    return timed


def _test(step: Step, data: Dataset) -> Record:
    gold = data.paths["test"] if data.has_entities else data.words("test")
    label = _labeller(step, gold)
    output, speed = max(label(), label(), key=lambda result: result[1])
    write_text(step.output, output)
    score = segmenter.score(
        gold, step.output, None if data.has_entities else data.paths.get("vocabulary", data.paths["train"])
    )
    others = [step.sibling(name) for name in step.line.get("against", [])]
    against = {other.name: score.against(segmenter.score(gold, other.output)) for other in others}
    unseen = (
        _unseen_entities(data.paths["train"], data.paths["test"]) if data.has_entities else score.oov_rate
    )
    return {
        "test": score.as_dict() | {"oov_rate": unseen},
        "against": against,
        "decoding_units_per_second": speed,
    }


def main() -> None:
    step = Step(sys.argv[1])
    recorder = Recorder(step.record)
    try:
        if step.is_done():
            return
        record = vectors.make(step) if step.makes_vectors else run(step)
    except segmenter.SegmenterError as error:
        sys.exit(f"{step.name}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    record = recorder.write(record | {"recipe": step.recipe, "seed": step.seed})
    figures = [f"{part} F {100 * record[part]['f']:.2f}" for part in ("dev", "test") if part in record]
    print(f"{step.name}: {', '.join([*figures, format(record['seconds'], '.0f') + ' s'])}")


if __name__ == "__main__":
    main()
