"""The package as a user gets it. The dependencies are this environment's, so nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation"]


def listing(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "segmenter", folder / "segmenter", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        subprocess.run([*git, *command], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_and_never_writes_to_its_own_folder(source, checkout, tmp_path):
    site, package = tmp_path / "site", f"git+{checkout.as_uri()}"
    if source == "wheel":
        subprocess.run([*PIP, "wheel", *OFFLINE, "-w", tmp_path, checkout], check=True)
        (package,) = tmp_path.glob("*.whl")
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package], check=True)
    (metadata,) = site.glob("*.dist-info")
    assert "License-Expression: MIT AND" in (metadata / "METADATA").read_text("utf-8")
    assert {"LICENSE", "NOTICE.md", "jieba-MIT.txt", "Research-Only.txt"} <= {
        path.name for path in metadata.rglob("*")
    }
    subprocess.run(["chmod", "-R", "a-w", site], check=True)
    before = listing(site)  # Permissions do not bind root, so the test also looks.
    try:
        command = [sys.executable, site / "bin" / "segmenter", "cut"]
        environment = os.environ | {"PYTHONPATH": str(site)}
        output = subprocess.check_output(
            command, input="我喜欢音乐\n".encode(), cwd=tmp_path, env=environment
        )
        assert output.decode() == "我 喜欢 音乐\n"
        assert listing(site) == before
    finally:
        subprocess.run(["chmod", "-R", "u+w", site], check=True)
