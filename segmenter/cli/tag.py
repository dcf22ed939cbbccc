"""Find named entities in raw text, CoNLL columns or tokenised lines."""

import argparse
import functools

from segmenter.cli.options import add_device, add_encoding, add_jobs, check_outputs, lines_done


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="default: standard input")
    add("-m", "--model", required=True, help="a model trained on entities")
    add("-o", "--output", default="-", metavar="PATH", help="default: standard output")
    add(
        "--format",
        choices=("conll", "text", "raw"),
        default="conll",
        help="of the input: a token a line (the default), a tokenised sentence a line, or raw text",
    )
    add_encoding(parser)
    add_device(parser)
    add_jobs(parser, "threads, for raw text")


def run(options: argparse.Namespace) -> None:
    from segmenter.entities import load_tagger
    from segmenter.files.plan import plan
    from segmenter.files.run import run_on_threads
    from segmenter.files.tagging import render_entities, tag_file
    from segmenter.formats.atomic import writing

    finder = load_tagger(options.model, device=options.device)._finder
    jobs = plan(options.files, options.output)
    check_outputs([job.target for job in jobs], [options.model])
    if options.format == "raw":
        with lines_done(options.output) as advance:
            run_on_threads(
                jobs, functools.partial(render_entities, finder), options.encoding, options.jobs, advance
            )
        return
    for job in jobs:
        with writing(job.target) as file:
            for source in job.sources:
                for text in tag_file(finder, source, options.format, options.encoding):
                    file.write(text.encode())
                    if job.target == "-":
                        file.flush()
