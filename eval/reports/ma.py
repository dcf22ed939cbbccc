"""Ma & Hinrichs 2015."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from eval.reports.markdown import difference, number, section, table
from eval.reports.plots import OTHER, OURS, image, panels
from eval.reports.records import TITLES, Records, published

CORPORA = ("pku", "msr")
_MEASURES = {"precision": "P", "recall": "R", "f": "F", "oov_recall": "OOV R"}


def page(records: Records, seeds: Sequence[int] = (1, 2, 3)) -> list[str]:
    paper = published()["ma"]
    return [
        "# Ma & Hinrichs 2015: embedding matching",
        "Made by `make reproduce-ma`. Settings are chosen on the last tenth of the training file, and the "
        "final model trains on all of it. Scores are on the test sets, with seed 1 unless a row names more.",
        _table2(records),
        table3(records, seeds),
        _table4(records),
        _table5(records),
        section(
            "Table 6: features, on PKU",
            _variants(records, paper["table6"]),
            "With the paper's two action features alone we fall short of its figure. The authors' program "
            "also joins the last action to a bigram, and that closes most of the gap, so the paper's row "
            "probably had it.",
        ),
        _figure2(records),
        section(
            "Section 4.5: analysis, on PKU",
            _variants(records, paper["analysis"]),
            "† Uses raw text. The paper gives the loss without hybrid matching as about 0.15. Ours is "
            "larger, and stays so on the sentences that have no unseen character; its cause is not known.",
        ),
        _exact_search(records),
    ]


def seeded(corpus: str, seed: int) -> str:
    return f"{corpus}-matching" + (f"-seed{seed}" if seed > 1 else "")


def table3(records: Records, seeds: Sequence[int]) -> str:
    rows: list[list[Any]] = [
        [f"{name} (quoted)", *(number(value, ".1f") for corpus in CORPORA for value in figures[corpus])]
        for name, figures in published()["ma"]["table3"].items()
    ]
    ours = {
        seed: [records.percent(seeded(corpus, seed), "test", key) for corpus in CORPORA for key in _MEASURES]
        for seed in seeds
        if any(records.get(seeded(corpus, seed)) for corpus in CORPORA)
    }
    rows += [[f"**Ours**, seed {seed}", *figures] for seed, figures in ours.items()]
    if len(ours) > 1:
        columns: Any = zip(*ours.values(), strict=True)
        rows.append(
            [f"**Ours**, mean of {len(ours)}", *(None if None in each else mean(each) for each in columns)]
        )
    header = [
        f"{records.title(corpus)} {name}" if name == "P" else name
        for corpus in CORPORA
        for name in _MEASURES.values()
    ]
    intervals = [
        f"{TITLES[corpus]} ±{width:.2f}"
        for corpus in CORPORA
        if (width := records.percent(seeded(corpus, seeds[0]), "test", "ci"))
    ]
    return section(
        "Table 3: embedding-based segmenters",
        table(["", *header], rows),
        "† Uses outside text; ours is closed track. Emerson's 95% intervals for our F: "
        f"{', '.join(intervals)}.",
        records.editions(*CORPORA),
    )


def _table2(records: Records) -> str:
    rows = [
        [
            key.replace("_", " "),
            *(
                number(size, ",")
                for corpus in CORPORA
                for size in (records.get(f"{corpus}-matching", "corpus", key), sizes[corpus])
            ),
        ]
        for key, sizes in published()["ma"]["table2"].items()
    ]
    header = [name for corpus in CORPORA for name in (records.title(corpus), "paper")]
    return section("Table 2: the training corpora", table(["", *header], rows))


def _table4(records: Records) -> str:
    rows = [
        [f"{name} (quoted)", *("{:.1f} ±{:.2f}".format(*figures[corpus]) for corpus in CORPORA), "", ""]
        for name, figures in published()["ma"]["table4"].items()
    ]
    for name in ("matching", "matching-viterbi"):
        runs = {corpus: f"{corpus}-{name}" for corpus in CORPORA}
        scores = [
            f"{number(records.f(run))} ±{number(records.percent(run, 'test', 'ci'))}" for run in runs.values()
        ]
        tests = [
            difference(records.get(run, "against", f"{corpus}-matching")) for corpus, run in runs.items()
        ]
        rows.append([f"**Ours**, `{name}`", *scores, *tests])
    header = [*map(records.title, CORPORA), *(f"{TITLES[corpus]}, against greedy" for corpus in CORPORA)]
    note = "F has Emerson's 95% interval, and a difference that of a paired bootstrap over sentences."
    return section("Table 4: intervals", table(["", *header], rows), note)


def _table5(records: Records) -> str:
    rows: list[list[Any]] = [
        [f"{name} (quoted)", *(number(figures[corpus], ".1f") for corpus in CORPORA)]
        for name, figures in published()["ma"]["table5"].items()
    ]
    rows.append(["**Ours**, `matching`", *(records.f(f"{corpus}-matching") for corpus in CORPORA)])
    header = ["F", *map(records.title, CORPORA)]
    return section("Table 5: other systems", table(header, rows), "† Uses outside resources.")


def _variants(records: Records, lines: Sequence[Sequence[Any]]) -> str:
    rows = [
        [
            name,
            number(paper, "g"),
            records.f(f"pku-{run}"),
            difference(records.get(f"pku-{run}", "against", "pku-matching")),
        ]
        for name, run, paper in lines
    ]
    return table(["", "paper's F", "our F", "against the published setting (95% interval)"], rows)


def _figure2(records: Records) -> str:
    path = records.folder / "plots" / "ma-figure2.png"
    with panels(path, [records.title(corpus) for corpus in CORPORA]) as row:
        for axes, corpus in zip(row, CORPORA, strict=True):
            curve = records.get(f"{corpus}-matching", "whole_curve") or []
            axes.plot(
                [p["epoch"] for p in curve], [100 * p["test"] for p in curve], "o-", color=OURS, label="ours"
            )
            paper = [
                published()["ma"]["first_epoch"][corpus],
                published()["ma"]["table5"]["Ma & Hinrichs 2015"][corpus],
            ]
            axes.plot([1, 10], paper, "s", color=OTHER, label="paper")
            axes.set(xlabel="epoch", ylabel="test F")
            axes.legend(frameon=False, loc="lower right")
    return section("Figure 2: the learning curve", image(path, "Test F after each epoch"))


def slowdown(records: Records, run: str, activity: str) -> float | None:
    """How many times as long as the greedy model a run takes, at `training` or `decoding`."""
    greedy, other = (
        records.get(name, f"{activity}_units_per_second") for name in ("pku-matching", f"pku-{run}")
    )
    return greedy and other and greedy / other


def _exact_search(records: Records) -> str:
    rows = [
        [
            name,
            number(paper, "g"),
            records.f(f"pku-{run}"),
            *(number(slowdown(records, run, each), ".1f") for each in ("training", "decoding")),
        ]
        for name, run, paper in published()["ma"]["exact_search"]
    ]
    return section(
        "Section 6: greedy and exact search, on PKU",
        table(["", "paper's F", "our F", "training time", "decoding time"], rows),
        "Times are processor time, as ratios to greedy; the paper's were up to 7.8. Only greedy decoding "
        "has a folded predictor. CRF training takes a lower learning rate, since it diverges at the "
        "paper's.",
    )
