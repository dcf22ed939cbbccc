"""The models that go beyond the papers."""

from eval.reports.markdown import difference, section, table
from eval.reports.records import Records

_CORPORA = ("pku", "msr")
_MODELS = {"lexicon-crf": ("closed", "matching"), "accurate": ("open", "lexicon-crf")}


def page(records: Records) -> list[str]:
    return [
        "# Beyond the papers",
        "Made by `make reproduce-ours`. The bundled models' scores are with the [benchmarks](bench.md), "
        "and what they gain from learning a domain is in [docs/domains.md](../docs/domains.md).",
        _models(records),
    ]


def _models(records: Records) -> str:
    rows = [
        [
            f"`{name}`",
            track,
            records.title(corpus),
            *(records.f(f"{corpus}-{name}", part) for part in ("dev", "test")),
            records.percent(f"{corpus}-{name}", "test", "oov_recall"),
            f"{difference(records.get(f'{corpus}-{name}', 'against', f'{corpus}-{other}'))} on `{other}`",
        ]
        for name, (track, other) in _MODELS.items()
        for corpus in _CORPORA
    ]
    return section(
        "Our configurations",
        table(["", "track", "corpus", "dev F", "test F", "OOV R", "gain (95% interval)"], rows),
        "Development F is of a model trained on the first nine tenths of the training file, and test F of "
        "one trained on all of it. The open track uses jieba's word list and vectors learnt from raw text.",
        records.editions(*_CORPORA),
    )
