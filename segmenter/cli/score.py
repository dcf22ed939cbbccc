"""Score words or entities against a gold standard."""

import argparse
import json
import sys

from segmenter.cli.options import add_encoding

_MISTAKES_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("gold", metavar="GOLD")
    add(
        "output",
        nargs="?",
        metavar="OUTPUT",
        help="left out if GOLD's last two columns are the gold and the guess",
    )
    add("--vocabulary", metavar="FILE", help="the training words, for the OOV figures")
    add("--against", metavar="OTHER", help="a second output, for a paired test")
    add("--errors", action="store_true", help="show the commonest mistakes in context")
    add("--json", action="store_true")
    add_encoding(parser)


def run(options: argparse.Namespace) -> None:
    from segmenter.formats.atomic import standard_output
    from segmenter.scoring.compare import Comparison
    from segmenter.scoring.report import mistakes_report, paired_report, report

    standard_output()
    comparison = Comparison.read(options.gold, options.output, options.encoding)
    score = comparison.score(options.vocabulary)
    warnings, test = score.warnings, None
    if options.against:
        other = comparison.with_output(options.against).score()
        warnings, test = warnings + other.warnings, score.against(other)
    mistakes = comparison.mistakes()[:_MISTAKES_SHOWN] if options.errors else None
    for warning in warnings:
        print(f"segmenter: warning: {warning}", file=sys.stderr)

    if options.json:
        figures = score.as_dict() | ({"against": test} if test else {})
        if mistakes is not None:
            figures["errors"] = [mistake._asdict() for mistake in mistakes]
        print(json.dumps(figures, ensure_ascii=False))
        return
    print(*report(score), sep="\n")
    if test:
        print(paired_report(test, options.against))
    if mistakes is not None:
        print("", *mistakes_report(mistakes), sep="\n")
