"""The models that go beyond the papers."""

from collections.abc import Sequence

from eval.reports.markdown import difference, number, section, table
from eval.reports.records import Records


def page(records: Records) -> list[str]:
    return [
        "# Beyond the papers",
        "Made by `make reproduce-ours`. The bundled models' scores are with the [benchmarks](bench.md), "
        "and what they gain from learning a domain is in [docs/domains.md](../docs/domains.md).",
        section(
            "Words",
            _runs(records, ("pku", "msr"), {"lexicon-crf": "matching", "accurate": "lexicon-crf"}),
            "Development F is of a model trained on the first nine tenths of the training file, and test F "
            "of one trained on all of it. The open track uses jieba's word list and vectors learnt from "
            "raw text.",
            records.editions("pku", "msr"),
        ),
        section(
            "Chinese entities",
            _runs(
                records,
                ("msra", "resume"),
                {"default": "", "lexicon-crf": "default", "accurate": "lexicon-crf"},
            ),
            "Each is scored through `find`, on raw text. `default` is `segmenter train` with nothing but "
            "the corpus. The open track uses the ten word lists of `eval/experiments.yaml`, and `accurate` "
            "vectors from raw text too. MSRA's development split is the last tenth of its training file, "
            "which `accurate` never trains on. The lattice LSTM (Zhang & Yang 2018) has 93.18 on MSRA, and "
            "94.46 on Resume.",
        ),
        _parts_of_speech(records),
    ]


def _runs(records: Records, corpora: Sequence[str], baselines: dict[str, str]) -> str:
    rows = [
        [
            f"`{name}`",
            "open" if records.get(run := f"{corpus}-{name}", "outside_resources") else "closed",
            records.title(corpus),
            *(records.f(run, part) for part in ("dev", "test")),
            records.percent(run, "test", "oov_recall"),
            other and f"{difference(records.get(run, 'against', f'{corpus}-{other}'))} on `{other}`",
        ]
        for corpus in corpora
        for name, other in baselines.items()
    ]
    return table(["", "track", "corpus", "dev F", "test F", "OOV R", "gain (95% interval)"], rows)


def _parts_of_speech(records: Records) -> str:
    corpora = {"gsd": "GSDSimp's XPOS", "pfr": "PFR, January 1998"}
    rows = [
        [title, *(records.percent("pos", key, part) for part in ("dev", "test"))]
        for key, title in corpora.items()
    ]
    ours, theirs = (number(records.percent("pos", "bundled", key)) for key in ("ours", "jieba"))
    return section(
        "Parts of speech",
        table(["`pos`, accuracy on the gold words", "dev", "test"], rows),
        "These use nothing but the corpus. PFR's development split is its ninth tenth, and its test set "
        "its last.",
        f"The bundled tagger never saw PFR. On that last tenth, by a tag's first letter, it has {ours} and "
        f"`jieba.posseg` {theirs}. That is on the {number(records.get('pos', 'bundled', 'words'), ',')} "
        "words that jieba cuts right, without punctuation. Its errors on the ninth tenth were studied, and "
        "the last was scored twice: before and after it was taught the closed classes.",
    )
