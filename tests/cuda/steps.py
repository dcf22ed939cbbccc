"""One training step and one decoding of each model, on any device."""

import numpy as np

from segmenter.models.neural.optimiser import Optimiser
from segmenter.models.neural.tape import Tape
from segmenter.models.neural.trainer import backpropagate
from tests import samples
from tests.models.neural.networks import small_case

TINY = {"unit_size": 4, "hidden_size": 3, "composed_size": 2, "segment_size": 4, "tune_segments": True}
CASES = [(config, entities, "adam") for config in samples.NEURAL for entities in (False, True)]
CASES.append(("sconcate", False, "sgd"))


def step(device, config, folder, optimiser):
    """The labels under a random mask, the loss, the gradient, and the parameters after the step."""
    network, values, example = small_case(config, folder, **TINY, optimiser=optimiser)
    tape = Tape(device, network.layout, device.xp.array(values), training=True)
    gaps = samples.random_mask(np.random.default_rng(2), len(example.gaps))
    gaps[example.starts[:-1]] = example.gaps[example.starts[:-1]]
    labels = network.decode([tape], example.rows, gaps, example.starts)
    loss = float(backpropagate(network, tape, example, np.random.default_rng(3)))
    gradient = np.array(device.to_host(tape.gradient_buffer))
    Optimiser(network.settings, tape).step(len(example.starts) - 1, 1)
    return labels, loss, gradient, np.array(device.to_host(tape.buffer))
