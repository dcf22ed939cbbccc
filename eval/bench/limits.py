"""Very long lines, very long word lists, and adapting to a large text."""

import functools
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import segmenter
from eval.bench import Line
from eval.bench.measure import best_seconds, process
from eval.datasets import dataset
from segmenter.formats.lines import read_lines

_PATTERNS = (
    "的",
    "中华人民共和国",
    "1.",
    "a@",
    "a.",
    "http://",
    "e\u0301",
    "\u0301",
    "👩\u200d",
    "🇨",
    " ",
    "1-",
)


def long_lines() -> Iterator[Line]:
    def seconds(pattern: str, size: int) -> float:
        return best_seconds({"": functools.partial(segmenter.cut, pattern * (size // len(pattern)))}, 2)[""]

    times = {pattern: (seconds(pattern, 10**7), seconds(pattern, 10**6)) for pattern in _PATTERNS}
    long, short = max(times.values())
    name = f"one line of 10 million characters, the slowest of {len(times)} patterns"
    yield Line(name, f"{long:.2f} s", f"1 million {short:.2f} s", long / short, "about 10")
    script = "import segmenter, sys; segmenter.cut('中华人民共和国的' * int(sys.argv[1]))"
    empty, small, large = (process("-c", script, size // 8).megabytes for size in (8000, 10**6, 10**7))
    yield Line(
        "its memory, above a short line's",
        f"{large - empty:.0f} MB",
        f"1 million {small - empty:.0f} MB",
        (large - empty) / (small - empty),
        "about 10",
    )
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(size)) for size in (10**7, 10**6)]
        for path in paths:
            path.write_text("研究生命的起源，" * (int(path.name) // 8), "utf-8")
        for form in ("text", "jsonl", "conllu"):
            one, other = (
                process("-m", "segmenter", "cut", path, "--format", form, rounds=2) for path in paths
            )
            yield Line(
                f"`segmenter cut` on such a line, as `{form}`",
                str(one),
                f"1 million {other}",
                one.seconds / other.seconds,
                "≤ 12, in < 1 GB",
            )


def word_lists() -> Iterator[Line]:
    choose, characters = random.Random(1), [chr(code) for code in range(0x4E00, 0x6E00)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        entries = ("".join(choose.choices(characters, k=choose.randint(2, 5))) for _ in range(500_000))
        path.write_text("".join(f"{word} 3 n\n" for word in entries), "utf-8")
        loads = {
            "words": lambda: segmenter.load(words=path).cut("猫"),
            "hints": lambda: segmenter.load(hints=path).cut("猫"),
        }
        for option, seconds in best_seconds(loads, 2).items():
            yield Line(f"loading 500,000 `{option}` in jieba's format", f"{seconds:.2f} s", target="≤ 3 s")


def adapting() -> Iterator[Line]:
    path = dataset("dermatology").paths["raw"]
    lines = list(read_lines(path))
    seconds = best_seconds({"": lambda: segmenter.load().adapt(lines)}, 2)[""]
    yield Line(
        "`adapt`, the dermatology text",
        f"{sum(map(len, lines)) / seconds / 1e6:.2f} M characters/s",
        target="≥ 0.5",
    )
    with tempfile.TemporaryDirectory() as folder:
        texts = [path, *(dataset(corpus).paths["train"] for corpus in ("pku", "msr"))]
        for times in (1, 3):
            usage = process("-m", "segmenter", "adapt", *texts * times, "-o", Path(folder, "model.npz"))
            yield Line(f"`segmenter adapt`, three corpora × {times}", str(usage), target="bounded memory")
