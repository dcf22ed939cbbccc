"""Whole processes: starting up, and working through large files."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from eval.bench import Line
from eval.bench.measure import Usage, process
from eval.bench.peers import FIRST_SENTENCE, SYSTEMS, texts_of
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
    first = SYSTEMS["segmenter"] + FIRST_SENTENCE
    ours, theirs = process("-c", first, rounds=5), process("-c", SYSTEMS["jieba"] + FIRST_SENTENCE, rounds=5)
    yield Line(
        "start to first sentence",
        str(ours),
        f"jieba {theirs}",
        ours.seconds / theirs.seconds,
        "≤ 1.6, in ≤ 250 MB",
    )
    with tempfile.TemporaryDirectory() as empty:
        yield Line(
            "the same, with nothing compiled yet",
            str(process("-c", first, NUMBA_CACHE_DIR=empty)),
            target="≤ 10 s",
        )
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
        one, two = (process(*_COMMAND, "cut", source, "-o", target, "-j", jobs, rounds=3) for jobs in (1, 2))
        peer = process("-c", _RJIEBA_SCRIPT, source, target)
        yield Line(
            "`segmenter cut`, 200 MB",
            str(one),
            f"an rjieba script {peer}",
            peer.seconds / one.seconds,
            "≥ 2, in ≤ 400 MB",
        )
        yield Line("the same, `-j 2`", str(two), "`-j 1`", one.seconds / two.seconds, "≥ 1.6")
        one, two = (_piped([source] * 10, jobs) for jobs in (1, 2))
        yield Line("2 GB through a pipe", str(one), target="≤ 400 MB")
        yield Line("the same, `-j 2`", str(two), "`-j 1`", one.seconds / two.seconds)


def _piped(sources: list[Path], jobs: int) -> Usage:
    with subprocess.Popen(["cat", *sources], stdout=subprocess.PIPE) as feed:
        return process(*_COMMAND, "cut", "-j", jobs, stdin=feed.stdout)
