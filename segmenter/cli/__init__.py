"""The `segmenter` command. Each command's file imports what it needs only when it runs."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from segmenter.bundled.release import __version__
from segmenter.cli import adapt, cut, embed, info, score, tag, train
from segmenter.errors import SegmenterError

_COMMANDS = (cut, train, score, tag, embed, adapt, info)
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="segmenter", description="Chinese word segmentation and named entities.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _COMMANDS:
        command = commands.add_parser(
            module.__name__.rpartition(".")[2], help=module.__doc__, description=module.__doc__
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return run_command(parser, arguments)


def run_command(parser: argparse.ArgumentParser, arguments: Sequence[str] | None = None) -> int:
    """Call the options' `run`, and give a status. What goes wrong becomes one line."""
    atexit.register(gc.freeze)  # Python would spend a tenth of a second taking its libraries apart.
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115 (`print` would use standard output)
    if sys.stdout:
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:
        if error.filename is None:
            _drop_output()
        return _fail(
            f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
        )
    except SegmenterError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("out of memory; try shorter lines, a smaller model or fewer jobs")
    return 0


def _fail(message: str) -> int:
    print(f"segmenter: {message}", file=sys.stderr)
    return 1


def _drop_output() -> None:
    """Keep Python from failing once more, aloud, when it flushes standard output at exit."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
