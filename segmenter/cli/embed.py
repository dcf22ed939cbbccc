"""Learn embeddings from raw text, with the structured skip-gram."""

import argparse

from segmenter.cli.options import add_encoding, add_jobs, check_outputs, positive, progress_bar

_SIZES = {"dimensions": 100, "window": 5, "negatives": 5, "min_count": 5, "epochs": 5}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("texts", nargs="+", metavar="TEXT", help="plain, .gz or .xz")
    add("-o", "--output", required=True, metavar="VECTORS", help="in word2vec's text format")
    add(
        "--unit",
        choices=("characters", "bigrams", "words"),
        default="characters",
        help="words are parted by white space",
    )
    for name, default in _SIZES.items():
        add(
            f"--{name.replace('_', '-')}",
            type=positive,
            default=default,
            metavar="N",
            help="default: %(default)s",
        )
    add("--seed", type=int, default=1, metavar="N")
    add_jobs(parser, "threads; with more than one, runs differ")
    add_encoding(parser)


def run(options: argparse.Namespace) -> None:
    from segmenter.embeddings.learn import embed

    check_outputs([options.output], options.texts)
    chosen = {name: getattr(options, name) for name in (*_SIZES, "unit", "seed", "jobs", "encoding")}
    with progress_bar("embedding") as advance:
        embed(options.texts, options.output, progress=advance, **chosen)
