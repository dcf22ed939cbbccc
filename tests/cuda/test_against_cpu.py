import types

import numpy as np
import pytest

import segmenter
from segmenter.models.neural import cpu
from tests.cuda.steps import CASES, TINY, step
from tests.models.neural.networks import WORDS

KERNELS = [name for name in cpu.__all__ if name not in ("DECODING_UNITS", "NAME", "to_host", "xp", "zeros")]


def mapped(convert, value):
    """A copy of a kernel's argument, which may be a named tuple of arrays."""
    if isinstance(value, tuple):
        return type(value)(*(mapped(convert, item) for item in value))
    return convert(value) if hasattr(value, "shape") and value.shape else value


def arrays_in(values):
    for value in values:
        if isinstance(value, tuple):
            yield from arrays_in(value)
        elif value is not None:
            yield np.asarray(value, float)


def checking_device(gpu, checked):
    """The CPU, with each kernel run on the GPU too, from the same inputs."""

    def twinned(name):
        def call(*arguments):
            if name == "lstm":  # The CPU's never reads the rows that no step writes.
                arguments[5].previous[:] = 0
            hosted = 1 if name in ("best_tags", "chain_crf_loss") else 0
            copies = [*arguments[:hosted], *(mapped(gpu.xp.array, each) for each in arguments[hosted:])]
            theirs, ours = getattr(gpu, name)(*copies), getattr(cpu, name)(*arguments)
            found = [mapped(gpu.to_host, each) for each in copies]
            found.append(None if theirs is None else gpu.to_host(theirs))
            for got, wanted in zip(arrays_in(found), arrays_in([*arguments, ours]), strict=True):
                np.testing.assert_allclose(got, wanted, rtol=1e-3, atol=1e-4, err_msg=name)
            checked.add(name)
            return ours

        return call

    return types.SimpleNamespace(
        xp=np, to_host=np.asarray, zeros=np.zeros, **{name: twinned(name) for name in KERNELS}
    )


def test_each_kernel_leaves_what_its_cpu_twin_does(gpu, tmp_path):
    checked = set()
    for config, entities, optimiser in CASES:
        step(checking_device(gpu, checked), config, tmp_path if entities else None, optimiser)
    assert checked == set(KERNELS)


@pytest.mark.parametrize(("config", "entities", "optimiser"), CASES)
def test_a_whole_training_step_matches_the_cpu(gpu, config, entities, optimiser, tmp_path):
    folder = tmp_path if entities else None
    labels, loss, gradient, values = step(gpu, config, folder, optimiser)
    wanted = step(cpu, config, folder, optimiser)
    assert labels.tolist() == wanted[0].tolist()
    assert loss == pytest.approx(wanted[1], rel=1e-4)
    np.testing.assert_allclose(gradient, wanted[2], rtol=1e-3, atol=1e-4)
    # Adam's first step is as long for a gradient of rounding error as for a real one.
    clear = np.flatnonzero(np.abs(wanted[2]) > 1e-4)
    np.testing.assert_allclose(values[clear], wanted[3][clear], atol=1e-5)


def test_a_model_file_is_of_one_form_whichever_device_made_it(gpu, tmp_path):
    files = {}
    for device in ("cpu", "cuda"):
        settings = TINY | {"epochs": 1, "optimiser": "sgd", "longest": 3, "members": 2}
        segmenter.train(WORDS, "sconcate", settings=settings, device=device).save(tmp_path / f"{device}.npz")
        files[device] = np.load(tmp_path / f"{device}.npz")
    assert files["cpu"].files == files["cuda"].files
    for name in set(files["cpu"].files) - {"header"}:
        np.testing.assert_allclose(files["cuda"][name], files["cpu"][name], atol=1e-4)
    cuts = [segmenter.load(tmp_path / "cuda.npz", device=device).cut("猫看书。") for device in files]
    assert cuts[0] == cuts[1]
