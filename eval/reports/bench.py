"""The benchmarks."""

from typing import Any

from eval.reports.markdown import number, section, table
from eval.reports.plots import OTHER, OURS, image, panels
from eval.reports.records import Records

_TEST_SETS = {
    "pku": "PKU",
    "msr": "MSR",
    "cityu": "CityU",
    "as": "AS",
    "gsd": "GSD",
    "novel": "novel",
    "dermatology": "dermatology",
}
_PLOTTED = {
    "segmenter, general": "general",
    "segmenter": "pku",
    **{name: name for name in ("rjieba", "jieba", "thulac", "wapic")},
}
_AVERAGED = [corpus for corpus in _TEST_SETS if corpus != "gsd"]


def page(records: Records) -> list[str]:
    parts = sorted((records.get(name) for name in records.named("bench-")), key=lambda part: part["order"])
    rows = [
        [line["name"], line["ours"], line["other"], number(line["ratio"] or ""), line["target"]]
        for part in parts
        for line in part.get("lines", [])
    ]
    systems = records.get("bench-systems", "systems")
    return [
        "# Benchmarks",
        f"Made by `make bench`, on {parts[0]['hardware'] if parts else 'no machine yet'}. Each uses one "
        "thread unless it says otherwise, and is the best of several rounds, apart from the longest. Trust "
        "the ratios more than the times. On a shared machine even those move by a fifth or more.",
        _systems(records, systems) if systems else "",
        section("Targets", table(["", "ours", "compared with", "ratio", "target"], rows)),
    ]


def _systems(records: Records, systems: dict[str, Any]) -> str:
    peer = systems["rjieba"]["characters_per_second"]
    accuracy = [
        [
            name,
            *(100 * found["f"][corpus] for corpus in _TEST_SETS),
            _mean(found, _AVERAGED),
            100 * found["names"],
        ]
        for name, found in systems.items()
    ]
    speed = [
        [
            name,
            found["characters_per_second"] / 1e6,
            found["characters_per_second"] / peer,
            found["seconds"],
            f"{found['megabytes']:.0f}",
        ]
        for name, found in systems.items()
    ]
    path = records.folder / "plots" / "accuracy-and-speed.png"
    with panels(path, ["Mean of six test sets", "Out of domain: a novel and dermatology"], (4.6, 3.4)) as row:
        for axes, corpora in zip(row, (_AVERAGED, ["novel", "dermatology"]), strict=True):
            for name, label in _PLOTTED.items():
                place = systems[name]["characters_per_second"] / 1e6, _mean(systems[name], corpora)
                axes.plot(*place, "o", color=OTHER if name == label else OURS, ms=8)
                axes.annotate(label, place, (-7, -3), textcoords="offset points", ha="right")
            axes.set(
                xscale="log",
                xlabel="million characters a second, one thread",
                ylabel="mean F",
            )
            axes.xaxis.set_major_formatter("{x:g}")
            axes.margins(0.2)
    return section(
        "Beside the peers",
        image(path, "Accuracy against speed"),
        table(["F", *_TEST_SETS.values(), "mean", "names whole"], accuracy),
        "`segmenter` is the default, `pku`. The bundled models are open track: they use jieba's word list, "
        "which may have been drawn from text like the test sets'. `matching` is closed track. The peers "
        "were trained on other data and to other standards, as each of our models was for all columns but "
        "its own. CityU and AS are in traditional characters.",
        "The mean leaves out GSD. Its six sets follow several standards, so no model can near 100, and "
        "**they are development data**: `general`'s standard and settings were chosen while looking at "
        "them, and `pku`'s while looking at the novel and the dermatology text. The last column is the "
        "share of the personal names of two or three characters in MSRA's entity test set that come out as "
        "one word. `general` was scored on those twice: before and after it was taught with invented names, "
        "which was chosen on the development split.",
        "`msr` and `gsd` were trained from uncommitted code, so their records cannot be traced to a "
        "commit. Their files are released and never change, so they were not trained again.",
        table(["", "M characters/s", "times rjieba", "seconds to start", "MB at start"], speed),
        "Speed is for the PKU test set, line by line, to lists.",
    )


def _mean(system: dict[str, Any], corpora: list[str]) -> float:
    return 100 * sum(map(system["f"].get, corpora)) / len(corpora)
