"""What several commands share: options, and the progress bar."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from segmenter.errors import SegmenterError


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", default="utf-8", metavar="NAME", help="of the input (default: utf-8)")


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu", help="cuda is for neural models")


def add_jobs(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("-j", "--jobs", type=positive, default=1, metavar="N", help=help)


def check_outputs(outputs: Iterable[Any], inputs: Iterable[Any]) -> None:
    """Fail now, rather than after a long run, if an output cannot be made or would replace an input."""
    from segmenter.formats.atomic import check_writable

    taken = {Path(name).resolve() for name in inputs if name}
    for output in filter(lambda name: name and name != "-", outputs):
        check_writable(output)
        if Path(output).resolve() in taken:
            raise SegmenterError(f"{output}: is also an input or another output; give it another name")
        taken.add(Path(output).resolve())


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. It draws only on a terminal."""
    from tqdm import tqdm

    layout = "{l_bar}{bar}| {elapsed} spent, {remaining} left"
    with tqdm(desc=label, total=1000, bar_format=layout, disable=None, leave=False) as bar:

        def advance(share: float) -> None:
            bar.update(round(1000 * share) - bar.n)

        yield advance


@contextmanager
def lines_done(output: str) -> Iterator[Callable[[int], Any]]:
    """Gives a function that counts lines. It draws only on a terminal, and not amid the output."""
    if not (sys.stderr and sys.stderr.isatty()) or (output == "-" and sys.stdout.isatty()):
        yield lambda lines: None
        return
    from tqdm import tqdm

    with tqdm(unit=" lines", unit_scale=True, leave=False, delay=1) as bar:
        yield bar.update
