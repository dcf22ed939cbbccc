"""Each fused layer's forward pass against a plain one. The gradients follow from finite differences."""

import numpy as np
import pytest

from segmenter.models.neural import cpu
from segmenter.models.neural.cpu import product
from segmenter.models.neural.layers.composers import COMPOSERS, composer_shapes
from segmenter.models.neural.layers.dropout import dropout
from segmenter.models.neural.layers.lstm import along_sentences, bilstm, bilstm_shapes
from segmenter.models.neural.layers.segment_scores import segment_scores
from segmenter.models.neural.optimiser import Optimiser
from segmenter.models.neural.parameters import Layout
from segmenter.models.neural.tape import Node, Tape
from segmenter.models.neural.trainer import backpropagate
from tests.models.neural.networks import small_case

UNITS = np.random.default_rng(0).normal(size=(9, 5)).astype(np.float32)


def random_tape(shapes):
    layout = Layout(shapes)
    return Tape(cpu, layout, np.random.default_rng(1).normal(0, 0.5, layout.ends["fixed"]).astype(np.float32))


def plain_lstm(values, name, inputs):
    hidden = cell = np.zeros(len(values[f"{name}.recurrent"]))
    for x in inputs:
        gates = x @ values[name] + hidden @ values[f"{name}.recurrent"] + values[f"{name}.bias"]
        (i, f, _, o), g = 1 / (1 + np.exp(-gates.reshape(4, -1))), np.tanh(gates.reshape(4, -1)[2])
        cell = f * cell + i * g
        hidden = o * np.tanh(cell)
        yield hidden


def test_the_bilstm_reads_each_sentence_both_ways():
    tape, starts = random_tape(bilstm_shapes("lstm", 5, 19)), np.array([0, 2, 8, 9])
    expected = [
        np.hstack(
            [
                [*plain_lstm(tape.values, "lstm.forward", x)],
                [*plain_lstm(tape.values, "lstm.backward", x[::-1])][::-1],
            ]
        )
        for x in np.split(UNITS, starts[1:-1])
    ]
    assert bilstm(tape, "lstm", Node(UNITS), along_sentences(starts)).value == pytest.approx(
        np.vstack(expected), abs=1e-4
    )


def plain_composer(name, values, units):
    weights = values["composer"]
    if name == "srnn":
        *_, forward = plain_lstm(values, "composer.lstm.forward", units)
        *_, backward = plain_lstm(values, "composer.lstm.backward", units[::-1])
        return np.append(forward, backward) @ weights
    filters = weights.reshape(5, -1, len(values["composer.bias"]))
    if name == "sconcate":
        return sum(unit @ filters[:, offset] for offset, unit in enumerate(units))
    return (units @ filters[:, 0] + np.vstack([units[1:], np.zeros(5)]) @ filters[:, 1]).max(axis=0)


@pytest.mark.parametrize("name", COMPOSERS)
def test_a_composer_gives_each_segment_what_it_would_get_alone(name):
    tape = random_tape(composer_shapes(name, 5, 18, 4))
    composed = COMPOSERS[name](tape, Node(UNITS), 4).value.reshape(4, len(UNITS), -1)
    for length in range(1, 5):
        for start in range(len(UNITS) - length + 1):
            alone = (
                plain_composer(name, tape.values, UNITS[start : start + length])
                + tape.values["composer.bias"]
            )
            assert composed[length - 1, start] == pytest.approx(np.maximum(alone, 0), abs=1e-4)


def test_a_segments_score_is_one_layer_over_all_its_inputs(tmp_path):
    network, buffer, _ = small_case("sconcate", tmp_path)
    tape, generator = Tape(cpu, network.layout, buffer), np.random.default_rng(2)
    values, composed = tape.values, generator.normal(size=(4 * 3, 9)).astype(np.float32)
    rows = generator.integers(len(values["segment_vectors"]), size=12).astype(np.int32)
    weights = np.vstack([values[f"segment.{part}"] for part in ("composed", "vector", "kind")])
    scores = segment_scores(tape, Node(composed), 4, rows).value
    for (segment, label), score in np.ndenumerate(scores):
        length = values["lengths"][[0, 1, 2, 2][segment // 3]]
        joined = np.concatenate(
            [composed[segment], values["segment_vectors"][rows[segment]], length, values["labels"][label]]
        )
        hidden = np.maximum(joined @ weights + values["segment.kind.bias"], 0)
        assert score == pytest.approx(hidden @ values["segment.score"][0], abs=1e-4)


def test_dropout_hides_its_share_and_keeps_the_mean_in_training_alone():
    tape = random_tape({})
    assert (dropout(tape, Node(np.ones((100, 100), np.float32)), 0.25).value == 1).all()
    tape.start(np.random.default_rng(3))
    dropped = dropout(tape, Node(np.ones((100, 100), np.float32)), 0.25).value
    assert ((dropped == 0).mean(), dropped.mean()) == pytest.approx((0.25, 1), abs=0.02)


@pytest.mark.parametrize("name", ["sgd", "adam"])
def test_the_first_step_follows_the_clipped_gradient(name):
    network, values, example = small_case("nn-crf", optimiser=name, learning_rate=0.1, clip=0.5, epochs=2)
    tape = Tape(cpu, network.layout, values.copy(), training=True)
    backpropagate(network, tape, example, None)
    gradient = tape.gradient_buffer * 0.5 / np.linalg.norm(tape.gradient_buffer)
    Optimiser(network.settings, tape).step(1, 1.0)
    moved, clear = (values - tape.buffer)[: len(gradient)], np.abs(gradient) > 1e-4
    expected = 0.1 / 1.1 * gradient if name == "sgd" else 0.1 / 2 * np.sign(gradient)
    assert moved[clear] == pytest.approx(expected[clear], rel=0.02)
    assert not moved[gradient == 0].any()


@pytest.mark.parametrize(
    "sizes", [(1, 1, 1), (7, 0, 5), (5, 33, 47), (13, 161, 64), (8, 159, 16), (9, 319, 17), (250, 500, 113)]
)
@pytest.mark.parametrize("tiles", [product.wide_tiles, product.narrow_tiles], ids=["wide", "narrow"])
def test_our_matrix_product_is_numpys_at_every_edge_of_a_tile(sizes, tiles):
    (rows, inner, columns), generator = sizes, np.random.default_rng(0)
    left, right = (generator.normal(size=(inner, size)).astype(np.float32) for size in (rows, columns))
    for given in (left.T, left.T.copy()):
        guarded = np.full((rows + 1, columns), 7, np.float32)
        product._multiply(tiles, given, right, guarded[:-1])
        assert guarded[:-1] == pytest.approx(given @ right, abs=1e-3)
        assert (guarded[-1] == 7).all()


def test_a_training_step_is_the_same_with_the_products_of_either_kind_of_processor(monkeypatch):
    network, values, example = small_case("srnn")
    gradients = []
    for tiles in (product.wide_tiles, product.narrow_tiles):
        monkeypatch.setattr(product, "TILES", tiles)
        backpropagate(network, tape := Tape(cpu, network.layout, values, training=True), example, None)
        gradients.append(tape.gradient_buffer)
    assert gradients[0] == pytest.approx(gradients[1], abs=1e-4) and gradients[0].any()
