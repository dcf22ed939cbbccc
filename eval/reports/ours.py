"""The models that go beyond the papers, and adapting to a domain."""

from eval.domains import DOMAINS, GIVEN
from eval.reports.markdown import difference, number, section, table
from eval.reports.records import Records

_CORPORA = ("pku", "msr")
_MODELS = {"lexicon-crf": ("closed", "matching"), "accurate": ("open", "lexicon-crf")}
_METHODS = {
    "none": "nothing",
    "words": "`--words`",
    "hints": "`--hints`",
    "adapt": "`adapt`",
    "init": "`--init`",
    "init-adapt": "`--init`, then `adapt`",
}


def page(records: Records) -> list[str]:
    return [
        "# Beyond the papers",
        "Made by `make reproduce-ours`. The bundled models' scores are with the [benchmarks](bench.md).",
        _models(records),
        _adapting(records) + "\n\n" + _methods(records) if records.get("domains") else "",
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


def _adapting(records: Records) -> str:
    scores = {
        domain: [records.percent("domains", domain, "f", method, "all") for method in ("none", "adapt")]
        for domain in DOMAINS
    } | {"PKU": [records.percent("domains", "pku", method) for method in ("none", "adapt")]}
    rows = [[name, before, after, _gain(before, after)] for name, (before, after) in scores.items()]
    return section(
        "`adapt`, on each domain's own text",
        table(["F", "bundled `pku`", "adapted", "gain"], rows),
        "These figures are transductive: `adapt` reads the text that is then scored, without its boundaries, "
        "and for dermatology a larger raw file too. The two domains have no development split, and the "
        "settings of `adapt` and `--init` were chosen while looking at them, so expect less elsewhere.",
    )


def _methods(records: Records) -> str:
    def cell(domain: str, method: str, part: str) -> str:
        before, after = (records.percent("domains", domain, "f", each, part) for each in ("none", method))
        return number(after) + (f" ({_gain(before, after)})" if method != "none" else "")

    rows = [
        [label, *(cell(domain, method, part) for domain in DOMAINS for part in ("others", "pku"))]
        for method, label in _METHODS.items()
    ]
    sizes = " and ".join(str(records.get("domains", domain, "listed_words")) for domain in DOMAINS)
    return section(
        "Four ways to teach the bundled `pku` a domain",
        table(["F", *(name for domain in DOMAINS for name in (domain, "PKU afterwards"))], rows),
        f"`--init` trains on a domain's first {GIVEN} sentences. `--words` and `--hints` get the words that "
        f"the model misses in those ({sizes}). All are scored on the domain's other sentences.",
    )


def _gain(before: float | None, after: float | None) -> str:
    return number(before and after and after - before, "+.2f")
