"""Scores as text, in the lines of the SIGHAN script and of conlleval."""

from collections.abc import Iterator, Sequence
from typing import Any

from segmenter.scoring.counts import Score
from segmenter.scoring.words import Mistake


def report(score: Score) -> Iterator[str]:
    yield from _conlleval(score) if score.types else _sighan(score)
    low, high = score.bootstrap()
    yield f"F {score.f:.4f}; 95% intervals: ±{score.ci:.4f} (Emerson), {low:.4f} to {high:.4f} (bootstrap)"
    if score.accuracy is not None:
        yield f"parts of speech: accuracy {score.accuracy:.4f}"


def _sighan(score: Score) -> Iterator[str]:
    yield "=== SUMMARY:"
    yield f"=== TOTAL TRUE WORD COUNT:\t{score.gold_words}"
    yield f"=== TOTAL TEST WORD COUNT:\t{score.output_words}"
    rates = {
        "TOTAL TRUE WORDS RECALL": score.recall,
        "TOTAL TEST WORDS PRECISION": score.precision,
        "F MEASURE": score.f,
        "OOV Rate": score.oov_rate,
        "OOV Recall Rate": score.oov_recall,
        "IV Recall Rate": score.iv_recall,
    }
    for name, rate in rates.items():
        yield f"=== {name}:\t{'--' if rate is None else format(rate, '.3f')}"


def _conlleval(score: Score) -> Iterator[str]:
    def rates(each: Score) -> str:
        return f"precision: {each.precision:7.2%}; recall: {each.recall:7.2%}; FB1: {100 * each.f:6.2f}"

    found = f"found: {score.output_words} phrases; correct: {score.correct}."
    yield f"processed {score.gold_words} phrases; {found}"
    yield rates(score)
    for label, each in score.types.items():
        yield f"{label:>17}: {rates(each)}  {each.output_words}"


def paired_report(test: dict[str, Any], other: str) -> str:
    low, high = test["interval"]
    return (
        f"F {test['difference']:+.4f} against {other}; "
        f"95% interval {low:+.4f} to {high:+.4f}, p = {test['p']:.3f} (paired bootstrap)"
    )


def mistakes_report(mistakes: Sequence[Mistake]) -> Iterator[str]:
    yield "times\tgold\toutput\tfirst in line\tcontext"
    for mistake in mistakes:
        yield f"{mistake.times}\t{mistake.gold}\t{mistake.output}\t{mistake.line}\t{mistake.context}"
