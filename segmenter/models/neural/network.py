"""The architecture: which layers there are, and in what order."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import add
from typing import Any

import numpy as np

from segmenter.models.chain import gold_tags, tag_scheme, unit_labels
from segmenter.models.neural.inputs import SEGMENT_VECTORS, UNIT_VECTORS, Inputs, Rows
from segmenter.models.neural.layers.composers import COMPOSERS, composer_shapes
from segmenter.models.neural.layers.dropout import dropout
from segmenter.models.neural.layers.embedding import embed
from segmenter.models.neural.layers.linear import linear, linear_shapes
from segmenter.models.neural.layers.lstm import along_sentences, bilstm, bilstm_shapes
from segmenter.models.neural.layers.segment_scores import segment_score_shapes, segment_scores
from segmenter.models.neural.layers.spelling import spelling, spelling_shapes
from segmenter.models.neural.parameters import Layout, Shape
from segmenter.models.neural.settings import Settings
from segmenter.models.neural.tape import Node, Tape
from segmenter.native.arrays import Bytes, Ints, Longs


class Network:
    """Holds no weights: those come with the tape. `vector_sizes` has the width of each table of phrases."""

    def __init__(
        self, settings: Settings, inputs: Inputs, entity_types: int, vector_sizes: Mapping[str, int]
    ) -> None:
        self.settings, self.inputs, self.entity_types = settings, inputs, entity_types
        self.scheme = tag_scheme(entity_types)
        shapes = {
            f"input.{name}": Shape((inputs.table_size(name), size), "table")
            for name, size in inputs.tables.items()
        }
        for name, size in vector_sizes.items():
            tuned = name == SEGMENT_VECTORS and (settings.tune_segments or settings.random_segments > 0)
            shapes[name] = Shape((len(inputs.phrases[name]), size), "table" if tuned else "fixed")
        shapes |= spelling_shapes(inputs.spelling_size) if inputs.spelling_size else {}
        shapes |= linear_shapes("unit", inputs.width(vector_sizes.get(UNIT_VECTORS, 0)), settings.unit_size)
        for layer in range(settings.layers):
            shapes |= bilstm_shapes(
                f"lstm{layer}",
                2 * settings.hidden_size if layer else settings.unit_size,
                settings.hidden_size,
            )
        shapes |= linear_shapes("encoded", 2 * settings.hidden_size, settings.hidden_size)
        if settings.output == "segments":
            shapes |= composer_shapes(
                settings.composer, settings.hidden_size, settings.composed_size, settings.longest
            )
            shapes |= segment_score_shapes(settings, entity_types + 1, vector_sizes.get(SEGMENT_VECTORS, 0))
        else:
            shapes |= linear_shapes("tags", settings.hidden_size, len(self.scheme.labels))
            # The labeller's transitions stay at zero, and only keep its tags in a possible order.
            shapes["transitions"] = Shape((len(self.scheme.pairs),))
        self.layout = Layout(shapes)

    def training_bytes(self, units: int) -> int:
        """Roughly: each parameter with its gradient, moments and copies, and one batch's activations."""
        settings, ends = self.settings, self.layout.ends
        held = (
            self.layout.shapes["unit"].size[0]
            + settings.unit_size
            + 20 * settings.layers * settings.hidden_size
        )
        if settings.output == "segments":
            composing = 16 if settings.composer == "srnn" else 2
            held += settings.longest * (composing * settings.composed_size + settings.segment_size)
        return 4 * settings.members * (2 * ends["fixed"] + 7 * ends["table"] + 3 * units * held)

    def segment_rows(self, rows: Rows, starts: Longs) -> Ints | None:
        phrases = self.inputs.phrases.get(SEGMENT_VECTORS)
        return phrases.rows(rows.codes, starts, self.settings.longest) if phrases else None

    def scores(self, tape: Tape, rows: Rows, starts: Longs, segment_rows: Ints | None) -> Node:
        """(N, tags), or for a semi-CRF (L N, labels)."""
        settings, walks = self.settings, along_sentences(starts)
        spelled = [] if rows.letters is None else spelling(tape, rows.letters)
        x = linear(tape, "unit", dropout(tape, embed(tape, [*rows.lookups, *spelled]), settings.dropout))
        for layer in range(settings.layers):
            x = dropout(tape, bilstm(tape, f"lstm{layer}", x, walks), settings.dropout)
        x = linear(tape, "encoded", x)
        if settings.output != "segments":
            return linear(tape, "tags", x, relu=False)
        composed = COMPOSERS[settings.composer](tape, x, settings.longest)
        return segment_scores(
            tape, composed, settings.longest, None if segment_rows is None else segment_rows.ravel()
        )

    def loss(self, tape: Tape, scores: Node, gaps: Bytes, gold: Bytes, starts: Longs) -> Any:
        """The sentences' summed negative log-likelihood, on the device. It starts the scores' gradient."""
        device, put = tape.device, tape.xp.asarray
        if self.settings.output == "segments":
            scores.gradient = tape.zeros(*scores.value.shape)
            grid = (self.settings.longest, len(gold), -1)
            return device.semi_crf_loss(
                scores.value.reshape(grid), put(gaps), put(gold), put(starts), scores.gradient.reshape(grid)
            )
        scores.gradient, tags = scores.value, put(gold_tags(gold, self.entity_types))
        if self.settings.output == "softmax":
            return device.softmax_loss(scores.value, tags)
        return device.chain_crf_loss(
            self.scheme,
            scores.value,
            tape.values["transitions"],
            tags,
            put(starts),
            tape.gradients["transitions"],
        )

    def decode(self, tapes: Sequence[Tape], rows: Rows, gaps: Bytes, starts: Longs) -> Bytes:
        """The best labels by the summed scores of the members, each of which has a tape."""
        device, put, segment_rows = tapes[0].device, tapes[0].xp.asarray, self.segment_rows(rows, starts)
        for tape in tapes:
            tape.start()
        scores = reduce(add, (self.scores(tape, rows, starts, segment_rows).value for tape in tapes))
        if self.settings.decoder == "alone":
            return unit_labels(self.scheme, device.to_host(scores), gaps)
        if self.settings.output == "segments":
            labels = device.best_segments(
                scores.reshape(self.settings.longest, len(gaps), -1), put(gaps), put(starts)
            )
        else:
            transitions = reduce(add, (tape.values["transitions"] for tape in tapes))
            labels = device.best_tags(self.scheme, scores, transitions, put(gaps), put(starts))
        return np.asarray(device.to_host(labels))
