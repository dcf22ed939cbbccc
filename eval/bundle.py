"""`make models`: train the bundled models that `bundle.yaml` describes."""

import sys
from pathlib import Path
from typing import Any

import yaml

import segmenter
from eval.datasets import BUILD, dataset, raw_files
from eval.experiments import Record, Step
from eval.recording import Recorder
from eval.silver import mixed, taught, with_invented_words
from eval.word_lists import jieba_file
from segmenter.bundled.catalogue import BUNDLED
from segmenter.cli.options import progress_bar

LARGEST_MEGABYTES = 12


def build(name: str, line: dict[str, Any], shared: dict[str, Any]) -> Record:
    data = dataset(name)
    corpus, record = data.words("train"), Record(data=data.description())
    if lesson := line.get("silver"):
        teacher = Step(f"{name}-{lesson['teacher']}")
        silver = taught(teacher.product, raw_files("zh"))
        silver = with_invented_words(silver, corpus, lesson["invented"], lesson["rarer_than"])
        corpus = mixed(corpus, silver, lesson["repeats"])
        record |= {"silver": lesson, "raw_text": teacher.raw_text()}
    edition = f"This copy of it is the {data.edition} variant: {data.note}.\n" if data.note else ""
    with progress_bar(name) as advance:
        model = segmenter.train(
            corpus,
            "lexicon-crf",
            settings=shared["settings"] | line.get("settings", {}),
            lexicon=jieba_file("dict.txt"),
            notice=line["notice"] + edition + line.get("raw_notice", "") + shared["notice"],
            progress=advance,
        )
    draft = BUILD / "models" / f"{name}-bundled.npz"
    model.save(draft)
    if (megabytes := draft.stat().st_size / 1e6) > LARGEST_MEGABYTES:
        raise segmenter.SegmenterError(f"'{name}' is {megabytes:.1f} MB; raise 'prune' in eval/bundle.yaml")
    model.save(BUNDLED / f"{name}.npz")
    return record | {
        "config": model.info["config"],
        "seed": model.info["seed"],
        "digest": segmenter.load(draft).info["digest"],
        "megabytes": megabytes,
        "curve": model.info["curve"],
    }


def main(names: list[str]) -> None:
    plan = yaml.safe_load(Path(__file__).with_name("bundle.yaml").read_text("utf-8"))
    for name in names or plan["models"]:
        recorder = Recorder(BUILD / "runs" / f"{name}-bundled.json")
        record = recorder.write(build(name, plan["models"][name], plan["shared"]))
        print(f"{name}: {record['megabytes']:.1f} MB")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except segmenter.SegmenterError as error:
        sys.exit(f"make models: {error}")
