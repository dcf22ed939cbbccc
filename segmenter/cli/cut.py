"""Segment files, folders or standard input."""

import argparse
import sys
from pathlib import Path

from segmenter.bundled.catalogue import DEFAULT_MODEL, POS_MODEL, locate
from segmenter.cli.options import add_device, add_encoding, add_jobs, check_outputs, lines_done
from segmenter.errors import SegmenterError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="files (compressed too) or folders; default: standard input")
    add("-m", "--model", default=DEFAULT_MODEL, help="a bundled name or a path (default: %(default)s)")
    add("-o", "--output", default="-", metavar="PATH", help="a file or a folder; default: standard output")
    add("--format", choices=("text", "jsonl", "conllu"), default="text")
    add("--words", action="append", type=Path, metavar="FILE", help="words that always win, in UTF-8")
    add("--hints", action="append", type=Path, metavar="FILE", help="words for the model to weigh, in UTF-8")
    add("--delimiter", default=" ", metavar="TEXT", help="between words (default: a space)")
    add("--search", action="store_true", help="also write the known words inside long words")
    add(
        "--pos",
        nargs="?",
        const=POS_MODEL,
        metavar="MODEL",
        help="add parts of speech, by the bundled tagger or yours",
    )
    add("--no-rules", action="store_true", help="let the model cut numbers, URLs and the like")
    add("--field", metavar="NAME", help="read JSON Lines, and segment only this field")
    add_encoding(parser)
    add_device(parser)
    add_jobs(parser, "threads")
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, skipping finished files")


def run(options: argparse.Namespace) -> None:
    from segmenter.files.plan import plan

    if options.scheduler and options.device != "cpu":
        raise SegmenterError("a cluster's workers use their CPUs; leave out --device or --scheduler")
    jobs = plan(options.files, options.output)
    check_outputs(
        [job.target for job in jobs],
        [
            locate(options.model),
            options.pos and locate(options.pos),
            *(options.words or []),
            *(options.hints or []),
        ],
    )

    from segmenter.files.render import Renderer
    from segmenter.files.run import run_on_threads
    from segmenter.pos import load_pos
    from segmenter.words import load

    segmenter = load(
        options.model,
        words=options.words,
        hints=options.hints,
        rules=not options.no_rules,
        device=options.device,
    )
    tag = load_pos(options.pos).tag if options.pos else None
    renderer = Renderer(
        segmenter._engine, options.format, options.delimiter, options.search, options.field, tag
    )
    if options.scheduler:
        from segmenter.files.cluster import run_on_cluster

        if skipped := run_on_cluster(jobs, renderer, options.encoding, options.scheduler):
            print(f"segmenter: skipped {skipped} finished file(s)", file=sys.stderr)
    else:
        with lines_done(options.output) as advance:
            run_on_threads(jobs, renderer, options.encoding, options.jobs, advance)
