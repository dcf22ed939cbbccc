"""Learn a domain's names and terms from its raw text."""

import argparse
import sys
from pathlib import Path

from segmenter.bundled.catalogue import DEFAULT_MODEL, locate
from segmenter.cli.options import add_encoding, check_outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("texts", nargs="+", metavar="TEXT", help="files (compressed too), folders, or - for standard input")
    add("-o", "--output", required=True, type=Path, metavar="MODEL")
    add("-m", "--model", default=DEFAULT_MODEL, help="a bundled name or a path (default: %(default)s)")
    add("--new-words", type=Path, metavar="FILE", help="write the words found, best first")
    add_encoding(parser)


def run(options: argparse.Namespace) -> None:
    from segmenter.files.plan import plan
    from segmenter.formats.atomic import write_text
    from segmenter.formats.lines import read_blocks
    from segmenter.words import load

    sources = plan(options.texts, "-")[0].sources
    check_outputs([options.output, options.new_words], sources)
    check_outputs([options.new_words], [locate(options.model)])
    blocks = (block.text for source in sources for block in read_blocks(source, options.encoding))
    adapted = load(options.model).adapt(blocks)
    adapted.save(options.output)
    words = adapted.info["new_words"]
    if options.new_words:
        write_text(options.new_words, "".join(f"{word}\n" for word in words))
    print(f"saved {options.output}, with {len(words):,} new words", file=sys.stderr)
