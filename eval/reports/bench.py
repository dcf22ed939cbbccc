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
_PLOTTED = ("segmenter", "rjieba", "jieba", "thulac", "wapic")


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
        "the ratios more than the times.",
        _systems(records, systems) if systems else "",
        section("Targets", table(["", "ours", "compared with", "ratio", "target"], rows)),
    ]


def _systems(records: Records, systems: dict[str, Any]) -> str:
    peer = systems["rjieba"]["characters_per_second"]
    accuracy = [
        [name, *(100 * found["f"][corpus] for corpus in _TEST_SETS)] for name, found in systems.items()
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
    with panels(
        path, ["News: the PKU test set", "Out of domain: a novel and dermatology"], (4.6, 3.4)
    ) as row:
        for axes, corpora in zip(row, (["pku"], ["novel", "dermatology"]), strict=True):
            for name in _PLOTTED:
                place = (
                    systems[name]["characters_per_second"] / 1e6,
                    100 * sum(map(systems[name]["f"].get, corpora)) / len(corpora),
                )
                axes.plot(*place, "o", color=OURS if name == "segmenter" else OTHER, ms=8)
                axes.annotate(name, place, (0, 7), textcoords="offset points", ha="center")
            axes.set(
                xscale="log",
                xlabel="million characters a second, one thread",
                ylabel="F" if len(corpora) == 1 else "mean F",
            )
            axes.xaxis.set_major_formatter("{x:g}")
            axes.margins(0.15)
    return section(
        "Beside the peers",
        image(path, "Accuracy against speed"),
        table(["F", *_TEST_SETS.values()], accuracy),
        "`segmenter` is the default, `pku`. The bundled models are open track: they use jieba's word list, "
        "which may have been drawn from text like the test sets'. `matching` is closed track. The peers "
        "were trained on other data and to other standards, as each of our models was for all columns but "
        "its own. CityU and AS are in traditional characters.",
        table(["", "M characters/s", "times rjieba", "seconds to start", "MB at start"], speed),
        "Speed is for the PKU test set, line by line, to lists.",
    )
