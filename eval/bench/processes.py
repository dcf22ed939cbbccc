"""Whole processes: starting up, and working through large files."""

import functools
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from eval.bench import Line
from eval.bench.measure import Usage, process
from eval.bench.peers import FIRST_SENTENCE, OURS, SYSTEMS, texts_of
from eval.datasets import BUILD, dataset
from eval.experiments import Step

_COMMAND = ("-m", "segmenter")
_RJIEBA_SCRIPT = """
import sys, rjieba
with open(sys.argv[1], encoding="utf-8") as lines, open(sys.argv[2], "w", encoding="utf-8") as output:
    for line in lines:
        output.write(" ".join(rjieba.cut(line.rstrip("\\n"))) + "\\n")
"""


def start() -> Iterator[Line]:
    theirs = process("-c", SYSTEMS["rjieba"] + FIRST_SENTENCE, rounds=10)
    for model, name in OURS.items():
        first = SYSTEMS[name] + FIRST_SENTENCE
        ours = process("-c", first, rounds=10)
        yield Line(
            f"`{model}`, start to first sentence",
            str(ours),
            f"rjieba {theirs}",
            ours.seconds / theirs.seconds,
            "≤ 2, in ≤ 100 MB",
        )
        with tempfile.TemporaryDirectory() as empty:
            cold = min(process("-c", first, NUMBA_CACHE_DIR=f"{empty}/{turn}") for turn in range(3))
        yield Line("the same, with an empty cache", str(cold), target="≤ 10 s")
    yield Line("`import segmenter`", str(process("-c", "import segmenter", rounds=5)), target="≤ 0.25 s")
    yield Line("`segmenter --help`", str(process(*_COMMAND, "--help", rounds=5)), target="≤ 0.25 s")
    paths = dataset("pku").paths
    scoring = ("score", paths["test"], Step("pku-matching").output, "--vocabulary", paths["vocabulary"])
    yield Line("`segmenter score`, PKU", str(process(*_COMMAND, *scoring, rounds=5)), target="≤ 0.5 s")


def files() -> Iterator[Line]:
    texts = texts_of("pku") + texts_of("msr") + ["".join(words) for words in dataset("pku").words("train")]
    text = "".join(f"{line}\n" for line in texts).encode()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_bytes(text * round(200e6 / len(text)))
        peer = process("-c", _RJIEBA_SCRIPT, source, target)
        for model in OURS:
            command = (*_COMMAND, "cut", "-m", model)
            one, two = _in_turns(functools.partial(process, *command, source, "-o", target))
            yield Line(
                f"`segmenter cut -m {model}`, 200 MB",
                str(one),
                f"an rjieba script {peer}",
                peer.seconds / one.seconds,
                "≥ 3",
            )
            yield Line("the same, `-j 2`", str(two), "`-j 1`", one.seconds / two.seconds, "≥ 1.7")
            one, two = _in_turns(functools.partial(_piped, [source] * 2, *command))
            yield Line(
                "400 MB through a pipe, `-j 2`", str(two), f"`-j 1` {one}", one.seconds / two.seconds, "≥ 1.7"
            )


def _in_turns(run: Callable[..., Usage]) -> list[Usage]:
    """The best with one thread and with two. They take turns, so that the machine's moods fall on both."""
    usages = [run("-j", jobs) for jobs in (1, 2) * 3]
    return [min(usages[0::2]), min(usages[1::2])]


def _piped(sources: list[Path], *command: object) -> Usage:
    with subprocess.Popen(["cat", *sources], stdout=subprocess.PIPE) as feed:
        return process(*command, stdin=feed.stdout)
