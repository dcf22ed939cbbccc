"""Liu et al. 2016."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from eval.reports.markdown import beside, difference, number, section, table
from eval.reports.plots import OTHER, OURS, image, panels
from eval.reports.records import TITLES, Records, published

COMPOSERS = ("srnn", "sconcate")
_SHARES = {"-0": 0, "-10": 10, "-30": 30, "": 100}


def page(records: Records) -> list[str]:
    corpora = [
        corpus for corpus in ("conll2003", "ctb6", "pku", "msr") if records.get(f"{corpus}-sparse-crf")
    ]
    return [
        "# Liu et al. 2016: the neural semi-CRF",
        "Made by `make reproduce-liu`. Each cell is our F, and in brackets the paper's. Models train on "
        "the first nine tenths of the training file (CoNLL-2003 on its own split), with seed 1. The neural "
        "models use vectors learnt from raw text, and for CoNLL-2003 spaCy's too, so they are open track. "
        "[docs/models.md](../docs/models.md) lists how our training differs from the paper's. CTB6 is "
        "licensed, and has a column only when `CTB6=` names its files.",
        records.editions("pku", "msr"),
        _table2(records, corpora),
        _entity_inputs(records),
        _seeds(records),
        _table3(records, corpora),
        _table4(records, corpora),
        _comparison(records, "Table 5: other systems for entities", "table5", ["conll2003"]),
        _comparison(records, "Table 6: other systems for words", "table6", ["ctb6", "pku", "msr"]),
        _figure5(records, corpora),
        _figure6(records, corpora),
        _raw_text(records),
    ]


def _speed(records: Records, run: str) -> str:
    speed = records.get(run, "decoding_units_per_second")
    return number(speed and speed / 1000, ",.0f")


def _table2(records: Records, corpora: Sequence[str]) -> str:
    figures = published()["liu"]["table2"]
    figures = {"nn-labeler-alone": figures["nn-labeler"], **figures}
    cells = list(product(corpora, enumerate(("dev", "test"))))
    rows = [
        [
            f"`{name}`",
            *(beside(records.f(f"{corpus}-{name}", part), paper[corpus][i]) for corpus, (i, part) in cells),
            *(_speed(records, f"{corpus}-{name}") for corpus in ("conll2003", "pku")),
        ]
        for name, paper in figures.items()
    ]
    header = [f"{records.title(corpus)} dev" if part == "dev" else part for corpus, (_, part) in cells]
    return section(
        "Table 2: baselines and composers",
        table(["", *header, "tokens a ms", "characters a ms"], rows),
        "Speed is that of decoding the CoNLL-2003 and PKU test sets, in one thread's processor time. "
        "`nn-labeler-alone` takes each unit's best tag, as the paper does; `nn-labeler` searches the legal "
        "sequences of tags.",
    )


def _entity_inputs(records: Records) -> str:
    runs = {
        "our own vectors, from `segmenter embed`": "-own",
        "spaCy's vectors": "-spacy",
        "both, joined (as in every other table)": "",
        "both, and a bi-LSTM over each token's letters": "-spelling",
    }
    rows = [
        [name, *(records.f(f"conll2003-nn-crf{run}", part) for part in ("dev", "test"))]
        for name, run in runs.items()
    ]
    return section(
        "What each input adds, for `nn-crf` on CoNLL-2003",
        table(["beside shapes and parts of speech", "dev", "test"], rows),
        "spaCy's are those of `en_core_web_lg` 3.8.0, an outside resource. The settings were chosen on the "
        "development split. But they started from a prototype's, and the test set had been scored at each "
        "of that prototype's four tries.",
    )


def _seeds(records: Records) -> str:
    rows = []
    for name in ("nn-crf", "sconcate", "sconcate-longer", "sconcate-semb"):
        scores = [records.f(f"conll2003-{name}{suffix}") for suffix in ("", "-seed2", "-seed3")]
        rows.append([f"`{name}`", *scores, sum(filter(None, scores)) / 3 if all(scores) else None])
    return section("Three seeds on CoNLL-2003", table(["test F", "seed 1", "seed 2", "seed 3", "mean"], rows))


def _table3(records: Records, corpora: Sequence[str]) -> str:
    paper = published()["liu"]
    rows = [
        [f"`{name}`", *(beside(records.f(f"{corpus}-{name}", "dev"), figures[corpus]) for corpus in corpora)]
        for name, figures in paper["table3"].items()
    ]
    rows.append(
        [
            "OOV rate",
            *(
                beside(records.percent(f"{corpus}-sconcate-longer", "test", "oov_rate"), paper["oov"][corpus])
                for corpus in corpora
            ),
        ]
    )
    return section(
        "Table 3: fine-tuning the segment embeddings, on the development split",
        table(["", *map(records.title, corpora)], rows),
        "A run with segment embeddings starts from its base model's weights. So it is compared with "
        "`-longer`: the base model, trained on for as many epochs without them. The OOV rate is the share "
        "of the test set's words, or entities, that the training file lacks. The paper heads its rates as "
        "development figures, but they match the test sets.",
    )


def _table4(records: Records, corpora: Sequence[str]) -> str:
    paper, rows = published()["liu"], []
    for name in COMPOSERS:
        runs = {corpus: (f"{corpus}-{name}-longer", f"{corpus}-{name}-semb") for corpus in corpora}
        before, after = paper["table2"][name], paper["table4"][name]
        rows += [
            [
                f"`{name}-longer`",
                *(beside(records.f(base), before[corpus][1]) for corpus, (base, _) in runs.items()),
            ],
            [
                f"`{name}-semb`",
                *(beside(records.f(semb), after[corpus]) for corpus, (_, semb) in runs.items()),
            ],
            [
                "chosen on development F",
                *(
                    (records.get(semb, "chosen") or "–").rpartition(f"{name}-")[2]
                    for _, semb in runs.values()
                ),
            ],
            [
                "our gain (95% interval)",
                *(difference(records.get(semb, "against", base)) for base, semb in runs.values()),
            ],
            ["the paper's gain", *(f"{after[corpus] - before[corpus][1]:+.2f}" for corpus in corpora)],
        ]
    return section(
        "Table 4: segment embeddings, on the test set",
        table(["", *map(records.title, corpora)], rows),
        "The intervals are from a paired bootstrap over sentences. The table's baselines are those of "
        "Table 2.",
        records.untraceable("sconcate"),
    )


def _comparison(records: Records, title: str, key: str, corpora: Sequence[str]) -> str:
    rows: list[list[Any]] = [
        [f"{name} (quoted)", *(number(figures.get(corpus), "g") for corpus in corpora)]
        for name, figures in published()["liu"][key].items()
    ]
    rows += [
        [f"**Ours**, `{name}-semb`", *(records.f(f"{corpus}-{name}-semb") for corpus in corpora)]
        for name in COMPOSERS
    ]
    return section(title, table(["test F", *map(records.title, corpora)], rows))


def _figure5(records: Records, corpora: Sequence[str]) -> str:
    path = records.folder / "plots" / "liu-figure5.png"
    with panels(path, [records.title(corpus) for corpus in corpora] or [""], (4.2, 3.3)) as row:
        for axes, corpus in zip(row, corpora, strict=False):
            losses = axes.twinx()
            for run, label, style in (("random", "random", "o-"), ("homo-tuned", "pre-trained", "s--")):
                curve = [
                    *(records.get(f"{corpus}-sconcate", "curve") or []),
                    *(records.get(f"{corpus}-sconcate-{run}", "curve") or []),
                ]
                epochs = range(1, len(curve) + 1)
                axes.plot(
                    epochs, [100 * point["dev"] for point in curve], style, color=OTHER, label=label, ms=4
                )
                losses.plot(epochs, [point["loss"] for point in curve], style, color=OURS, ms=4)
            axes.xaxis.get_major_locator().set_params(integer=True)
            axes.set_xlabel("epoch")
            axes.set_ylabel("development F", color=OTHER)
            losses.set_ylabel("training loss for each unit", color=OURS)
        row[0].figure.legend(handles=row[0].lines, frameon=False, loc="outside lower center", ncols=2)
    return section(
        "Figure 5: random and pre-trained segment vectors",
        image(path, "Development F and training loss after each epoch"),
        "SCONCATE, with fine-tuned vectors. They are added where the lines part. The arms differ in one "
        "more way: training hides some segments' pre-trained vectors (`hide_segments`), and as in the "
        "paper none of the random ones.",
    )


def _figure6(records: Records, corpora: Sequence[str]) -> str:
    path, groups = records.folder / "plots" / "liu-figure6.png", list(product(COMPOSERS, ("tuned", "fixed")))
    with panels(path, [records.title(corpus) for corpus in corpora] or [""]) as row:
        for axes, corpus in zip(row, corpora, strict=False):
            for source, style, colour in (("homo", "o", OURS), ("hetero", "s", OTHER), ("", "_", "grey")):
                names = [
                    f"{name}-{source}-{tuning}" if source else f"{name}-longer" for name, tuning in groups
                ]
                scores = [records.f(f"{corpus}-{name}", "dev") for name in names]
                axes.plot(
                    ["\n".join(group) for group in groups],
                    scores,
                    style,
                    color=colour,
                    label=source.upper() or "none",
                    ms=8,
                )
            axes.set_ylabel("development F")
            axes.legend(frameon=False, fontsize=8)
    return section(
        "Figure 6: HOMO and HETERO",
        image(path, "Development F for each source of segment vectors"),
        "For HETERO the sparse CRF cuts the raw text. For HOMO it is SCONCATE, for both composers.",
    )


def _raw_text(records: Records) -> str:
    path = records.folder / "plots" / "liu-raw-text.png"
    scores = [records.f(f"pku-sconcate-hetero-tuned{suffix}", "dev") for suffix in _SHARES]
    with panels(path, [f"{TITLES['pku']}, SCONCATE with HETERO vectors"], (4.8, 3.1)) as (axes,):
        axes.plot(list(_SHARES.values()), scores, "o-", color=OURS, label="with segment vectors")
        axes.plot(
            [0, 100], [records.f("pku-sconcate-longer", "dev")] * 2, "--", color="grey", label="without"
        )
        axes.set(xlabel="share of the raw text (%)", ylabel="development F")
        axes.legend(frameon=False)
    return section(
        "How much raw text matters",
        image(path, "Development F against the amount of raw text"),
        "The training split is always in the vectors' text, so with no raw text they hold its words alone.",
    )
