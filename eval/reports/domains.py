"""The measured gains that end docs/domains.md."""

from pathlib import Path

from eval.reports.markdown import number, section, table
from eval.reports.records import Records

DOMAINS = ("novel", "dermatology")
ADAPTED = {name: name for name in DOMAINS} | {
    "pku": "PKU",
    "msr": "MSR",
    "cityu": "CityU",
    "as": "AS",
    "gsd": "GSD",
}
GUIDE = Path("docs/domains.md")
_MARK = "<!-- `make publish` writes the rest of this page. -->"
_METHODS = {
    "none": "nothing",
    "words": "`--words`",
    "hints": "`--hints`",
    "adapt": "`adapt`",
    "init": "`--init`",
    "init-adapt": "`--init`, then `adapt`",
}


def gains(records: Records) -> str:
    return f"{_methods(records)}\n\n{_adapting(records)}\n"


def with_gains(guide: str, records: Records) -> str:
    return f"{guide.partition(_MARK)[0]}{_MARK}\n\n{gains(records)}"


def _adapting(records: Records) -> str:
    def cells(model: str, text: str) -> list[str]:
        before, after = (records.percent("domains", "adapt", model, text, each) for each in ("none", "adapt"))
        return [number(before), _gain(before, after)]

    rows = [[label, *cells("pku", text), *cells("general", text)] for text, label in ADAPTED.items()]
    return section(
        "`adapt`, on each test set's own text",
        table(["F", "`pku`", "gain", "`general`", "gain"], rows),
        "These figures are transductive: `adapt` reads the text that is then scored, without its boundaries, "
        "and for dermatology a larger raw file too. All but GSD's are development data: the settings of "
        "`adapt` were chosen while looking at them, and those of `--init` at the two domains. Expect less "
        "elsewhere.",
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
        f"`--init` trains on a domain's first {records.get('domains', 'given')} sentences. `--words` and "
        f"`--hints` get the words that the model misses in those ({sizes}). All are scored on the domain's "
        "other sentences.",
    )


def _gain(before: float | None, after: float | None) -> str:
    return number(before and after and after - before, "+.2f")
