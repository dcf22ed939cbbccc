import random

import pytest
from seqeval.metrics import classification_report

import segmenter
from tests import samples


def conll(tags_by_sentence):
    return samples.as_conll([[("token", tag) for tag in tags] for tags in tags_by_sentence], (0, 1))


@pytest.mark.parametrize("positions", ["BI", "BIES"])
def test_each_types_figures_are_seqevals_even_for_ill_formed_tags(positions, write):
    choose, tags = (
        random.Random(0),
        ["O", "O", *(f"{p}-{label}" for p in positions for label in ("LOC", "PER"))],
    )
    gold = [choose.choices(tags, k=choose.randint(1, 8)) for _ in range(200)]
    output = [[choose.choice(tags) if choose.random() < 0.2 else tag for tag in each] for each in gold]
    score = segmenter.score(write("gold", conll(gold)), write("output", conll(output)))
    theirs = classification_report(gold, output, output_dict=True)
    for label, ours in {"micro avg": score, **score.types}.items():
        assert [ours.precision, ours.recall, ours.f, ours.gold_words] == pytest.approx(
            list(theirs[label].values())
        )


def test_the_report_is_conllevals_and_errors_name_the_types(run, write):
    gold, output = (
        write("gold", "Bram B-PER\nsaw O\nOslo B-LOC\n"),
        write("out", "Bram B-PER\nsaw O\nOslo B-PER\n"),
    )
    lines = run("score", gold, output, "--errors").out.splitlines()
    assert lines[3] == "              PER: precision:  50.00%; recall: 100.00%; FB1:  66.67  2"
    assert lines[-1] == "1\tOslo/LOC\tOslo/PER\t3\tBram saw Oslo"
    assert run("score", gold, write("short", "Bram B-PER\nsaw O\n")).refused("short, line 3", "same tokens")


def test_one_file_with_the_gold_and_the_guess_is_scored_as_seqeval_does(write, run):
    choose, tags = random.Random(1), ["O", "O", "B-LOC", "I-LOC", "B-PER", "I-PER"]
    gold = [choose.choices(tags, k=6) for _ in range(100)]
    guess = [[choose.choice([tag, tag, *tags]) for tag in each] for each in gold]
    rows = [
        [("token", *pair) for pair in zip(*sides, strict=True)] for sides in zip(gold, guess, strict=True)
    ]
    path, expected = (
        write("both", samples.as_conll(rows)),
        classification_report(gold, guess, output_dict=True),
    )
    assert (
        segmenter.score(path).f
        == segmenter.score(path, path).f
        == pytest.approx(expected["micro avg"]["f1-score"])
    )
    assert run("score", write("gold", conll(gold))).refused("give the output too")
