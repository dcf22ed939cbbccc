"""The bi-LSTM beside PyTorch's, the semi-CRFs' decoding, and with `DEVICE=cuda` a GPU beside the CPU."""

import functools
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

import segmenter
from eval.bench import Line
from eval.bench.measure import best_seconds
from eval.bench.peers import texts_of
from eval.datasets import dataset
from segmenter.formats.atomic import write_text
from segmenter.models.neural.devices import open_device
from segmenter.models.neural.layers.lstm import along_sentences, bilstm, bilstm_shapes
from segmenter.models.neural.parameters import Layout
from segmenter.models.neural.tape import Node, Tape

_SENTENCES, _LENGTH, _SIZE, _STEPS = 32, 40, 100, 20


def _our_lstm(device_name: str) -> Callable[[], Any]:
    device, layout, generator = (
        open_device(device_name),
        Layout(bilstm_shapes("lstm", _SIZE, _SIZE)),
        np.random.default_rng(0),
    )
    tape = Tape(device, layout, device.xp.asarray(layout.initial(generator)), training=True)
    x, slopes = (
        device.xp.asarray(generator.random((_SENTENCES * _LENGTH, n * _SIZE), np.float32)) for n in (1, 2)
    )

    def steps() -> Any:
        for _ in range(_STEPS):
            tape.start()
            bilstm(
                tape, "lstm", Node(x), along_sentences(np.arange(_SENTENCES + 1) * _LENGTH)
            ).gradient = slopes
            tape.backward()
        return float(tape.gradient_buffer[0])  # Waits for a GPU.

    return steps


def _torch_lstm(device: str) -> Callable[[], Any]:
    import torch

    if device == "cuda" and not torch.cuda.is_available():
        raise segmenter.SegmenterError("the comparison with cuDNN needs a CUDA build of PyTorch")
    torch.set_num_threads(1)
    layer = torch.nn.LSTM(_SIZE, _SIZE, bidirectional=True).to(device)
    x = torch.rand(_LENGTH, _SENTENCES, _SIZE, device=device, requires_grad=True)
    slopes = torch.rand(_LENGTH, _SENTENCES, 2 * _SIZE, device=device)

    def steps() -> Any:
        for _ in range(_STEPS):
            layer(x)[0].backward(slopes)
        return float(x.grad[0, 0, 0])

    return steps


def lstm() -> Iterator[Line]:
    device = os.environ.get("DEVICE") or "cpu"
    seconds = best_seconds({"ours": _our_lstm(device), "theirs": _torch_lstm(device)}, 8, time.perf_counter)
    ours, theirs = (_STEPS * _SENTENCES * _LENGTH / each / 1000 for each in seconds.values())
    name = f"bi-LSTM forward and backward on {device}, {_SENTENCES} × {_LENGTH} × {_SIZE}"
    target = "≥ 1.2" if device == "cpu" else "≥ 0.5"
    yield Line(name, f"{ours:.0f} k units/s", f"PyTorch {theirs:.0f}", ours / theirs, target)


def decoders() -> Iterator[Line]:
    """Speed does not depend on the weights, so each model trains for a moment only."""
    sentences, texts = dataset("pku").words("train"), texts_of("pku")[:600]
    train = functools.partial(segmenter.train, settings={"epochs": 1})
    with tempfile.TemporaryDirectory() as folder:
        text, vectors = Path(folder, "text"), Path(folder, "vectors")
        write_text(text, "".join(f"{' '.join(words)}\n" for words in sentences))
        segmenter.embed(text, vectors, unit="words", dimensions=50, min_count=1, epochs=1)
        models = {
            (name, semb): train(sentences[:1000], name, segment_vectors=vectors if semb else None)
            for name in ("srnn", "sconcate")
            for semb in (False, True)
        }
    runs = {
        key: functools.partial(lambda model: list(model.cut_many(texts)), model)
        for key, model in models.items()
    }
    speeds = {key: sum(map(len, texts)) / seconds / 1000 for key, seconds in best_seconds(runs, 3).items()}
    srnn, sconcate = speeds["srnn", False], speeds["sconcate", False]
    yield Line(
        "`sconcate` decoding",
        f"{sconcate:.0f} k characters/s",
        f"`srnn` {srnn:.0f}",
        sconcate / srnn,
        "≥ 1.7",
    )
    for name in ("srnn", "sconcate"):
        plain, semb = speeds[name, False], speeds[name, True]
        yield Line(
            f"`{name}` with segment vectors, time",
            f"{semb:.0f} k characters/s",
            f"without {plain:.0f}",
            plain / semb,
            "≤ 1.3",
        )


def gpu() -> Iterator[Line]:
    if os.environ.get("DEVICE") != "cuda":
        return
    training, dev = dataset("pku").split()
    results = {}
    for device in ("cuda", "cpu"):
        segmenter.train(training[:100], "sconcate", device=device)  # Compiles the kernels.
        started = time.perf_counter()
        model = segmenter.train(training, "sconcate", device=device)
        seconds = time.perf_counter() - started
        results[device] = seconds, 100 * segmenter.score(dev, model.cut_many(map("".join, dev))).f
    ours, other = ("{:.0f} s, development F {:.2f}".format(*result) for result in results.values())
    yield Line(
        "training `sconcate` on PKU, GPU",
        ours,
        f"one core {other}",
        results["cpu"][0] / results["cuda"][0],
        "≥ 30, F within 0.2",
    )
