"""`make models`: train the bundled models that `bundle.yaml` describes, or those named."""

import sys
from pathlib import Path
from typing import Any

import yaml

import segmenter
from eval.datasets import BUILD, dataset, raw_files
from eval.experiments import Record, Step
from eval.general.silver import SHARES, silver, with_invented_names
from eval.general.standard import gold
from eval.general.tags import jieba_tag, tagger_lexicon
from eval.recording import Recorder
from eval.silver import mixed, taught, with_invented_words
from eval.word_lists import jieba_file, word_list
from segmenter.bundled.catalogue import BUNDLED, OPEN_MODEL
from segmenter.cli.options import progress_bar

LARGEST_MEGABYTES = 15
# Their released files never change, so they are rebuilt only into build/.
_FIXED = ("pku", "msr", "gsd")


def ingredients(name: str, line: dict[str, Any]) -> tuple[Any, Any, Record]:
    """The corpus, the lexicon, and what the record says of them."""
    if name == "pos":
        tagged = [[(word.text, jieba_tag(word)) for word in words] for words in gold()]
        return tagged, tagger_lexicon(), {"recipe": line}
    if name == OPEN_MODEL:
        given = [[word.text for word in words] for words in gold()]
        cut = list(with_invented_names(list(silver()), list(gold())))
        lexicon = [word for each in line["lists"] for word in word_list(each)]
        return mixed(given, cut, line["repeats"]), lexicon, {"recipe": line, "raw_text": SHARES}
    data = dataset(name)
    corpus, record = data.words("train"), Record(data=data.description())
    if lesson := line.get("silver"):
        teacher = Step(f"{name}-{lesson['teacher']}")
        labelled = with_invented_words(
            taught(teacher.product, raw_files("zh")), corpus, lesson["invented"], lesson["rarer_than"]
        )
        corpus = mixed(corpus, labelled, lesson["repeats"])
        record |= {"silver": lesson, "raw_text": teacher.raw_text()}
    return corpus, jieba_file("dict.txt"), record


def build(name: str, line: dict[str, Any], shared: dict[str, Any]) -> Record:
    corpus, lexicon, record = ingredients(name, line)
    data = dataset(name) if name in _FIXED else None
    edition = f"This copy of it is the {data.edition} variant: {data.note}.\n" if data and data.note else ""
    with progress_bar(name) as advance:
        model = segmenter.train(
            corpus,
            line.get("config", "lexicon-crf"),
            settings=shared["settings"] | line.get("settings", {}),
            lexicon=lexicon,
            notice=line["notice"] + edition + line.get("raw_notice", "") + shared["notice"],
            progress=advance,
        )
    draft = BUILD / "models" / f"{name}-bundled.npz"
    model.save(draft)
    if (megabytes := draft.stat().st_size / 1e6) > LARGEST_MEGABYTES:
        raise segmenter.SegmenterError(f"'{name}' is {megabytes:.1f} MB; raise 'prune' in eval/bundle.yaml")
    if name not in _FIXED:
        model.save(BUNDLED / f"{name}.npz")
    return (
        record
        | {key: model.info[key] for key in ("config", "seed", "curve")}
        | {"digest": model._trained.digest, "megabytes": megabytes}
    )


def main(names: list[str]) -> None:
    plan = yaml.safe_load(Path(__file__).with_name("bundle.yaml").read_text("utf-8"))
    for name in set(names) - plan["models"].keys():
        raise segmenter.SegmenterError(f"no model '{name}'; the names are {', '.join(plan['models'])}")
    # All are made first, since a model that is saved changes the checkout.
    recorders = {name: Recorder(BUILD / "runs" / f"{name}-bundled.json") for name in names or plan["models"]}
    for name, recorder in recorders.items():
        record = recorder.write(build(name, plan["models"][name], plan["shared"]))
        print(f"{name}: {record['megabytes']:.1f} MB")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except segmenter.SegmenterError as error:
        sys.exit(f"make models: {error}")
