"""The papers' claims at a glance. Each verdict follows from the records, by the test in its row."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from eval.reports.liu import COMPOSERS
from eval.reports.ma import seeded, slowdown
from eval.reports.markdown import section, table
from eval.reports.records import TITLES, Records, published

_LIU_CORPORA = ("pku", "msr", "conll2003")
# A difference in F that counts as none: about two of Emerson's half-widths on PKU.
_NEAR = 0.3


class Claim(NamedTuple):
    """`holds` is asked of each named figure. A figure is None if a run is missing."""

    text: str
    test: str
    figures: dict[str, float | None]
    holds: Callable[[float], bool]
    style: str = "+.2f"

    def row(self) -> list[str]:
        known = {name: value for name, value in self.figures.items() if value is not None}
        passed = sum(map(self.holds, known.values()))
        verdict = "**held**" if passed == len(known) else "**in part**" if passed else "**did not hold**"
        if len(known) < len(self.figures):
            verdict = f"{verdict}, so far as run" if known else "not run"
        shown = "; ".join(f"{name} {value:{self.style}}".strip() for name, value in known.items())
        return [self.text, verdict, self.test, shown]


def page(records: Records) -> list[str]:
    header = ["claim", "here", "test", "ours"]
    return [
        "# Results",
        "Which of the two papers' claims held. The full tables are on four pages: [Ma & Hinrichs](ma.md), "
        "[Liu et al.](liu.md), [beyond the papers](ours.md) and [benchmarks](bench.md). `make publish` "
        "makes them all from the records in `runs/`, `vectors/` and `bench/`, each of which names its "
        "commit and hardware.",
        section("Ma & Hinrichs 2015, on PKU", table(header, map(Claim.row, _ma(records)))),
        section(
            "Liu et al. 2016",
            table(header, map(Claim.row, _liu(records))),
            "Our neural models train for a few epochs where the paper's had up to 30, on far less raw "
            "text, and these verdicts rest on one seed. Differences of a few tenths say little about the "
            "architectures. Our SCNN has a full filter, which may be why it does not fail as the paper's "
            "does.",
            records.editions("pku", "msr"),
        ),
    ]


def _less(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else first - second


def _ma(records: Records) -> Iterator[Claim]:
    def changes(**runs: str) -> dict[str, float | None]:
        return {
            name.replace("_", " "): _less(records.f(f"pku-matching-{run}"), records.f("pku-matching"))
            for name, run in runs.items()
        }

    def near(change: float) -> bool:
        return abs(change) <= _NEAR

    def lower(change: float) -> bool:
        return change < 0

    paper, seeds = published()["ma"], {f"seed {n}": records.f(seeded("pku", n)) for n in (1, 2, 3)}
    yield Claim("F is 95.1", f"within {_NEAR}", seeds, lambda f: near(f - 95.1), ".2f")
    rival = paper["table4"]["Pei et al. 2014"]["pku"][0]
    yield Claim(
        "It beats earlier closed-track embedding models",
        f"F above {rival}",
        seeds,
        lambda f: f > rival,
        ".2f",
    )
    first = {"": records.percent("pku-matching", "whole_curve", 0, "test")}
    early = paper["first_epoch"]["pku"]
    yield Claim(
        f"One epoch gives F {early}", f"at most {_NEAR} lower", first, lambda f: f >= early - _NEAR, ".2f"
    )
    groups = changes(actions="no-action", unigrams="no-unigram", bigrams="no-bigram")
    yield Claim("Each group of features helps", "F falls without it", groups, lower)
    alone = {name: _less(records.f(f"pku-{run}"), f) for name, run, f in paper["table6"][5:8]}
    yield Claim(
        "One group alone scores as in Table 6",
        f"at most {_NEAR} lower",
        alone,
        lambda change: change >= -_NEAR,
    )
    yield Claim(
        "L2 and hybrid matching help", "F falls without it", changes(L2="no-l2", hybrid="no-hybrid"), lower
    )
    sizes = changes(**{"30": "size-30", "100": "size-100"})
    yield Claim(
        "Embeddings of 50 beat other sizes", "F falls by over 0.1", sizes, lambda change: change < -0.1
    )
    yield Claim("A window of 3 is comparable", f"within {_NEAR}", changes(_="window-3"), near)
    rates = changes(**{rate: f"rate-{rate}" for rate in ("0.04", "0.07", "0.15")})
    yield Claim("The learning rate matters little", f"within {_NEAR}", rates, near)
    yield Claim("Pre-training adds little", f"within {_NEAR}", changes(_="pretrained"), near)
    exact = changes(CRF_training="viterbi", Viterbi_decoding="viterbi-search")
    yield Claim(
        "Exact search is no more accurate", "F rises by under 0.1", exact, lambda change: change < 0.1
    )
    times = {each: slowdown(records, "matching-viterbi", each) for each in ("training", "decoding")}
    yield Claim("Greedy search is faster", "exact takes longer, times", times, lambda ratio: ratio > 1, ".1f")


def _liu(records: Records) -> Iterator[Claim]:
    def gains(better: str, worse: str, corpora: Sequence[str], part: str = "test") -> dict[str, float | None]:
        """`{}` in a name stands for each composer."""
        names = COMPOSERS if "{}" in better + worse else ("",)
        return {
            f"{TITLES[corpus]} {name}".strip(): _less(
                *(records.f(f"{corpus}-{run.format(name)}", part) for run in (better, worse))
            )
            for corpus, name in product(corpora, names)
        }

    def higher(change: float) -> bool:
        return change > 0

    words, entities = _LIU_CORPORA[:2], _LIU_CORPORA[2:]
    semb = ("{}-semb", "{}-longer")
    yield Claim(
        "Segment embeddings add about 2 for words",
        "F rises by 1.5",
        gains(*semb, words),
        lambda change: change >= 1.5,
    )
    yield Claim("They help for entities", "F rises", gains(*semb, entities), higher)
    yield Claim(
        "With them, the semi-CRF beats the sparse CRF",
        "F is higher",
        gains("{}-semb", "sparse-crf", _LIU_CORPORA),
        higher,
    )
    yield Claim(
        "Without them, the sparse CRF is better for words",
        "F is higher",
        gains("sparse-crf", "{}", words),
        higher,
    )
    yield Claim(
        "A CRF beats tagging each unit alone",
        "F is higher",
        gains("nn-crf", "nn-labeler-alone", _LIU_CORPORA),
        higher,
    )
    yield Claim("A semi-CRF beats that CRF for words", "F is higher", gains("{}", "nn-crf", words), higher)
    yield Claim(
        "SCONCATE is comparable to SRNN",
        "within 0.7, as in the paper",
        gains("sconcate", "srnn", _LIU_CORPORA),
        lambda change: abs(change) <= 0.7,
    )
    yield Claim(
        "SCNN is far worse for words",
        "F is lower by 5",
        gains("scnn", "sconcate", words),
        lambda change: change <= -5,
    )
    tuning = ("{}-homo-tuned", "{}-homo-fixed")
    yield Claim(
        "Fine-tuning the segment vectors helps on MSR",
        "development F rises",
        gains(*tuning, ["msr"], "dev"),
        higher,
    )
    yield Claim(
        "It hurts for entities",
        "development F falls",
        gains(*tuning, entities, "dev"),
        lambda change: change < 0,
    )
    yield Claim(
        "Random segment vectors overfit badly for entities",
        "development F falls by 5",
        gains("sconcate-random", "sconcate-longer", entities, "dev"),
        lambda change: change <= -5,
    )
    yield Claim(
        "HETERO vectors beat HOMO, when fixed",
        "development F is higher",
        gains("{}-hetero-fixed", "{}-homo-fixed", _LIU_CORPORA, "dev"),
        higher,
    )
