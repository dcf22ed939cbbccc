"""Write segmenter/text/forms.txt from OpenCC, and from Unicode's data files in the folder given."""

import bz2
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import defaultdict
from pathlib import Path

import opencc

from segmenter.text.forms import FORMS

# Marks that are typed in place of the first, though Unicode relates none of them to it.
_LOOK_ALIKES = ("·•‧・･∙⋅⸱·", "—–―─━﹘⸺⸻", "-‐‑‒−﹣", ":∶꞉", "：︰", "…⋯", "～〜∼")


def _usual(folder: Path) -> dict[str, str]:
    """Radicals and compatibility ideographs as hanzi; small, vertical and half-width marks as full-width."""
    forms: dict[str, str] = {}
    text = (folder / "EquivalentUnifiedIdeograph.txt").read_text("utf-8")
    for first, last, target in re.findall(r"^(2[EF]\w\w)(?:\.\.(\w+))? *; (\w+)", text, re.MULTILINE):
        forms |= dict.fromkeys(
            map(chr, range(int(first, 16), int(last or first, 16) + 1)), chr(int(target, 16))
        )
    for block in ((0xF900, 0xFB00), (0x2F800, 0x2FA20), (0xFE10, 0xFE1A), (0xFE35, 0xFE6C), (0xFF61, 0xFF65)):
        for character in map(chr, range(*block)):
            plain = unicodedata.normalize("NFKC", character)
            if len(plain) == 1 and plain != character:
                forms[character] = chr(ord(plain) + 0xFEE0) if plain.isascii() else plain
    return forms | {other: marks[0] for marks in _LOOK_ALIKES for other in marks[1:]}


def _simplified(folder: Path) -> dict[str, str]:
    """OpenCC's form of each hanzi. One that is still not standard becomes its commonest standard variant."""
    unihan: dict[str, dict[str, str]] = defaultdict(dict)
    for part in ("Variants", "Readings", "OtherMappings"):
        text = bz2.decompress((folder / f"Unihan_{part}.txt.bz2").read_bytes()).decode()
        for code, key, value in re.findall(r"^U\+(\w+)\t(\w+)\t(.*)", text, re.MULTILINE):
            unihan[key][chr(int(code, 16))] = value
    standard, converters = unihan["kTGH"], [opencc.OpenCC(name) for name in ("t2s", "tw2s", "hk2s")]

    def converted(character: str) -> str:
        return next((new for each in converters if (new := each.convert(character)) != character), character)

    def frequency(character: str) -> int:
        return sum(map(int, re.findall(r"\d+", unihan["kHanyuPinlu"].get(character, ""))))

    forms = {}
    for character in map(chr, (*range(0x3400, 0xA000), *range(0x20000, 0x2EBF0))):
        new = converted(character)
        listed = " ".join(
            unihan[key].get(new, "")
            for key in ("kZVariant", "kSemanticVariant", "kSpecializedSemanticVariant", "kSimplifiedVariant")
        )
        variants = [converted(chr(int(code, 16))) for code in re.findall(r"U\+(\w+)", listed)]
        if new not in standard:
            new = max(
                (each for each in variants if each in standard and frequency(each)),
                key=frequency,
                default=new,
            )
        if len(new) == 1 and new != character:
            forms[character] = new
    # Taiwan's table reads 么 as 幺, but 么 is first of all the simplified 麼.
    targets = {new for old, new in forms.items() if old not in standard}
    return {
        old: new
        for old, new in forms.items()
        if not (old in standard and old in targets and converters[0].convert(old) == old)
    }


def _pairs(simplified: dict[str, str]) -> dict[str, str]:
    """OpenCC's words of two hanzi that simplify otherwise than their characters do, such as 計畫."""
    folder = Path(opencc.__file__).parent / "clib"
    with tempfile.TemporaryDirectory() as scratch:
        paths = ["-i", str(folder / "share/opencc/TSPhrases.ocd2"), "-o", f"{scratch}/text"]
        subprocess.run([folder / "bin/opencc_dict", *paths, "-f", "ocd2", "-t", "text"], check=True)
        rows = [
            line.split() for line in Path(scratch, "text").read_text("utf-8").splitlines() if line.strip()
        ]
    table = str.maketrans(simplified)
    pairs = {old.translate(table): new.translate(table) for old, new, *_ in rows if len(old) == len(new) == 2}
    return {old: new for old, new in pairs.items() if old != new}


def main(folder: Path) -> None:
    tables = {"usual": _usual(folder), "simplified": _simplified(folder)}
    tables["pairs"] = _pairs(tables["simplified"])
    lines = ["# Made by eval/forms.py from Unicode's data and OpenCC: see the notice in segmenter/bundled/."]
    for name, table in tables.items():
        pairs = [old + new for old, new in sorted(table.items())]
        lines += [" ".join([name, *pairs[first : first + 30]]) for first in range(0, len(pairs), 30)]
    FORMS.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
