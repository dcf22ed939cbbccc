"""The runner from end to end, on a toy corpus that stands in for the user's CTB6."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from eval import publish
from eval.experiments import Step, definitions
from eval.plan import seeds_of
from eval.reports.claims import Claim
from eval.reports.domains import GUIDE, with_gains
from eval.reports.pages import PAGES, write_page
from eval.reports.records import PARTS, Records
from segmenter import SegmenterError
from tests import samples

ROOT = Path(__file__).parent.parent.parent


def test_a_chain_of_runs_is_planned_made_recorded_and_then_skipped(write, tmp_path):
    for seed, part in enumerate(("train", "dev", "test")):
        write(f"ctb/{part}.txt", samples.as_lines(samples.sentences(30, seed)))
    raw = write("raw.txt", samples.as_lines(samples.sentences(50, 9), ""))
    environment = os.environ | {
        "BUILD": str(tmp_path),
        "CTB6": str(tmp_path / "ctb"),
        "RAW": str(raw),
        "DEVICE": "",
    }

    def python(*arguments):
        return subprocess.check_output(
            [sys.executable, "-m", *arguments], env=environment, cwd=ROOT, text=True
        )

    def planned():
        plan = python("eval.plan", "sconcate-hetero-fixed", "--corpus", "ctb6")
        return re.search(r"^all:(.*)", plan, re.MULTILINE)[1].split()

    steps = planned()
    assert steps[-1] == "ctb6-sconcate-hetero-fixed"
    assert steps.index("ctb6-sparse-crf") < steps.index("vectors-ctb6-hetero")
    for step in steps:
        python("eval.run", step)
    record = json.loads((tmp_path / "runs/ctb6-sconcate-hetero-fixed.json").read_text())
    assert record["init"] == "sconcate" and 0 < record["dev"]["f"] <= 1 and "test" not in record
    assert record["segments"]["raw_text"][0]["bytes"] == raw.stat().st_size
    assert planned() == []
    write("raw.txt", "猫看书\n" * 9)
    assert set(steps) - set(planned()) == {"ctb6-sparse-crf"}


def test_every_line_names_runs_and_vectors_that_exist():
    for name, line in definitions()["runs"].items():
        for corpus in line["corpora"]:
            for needed in Step(f"{corpus}-{name}").needs:
                assert needed.line
                assert (
                    needed.makes_vectors
                    or corpus in definitions()["runs"][needed.name.partition("-")[2]]["corpora"]
                )


@pytest.mark.parametrize("name", PAGES)
def test_a_published_page_is_what_its_records_give(name, tmp_path):
    for part in PARTS:
        shutil.copytree(ROOT / "results" / part, tmp_path / part)
    assert write_page(Records(tmp_path), name) == (ROOT / "results" / f"{name}.md").read_text("utf-8")


def test_the_domain_guide_ends_with_what_its_record_gives():
    guide = (ROOT / GUIDE).read_text("utf-8")
    assert with_gains(guide, Records(ROOT / "results")) == guide


@pytest.mark.parametrize("name", PAGES)
def test_a_page_with_no_runs_has_no_figure_of_ours(name, tmp_path):
    assert not re.search(r"\*\*(held|in part|did not)|Ours.*\d\.\d", write_page(Records(tmp_path), name))


@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        ((1, 2), "**held**"),
        ((1, -1), "**in part**"),
        ((-1, None), "**did not hold**, so far as run"),
        ((None, None), "not run"),
    ],
)
def test_a_verdict_follows_from_the_figures(figures, verdict):
    assert Claim("", "", dict(zip("ab", figures, strict=True)), lambda value: value > 0).row()[1] == verdict


def test_seeds_are_a_count_or_a_list():
    assert (seeds_of("3"), seeds_of("2 5")) == ([1, 2, 3], [2, 5])
    with pytest.raises(SegmenterError, match="SEEDS"):
        seeds_of("many")


def test_a_record_from_uncommitted_code_is_not_published(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        publish, "BUILD", write("build/runs/a.json", '{"commit": "0123abcd-modified"}').parents[1]
    )
    with pytest.raises(SystemExit, match=r"uncommitted code.*a\.json"):
        publish.main()
    assert not (tmp_path / "results").exists()
