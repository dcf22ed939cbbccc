"""`python -m segmenter.jieba`, with the flags of `python -m jieba`."""

import argparse
import sys

import segmenter.jieba as jieba
from segmenter.bundled.catalogue import OPEN_MODEL
from segmenter.bundled.release import __version__
from segmenter.cli import run_command
from segmenter.formats.atomic import standard_output
from segmenter.formats.lines import read_blocks


def _run(options: argparse.Namespace) -> None:
    tokenizer = jieba.Tokenizer(options.dict, model=options.model)
    if options.user_dict:
        tokenizer.load_userdict(options.user_dict)
    tagger = jieba.posseg.POSTokenizer(tokenizer)
    for block in read_blocks(options.filename):
        for line in block.lines():
            words = (
                map(options.pos.join, tagger.lcut(line))
                if options.pos
                else tokenizer.lcut(line, options.cutall)
            )
            print(options.delimiter.join(words), file=standard_output())
        standard_output().flush()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m segmenter.jieba", description="Cut a UTF-8 file, as jieba's command does."
    )
    add = parser.add_argument
    add("filename", nargs="?", default="-", help="default: standard input")
    add(
        "-d",
        "--delimiter",
        nargs="?",
        const=" ",
        default=" / ",
        metavar="DELIM",
        help="between words; alone, a space",
    )
    add("-p", "--pos", nargs="?", const="_", metavar="DELIM", help="add parts of speech, after DELIM or _")
    add("-D", "--dict", help="a dictionary, as hints")
    add("-u", "--user-dict", help="words to add")
    add("-a", "--cut-all", action="store_true", dest="cutall", help="every known word, however they overlap")
    add("-n", "--no-hmm", "-q", "--quiet", action="store_true", help="accepted, with no effect")
    add("-m", "--model", default=OPEN_MODEL, help="a bundled name or a path (default: %(default)s)")
    add("-V", "--version", action="version", version=f"Jieba {jieba.__version__}, by segmenter {__version__}")
    parser.set_defaults(run=_run)
    return parser


if __name__ == "__main__":
    sys.exit(run_command(_parser()))
