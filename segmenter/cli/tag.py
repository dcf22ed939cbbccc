"""Find named entities in CoNLL columns, or in tokenised lines."""

import argparse

from segmenter.cli.options import add_device, add_encoding


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="default: standard input")
    add("-m", "--model", required=True, help="a model trained on entities")
    add("-o", "--output", default="-", metavar="PATH", help="default: standard output")
    add(
        "--format",
        choices=("conll", "text"),
        default="conll",
        help="of the input: a token a line (the default), or a sentence a line",
    )
    add_encoding(parser)
    add_device(parser)


def run(options: argparse.Namespace) -> None:
    from segmenter.entities import load_tagger
    from segmenter.files.tagging import tag_file
    from segmenter.formats.atomic import writing

    tagger = load_tagger(options.model, device=options.device)
    with writing(options.output) as file:
        for source in options.files or ["-"]:
            for text in tag_file(tagger.tag_many, source, options.format, options.encoding):
                file.write(text.encode())
                if options.output == "-":
                    file.flush()
