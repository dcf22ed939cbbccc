import numpy as np
import pytest

from segmenter.models.neural import cpu
from segmenter.models.neural.tape import Tape
from segmenter.models.neural.trainer import backpropagate
from tests import samples
from tests.models.neural.networks import small_case


@pytest.mark.parametrize("entities", [False, True], ids=["words", "entities"])
@pytest.mark.parametrize("config", samples.NEURAL)
def test_every_gradient_matches_finite_differences(config, entities, tmp_path):
    network, values, example = small_case(
        config, tmp_path if entities else None, layers=2, tune_segments=True, spelling_size=3
    )

    def loss_and_tape(buffer):
        tape = Tape(cpu, network.layout, buffer, training=True)
        return backpropagate(network, tape, example, np.random.default_rng(7)), tape

    values, generator = values.astype(np.float64), np.random.default_rng(1)
    gradients = loss_and_tape(values)[1].gradients
    for name, gradient in gradients.items():
        if (config, name) == ("nn-labeler", "transitions"):
            assert not gradient.any()
            continue
        # The chain keeps its transitions in single precision. Elsewhere, a long step crosses a ReLU's kink.
        step = 1e-3 if name == "transitions" else 1e-6
        direction = np.zeros_like(values)
        network.layout.views(direction)[name][:] = along = generator.normal(size=gradient.shape)
        rise = loss_and_tape(values + step * direction)[0] - loss_and_tape(values - step * direction)[0]
        assert np.abs(gradient).max() > 1e-6, name
        assert np.sum(gradient * along) == pytest.approx(rise / (2 * step), rel=2e-3, abs=1e-4), name
