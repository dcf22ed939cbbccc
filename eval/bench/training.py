"""Training the matching model, and the sparse CRF beside python-crfsuite."""

import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import segmenter
from eval.bench import Line
from eval.bench.measure import best_seconds, process
from eval.datasets import Sentences, dataset
from segmenter.models.config import read_config

_PAPERS_SPEED = 6000


def training() -> Iterator[Line]:
    data = dataset("pku")
    sentences = data.words("train")
    for config in ("matching", "sparse-crf"):
        segmenter.train(sentences[:100], config)  # Compiles the kernels.
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "model")
        usage = process("-m", "segmenter", "train", data.paths["train"], "-o", model, "--config", "matching")
        speed = (
            sum(len(word) for words in sentences for word in words)
            * read_config("matching")["epochs"]
            / usage.seconds
        )
        ours = f"{speed / 1e6:.2f} M characters/s; {usage}"
        yield Line(
            "training `matching` on PKU, whole process",
            ours,
            "the paper's 6,000",
            speed / _PAPERS_SPEED,
            "≥ 50, in ≤ 1 GB",
        )
        runs = {
            "ours": lambda: segmenter.train(sentences, "sparse-crf"),
            "theirs": lambda: _crfsuite(sentences, model),
        }
        seconds = best_seconds(runs, 1)
    other = f"python-crfsuite {seconds['theirs']:.1f} s"
    yield Line(
        "training `sparse-crf` on PKU",
        f"{seconds['ours']:.1f} s",
        other,
        seconds["theirs"] / seconds["ours"],
        "≥ 3",
    )


def _crfsuite(sentences: Sentences, model: Path) -> None:
    """The same templates and as many epochs, with the averaged perceptron, its fastest trainer."""
    import pycrfsuite

    trainer = pycrfsuite.Trainer("ap", {"max_iterations": read_config("sparse-crf")["epochs"]}, verbose=False)
    for words in sentences:
        text = f"^^{''.join(words)}$$"
        types = "".join(unicodedata.category(character)[0] for character in text)
        features = [
            [
                *(f"u{k}{text[i + k]}" for k in range(5)),
                *(f"b{k}{text[i + k : i + k + 2]}" for k in range(4)),
                f"j{text[i + 1]}{text[i + 3]}",
                f"p{types[i + 2] == 'P'}",
                f"t{types[i : i + 5]}",
            ]
            for i in range(len(text) - 4)
        ]
        trainer.append(
            features, list("".join("S" if len(word) == 1 else f"B{'I' * (len(word) - 2)}E" for word in words))
        )
    trainer.train(str(model))
