import json
import random

import pytest

import segmenter
from segmenter import Entity, SegmenterError
from segmenter.cutting import finder
from segmenter.text.sentences import LONGEST_SENTENCE, SENTENCE
from tests import samples

PEOPLE, PLACES = ["林川", "赵小满", "何雨", "欧阳青"], ["兰州", "黑水镇", "青岛"]
TEXT = "  昨天赵小满去了兰州。\r\n\n😀 何雨\u3000去了青岛"
FOUND = [("赵小满", "PER"), ("兰州", "LOC"), ("何雨", "PER"), ("青岛", "LOC")]


def bio(people=PEOPLE, places=PLACES, count=150, split=list):
    choose, lines = random.Random(0), []
    for _ in range(count):
        parts = [
            (choose.choice(["昨天", "今年", ""]), ""),
            (choose.choice(people), "PER"),
            ("去", ""),
            ("了", ""),
        ]
        for text, label in [*parts, (choose.choice(places), "LOC"), (choose.choice(["。", ""]), "")]:
            lines += [
                f"{unit} {'BI'[i > 0]}-{label}" if label else f"{unit} O"
                for i, unit in enumerate(split(text))
            ]
        lines.append("")
    return "\n".join(lines)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    corpus = tmp_path_factory.mktemp("entities") / "corpus"
    corpus.write_text(bio(), "utf-8")
    segmenter.train(corpus).save(corpus.with_name("model"))
    return corpus.with_name("model")


@pytest.mark.parametrize(
    ("config", "split"), [("lexicon-crf", list), ("accurate", list), ("sparse-crf", str.split)]
)
def test_entities_of_raw_text_have_offsets_that_slice_it(config, split, write):
    tagger = segmenter.train(write("corpus", bio(split=split)), config, settings=samples.SETTINGS[config])
    assert tagger.find(TEXT) == [
        Entity(text, TEXT.index(text), TEXT.index(text) + len(text), label) for text, label in FOUND
    ]
    assert tagger.find("") == tagger.find(" \n") == []


def test_a_text_of_any_length_goes_through(model):
    found = segmenter.load_tagger(model).find("林川去了兰州。" * 20_000 + "了" * 5000)
    assert [entity.start for entity in found] == [7 * k + place for k in range(20_000) for place in (0, 4)]


def test_the_one_kernel_finds_what_the_steps_on_a_batch_do(model, monkeypatch):
    choose, pieces = random.Random(0), [*PEOPLE, *PLACES, *"去了。 \n\u200b\u0301，", "B12", "Li Na"]
    texts = ["".join(choose.choices(pieces, k=size)) for size in range(80)]
    texts += [longest := "何雨去兰州" * 100 + "。" * 8 + "”", "了" + longest]
    assert max(len(part) for text in texts for part in SENTENCE.findall(text)) == LONGEST_SENTENCE
    found = list(map(segmenter.load_tagger(model).find, texts))
    monkeypatch.setattr(finder, "InlinedFinder", type(None))
    assert found == list(map(segmenter.load_tagger(model).find, texts)) and sum(map(len, found)) > 500


def test_a_model_of_characters_tags_tokens_too(model):
    assert segmenter.load_tagger(model).tag_many(iter([["赵", "小满", "去了", "兰州"]])) == [
        [(0, 2, "PER"), (3, 4, "LOC")]
    ]


def test_each_list_is_a_feature_of_its_own(write):
    names = [chr(0x5000 + i) + chr(0x6000 + i) for i in range(400)]
    lists = [write("people", "\n".join(names[::2])), write("places", "\n".join(names[1::2]))]
    rows = (
        f"{name[0]} B-{label}\n{name[1]} I-{label}\n\n"
        for name, label in zip(names[:-6], ["PER", "LOC"] * 200, strict=False)
    )
    tagger = segmenter.train(write("corpus", "".join(rows)), lexicon=lists)
    assert [entity.label for name in names[-6:] for entity in tagger.find(name)] == ["PER", "LOC"] * 3


def test_a_model_of_english_tokens_splits_the_text_itself_unless_it_needs_more(write):
    rows, text = samples.entity_sentences(100), "Bram left New  Harbour today. Ada Quill saw Oslo again."
    found = segmenter.train(write("corpus", samples.as_conll(rows, (0, 2)))).find(text)
    assert [entity.text for entity in found] == ["Bram", "New  Harbour", "Ada Quill", "Oslo"]
    with pytest.raises(SegmenterError, match="parts of speech"):
        segmenter.train(write("corpus", samples.as_conll(rows))).find(text)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_writes_a_record_for_each_raw_line(jobs, model, run, write):
    output = run("tag", write("text", TEXT), "-m", model, "--format", "raw", "-j", jobs).out
    records = list(map(json.loads, output.splitlines()))
    assert [record["text"] for record in records] == TEXT.splitlines()
    assert [
        (record["text"][each["start"] : each["end"]], each["label"])
        for record in records
        for each in record["entities"]
    ] == FOUND
