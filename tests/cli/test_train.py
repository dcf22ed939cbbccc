import pytest
import yaml

from tests import samples


@pytest.fixture
def corpus(write):
    return write("corpus.txt", samples.as_lines(samples.sentences(100)))


def test_a_trained_model_cuts_and_describes_itself(corpus, run, write, tmp_path):
    model, lexicon = tmp_path / "models" / "mine", write("words.txt", "地球仪 3 n\n")
    options = ["--set", "epochs=2", "--seed", 7, "--dev", corpus, "--lexicon", lexicon]
    result = run("train", corpus, "-o", model, *options)
    assert (
        (result.status, result.out) == (0, "")
        and "epoch 2: loss" in result.err
        and "development F" in result.err
    )
    assert run("cut", write("text", "老师在公园看书"), "-m", model).out == "老师 在 公园 看 书\n"
    info = yaml.safe_load(run("info", model).out)
    assert (info["name"], info["seed"], info["config"]["epochs"]) == ("lexicon-crf", 7, 2)


def test_info_shows_a_bundled_models_terms(run):
    assert "FOR NON-COMMERCIAL RESEARCH ONLY" in run("info").out
    assert "CC BY-SA 4.0" in run("info", "gsd").out


def test_a_bad_option_is_refused_before_any_work(corpus, run, tmp_path):
    model = tmp_path / "model"
    assert run("train", corpus, "-o", corpus).refused("is also an input")
    assert run("train", corpus, "-o", tmp_path).refused("is a folder")
    assert run("train", corpus, "-o", model, "--set", "epochs").refused("KEY=VALUE")
    assert run("train", corpus, "-o", model, "--set", "epoch=2").refused("did you mean 'epochs'")
    assert run("train", corpus, "-o", model, "--init", "pku", "--config", "srnn").refused("leave out 'srnn'")
    assert run("train", corpus).refused("required", "--output")
    assert not model.exists()
