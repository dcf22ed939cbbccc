import tracemalloc

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import segmenter
from segmenter import SegmenterError
from segmenter.models.neural import batching
from segmenter.models.neural.batching import WINDOW, windows
from tests import samples

SMALL = samples.SMALL_NETWORK


@pytest.mark.parametrize("config", ["sconcate", "accurate"])
def test_a_resumed_run_equals_an_unbroken_one(config, tmp_path):
    def train(**options):
        return segmenter.train(
            samples.sentences(60), config, settings=SMALL, dev=samples.sentences(9, 1), **options
        )

    def interrupt(share):
        if share > 0.4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(checkpoint=tmp_path / "checkpoint", progress=interrupt)
    with pytest.raises(SegmenterError, match="other data or settings"):
        train(checkpoint=tmp_path / "checkpoint", seed=2)
    shares = []
    train(checkpoint=tmp_path / "checkpoint", progress=shares.append).save(tmp_path / "resumed")
    train().save(tmp_path / "unbroken")
    assert min(shares) > 1 / 3
    assert (tmp_path / "resumed").read_bytes() == (tmp_path / "unbroken").read_bytes()


def test_training_stops_early_and_keeps_the_best_epoch():
    contrary = [list("".join(words)) for words in samples.sentences(20, 1)]
    settings = SMALL | {"epochs": 30, "patience": 2, "learning_rate": 0.003}
    model = segmenter.train(samples.sentences(60), "nn-labeler", settings=settings, dev=contrary)
    curve = [point["dev"] for point in model.info["curve"]]
    assert len(curve) < 30 and curve[-3] == max(curve) > max(curve[-2:])
    model = segmenter.Segmenter(model._trained, rules=False)
    assert segmenter.score(contrary, model.cut_many(map("".join, contrary))).f == pytest.approx(max(curve))


def test_a_sentence_with_a_word_longer_than_any_segment_is_still_learnt():
    gold = [["研究", "生命", "中央人民图书馆", "的", "地图"]] * 40
    assert segmenter.train(gold, "sconcate", settings=SMALL).cut("".join(gold[0]))[:2] == gold[0][:2]


def test_windows_keep_each_unit_once():
    firsts, lengths, kept_firsts, kept_lengths = windows(np.cumsum([0, 0, 1, WINDOW, WINDOW + 1, 0, 3000]))
    assert kept_firsts.tolist() == [0, *np.cumsum(kept_lengths)[:-1]]
    assert kept_lengths.sum() == 2 * WINDOW + 3002 and lengths.max() <= WINDOW
    assert (firsts <= kept_firsts).all() and (kept_firsts + kept_lengths <= firsts + lengths).all()


def test_windows_give_the_words_that_the_whole_line_would(trained, monkeypatch):
    text = samples.as_lines(samples.sentences(60, 1), "").replace("\n", "")
    in_windows = trained("srnn").cut(text)
    monkeypatch.setattr(batching, "WINDOW", len(text))
    assert segmenter.score([trained("srnn").cut(text)], [in_windows]).f > 0.99


def test_the_networks_memory_does_not_grow_with_a_line(trained):
    text, model = "老师在公园看了新的地图。" * 8000, trained("srnn")
    model.cut(text[:20_000])
    tracemalloc.start()
    words = model.cut(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "".join(words) == text
    assert peak < 400 * len(text)  # The activations alone would take 3,000 bytes a character.


@pytest.mark.parametrize("tune", [False, True])
def test_segment_vectors_teach_words_that_training_never_saw(tune, write):
    generator, characters = np.random.default_rng(0), list("甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉")
    words = sorted({"".join(generator.choice(characters, generator.integers(2, 4))) for _ in range(150)})
    vectors = write("vectors.txt", "".join(f"{word} 1 {generator.normal(0, 0.1)}\n" for word in words))
    gold, unseen = (
        [generator.choice(part, 5).tolist() for _ in range(300)] for part in (words[::2], words[1::2])
    )

    def f(**options):
        model = segmenter.train(
            gold, "sconcate", settings=SMALL | {"tune_segments": tune, "epochs": 3}, **options
        )
        return segmenter.score(unseen, model.cut_many(map("".join, unseen))).f

    assert f(segment_vectors=vectors) > f() + 0.2


def test_training_keeps_blas_to_one_thread_and_then_gives_the_others_back():
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    seen = []
    with threadpool_limits(2, "blas"):
        before = threads()
        segmenter.train(samples.sentences(5), "nn-crf", progress=lambda share: seen.append(threads()))
        assert seen[0] <= {1} and threads() == before
